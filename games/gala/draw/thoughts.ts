// "See what they think": the only drawing that looks past the view, into the NPCs.
import { tracksOf } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { addTag } from "../../kit/captions.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { drawBeliefs, drawPath } from "../../kit/top-down/thoughts.js";
import type { Easel } from "../../kit/wash.js";
import type { World } from "../state.js";
import { type GalaView, peopleIn } from "../view.js";
import { drawWatchedFloor } from "./gazes.js";
import { RUNGS } from "./rungs.js";

/** Each guard has a belief of its own, and they are dimmed so that together they glow no more than one. */
export function drawKnowledge(stage: Stage, easel: Easel, view: GalaView, { npcs }: World): void {
  stage.context.globalAlpha = 1 / Math.max(1, tracksOf(npcs).length);
  drawBeliefs(stage, easel, npcs);
  stage.context.globalAlpha = 1;
  drawWatchedFloor(stage, view);
}

/** Where the guards are going, and what each is doing who is not at ease. */
export function drawIntentions(stage: Stage, view: GalaView, { guests, guards }: World): void {
  guards.forEach(({ state, alert, path }, i) => {
    if (state !== "patrol") drawPath(stage, view.guards[i].position, path, RUNGS[alert].colour);
  });
  const doings = [
    ...guests.map(({ alert, activity }) => (alert === "crisis" ? activity : null)),
    ...guards.map(({ state }) => (state === "patrol" ? null : state)),
  ];
  const labels = peopleIn(view).flatMap(({ position, alert }, i) => {
    const text = doings[i];
    return text === null ? [] : { position, alert, text };
  });
  for (const { position, alert, text } of labels.toReversed())
    addTag(stage, position, crownOf(stage) / stage.pixel + 11, text, RUNGS[alert].colour);
}
