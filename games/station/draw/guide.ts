// Locked doors and vents make the straight line to the objective a poor guide, so the way there is shown.
import { findPath, type Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { css } from "../../kit/palette.js";
import { fillDisc } from "../../kit/shapes.js";
import { walkerOf } from "../../kit/stealth/prowler.js";
import type { StationView } from "../view.js";
import { type Objective, objectiveOf } from "./props.js";

export interface Guide {
  /** The cells to walk, as far as the objective or the first vent on the way to it. */
  readonly way: readonly Point[];
  readonly target: Objective;
}

/** The dots start so many cells ahead of the player, and fade out by the second figure. */
const DOTS = { first: 2, last: 10 };

export function guideOf(view: StationView): Guide {
  const objective = objectiveOf(view);
  const { points } = findPath(view.grid, view.player.position, objective.position, walkerOf(view.player));
  const vent = points.findIndex(({ link }) => link !== undefined);
  if (vent < 0) return { way: points, target: objective };
  const target = { ...objective, name: `vent to the ${objective.name}`, position: points[vent - 1] };
  return { way: points.slice(0, vent), target };
}

export function drawGuide({ context }: Stage, { way, target }: Guide): void {
  way.slice(0, DOTS.last).forEach((cell, i) => {
    if (i >= DOTS.first) fillDisc(context, cell, 0.07, css(target.colour, 0.7 * (1 - i / DOTS.last)));
  });
}
