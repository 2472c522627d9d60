import { defaultPlayerModel, type PlayerModel } from "../../believe/rooms/player-model.js";
import { flatRoomBelief, roomChances } from "../../believe/rooms/room-belief.js";
import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { createClock, frameTime, tickShare } from "../../core/clock.js";
import { InputError, quote } from "../../core/input-error.js";
import { lerp } from "../../core/maths.js";
import { pickOptions } from "../../core/options.js";
import { copyData } from "../../core/plain-data.js";
import { createRandom } from "../../core/random.js";
import type { TimedQueue } from "../../core/timed-queue.js";
import type { TraceEntry } from "../../core/trace.js";
import { createBehaviorState } from "../../decide/behavior.js";
import type { Machine } from "../../decide/machine/machine.js";
import type { House, Spot } from "../../space/rooms/house.js";
import type { RoomNoise } from "../../space/rooms/room-acoustics.js";
import { checkSpot, middleOf, roomDistance, type RoomGraph, roomIn } from "../../space/rooms/room-graph.js";
import { stalkerMachine } from "./behaviors/stalker-machine.js";
import { type GivenDoorWeights, resolveDoorWeights } from "./door-scores.js";
import { buildTables, engageRange, type Mind, type Tables } from "./mind.js";
import { ALL_STALKER_OPTIONS, type StalkerOptions, TICKS_PER_SECOND } from "./options.js";
import type { DoorScore, Lore, StalkerState, StalkerStateName } from "./state.js";

export interface StalkerSpec extends Partial<StalkerOptions> {
  readonly seed?: number;
  /** By default, the middle of the room that is furthest from the start. */
  readonly spot?: Spot;
  readonly playerModel?: PlayerModel;
  /** Where the items lie. */
  readonly items?: readonly Spot[];
  /** The ids of the rooms that are open to the player. By default, all. The stalker is never locked out. */
  readonly unlocked?: readonly string[];
  readonly doorWeights?: GivenDoorWeights;
}

/** The stalker as the game reads it. */
export interface StalkerView {
  /** Smooth at any frame rate. */
  spot: Spot;
  /** 1 for right, and -1 for left. */
  facing: 1 | -1;
  state: StalkerStateName;
  /** From 0 to 1. */
  hunger: number;
  /** How near the player must be for it to pursue, in metres. */
  engageRange: number;
  /** How far through a blow it is, from 0 to 1. */
  swing: number | null;
  /** The id of the door that it is coming through. It is not yet in sight in `spot.room`. */
  passing: string | null;
  /** The id of the door that it stands in. The game should not let the player through. */
  blocking: string | null;
  /** The chance that the player is in each room, in the order of the house's rooms. */
  chances: readonly number[];
  /** Of the doors of its room, as last weighed. */
  doorScores: readonly DoorScore[];
  lastSound: StalkerState["lastSound"];
  /** The sum of every `dt`. */
  time: number;
}

/** A handle on a stalker. Its fields are updated by every step. */
export interface Stalker extends StalkerView {
  /** Set this to hear of all that it senses, weighs and chooses. It changes nothing. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  options: StalkerOptions;
  readonly inner: Inner;
}

interface Inner {
  readonly state: StalkerState;
  readonly noises: TimedQueue<RoomNoise>;
  readonly machine: Machine<Mind, StalkerStateName>;
  tables: Tables;
}

export function createStalker(house: House, spec: StalkerSpec = {}): Stalker {
  checkObject("createStalker's second argument", spec);
  checkFields("option", spec, [
    "seed",
    "spot",
    "playerModel",
    "items",
    "unlocked",
    "doorWeights",
    ...Object.keys(ALL_STALKER_OPTIONS),
  ]);
  const {
    seed = 0,
    playerModel = defaultPlayerModel(),
    items = [],
    unlocked = null,
    doorWeights = {},
  } = spec;
  const options = pickOptions(ALL_STALKER_OPTIONS, spec);
  const { lore, tables } = learn({ house, playerModel, items, unlocked }, options, false);
  const spot = checkedSpot(tables.ways, spec.spot ?? furthestSpot(tables.ways));
  const state: StalkerState = {
    options,
    doorWeights: resolveDoorWeights(doorWeights),
    clock: createClock(TICKS_PER_SECOND),
    random: createRandom(seed, "stalker"),
    lore,
    isRitualDone: false,
    belief: flatRoomBelief(tables.tracker),
    silentTicks: 0,
    quarry: null,
    suspect: null,
    doubtTicks: 0,
    lastSound: null,
    behavior: createBehaviorState(stalkerMachine()),
    name: "searching",
    hunger: 0,
    doorScores: [],
    spot,
    before: spot.x,
    facing: 1,
    cameBy: null,
    passing: null,
    swing: null,
    blocking: null,
    events: [],
  };
  return assembleStalker(state, [], tables);
}

/** Checks what it is told, builds the tables, and keeps copies, so that the game's own objects may go on changing. */
export function learn(
  given: Lore,
  options: StalkerOptions,
  isRitualDone: boolean,
): { lore: Lore; tables: Tables } {
  const tables = buildTables(given, options, isRitualDone);
  const items = given.items.map(({ room, x }) => ({ room, x }));
  return {
    tables,
    lore: {
      house: tables.ways.house,
      playerModel: copyData(given.playerModel),
      items,
      unlocked: given.unlocked && [...given.unlocked],
    },
  };
}

export function assembleStalker(state: StalkerState, noises: TimedQueue<RoomNoise>, tables: Tables): Stalker {
  const inner = { state, noises, machine: stalkerMachine(), tables };
  return { ...viewOf(inner), options: Object.freeze(state.options), inner };
}

export function updateView(stalker: Stalker): void {
  Object.assign(stalker, viewOf(stalker.inner));
}

function viewOf({ state, tables }: Inner): StalkerView {
  const { spot, facing, hunger, swing, blocking, doorScores, lastSound, clock } = state;
  return {
    spot: { room: spot.room, x: lerp(state.before, spot.x, tickShare(clock)) },
    facing,
    state: state.name,
    hunger,
    engageRange: engageRange(state),
    swing,
    passing: state.passing?.door ?? null,
    blocking,
    chances: roomChances(tables.tracker, state.belief),
    doorScores: doorScores.map((score) => ({ ...score, factors: { ...score.factors } })),
    lastSound: lastSound && { ...lastSound },
    time: frameTime(clock),
  };
}

export function checkedSpot(ways: RoomGraph, spot: Spot): Spot {
  checkSpot(ways, "The stalker's spot", spot);
  checkNumber(`The stalker's x in ${quote(spot.room)}`, spot.x, 0, roomIn(ways, spot.room).width);
  if (!ways.avoid.includes(spot.room)) return { room: spot.room, x: spot.x };
  throw new InputError(
    `The stalker cannot be in ${quote(spot.room)}, the starting room, before the ritual. Put it in another.`,
  );
}

export function furthestSpot(ways: RoomGraph): Spot {
  const away = ways.rooms.map(({ id }) => roomDistance(ways, ways.house.start, id));
  return middleOf(ways, ways.rooms[away.indexOf(Math.max(...away))].id);
}
