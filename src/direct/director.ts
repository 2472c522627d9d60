import { checkFields, checkObject, checkTexts } from "../core/checks.js";
import { InputError } from "../core/input-error.js";
import { pickOptions, resolveOptions } from "../core/options.js";
import { createRandom } from "../core/random.js";
import type { Tracer } from "../core/trace.js";
import type { House, Spot } from "../space/rooms/house.js";
import { checkTrace } from "./checks.js";
import { generateHouse } from "./house/generate.js";
import { nextDoorNumber, readHouse } from "./house/hand-made.js";
import { houseLayout, readSpot } from "./house/house-layout.js";
import { checkPool, checkRoomKind, ROOM_POOL, type RoomKind, STARTING_ROOM } from "./house/pool.js";
import { ITEM_NAMES, scatterItems } from "./house/scatter.js";
import { START_DOORS } from "./house/shape.js";
import { chooseWanted, readItems } from "./items.js";
import {
  DIRECTOR_OPTIONS,
  type DirectorOptions,
  LEVEL_DIRECTOR_OPTIONS,
  type LevelDirectorOptions,
} from "./options.js";
import type { Director, HouseDirector } from "./state.js";
import { readStages, unlockStage } from "./unlock.js";

interface CommonSpec {
  /** The seed of the director's random choices. */
  readonly seed: number;
  /**
   * The least number of open rooms when no item has been placed, when one has, and so on. After the end of the list, or
   * after the last item, all rooms are open. The default is `[5, 8, 13]` for 16 rooms, and in proportion for other
   * sizes.
   */
  readonly stages?: readonly number[];
  /** Names for the scattered items, used in order and repeated if there are more items. There are 8 by default. */
  readonly itemNames?: readonly string[];
}

/** The argument of `createDirector` for a generated house. It also takes `DIRECTOR_OPTIONS`. */
export interface DirectorSpec extends CommonSpec, Partial<DirectorOptions> {
  /**
   * The kinds of room to build the house from. The default is `ROOM_POOL`. No kind is used twice until all have been
   * used.
   *
   * For each kind with only 2 door slots, the pool needs a kind with 4 or more. A pool with fewer slots cannot be
   * relied on to make loops, and is refused.
   */
  readonly pool?: readonly RoomKind[];
  /** The kind of the starting room, with at least 3 door slots. The default is a "ritual room", 8 metres wide. */
  readonly startingRoom?: RoomKind;
}

/**
 * The argument of `createDirector` for a house of your own. It also takes `LEVEL_DIRECTOR_OPTIONS`. The options for
 * generating a house (`rooms`, `pool` and `startingRoom`) are refused.
 */
export interface HouseDirectorSpec extends CommonSpec, Partial<LevelDirectorOptions> {
  /** A house of two or more rooms. The director works on a copy, which leaves out any fields of your own. */
  readonly house: House;
  /** The items, or how many to scatter. By default, 8 are scattered. */
  readonly items?: number | readonly { readonly id: string; readonly name?: string; readonly place: Spot }[];
}

type Setting = Pick<HouseDirector, "house" | "isHandMade" | "items" | "options" | "stages" | "random">;

const FIELDS = [
  "seed",
  "stages",
  "itemNames",
  "house",
  ...Object.keys(DIRECTOR_OPTIONS),
  "pool",
  "startingRoom",
];
const GENERATING_FIELDS = ["rooms", "pool", "startingRoom"];

/**
 * Creates a director for a house of your own. The director unlocks rooms in stages, picks the item to fetch, and alters
 * the doors that the player uses most. `trace` receives each choice and what was weighed for it.
 *
 * A room may have a door in each side wall, and wherever its back wall has a door now (or in the middle, if it has
 * none). A new door joins rooms that were at most three doors apart. After an alteration, a map of the house may need
 * crossing lines. These rules hold after every alteration:
 *
 * - The house is connected. If it was connected without the starting room, it still is.
 * - The starting room has as many doors as it had.
 * - No new or moved door joins two left walls or two right walls. No new route joins two rooms that have a door.
 * - Dead ends do not grow beyond one room in five.
 * - The rules about open rooms hold, as `HouseDirector` lists them.
 */
