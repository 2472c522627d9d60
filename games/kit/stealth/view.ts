// What the views of the top-down games have in common, which is all that shared bots and drawing need.
import type { Grid, Point, Sight } from "earshot";
import type { Prowler } from "./prowler.js";

export interface StealthView {
  readonly grid: Grid;
  readonly time: number;
  readonly player: Readonly<Prowler>;
}

/** Anything with a cone. */
export interface Watcher {
  readonly position: Point;
  readonly facing: number;
  readonly awareness: number;
  readonly sight: Sight;
}

export interface Walking extends Watcher {
  readonly id: string;
}

/** As much of an NPC's options as its cone shows. */
export function sightOf({ sightRange, sightAngle, nearRange, darkSight }: Sight): Sight {
  return { sightRange, sightAngle, nearRange, darkSight };
}
