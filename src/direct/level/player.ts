// What a game tells a level's director about the player.
import { checkPoint } from "../../core/checks.js";
import { distance, type Point, pointBetween } from "../../core/point.js";
import type { Tracer } from "../../core/trace.js";
import { cellUnder, checkHeight, pointOn } from "../../space/grid/cells.js";
import type { Door } from "../../space/grid/fittings.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import { checkPasses } from "../../space/grid/restrictions.js";
import { openRegions } from "./access.js";
import { findRegions } from "./regions.js";
import { catchUp, levelLayoutOf, settle } from "./site.js";
import type { LevelDirector, Site } from "./state.js";

/** In cells. A longer move between two frames is a jump, as by a link, and passes no door. */
const LONGEST_STEP = 3;
/** A move is looked at this often, in cells, so that a slow frame misses no door. */
const SAMPLE_SPACING = 0.2;

/**
 * Tells a level director where the player is. Call it on every frame. It counts each door that the player goes right
 * through, so you do not need `noteDoorUsed`.
 *
 * A move of more than 3 cells counts as a jump, and passes no door. If the player has got into a closed zone, that zone
 * and the route back from it are unlocked. A position with no floor under it is ignored.
 */
export function notePlayerAt(director: LevelDirector, position: Point, trace?: Tracer): void {
  const layout = levelLayoutOf(director, trace);
  const { site } = layout;
  const { grid } = site;
  checkPoint("The player's position", position);
  checkHeight(grid, "The player's position", position);
  catchUp(site);
  const regionOf = (point: Point): number => site.graph.byCell[cellUnder(grid, point)] ?? -1;
  const [was, is] = [director.player && regionOf(director.player.position), regionOf(position)];
  if (is >= 0) movePlayer(site, pointOn(grid, position));
  if (!site.isSettled || (is >= 0 && is !== was && !openRegions(site).has(is))) settle(layout, trace);
}

function movePlayer({ director, grid }: Site, position: Point): void {
  const { player, doorUses } = director;
  const length = player ? distance(player.position, position) : Infinity;
  if (!player || length > LONGEST_STEP) {
    director.player = { position, doorway: null };
    return;
  }
  let { position: last, doorway } = player;
  const samples = Math.ceil(length / SAMPLE_SPACING);
  for (let i = 1; i <= samples; i++) {
    const point = pointBetween(player.position, position, i / samples);
    const door = doorAt(grid, point);
    if (doorway && doorway.door !== door?.id) {
      const left = doorAt(grid, last);
      if (left && isBetween(left, doorway.from, point)) doorUses[left.id]++;
      doorway = null;
    }
    if (door && door !== doorAt(grid, last)) doorway = { door: door.id, from: last };
    last = point;
  }
  director.player = { position, doorway };
}

/** Whether two points beside a door are on opposite sides of it. */
function isBetween({ cells }: Door, a: Point, b: Point): boolean {
  const [first, second] = [a, b].map((point) => {
    const nearest = cells.reduce((best, cell) =>
      distance(cell, point) < distance(best, point) ? cell : best,
    );
    return { x: point.x - nearest.x, y: point.y - nearest.y };
  });
  return first.x * second.x + first.y * second.y < 0;
}

/** Tells a level director that the player has gained or lost a pass. `passes` replaces the whole list. */
export function notePlayerPasses(director: LevelDirector, passes: readonly string[], trace?: Tracer): void {
  const layout = levelLayoutOf(director, trace);
  const { site } = layout;
  checkPasses(site.grid, "passes", passes);
  director.passes = [...passes];
  site.graph = findRegions(site.grid, passes);
  layout.refresh!(trace);
}
