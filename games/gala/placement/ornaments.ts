import type { Level } from "earshot/levels";
import { marked, markersOf } from "../../kit/placement/marked.js";
import type { Ornament } from "../state.js";
import { standFurniture } from "./floor.js";

export function placeOrnaments(level: Level): Ornament[] {
  for (const position of marked(level, "palm")) standFurniture(level.grid, position);
  return (["rug", "palm"] as const).flatMap((kind) =>
    markersOf(level, kind).map(({ position, name }) => ({ kind, position, name })),
  );
}
