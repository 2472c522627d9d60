// "See what they think", on the ground: what the creature sees, what it remembers, and where its plan leads.
import { type KnownThing, outlineCone } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { addTag } from "../../kit/captions.js";
import { css, PALETTE } from "../../kit/palette.js";
import { strokeRing, traceLine } from "../../kit/shapes.js";
import { drawPath } from "../../kit/top-down/thoughts.js";
import type { Creature } from "../npcs.js";
import { GROVE } from "../rules/groves.js";
import type { IsleView } from "../view.js";
import { ISLE } from "./colours.js";

/** Of the ring round a known thing, in cells, by kind. */
const RADII: Readonly<Record<string, number>> = {
  grove: GROVE.radius + 0.4,
  pond: 1.55,
  tree: 1.25,
  nest: 0.95,
  shade: 0.9,
};
const SMALL = 0.5;

export function drawSight(
  { context, pixel }: Stage,
  { options }: Creature,
  { island, creature }: IsleView,
): void {
  traceLine(context, outlineCone(island.grid, { position: creature.position, facing: 0, options }));
  context.closePath();
  context.fillStyle = css(PALETTE.torch, 0.06);
  context.strokeStyle = css(PALETTE.torch, 0.13);
  context.lineWidth = pixel;
  context.fill();
  context.stroke();
}

export function drawKnowledge(
  stage: Stage,
  { known, path, plan }: Creature,
  { creature, groves }: IsleView,
): void {
  const { context, pixel } = stage;
  drawPath(stage, creature.position, path, ISLE.fur);

  for (const thing of known) {
    const { id, kind, position, secondsUnseen } = thing;
    if (secondsUnseen === 0 && (kind === "you" || kind === "shade")) continue;
    const isPlanned = plan.some(({ target }) => target === id);
    context.setLineDash(secondsUnseen > 0 ? [3 * pixel, 5 * pixel] : []);
    strokeRing(
      context,
      position,
      radiusOf(thing),
      (isPlanned ? 2 : 1.2) * pixel,
      css(ISLE.fur, isPlanned ? 0.95 : 0.4),
    );
  }
  context.setLineDash([]);
  for (const thing of known) {
    const isMistaken = groves.some(
      ({ id, thorns }) => id === thing.id && thorns === 0 && !thing.facts.cleared && thing.secondsUnseen > 0,
    );
    const step = plan.find(({ target }) => target === thing.id && target !== "you");
    const text = isMistaken ? "thinks it's still thorny" : step && `${plan.indexOf(step) + 1}. ${step.name}`;
    if (text) addTag(stage, thing.position, radiusOf(thing) / pixel + 9, text, ISLE.fur);
  }
}

function radiusOf({ kind }: KnownThing): number {
  return RADII[kind] ?? SMALL;
}
