// One game in which a bot dies again and again before it places each item, checked at every step.
import {
  createDirector,
  createRandom,
  type Director,
  type DirectorSpec,
  type HouseChange,
  noteDeath,
  noteDoorUsed,
  noteItemMoved,
  noteItemPlaced,
  type PlannedHouse,
  type Random,
  randomFloat,
  randomIndex,
} from "earshot";
import { falseReports } from "./false-reports.js";
import { brokenInvariants, unmet } from "./invariants.js";
import { countDeadEnds, countLoops, walksFrom } from "./walks.js";

export interface Death {
  readonly placed: number;
  readonly open: number;
  readonly changes: readonly HouseChange[];
  /** Whether no door had been used more than one of those altered. */
  readonly hitFavourite: boolean;
  readonly loops: number;
  readonly deadEnds: number;
  /** The most hops from the start to any room. */
  readonly depth: number;
}

export interface Ordeal {
  readonly deaths: Death[];
  readonly houses: PlannedHouse[];
  readonly faults: string[];
}

const DROP_CHANCE = 0.3;

export function playOrdeal(spec: DirectorSpec, deathsPerStage: number): Ordeal {
  const director = createDirector(spec);
  const random = createRandom(spec.seed, "bot");
  const uses = new Map<string, number>();
  const { deaths, houses, faults }: Ordeal = { deaths: [], houses: [director.house], faults: [] };

  for (let placed = 0; placed <= director.items.length; placed++) {
    const wasOpen = placed > 0 ? [...director.unlocked] : [];
    if (placed > 0) noteItemPlaced(director);
    const open = [...director.unlocked];
    const found = [...brokenInvariants(director), ...wrongUnlocking(director, wasOpen, placed)];
    for (let life = 0; life < deathsPerStage; life++) {
      roam(director, uses, random);
      const before = director.house;
      const changes = noteDeath(director);
      const { house } = director;
      found.push(...brokenInvariants(director), ...falseReports(before, house, changes));
      found.push(...unmet({ "a death opens and locks nothing": String(director.unlocked) === String(open) }));

      const mostUses = Math.max(...uses.values());
      const hitFavourite = changes.some(({ door }) => uses.get(door) === mostUses);
      for (const { door } of changes) uses.delete(door);
      houses.push(house);
      deaths.push({ placed, open: open.length, changes, hitFavourite, ...measure(house) });
    }
    faults.push(...found.map((claim) => `seed ${spec.seed}, ${placed} placed: ${claim}`));
  }
  return { deaths, houses, faults };
}

/** Goes to some open room, on to the wanted item, and sometimes carries that back to the first. */
function roam(director: Director, uses: Map<string, number>, random: Random): void {
  const { house, unlocked, items, wanted } = director;
  const detour = unlocked[1 + randomIndex(random, unlocked.length - 1)];
  const item = items.find(({ id }) => id === wanted);
  const walks = walksFrom(house, detour, unlocked);
  const walk = (room: string): void => {
    for (const door of walks.get(room) ?? []) {
      noteDoorUsed(director, door);
      uses.set(door, (uses.get(door) ?? 0) + 1);
    }
  };
  walk(house.start);
  if (!item) return;
  walk(item.place.room);
  if (randomFloat(random) >= DROP_CHANCE) return;
  walk(item.place.room);
  noteItemMoved(director, item.id, { room: detour, x: 1 });
}

function wrongUnlocking(director: Director, wasOpen: readonly string[], placed: number): string[] {
  const { house, unlocked, items, stages } = director;
  const walks = walksFrom(house, house.start);
  const hops = (rooms: string[]): number[] => rooms.map((room) => walks.get(room)?.length ?? Infinity);
  const opened = unlocked.filter((room) => !wasOpen.includes(room));
  const locked = house.rooms.map(({ id }) => id).filter((room) => !unlocked.includes(room));
  const suffice = (rooms: string[]): boolean =>
    rooms.length >= (stages[placed] ?? house.rooms.length) &&
    items.some(({ isPlaced, place }) => !isPlaced && rooms.includes(place.room));
  return unmet({
    "open rooms stay open": wasOpen.every((room) => unlocked.includes(room)),
    "the nearest rooms open first": Math.max(...hops(opened)) <= Math.min(...hops(locked)),
    "enough rooms open": locked.length === 0 || suffice(unlocked),
    "no more rooms open than are needed": opened.length === 0 || !suffice(unlocked.slice(0, -1)),
  });
}

function measure(house: PlannedHouse): Pick<Death, "loops" | "deadEnds" | "depth"> {
  const walks = walksFrom(house, house.start);
  return {
    loops: countLoops(house, [...walks.keys()]),
    deadEnds: countDeadEnds(house),
    depth: Math.max(...[...walks.values()].map(({ length }) => length)),
  };
}
