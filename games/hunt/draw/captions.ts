import type { Point } from "earshot";
import { drawBark } from "../../kit/bubbles.js";
import type { Stage } from "../../kit/camera.js";
import { addTag, drawLabel, drawMeter, drawRefusal, METER_RADIUS } from "../../kit/captions.js";
import { PALETTE } from "../../kit/palette.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { drawPrompt } from "../../kit/top-down/prowler.js";
import type { GuardView, HuntView } from "../view.js";
import { MOODS } from "./moods.js";
import { GIVEAWAYS, promptFor } from "./words.js";

/** The player is pointed out for this many seconds. */
const INTRODUCTION = 5;
const FADE_SECONDS = 0.15;
/** A bubble under a guard leaves this many CSS pixels for the guard's tag. */
const TAG_ROOM = 20;

export function drawCaptions(stage: Stage, view: HuntView): void {
  const { acts, atHand, bodies, cameras, glassCases, guards, keys, player, time, uniforms } = view;
  const overhead = -crownOf(stage) / stage.pixel - 14;
  for (const { position } of bodies) addTag(stage, position, overhead, "z z z", PALETTE.calm);
  if (time < INTRODUCTION) {
    const name = (position: Point, text: string): void =>
      addTag(stage, position, overhead, text, PALETTE.text);
    for (const position of uniforms) name(position, "uniform");
    for (const position of glassCases) name(position, "glass: loud");
    for (const { position } of keys) name(position, "key");
    for (const { position } of cameras) name(position, "camera");
    for (const { position } of view.switches) name(position, "light switch");
    for (const { position, isCaptain } of guards) if (isCaptain) name(position, "captain");
  }
  // The prompt goes under the player and their own state over them, so that the two never meet.
  if (atHand)
    drawPrompt(
      stage,
      player.position,
      -overhead,
      promptFor(view.grid, atHand.verb),
      atHand.verb !== "locked",
    );
  if (view.refusal) drawRefusal(stage, player.position, overhead, view.refusal);
  else if (player.isWinded) drawLabel(stage, player.position, overhead, "out of breath", PALETTE.text);
  else if (player.isDisguised && player.hidingPlace === null && acts.length > 0)
    drawLabel(stage, player.position, overhead, GIVEAWAYS[acts.at(-1)!], PALETTE.hunting);
  else if (time < INTRODUCTION) drawLabel(stage, player.position, overhead, "you", PALETTE.player);
}

/** The screen or its chart shows every guard, so every bark is shown, however far from the player it is said. */
export function drawBarks(stage: Stage, { barks, guards, time }: HuntView): void {
  const crown = crownOf(stage) / stage.pixel;
  for (const { speaker, text, until } of barks) {
    // One who has just been knocked out says no more.
    const guard = guards.find(({ id }) => id === speaker);
    if (!guard) continue;
    const rise = crown + (hasMeter(guard) ? 2 * METER_RADIUS + 4 : 2);
    const alpha = Math.min(1, (until - time) / FADE_SECONDS);
    drawBark(stage, { name: speaker, position: guard.position, rise, drop: crown + TAG_ROOM }, text, alpha);
  }
}

/** They go under the people, or a captor's would hide the player. */
export function drawMeters(stage: Stage, { cameras, guards }: HuntView): void {
  for (const { position, awareness, isReporting } of cameras)
    if (awareness > 0 || isReporting)
      drawMood(stage, { position, awareness, state: isReporting ? "chase" : "patrol" });
  for (const guard of guards) if (hasMeter(guard)) drawMood(stage, guard);
}

function hasMeter({ state, awareness }: GuardView): boolean {
  return state !== "patrol" || awareness > 0;
}

function drawMood(
  stage: Stage,
  { position, state, awareness }: Pick<GuardView, "position" | "state" | "awareness">,
): void {
  const at = { x: position.x, y: position.y - crownOf(stage) - (METER_RADIUS + 2) * stage.pixel };
  const { colour } = MOODS[state === "patrol" ? "investigate" : state];
  drawMeter(stage, at, state === "chase" ? "!" : "?", awareness, colour);
}
