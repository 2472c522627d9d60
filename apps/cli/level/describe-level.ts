import { edgesOf, type Grid, zoneExits, zonesOf } from "earshot";
import type { Level, Marker, Problem } from "earshot/levels";
import { spellPlace } from "../../../src/levels/markers/describe-marker.js";
import { likelyPlayerKind } from "../../../src/levels/markers/marker-of.js";
import { counted } from "../../counted.js";
import { drawLevel } from "./draw-level.js";

/** Of each kind of marker, so many places are given. */
const MOST_PLACES = 6;
const MOST_ZONES = 60;

export function describeLevel(
  level: Level,
  blockedCells: number,
  problems: readonly Problem[],
  columns: number,
): string[] {
  const { name, grid, wallRule, markers } = level;
  return [
    `${name}: ${grid.width} × ${grid.height} cells, ${blockedCells} blocked${grid.edges ? `, and ${counted(edgesOf(grid).length, "thin wall")}` : ""}.`,
    `Walls chosen by ${wallRule}.`,
    "",
    ...drawLevel(level, blockedCells, problems, columns),
    "",
    heading(markers.length, "marker"),
    ...listMarkers(level),
    "",
    ...listZones(grid),
    "",
    heading(problems.length, "problem"),
    ...problems.map(({ message }) => `  ${message}`),
  ];
}

export function heading(count: number, noun: string): string {
  return count === 0 ? `No ${noun}s.` : `${counted(count, noun)}:`;
}

export function listZones(grid: Grid): string[] {
  const zones = zonesOf(grid);
  if (!grid.zoning) return [`No zones are named, so it is split into ${counted(zones.length, "room")}.`];
  const lines = zones.slice(0, MOST_ZONES).map(({ id, storey, bounds: { x, y, width, height } }) => {
    const neighbours = [...new Set(zoneExits(grid, id).map(({ to }) => to ?? "unnamed floor"))];
    const ways = neighbours.length > 0 ? `leads to ${neighbours.join(", ")}` : "has no exit";
    const extent = `${width} × ${height} ${grid.space ? "m" : `from (${x}, ${y})`}`;
    return `  ${id}: ${extent}${storey === null ? "" : `, storey ${storey}`}, ${ways}`;
  });
  const more = zones.length > MOST_ZONES ? [`  and ${zones.length - MOST_ZONES} more`] : [];
  return [heading(zones.length, "zone"), ...lines, ...more];
}

export function listMarkers(level: Level): string[] {
  const byKind = new Map<string, Marker[]>();
  for (const marker of level.markers) {
    if (!byKind.has(marker.kind)) byKind.set(marker.kind, []);
    byKind.get(marker.kind)!.push(marker);
  }
  const lines = [...byKind].map(([kind, all]) => {
    const places = all.slice(0, MOST_PLACES).map(({ position }) => spellPlace(level, position));
    const more = all.length > MOST_PLACES ? ` and ${all.length - MOST_PLACES} more` : "";
    return `  ${kind} at ${places.join(", ")}${more}`;
  });
  const start = likelyPlayerKind(level);
  if (start === undefined) return lines;
  return [
    ...lines,
    `No marker is the player. If the player starts at the ${start}, pass --marker "${start}=player".`,
  ];
}
