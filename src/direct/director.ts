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
  readonly seed: number;
  /**
   * The fewest rooms open with no item placed, with one, and so on; after that, all are.
   * By default 5, 8 and 13 of 16, and in proportion for other sizes.
   */
  readonly stages?: readonly number[];
  /** Given out in order, and from the top again if there are more items than names. */
  readonly itemNames?: readonly string[];
}

export interface DirectorSpec extends CommonSpec, Partial<DirectorOptions> {
  /** What the house is built from. None is used twice until all have been used. */
  readonly pool?: readonly RoomKind[];
  readonly startingRoom?: RoomKind;
}

export interface HouseDirectorSpec extends CommonSpec, Partial<LevelDirectorOptions> {
  /** It is copied, without any fields of the game's own. */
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

/** Without `house`, it generates one. */
export function createDirector(spec: HouseDirectorSpec, trace?: Tracer): HouseDirector;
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
