// Where the player can go: which doors are sealed, and which zones open with each.
import type { Point } from "../../core/point.js";
import type { Opening } from "../layout.js";
import { floorCellAt, type Region, type Search, searchRegions } from "./regions.js";
import type { Site } from "./state.js";

export function regionAt({ grid, graph }: Site, point: Point): number {
  return graph.byCell[floorCellAt(grid, point)];
}

/** Admits every region but those of some doors. */
export function avoiding(...doors: (readonly string[])[]): (region: Region) => boolean {
  const shut = new Set(doors.flat());
  return ({ door }) => door === null || !shut.has(door);
}

/** The regions that the player can get to from the start and come back from, without these doors. */
export function roundTrips(site: Site, ...shut: (readonly string[])[]): Set<number> {
  const [there, back] = (["next", "previous"] as const).map(
    (way) => searchRegions(site.graph, [regionAt(site, site.director.start)], avoiding(...shut), way).reached,
  );
  return new Set([...there.keys()].filter((region) => back.has(region)));
}

export function openRegions(site: Site): ReadonlySet<number> {
  const { locked, locks } = site.director;
  return (site.open ??= roundTrips(site, locked, locks.byGame));
}

/** Call it after changing `sealed`, `altered` or `byGame`. */
function updateLocked(site: Site): void {
  const { lockable, sealed, altered, byGame } = site.director.locks;
  const wanted = new Set([...sealed, ...altered]);
  site.director.locked = lockable.filter((door) => wanted.has(door) && !byGame.includes(door));
  site.open = null;
}

/** Unseals the door that is fewest doors from the start, or returns null if none is in reach. */
export function unsealNearest(site: Site): Opening | null {
  const { graph, director } = site;
  const { locks } = director;
  const mayOpen = avoiding(locks.altered, locks.byGame);
  const { stops } = searchRegions(
    graph,
    [regionAt(site, director.start)],
    avoiding(director.locked, locks.byGame),
  );
  for (const [index, hops] of stops) {
    if (!mayOpen(graph.regions[index])) continue;
    locks.unsealed.push(graph.regions[index].door!);
    site.isSettled = false;
    return { rooms: spread(site), hops };
  }
  return null;
}

/**
 * Seals the doors that lead from the open part into a closed zone, and returns the closed zones that the player can
 * get into even so. If the player could get somewhere with no way back, such as down a drop, the way back opens too.
 */
export function spread(site: Site): string[] {
  const { graph, director } = site;
  const { locks } = director;
  const zones = new Set(director.unlocked);
  for (let isSettled = false; !isSettled;) {
    const count = zones.size;
    const { reached } = explore(site, zones);
    for (const index of reached.keys()) {
      const { zone } = graph.regions[index];
      if (zone !== null) zones.add(zone);
    }
    // With more zones open, fewer doors lead to a closed one.
    if (zones.size > count) continue;
    const wayBack = sealedWayBack(site, reached);
    locks.unsealed.push(...wayBack);
    isSettled = wayBack.length === 0;
  }
  updateLocked(site);
  return [...zones].slice(director.unlocked.length);
}

/** Goes out from the start and from the player. It unseals the doors that it passes, and seals those where it must stop. */
function explore(site: Site, zones: ReadonlySet<string>): Search {
  const { graph, director } = site;
  const { regions } = graph;
  const { locks, start, player } = director;
  const unsealed = new Set(locks.unsealed);
  const sealable = locks.lockable.filter((door) => !unsealed.has(door));
  const closed = regions.flatMap(({ zone }, index) => (zone !== null && !zones.has(zone) ? index : []));
  const { stops } = searchRegions(graph, closed, avoiding(locks.lockable, locks.byGame), "previous");
  const leadingIn = new Set([...stops.keys()].map((index) => regions[index].door));
  const borders = sealable.filter((door) => leadingIn.has(door));

  const sources = [start, ...(player ? [player.position] : [])].map((point) => regionAt(site, point));
  const search = searchRegions(graph, sources, avoiding(borders, locks.altered, locks.byGame));
  const met = new Set([...locks.sealed, ...[...search.stops.keys()].map((index) => regions[index].door)]);
  locks.sealed = borders.filter((door) => met.has(door));
  // Otherwise a door into an open zone would be sealed when the game opened a way from that zone to a closed one.
  const passed = new Set([...search.reached.keys()].map((index) => regions[index].door));
  locks.unsealed.push(...sealable.filter((door) => passed.has(door)));
  return search;
}

/** The sealed doors on the shortest way to the start from the first of some regions that has no way without them. */
function sealedWayBack(site: Site, among: Search["reached"]): string[] {
  const { graph, director } = site;
  const { sealed, altered, byGame } = director.locks;
  const leadingHome = (...shut: string[][]): Search["reached"] =>
    searchRegions(graph, [regionAt(site, director.start)], avoiding(altered, byGame, ...shut), "previous")
      .reached;
  const [now, unsealed] = [leadingHome(sealed), leadingHome()];
  const doors: string[] = [];
  const trap = [...among.keys()].find((index) => !now.has(index) && unsealed.has(index));
  for (let index = trap; index !== undefined && !now.has(index); index = unsealed.get(index)!.from) {
    const { door } = graph.regions[index];
    if (door !== null && sealed.includes(door)) doors.push(door);
  }
  return doors;
}
