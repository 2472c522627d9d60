import type { Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { drawBubble, drawLabel, drawMeter, METER_RADIUS, spacedOut } from "../../kit/captions.js";
import { css, PALETTE } from "../../kit/palette.js";
import { fillGlow, strokeRing } from "../../kit/shapes.js";
import { crownOf, drawFigure } from "../../kit/top-down/figure.js";
import type { GuardView, HuntView } from "../view.js";
import { MOODS } from "./moods.js";
import { PROMPTS, REMARKS } from "./words.js";

interface Speech {
  readonly position: Point;
  readonly line: string;
  readonly rise: number;
  readonly alpha: number;
}

/** In CSS pixels. */
const BUBBLE_GAP = 90;
const CROUCH = 0.82;
/** How long a remark is shown, and how long of that it fades, in seconds. */
const REMARK = { seconds: 1.8, fade: 0.3 };
/** The player is pointed out for this many seconds. */
const INTRODUCTION = 5;

export function drawPeople(stage: Stage, { guards, player }: HuntView): void {
  const { context, pixel } = stage;
  const { position, facing, gait, breath, isWinded } = player;
  fillGlow(context, position, 1.3, PALETTE.player, gait === "sneak" ? 0.1 : 0.22);
  if (breath < 1) {
    const style = css(isWinded ? PALETTE.alarm : PALETTE.player, 0.8);
    strokeRing(context, position, crownOf(stage) + 4 * pixel, 2 * pixel, style, breath);
  }
  const size = gait === "sneak" ? CROUCH : 1;
  drawFigure(stage, {
    position,
    facing,
    colour: PALETTE.player,
    wears: "mask",
    swing: swingAt(position),
    size,
  });
  for (const { position, facing, state } of guards) {
    drawFigure(stage, {
      position,
      facing,
      colour: MOODS[state].colour,
      wears: "cap",
      swing: swingAt(position),
      size: 1,
    });
  }
}

/** Going by place and not by time, limbs keep pace with any speed and stop when their owner does. */
function swingAt({ x, y }: Point): number {
  return Math.sin(5.5 * x + 2.8 * y);
}

export function drawCaptions(stage: Stage, view: HuntView): void {
  const { atHand, guards, player, time } = view;
  const overhead = -crownOf(stage) / stage.pixel - 14;
  if (atHand) drawLabel(stage, atHand.position, overhead, PROMPTS[atHand.verb], PALETTE.wood);
  if (player.isWinded) drawLabel(stage, player.position, overhead, "out of breath", PALETTE.text);
  else if (time < INTRODUCTION) drawLabel(stage, player.position, overhead, "you", PALETTE.player);
  for (const guard of guards) if (hasMeter(guard)) drawMood(stage, guard);
  const speeches = guards.flatMap((guard) => speechOf(stage, guard, view) ?? []);
  for (const { position, rise, line, alpha } of spacedOut(speeches, BUBBLE_GAP * stage.pixel))
    drawBubble(stage, position, rise, line, alpha);
}

function hasMeter({ state, awareness }: GuardView): boolean {
  return state !== "patrol" || awareness > 0;
}

function drawMood(stage: Stage, { position, state, awareness }: GuardView): void {
  const at = { x: position.x, y: position.y - crownOf(stage) - (METER_RADIUS + 2) * stage.pixel };
  const { colour } = MOODS[state === "patrol" ? "investigate" : state];
  drawMeter(stage, at, state === "chase" ? "!" : "?", awareness, colour);
}

function speechOf(stage: Stage, guard: GuardView, { remarks, time }: HuntView): Speech | undefined {
  const { id, position, state } = guard;
  const isApt = (type: string): boolean => (state === "chase" ? type === "spotted" : type in REMARKS);
  const remark = remarks.findLast(({ guard, type }) => guard === id && isApt(type));
  const left = remark ? remark.time + REMARK.seconds - time : 0;
  if (!remark || left <= 0) return undefined;
  // Each guard keeps to one way of saying it, or a run of footsteps would make the words flicker.
  const lines = REMARKS[remark.type];
  const line = lines[id.charCodeAt(id.length - 1) % lines.length];
  const rise = crownOf(stage) / stage.pixel + (hasMeter(guard) ? 2 * METER_RADIUS + 4 : 2);
  return { position, line, rise, alpha: Math.min(1, left / REMARK.fade) };
}
