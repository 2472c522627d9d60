// An action costs the seconds that it would take to walk there from here and do it.
import { checkNumber, checkPoint } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import { type Point } from "../../core/point.js";
import { cellAt, cellsAround, centreOf, isInside, pointOn } from "../../space/grid/cells.js";
import { createWalkLengths, shortestWalk, type WalkLengths } from "../../space/paths/walk-lengths.js";
import { isWide } from "../../space/paths/walker.js";
import { walkerOf } from "../../world/index.js";
import { type CompanionAction, USUAL } from "./blueprint.js";
import type { Mind } from "./mind.js";
import { type It, type Subject, thingOf } from "./subjects.js";
import { isWithinReach } from "./walk.js";

/** A cache of the walk to each cell from one cell. A single search prices every known thing. */
export interface Walks {
  /** All that the lengths depend on: the cell, the level as it is remembered, and the walker. */
  key: string;
  /** The time at which the key was last compared. */
  checkedAt: number;
  lengths: WalkLengths | null;
}

export function createWalks(): Walks {
  return { key: "", checkedAt: -1, lengths: null };
}

export function costOf(
  mind: Mind,
  walks: Walks,
  verb: string,
  action: CompanionAction<It>,
  subject: Subject | undefined,
): number {
  const { seconds = USUAL.seconds, reach = USUAL.reach, pace = 1, cost = 0 } = action;
  const it = subject && thingOf(mind, subject);
  // What is yet to be yielded will lie at its feet, and there is nothing yet to show the user's functions.
  if (subject && !it) return seconds + (typeof cost === "function" ? 0 : cost);
  const extra = typeof cost === "function" ? cost(mind, it) : cost;
  if (extra === Infinity) return extra;
  if (!(Number.isFinite(extra) && extra >= 0)) checkNumber(`The cost of action ${quote(verb)}`, extra, 0);
  const place = placeOf(mind, verb, action, it);
  if (!place) return Infinity;
  return walkLength(mind, walks, place, reach) / (mind.agent.options.speed * pace) + seconds + extra;
}

export function placeOf(mind: Mind, verb: string, { place }: CompanionAction<It>, it: It): Point | null {
  if (!place) return (it ?? mind).position;
  const point = place(mind, it);
  if (point === null) return null;
  checkPoint(`The place of action ${quote(verb)}`, point);
  return pointOn(mind.grid, point);
}

function walkLength(mind: Mind, walks: Walks, to: Point, reach: number): number {
  const { grid, position } = mind;
  if (isWithinReach(grid, position, to, reach)) return 0;
  if (!isInside(grid, to)) return Infinity;
  freshen(mind, walks);
  const near = cellsAround(grid, to, reach).filter((cell) =>
    isWithinReach(grid, centreOf(grid, cell), to, reach),
  );
  return shortestWalk(grid, walks.lengths!, [cellAt(grid, to), ...near]);
}

function freshen(mind: Mind, walks: Walks): void {
  const { grid, position, agent, time } = mind;
  if (walks.checkedAt === time) return;
  walks.checkedAt = time;
  const { radius, opensDoors, keys, passes, shunnedDoors } = walkerOf(mind);
  const search = { radius, opensDoors, keys, passes, shunnedDoors, maxCost: agent.options.longestWalk };
  const key = JSON.stringify([isWide(search) ? position : cellAt(grid, position), grid.revision, search]);
  if (walks.key === key) return;
  walks.key = key;
  walks.lengths = createWalkLengths(position, search);
}
