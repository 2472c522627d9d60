import type { Point } from "earshot";
import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { drawLabel, drawMeter, METER_RADIUS } from "../../kit/captions.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, strokeRing } from "../../kit/shapes.js";
import { drawSpeeches, type Speech } from "../../kit/speech.js";
import { crownOf, drawFigure, swingAt } from "../../kit/top-down/figure.js";
import { drawPrompt, drawProwler } from "../../kit/top-down/prowler.js";
import { type Body, OUT_SECONDS } from "../rules/knockouts.js";
import type { GuardView, HuntView } from "../view.js";
import { drawKey } from "./furnishings.js";
import { MOODS } from "./moods.js";
import { GIVEAWAYS, PROMPTS, REMARKS } from "./words.js";

const CAPTAIN_SIZE = 1.18;
/** The player is pointed out for this many seconds. */
const INTRODUCTION = 5;

export function drawPeople(stage: Stage, { bodies, guards, player, time }: HuntView): void {
  for (const body of bodies) drawBody(stage, body, time);
  if (player.hidingPlace === null) drawProwler(stage, player, player.isDisguised ? PALETTE.calm : undefined);
  for (const guard of guards) drawGuard(stage, guard);
}

function drawGuard(stage: Stage, { position, facing, state, isCaptain, hasKeys }: GuardView): void {
  drawFigure(stage, {
    position,
    facing,
    colour: MOODS[state].colour,
    coat: isCaptain ? PALETTE.loot : undefined,
    wears: "cap",
    swing: swingAt(position),
    size: isCaptain ? CAPTAIN_SIZE : 1,
  });
  const crown = crownOf(stage);
  if (hasKeys)
    drawAt(stage.context, { x: position.x + 1.5 * crown, y: position.y + crown / 2 }, 1.2 * crown, drawKey);
}

/** The ring runs down until it wakes. */
function drawBody(stage: Stage, { position, tick }: Body, time: number): void {
  const { context, pixel } = stage;
  const colour = mix(PALETTE.calm, PALETTE.shadow, 0.5);
  drawFigure(stage, { position, facing: tick, colour, wears: "cap", swing: 2, size: 1 });
  const left = 1 - (time - toSeconds(tick)) / OUT_SECONDS;
  strokeRing(context, position, crownOf(stage) + 3 * pixel, 1.5 * pixel, css(PALETTE.calm, 0.6), left);
}

export function drawCaptions(stage: Stage, view: HuntView): void {
  const { acts, atHand, bodies, cameras, glassCases, guards, keys, player, time, uniforms } = view;
  const overhead = -crownOf(stage) / stage.pixel - 14;
  for (const { position } of bodies) drawLabel(stage, position, overhead, "z z z", PALETTE.calm);
  if (time < INTRODUCTION) {
    const name = (position: Point, text: string): void =>
      drawLabel(stage, position, overhead, text, PALETTE.text);
    for (const position of uniforms) name(position, "uniform");
    for (const position of glassCases) name(position, "glass: loud");
    for (const { position } of keys) name(position, "key");
    for (const { position } of cameras) name(position, "camera");
    for (const { position } of view.switches) name(position, "light switch");
    for (const { position, isCaptain } of guards) if (isCaptain) name(position, "captain");
  }
  // The prompt goes under the player and their own state over them, so that the two never meet.
  if (atHand) drawPrompt(stage, player.position, -overhead, PROMPTS[atHand.verb], atHand.verb !== "locked");
  if (player.isWinded) drawLabel(stage, player.position, overhead, "out of breath", PALETTE.text);
  else if (player.isDisguised && player.hidingPlace === null && acts.length > 0)
    drawLabel(stage, player.position, overhead, GIVEAWAYS[acts.at(-1)!], PALETTE.hunting);
  else if (time < INTRODUCTION) drawLabel(stage, player.position, overhead, "you", PALETTE.player);
  for (const { position, awareness, isReporting } of cameras)
    if (awareness > 0 || isReporting)
      drawMood(stage, { position, awareness, state: isReporting ? "chase" : "patrol" });
  for (const guard of guards) if (hasMeter(guard)) drawMood(stage, guard);
  drawSpeeches(
    stage,
    guards.flatMap((guard) => speechOf(stage, guard, view) ?? []),
  );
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

function speechOf(stage: Stage, guard: GuardView, { remarks, time }: HuntView): Speech | undefined {
  const { id, position, state } = guard;
  const topicOf = ({ type, kind }: HuntView["remarks"][number]): string =>
    type === "noticed" ? kind! : type;
  const isApt = (type: string): boolean => (state === "chase" ? type === "spotted" : type in REMARKS);
  const remark = remarks.findLast((remark) => remark.guard === id && isApt(topicOf(remark)));
  const rise = crownOf(stage) / stage.pixel + (hasMeter(guard) ? 2 * METER_RADIUS + 4 : 2);
  return remark && { id, position, rise, lines: REMARKS[topicOf(remark)], age: time - remark.time };
}