export function createDirector(spec: HouseDirectorSpec, trace?: Tracer): HouseDirector;
/**
 * Generates a house and creates its director. The director unlocks rooms in stages, picks the item to fetch, and alters
 * the doors that the player uses most. `trace` receives each choice and what was weighed for it.
 *
 * These rules hold for the new house and after every alteration, as do the rules that `HouseDirector` lists:
 *
 * - The house is planar and connected, and stays connected without the starting room.
 * - The starting room has exactly three neighbours, and is within one cell of the middle of the plan. Its furthest room
 *   is at most one door further away than the furthest room from the most central room.
 * - No door joins two left walls or two right walls. No two doors join the same rooms or share a slot.
 * - There is at least one loop for every four rooms, and at most one room in five is a dead end.
 */
export function createDirector(spec: DirectorSpec, trace?: Tracer): Director;
export function createDirector(spec: DirectorSpec | HouseDirectorSpec, trace?: Tracer): HouseDirector {
  checkObject("The director's options", spec);
  checkFields("option", spec, FIELDS);
  checkTrace(trace);
  const { house, items, options, stages, random, ...origin } = hasHouse(spec)
    ? handMade(spec)
    : generated(spec);
  const director: HouseDirector = {
    house,
    unlocked: [],
    items,
    wanted: null,
    lastChanges: [],
    doorUses: Object.fromEntries(house.doors.map(({ id }) => [id, 0])),
    doorsMade: nextDoorNumber(house),
    options,
    stages,
    random,
    ...origin,
  };
  const layout = houseLayout(director);
  unlockStage(director, layout, trace);
  chooseWanted(director, layout, trace);
  return director;
}

function hasHouse(spec: DirectorSpec | HouseDirectorSpec): spec is HouseDirectorSpec {
  return "house" in spec && spec.house !== undefined;
}

function generated(spec: DirectorSpec): Setting {
  const { pool = ROOM_POOL, startingRoom = STARTING_ROOM } = spec;
  const options = pickOptions(DIRECTOR_OPTIONS, spec);
  const stages = readStages(spec.stages, options.rooms);
  checkPool(pool);
  checkRoomKind("startingRoom", startingRoom, START_DOORS);
  const names = namesFor(options.items, spec);
  const random = createRandom(spec.seed, "director");
  const house = generateHouse({ rooms: options.rooms, startingRoom, pool }, random);
  return { house, items: scatterItems({ house }, names, random), options, stages, random };
}

function handMade(spec: HouseDirectorSpec): Setting {
  for (const [field, value] of Object.entries(spec))
    if (value !== undefined && GENERATING_FIELDS.includes(field))
      throw new InputError(`${field} is for generating a house, and one is given. Leave out one of the two.`);
  const options = pickOptions(LEVEL_DIRECTOR_OPTIONS, spec);
  const house = readHouse(spec.house);
  const built = { house, isHandMade: true } as const;
  const random = createRandom(spec.seed, "director");
  const items =
    typeof spec.items === "object"
      ? readItems(spec.items, "place", ({ place }, label) => ({ place: readSpot(house, label, place) }))
      : scatterItems(
          built,
          namesFor(resolveOptions(DIRECTOR_OPTIONS, { items: spec.items }).items, spec),
          random,
        );
  return { ...built, items, options, stages: readStages(spec.stages, house.rooms.length), random };
}

function namesFor(count: number, { itemNames = ITEM_NAMES }: CommonSpec): string[] {
  checkTexts("itemNames", itemNames);
  if (itemNames.length === 0) throw new InputError("itemNames is empty. Give it a name, or leave it out.");
  return Array.from({ length: count }, (_, i) => itemNames[i % itemNames.length]);
}
