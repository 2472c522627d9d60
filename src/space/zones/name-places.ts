import { phrasesOf } from "../../core/phrases.js";
import type { Point } from "../../core/point.js";
import { placeName, type Traceable } from "../../core/trace.js";
import type { Grid } from "../grid/grid.js";
import { namePart } from "./name-rooms.js";
import { zoningToName } from "./zones.js";
import { zoneIn } from "./zoning.js";

/** A listener that hears "in the pantry" for "at (24, 15)", wherever the place is in a zone. */
export function namingPlaces(grid: Grid, onTrace: Traceable["onTrace"]): Traceable["onTrace"] {
  const zoning = onTrace && zoningToName(grid);
  if (!zoning) return onTrace;
  return (entry) => {
    let placeNames: Record<string, string> | undefined;
    function nameAt(point: Point): string | undefined {
      const zone = zoneIn(grid, zoning!, point);
      // An author chose the size and the name of a zone that the level gives.
      const name = zone && (grid.zoning ? zone.name : namePart(zone, point));
      if (name) (placeNames ??= {})[placeName(point)] = name;
      return name;
    }
    const saysByCell = String(entry.says ?? "");
    const says = phrasesOf(saysByCell, nameAt).reduce((words, { text }) => words + text, "");
    // A label tells one option from another, so it keeps its cell. Only its name is noted.
    phrasesOf(String(entry.label), nameAt);
    // The inspector says where an agent really is, beside another agent's belief about it.
    if (entry.part === "self" && entry.draw?.shape === "point") nameAt(entry.draw.at);
    onTrace(placeNames ? { ...entry, placeNames, ...(says !== saysByCell && { says, saysByCell }) } : entry);
  };
}
