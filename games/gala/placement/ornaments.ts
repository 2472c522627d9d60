import type { Point } from "earshot";
import type { Level } from "earshot/levels";
import { marked, markersOf } from "../../kit/placement/marked.js";
import { standFurniture } from "./floor.js";

/** It is there to be looked at, and no guest goes to it. */
export interface Ornament {
  readonly kind: "palm" | "rug";
  readonly position: Point;
  /** What is woven into a rug. */
  readonly name: string;
}

export function placeOrnaments(level: Level): Ornament[] {
  for (const position of marked(level, "palm")) standFurniture(level.grid, position);
  return (["rug", "palm"] as const).flatMap((kind) =>
    markersOf(level, kind).map(({ position, name }) => ({ kind, position, name })),
  );
}
