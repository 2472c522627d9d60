import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { keepClear } from "../../kit/captions.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, strokeRing } from "../../kit/shapes.js";
import { crownOf, drawFigure, type Figure, swingAt } from "../../kit/top-down/figure.js";
import { drawProwler } from "../../kit/top-down/prowler.js";
import { OUT_SECONDS } from "../rules/knockouts.js";
import type { Body } from "../state.js";
import type { GuardView, HuntView } from "../view.js";
import { drawKey } from "./furnishings.js";
import { MOODS } from "./moods.js";

const CAPTAIN_SIZE = 1.18;

export function drawPeople(stage: Stage, { bodies, guards, player, time }: HuntView): void {
  for (const body of bodies) drawBody(stage, body, time);

  for (const guard of guards) drawGuard(stage, guard);
  if (player.hidingPlace === null) drawProwler(stage, player, player.isDisguised ? PALETTE.calm : undefined);
}

export function figureOfGuard({ position, facing, state, isCaptain }: GuardView): Figure {
  return {
    position,
    facing,
    colour: MOODS[state].colour,
    coat: isCaptain ? PALETTE.loot : undefined,
    wears: "cap",
    swing: swingAt(position),
    size: isCaptain ? CAPTAIN_SIZE : 1,
  };
}

export function figureOfBody({ position, tick }: Body): Figure {
  const colour = mix(PALETTE.calm, PALETTE.shadow, 0.5);
  return { position, facing: tick, colour, wears: "cap", swing: 2, size: 1 };
}

function drawGuard(stage: Stage, guard: GuardView): void {
  drawFigure(stage, figureOfGuard(guard));
  keepClear(stage, guard.position, crownOf(stage));
  drawKeysOf(stage, guard);
}

export function drawKeysOf(stage: Stage, { position, hasKeys }: GuardView): void {
  const crown = crownOf(stage);
  if (hasKeys)
    drawAt(stage.context, { x: position.x + 1.5 * crown, y: position.y + crown / 2 }, 1.2 * crown, drawKey);
}

function drawBody(stage: Stage, body: Body, time: number): void {
  drawFigure(stage, figureOfBody(body));
  drawSleep(stage, body, time);
}

/** The ring runs down until it wakes. */
export function drawSleep(stage: Stage, { position, tick }: Body, time: number): void {
  const { context, pixel } = stage;
  keepClear(stage, position, crownOf(stage));
  const left = 1 - (time - toSeconds(tick)) / OUT_SECONDS;
  strokeRing(context, position, crownOf(stage) + 3 * pixel, 1.5 * pixel, css(PALETTE.calm, 0.6), left);
}
