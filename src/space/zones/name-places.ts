import { phrasesOf } from "../../core/phrases.js";
import type { Point } from "../../core/point.js";
import type { Traceable } from "../../core/trace.js";
import type { Grid } from "../grid/grid.js";
import { zoneIn } from "./zoning.js";

/** A listener that hears "in the pantry" for "at (24, 15)", wherever the level names the place. */
export function namingPlaces(grid: Grid, onTrace: Traceable["onTrace"]): Traceable["onTrace"] {
  if (!onTrace || !grid.zoning) return onTrace;
  const nameAt = (point: Point): string | undefined => zoneIn(grid, grid.zoning, point)?.name;
  return (entry) => {
    const says = phrasesOf(entry.says ?? "", nameAt).reduce((words, { text }) => words + text, "");
    onTrace(says && says !== entry.says ? { ...entry, says, saysByCell: entry.says! } : entry);
  };
}
