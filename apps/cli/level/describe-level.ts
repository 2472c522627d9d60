import type { Level, Marker, Problem } from "earshot/levels";
import { spellPoint } from "../../../src/levels/describe-marker.js";
import { counted } from "../../counted.js";
import { drawLevel } from "./draw-level.js";

/** Of each kind of marker, so many places are given. */
const MOST_PLACES = 6;

export function describeLevel(
  level: Level,
  blockedCells: number,
  problems: readonly Problem[],
  columns: number,
): string[] {
  const { name, grid, wallRule, markers } = level;
  return [
    `${name}: ${grid.width} × ${grid.height} cells, ${blockedCells} blocked.`,
    `Walls chosen by ${wallRule}.`,
    "",
    ...drawLevel(level, blockedCells, problems, columns),
    "",
    heading(markers.length, "marker"),
    ...listMarkers(markers),
    "",
    heading(problems.length, "problem"),
    ...problems.map(({ message }) => `  ${message}`),
  ];
}

function heading(count: number, noun: string): string {
  return count === 0 ? `No ${noun}s.` : `${counted(count, noun)}:`;
}

function listMarkers(markers: readonly Marker[]): string[] {
  const byKind = new Map<string, Marker[]>();
  for (const marker of markers) {
    if (!byKind.has(marker.kind)) byKind.set(marker.kind, []);
    byKind.get(marker.kind)!.push(marker);
  }
  return [...byKind].map(([kind, all]) => {
    const places = all.slice(0, MOST_PLACES).map(({ position }) => spellPoint(position));
    const more = all.length > MOST_PLACES ? ` and ${all.length - MOST_PLACES} more` : "";
    return `  ${kind} at ${places.join(", ")}${more}`;
  });
}
