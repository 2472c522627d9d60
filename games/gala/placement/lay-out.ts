// What the level marks is kept as it is. Whatever it leaves out is placed from the seed.
import { InputError, isBlocked, type Place, type Point, type Random, randomIndex } from "earshot";
import { guardsOf, type Level, type LevelGuard, propertiesOf } from "earshot/levels";
import { marked, markersOf, placeOf } from "../../kit/placement/marked.js";
import { territoryOf } from "../../kit/placement/territory.js";
import { checkWinnable } from "../../kit/placement/winnable.js";
import type { GalaSettings } from "../options.js";
import type { Ornament, Valuable } from "../state.js";
import { claim, createFloor, type Floor, standFurniture } from "./floor.js";
import { hireGuards } from "./guards.js";
import { placeOrnaments } from "./ornaments.js";
import { placeAttractions, placesOfSecurity } from "./places.js";

export interface Layout {
  readonly start: Point;
  readonly exits: readonly Point[];
  readonly valuables: readonly Valuable[];
  readonly places: readonly Place[];
  readonly ornaments: readonly Ornament[];
  readonly guests: readonly Point[];
  readonly guards: readonly LevelGuard[];
}

/** The least floor that has room for a valuable, a guard and a guest or two. */
const FEWEST_CELLS = 24;
/** A small level gets one of each for so many cells of floor. */
const CELLS_PER = { guest: 18, guard: 150, valuable: 40 };
/** With this many valuables or more, the last to be placed has an alarm. */
const PRIZE_FROM = 4;

/** Stands the furniture on the level's grid, which must be a copy. */
export function layOut(level: Level, settings: GalaSettings, random: Random): Layout {
  const { grid } = level;
  const [starts, doors, loot] = ["player", "exit", "loot"].map((kind) => marked(level, kind));
  const hired = guardsOf(level);
  const cells = territoryOf(level, starts[0] ?? doors[0] ?? loot[0] ?? hired[0]?.position, random);
  checkRoom(level, cells);
  const taken = level.markers
    .filter(({ kind }) => kind !== "room" && kind !== "zone")
    .flatMap(({ position, points }) => [position, ...points]);
  const floor = createFloor(grid, cells, taken, random);

  // Unless the level says otherwise, the player leaves the way that they came in.
  const start = starts[0] ?? doors[0] ?? claim(floor, "by a wall", [cells[0], ...loot]);
  const exits = doors.length > 0 ? doors : [start];
  checkWinnable(level, start, loot, exits);
  const valuables = placeValuables(level, floor, [start, ...exits], settings.loot);
  const stands = valuables.map(({ position }) => position);
  const attractions = placeAttractions(level, floor, [start, ...exits]);
  const ornaments = placeOrnaments(level);
  const vacancies = shareOf(floor, settings.guards, CELLS_PER.guard);
  const guards = hired.length > 0 ? hired : hireGuards(floor, start, exits[0], stands, vacancies);
  const places = [...attractions, ...placesOfSecurity(grid, guards)];
  return {
    start,
    exits,
    valuables,
    places,
    ornaments,
    guards,
    guests: scatterGuests(floor, settings.guests),
  };
}

function placeValuables(level: Level, floor: Floor, doors: readonly Point[], most: number): Valuable[] {
  const spots = markersOf(level, "loot").map((marker) => ({
    position: placeOf(level, marker),
    isAlarmed: propertiesOf(level, marker).flag("alarmed") ?? false,
  }));
  const count = spots.length || shareOf(floor, most, CELLS_PER.valuable);
  while (spots.length < count && floor.free.length > 0) {
    const position = claim(floor, "by a wall", [...doors, ...spots.map(({ position }) => position)]);
    spots.push({ position, isAlarmed: count >= PRIZE_FROM && spots.length === count - 1 });
  }
  for (const { position } of spots) standFurniture(floor.grid, position);
  return spots.map((spot) => ({ ...spot, isTaken: false }));
}

function scatterGuests(floor: Floor, most: number): Point[] {
  const free = floor.free.filter((place) => !isBlocked(floor.grid, place));
  const count = Math.min(free.length, shareOf(floor, most, CELLS_PER.guest));
  return Array.from({ length: count }, () => free.splice(randomIndex(floor.random, free.length), 1)[0]);
}

function shareOf({ size }: Floor, most: number, cellsEach: number): number {
  return Math.min(most, Math.ceil(size / cellsEach));
}

function checkRoom({ name }: Level, cells: readonly Point[]): void {
  if (cells.length >= FEWEST_CELLS) return;
  throw new InputError(
    `${name}: gala needs ${FEWEST_CELLS} connected cells of floor for a party, but found ${cells.length}. ` +
      `Make the room larger.`,
  );
}
