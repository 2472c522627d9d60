import type { Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { addTag, drawLabel, drawMeter, METER_RADIUS } from "../../kit/captions.js";
import { PALETTE } from "../../kit/palette.js";
import { drawSpeeches, type Speech } from "../../kit/speech.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { drawPrompt } from "../../kit/top-down/prowler.js";
import type { GuardView, HuntView } from "../view.js";
import { MOODS } from "./moods.js";
import { GIVEAWAYS, PROMPTS, REMARKS } from "./words.js";

/** The player is pointed out for this many seconds. */
const INTRODUCTION = 5;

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
  if (atHand) drawPrompt(stage, player.position, -overhead, PROMPTS[atHand.verb], atHand.verb !== "locked");
  if (player.isWinded) drawLabel(stage, player.position, overhead, "out of breath", PALETTE.text);
  else if (player.isDisguised && player.hidingPlace === null && acts.length > 0)
    drawLabel(stage, player.position, overhead, GIVEAWAYS[acts.at(-1)!], PALETTE.hunting);
  else if (time < INTRODUCTION) drawLabel(stage, player.position, overhead, "you", PALETTE.player);

  drawSpeeches(
    stage,
    guards.flatMap((guard) => speechOf(stage, guard, view) ?? []),
  );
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

function speechOf(stage: Stage, guard: GuardView, { remarks, time }: HuntView): Speech | undefined {
  const { id, position, state } = guard;
  const topicOf = ({ type, kind }: HuntView["remarks"][number]): string =>
    type === "noticed" ? kind! : type;
  const isApt = (type: string): boolean => (state === "chase" ? type === "spotted" : type in REMARKS);
  const remark = remarks.findLast((remark) => remark.agent === id && isApt(topicOf(remark)));
  const rise = crownOf(stage) / stage.pixel + (hasMeter(guard) ? 2 * METER_RADIUS + 4 : 2);
  return remark && { id, position, rise, lines: REMARKS[topicOf(remark)], age: time - remark.time };
}
