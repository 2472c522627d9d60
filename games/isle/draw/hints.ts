import { distance, type Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { addTag, drawRefusal } from "../../kit/captions.js";
import type { Colour } from "../../kit/palette.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { TRUST } from "../creature/feelings.js";
import { GROVE } from "../rules/groves.js";
import type { IsleView } from "../view.js";
import { ISLE } from "./colours.js";

interface Hint {
  readonly position: Point;
  /** In cells below the position. */
  readonly drop: number;
  readonly text: string;
  readonly colour: Colour;
}

export function drawHints(stage: Stage, view: IsleView): void {
  for (const { position, drop, text, colour } of hintsOf(view))
    addTag(stage, position, drop / stage.pixel + 10, text, colour);
}

/** Under the player, since the creature's thought is often over them. */
export function drawPlayerCaption(stage: Stage, { player, refusal }: IsleView): void {
  if (refusal) drawRefusal(stage, player.position, crownOf(stage) / stage.pixel + 14, refusal);
}

/** Labels on the nearest of whatever the player needs next. */
function hintsOf({ creature, player, groves, bushes, time }: IsleView): Hint[] {
  const labelNearest = (items: readonly { position: Point }[], rest: Omit<Hint, "position">): Hint[] =>
    items
      .toSorted((a, b) => distance(a.position, player.position) - distance(b.position, player.position))
      .slice(0, 1)
      .map(({ position }) => ({ position, ...rest }));
  if (creature.trust < TRUST.helps) {
    if (player.berries > 0)
      return labelNearest([creature], { drop: 1.2, text: "toss it a berry", colour: ISLE.berry });
    const ripe = bushes.filter(({ ripeAt }) => ripeAt <= time);
    return labelNearest(ripe, { drop: 0.6, text: "pick berries", colour: ISLE.berry });
  }
  const thorny = groves.filter(({ thorns }) => thorns > 0);
  return labelNearest(thorny, { drop: GROVE.radius + 0.2, text: "stand here to clear", colour: ISLE.shell });
}
