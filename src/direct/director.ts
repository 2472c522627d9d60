import { checkFields, checkFunction, checkObject, checkTexts } from "../core/checks.js";
import { InputError, refuse } from "../core/input-error.js";
import { resolveOptions } from "../core/options.js";
import { createRandom } from "../core/random.js";
import type { Tracer } from "../core/trace.js";
import { generateHouse } from "./house/generate.js";
import { checkPool, checkRoomKind, ROOM_POOL, type RoomKind, STARTING_ROOM } from "./house/pool.js";
import { START_DOORS } from "./house/shape.js";
import { chooseWanted, ITEM_NAMES, scatterItems } from "./items.js";
import { DIRECTOR_OPTIONS, type DirectorOptions } from "./options.js";
import type { Director } from "./state.js";
import { checkStages, unlockStage, usualStages } from "./unlock.js";

export interface DirectorSpec extends Partial<DirectorOptions> {
  readonly seed: number;
  /**
   * The fewest rooms open with no item placed, with one, and so on; after that, all are.
   * By default 5, 8 and 13 of 16, and in proportion for other sizes.
   */
  readonly stages?: readonly number[];
  /** What the house is built from. None is used twice until all have been used. */
  readonly pool?: readonly RoomKind[];
  readonly startingRoom?: RoomKind;
  /** Given out in order, and from the top again if there are more items than names. */
  readonly itemNames?: readonly string[];
}

const FIELDS = ["seed", "stages", "pool", "startingRoom", "itemNames", ...Object.keys(DIRECTOR_OPTIONS)];

export function createDirector(spec: DirectorSpec, trace?: Tracer): Director {
  checkObject("The director's options", spec);
  checkFields("option", spec, FIELDS);
  checkTrace(trace);
  const {
    seed,
    stages,
    pool = ROOM_POOL,
    startingRoom = STARTING_ROOM,
    itemNames = ITEM_NAMES,
    ...given
  } = spec;
  const options = resolveOptions(DIRECTOR_OPTIONS, given);
  if (stages !== undefined) checkStages(stages, options.rooms);
  checkPool(pool);
  checkRoomKind("startingRoom", startingRoom, START_DOORS);
  checkTexts("itemNames", itemNames);
  if (itemNames.length === 0) throw new InputError("itemNames is empty. Give it a name, or leave it out.");

  const random = createRandom(seed, "director");
  const house = generateHouse({ rooms: options.rooms, startingRoom, pool }, random);
  const names = Array.from({ length: options.items }, (_, i) => itemNames[i % itemNames.length]);
  const director: Director = {
    house,
    unlocked: [],
    items: scatterItems(house, names, random),
    wanted: null,
    lastChanges: [],
    doorUses: Object.fromEntries(house.doors.map(({ id }) => [id, 0])),
    doorsMade: house.doors.length,
    options,
    stages: stages ? [...stages] : usualStages(options.rooms),
    random,
  };
  unlockStage(director, trace);
  chooseWanted(director, trace);
  return director;
}

export function checkDirector(director: Director): void {
  if (!director?.doorUses) refuse("The director", "what createDirector() gives", director);
}

/** Up front, since a tracer that threw half way would leave the director half changed. */
export function checkTrace(trace?: Tracer): void {
  if (trace !== undefined) checkFunction("The trace", trace);
}
