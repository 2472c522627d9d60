import type { Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { drawBubble, drawLabel, drawMeter, METER_RADIUS } from "../../kit/captions.js";
import { css, PALETTE } from "../../kit/palette.js";
import { fillGlow, strokeRing } from "../../kit/shapes.js";
import { crownOf, drawFigure } from "../../kit/top-down/figure.js";
import type { GuardView, HuntView } from "../view.js";
import { MOODS } from "./moods.js";
import { REMARKS } from "./words.js";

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
  if (atHand) drawLabel(stage, atHand.position, overhead, atHand.verb, PALETTE.wood);
  if (player.isWinded) drawLabel(stage, player.position, overhead, "out of breath", PALETTE.text);
  else if (time < INTRODUCTION) drawLabel(stage, player.position, overhead, "you", PALETTE.player);
  for (const guard of guards) captionGuard(stage, guard, view);
}

function captionGuard(
  stage: Stage,
  { id, position, state, awareness }: GuardView,
  { remarks, time }: HuntView,
): void {
  const hasMeter = state !== "patrol" || awareness > 0;
  const crown = crownOf(stage) / stage.pixel + 2;
  if (hasMeter) {
    const at = { x: position.x, y: position.y - (crown + METER_RADIUS) * stage.pixel };
    const colour = state === "patrol" ? PALETTE.curious : MOODS[state].colour;
    drawMeter(stage, at, state === "chase" ? "!" : "?", awareness, colour);
  }

  const remark = remarks.findLast(({ guard, type }) => guard === id && type in REMARKS);
  const left = remark ? remark.time + REMARK.seconds - time : 0;
  if (!remark || left <= 0 || (state === "chase" && remark.type !== "spotted")) return;
  // Each guard keeps to one way of saying it, or a run of footsteps would make the words flicker.
  const lines = REMARKS[remark.type];
  const line = lines[id.charCodeAt(id.length - 1) % lines.length];
  drawBubble(
    stage,
    position,
    crown + (hasMeter ? 2 * METER_RADIUS + 2 : 0),
    line,
    Math.min(1, left / REMARK.fade),
  );
}
