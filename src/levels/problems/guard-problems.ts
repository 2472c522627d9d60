import { InputError, quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { areaAt } from "../../space/grid/areas.js";
import { isBlocked } from "../../space/grid/cells.js";
import { passesNeededIn } from "../../space/grid/restrictions.js";
import { findPath } from "../../space/paths/find-path.js";
import type { Walker } from "../../space/paths/walker.js";
import { describeMarker, spellPlace } from "../markers/describe-marker.js";
import type { LevelGuard } from "../agents/guards-of.js";
import type { Level, Marker } from "../level.js";
import { guardOptionsOn } from "../agents/squad-of.js";
import type { Problem } from "./problem.js";

/** What would stop a guard from being hired, or from walking its round. */
export function guardProblems(level: Level, guard: LevelGuard, marker: Marker): Problem[] {
  const { grid } = level;
  const { position, route = [], keys = [], passes = [] } = guard;
  const subject = `The ${describeMarker(marker)}`;
  const problems = keys
    .filter((key) => !grid.doors.some((door) => door.key === key))
    .map((key): Problem => {
      const message = `${subject} has the key ${quote(key)}, which fits no door. Make it some door's "key".`;
      return { kind: "property", message, position };
    });

  for (const pass of passes.filter((own) => !passesNeededIn(grid).includes(own))) {
    const message = `${subject} has the pass ${quote(pass)}, which nothing needs. Make it the "needs" of a link or a door.`;
    problems.push({ kind: "property", message, position });
  }

  let opensDoors = true;
  try {
    opensDoors = guardOptionsOn(marker).opensDoors ?? true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push({ kind: "property", message: `${subject}: ${error.message}`, position });
  }

  // A guard who is in a wall is a problem already. One that a route calls up has no marker to say so.
  const start = marker.kind === "guard" && isBlocked(grid, position) ? [] : [position];
  const hitch = firstHitch(level, [...start, ...route, ...route.slice(0, 1)], { opensDoors, keys, passes });
  if (!hitch) return problems;
  const whose = marker.kind === "guard" ? `The route of the ${describeMarker(marker)}` : subject;
  return [
    ...problems,
    { kind: "route", message: `${whose} cannot be walked: ${hitch.why}`, position: hitch.at },
  ];
}

function firstHitch(
  level: Level,
  stops: readonly Point[],
  walker: Walker,
): { at: Point; why: string } | undefined {
  const { grid } = level;
  const walled = stops.find((stop) => areaAt(grid, stop) === 0);
  if (walled)
    return {
      at: walled,
      why: `${spellPlace(level, walled)} is in a wall or off the map. Move it to open floor.`,
    };
  for (let i = 1; i < stops.length; i++) {
    const [from, to] = [stops[i - 1], stops[i]];
    if (findPath(grid, from, to, walker).status === "found") continue;
    const cause =
      areaAt(grid, from) === areaAt(grid, to)
        ? "is behind a door or a link that the guard cannot pass. Give it the key or the pass, or move the point."
        : `is walled off from ${spellPlace(level, from)}. Add a door, or move the point.`;
    return { at: to, why: `${spellPlace(level, to)} ${cause}` };
  }
  return undefined;
}
