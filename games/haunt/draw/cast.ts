// Who and what is in the room.
import { clamp, STALKER_OPTIONS } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { drawMeter } from "../../kit/captions.js";
import { css, PALETTE } from "../../kit/palette.js";
import { fillDisc, fillGlow } from "../../kit/shapes.js";
import type { Spell } from "../state.js";
import type { HauntView } from "../view.js";
import { HAUNT } from "./colours.js";
import { drawMonster, drawPerson, type Pose } from "./figures.js";
import { drawRelic } from "./relics.js";

const BLOW = { range: STALKER_OPTIONS.attackRange.default, width: STALKER_OPTIONS.attackWidth.default };
const REACH = BLOW.range + BLOW.width / 2;
const EFFORTS = { stand: 0, walk: 0.3, run: 1 };
/** How long an arm stays out after a blow, in seconds. */
const FOLLOW_THROUGH = 0.35;

/** How far through a spell of this kind the player is, or null. */
export function progressOf({ player: { spell }, time }: HauntView, kind: Spell["kind"]): number | null {
  return spell?.kind === kind ? clamp((time - spell.since) / (spell.until - spell.since), 0, 1) : null;
}

export function drawItems({ context }: Stage, { room, wanted, time }: HauntView): void {
  for (const { name, x } of room.items) {
    const isWanted = name === wanted?.name;
    const y = 0.16 - (isWanted ? 0.1 + 0.05 * Math.sin(3 * time) : 0);
    fillGlow(
      context,
      { x, y: y - 0.25 },
      isWanted ? 0.95 : 0.6,
      isWanted ? PALETTE.loot : PALETTE.sound,
      isWanted ? 0.6 : 0.25,
    );
    drawRelic(context, name, x, y, 1.25);
  }
}

export function drawPlayer({ context }: Stage, view: HauntView): void {
  const { player, phase, wanted, time } = view;
  const { spot, facing, gait, breath, isWinded } = player;
  const shudder =
    player.spell?.kind === "zapped" || player.spell?.kind === "turning" ? 0.04 * Math.sin(70 * time) : 0;
  const alpha = progressOf(view, "entering") ?? 1 - (progressOf(view, "leaving") ?? 0);
  const pose = { x: spot.x + shudder, facing, effort: EFFORTS[gait], time, alpha };
  const turned = phase === "ritual" ? (progressOf(view, "turning") ?? 0) : 1;
  if (turned > 0) {
    const stage = 2 * Math.min(1, 6 * (progressOf(view, "feeding") ?? 0));
    drawMonster(context, { ...pose, alpha: alpha * turned }, PALETTE.player, { stage, reach: 1 });
  }
  if (turned === 1) return;

  const fall =
    Math.min(1, 4 * (progressOf(view, "dying") ?? 0)) ||
    Math.min(1, 3 - 3 * (progressOf(view, "waking") ?? 1));
  drawPerson(context, { ...pose, alpha: alpha * (1 - turned) }, PALETTE.player, fall);
  if (fall > 0 || turned > 0) return;
  const hand = { x: spot.x + facing * (0.32 + 0.1 * pose.effort), y: -0.86 };
  fillGlow(context, hand, 0.7, player.carrying ? PALETTE.loot : PALETTE.lamplight, 0.55 * alpha);
  if (player.carrying && wanted) drawRelic(context, wanted.name, hand.x, hand.y + 0.15);
  else fillDisc(context, hand, 0.055, css(PALETTE.lamplight, alpha));
  if (breath === 1) return;
  context.fillStyle = css(PALETTE.night, 0.7);
  context.fillRect(spot.x - 0.3, -1.85, 0.6, 0.06);
  context.fillStyle = css(isWinded ? PALETTE.alarm : PALETTE.text, 0.9);
  context.fillRect(spot.x - 0.3, -1.85, 0.6 * breath, 0.06);
}

/** `speed` is in metres a second. */
export function drawStalker(stage: Stage, view: HauntView, speed: number): void {
  const { context } = stage;
  const { monster, news, phase, time } = view;
  if (!monster) return;
  const { x, facing, swing, isPursuing } = monster;
  const pose: Pose = { x, facing, effort: Math.min(1, speed / 4), time, alpha: 1 };
  const eaten = progressOf(view, "feeding");
  if (phase === "ending" && eaten === null) {
    const stare = progressOf(view, "staring");
    const rooted = { ...pose, facing: -view.player.facing, effort: 0, alpha: Math.min(1, 3 * (stare ?? 1)) };
    drawPerson(context, stare === null ? pose : rooted, HAUNT.hoodie);
    return drawMeter(stage, { x, y: -1.95 }, "!", 1, HAUNT.hoodie);
  }

  const blow = news.findLast(({ type }) => type === "struck");
  const followThrough = blow ? Math.max(0, 1 - (time - blow.time) / FOLLOW_THROUGH) : 0;
  if (swing !== null || followThrough > 0) {
    context.fillStyle = css(PALETTE.alarm, swing === null ? 0.8 * followThrough : 0.2 + 0.4 * swing);
    context.beginPath();
    context.ellipse(x + facing * BLOW.range, 0.03, BLOW.width / 2, 0.13, 0, 0, 2 * Math.PI);
    context.fill();
  }
  const arm =
    swing === null ? (followThrough > 0 ? 2 : 0) : Math.min(1, 2 * swing) + Math.max(0, 5 * swing - 4);
  drawMonster(context, { ...pose, alpha: 1 - (eaten ?? 0) }, PALETTE.alarm, { stage: arm, reach: REACH });
  if (isPursuing) drawMeter(stage, { x: x + facing * 0.9, y: -2.3 }, "!", 1, PALETTE.alarm);
}
