// Locking a door that the player relies on. It is safe if it has a bypass: a way from each of its sides to each other
// side without it. Whatever could be reached from anywhere can then still be reached from there.
import { shuffled } from "../shuffle.js";
import { avoiding, openRegions, regionAt, spread } from "./access.js";
import { searchRegions } from "./regions.js";
import type { LevelChange, Site } from "./state.js";

/** It opens another door in exchange if it can, so that the level does not lose its loops one by one. */
export function alterLevelDoor(
  site: Site,
  door: string,
  earlier: readonly LevelChange[],
): LevelChange | null {
  const { director } = site;
  const { locks, locked, random } = director;
  if (!isFreeToLock(site, door) || earlier.some(({ opened }) => opened === door)) return null;
  const isOpen = (index: number): boolean => openRegions(site).has(index);
  const spares = locks.altered.filter((spare) => {
    const sides = sidesOf(site, spare);
    const isOld = !earlier.some((change) => change.door === spare);
    // One that the player could not get to, or that led out of the open part, would be no exchange.
    return isOld && locked.includes(spare) && sides.entries.some(isOpen) && sides.exits.every(isOpen);
  });
  for (const opened of [...shuffled(random, spares), null]) {
    if (!hasBypass(site, door, [...locks.byGame, ...locked.filter((other) => other !== opened)])) continue;
    locks.altered = [...locks.altered.filter((other) => other !== opened), door];
    spread(site);
    return { kind: "locked", door, opened };
  }
  return null;
}

/** It must be the director's to lock, be open to the player, and have nothing in it that the player needs. */
function isFreeToLock(site: Site, door: string): boolean {
  const { locks, locked, items, places, start, player } = site.director;
  if (!locks.unsealed.includes(door) || locked.includes(door) || locks.byGame.includes(door)) return false;
  const points = [
    start,
    ...places,
    ...[...items, ...(player ? [player] : [])].map(({ position }) => position),
  ];
  return !points.some((point) => site.graph.regions[regionAt(site, point)]?.door === door);
}

/**
 * Unlocks and returns each altered door that has no bypass any more, because the game has locked a door or built a
 * wall, or that has an item in it. Between open zones, the bypass must be open too.
 */
export function reopenNeeded(site: Site): string[] {
  const { locks, unlocked, items } = site.director;
  const { regions } = site.graph;
  const holding = items.map(({ position }) => regions[regionAt(site, position)]?.door);
  const reopened: string[] = [];
  for (const door of locks.altered) {
    if (locks.byGame.includes(door)) continue;
    const { entries, exits } = sidesOf(site, door);
    const isInOpenPart = [...entries, ...exits].every((index) => unlocked.includes(regions[index].zone!));
    const shut = [...locks.byGame, ...locks.altered, ...(isInOpenPart ? locks.sealed : [])];
    if (!holding.includes(door) && hasBypass(site, door, shut)) continue;
    locks.altered = locks.altered.filter((other) => other !== door);
    reopened.push(door);
  }
  return reopened;
}

function hasBypass(site: Site, door: string, shut: readonly string[]): boolean {
  const { entries, exits } = sidesOf(site, door);
  const canEnter = avoiding(shut, [door]);
  return entries.every((entry) => {
    const { reached, stops } = searchRegions(site.graph, [entry], canEnter);
    return exits.every((exit) => reached.has(exit) || stops.has(exit));
  });
}

/** The regions from which a door is entered, and those that it leads to. */
function sidesOf({ graph: { regions } }: Site, door: string): { entries: number[]; exits: number[] } {
  const own = regions.filter((region) => region.door === door);
  const beyond = (way: "next" | "previous"): number[] =>
    [...new Set(own.flatMap((region) => [...region[way]]))].filter((index) => regions[index].door !== door);
  return { entries: beyond("previous"), exits: beyond("next") };
}
