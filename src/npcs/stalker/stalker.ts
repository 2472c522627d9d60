import { defaultPlayerModel, type PlayerModel } from "../../believe/rooms/player-model.js";
import { flatRoomBelief } from "../../believe/rooms/room-belief.js";
import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { createClock } from "../../core/clock.js";
import { InputError, quote } from "../../core/input-error.js";
import { pickOptions } from "../../core/options.js";
import { createRandom } from "../../core/random.js";
import {
  createStepper,
  engineAtRest,
  hideEngine,
  type Stepper,
  TICKS_PER_SECOND,
} from "../../core/stepper.js";
import type { TimedQueue } from "../../core/timed-queue.js";
import { listStates, type TraceEntry } from "../../core/trace.js";
import { PREDATOR_STATES } from "../predator/state-machine.js";
import { createBehaviorState } from "../../decide/behavior.js";
import type { Machine } from "../../decide/machine/machine.js";
import type { House, Spot } from "../../space/rooms/house.js";
import type { RoomNoise } from "../../space/rooms/room-acoustics.js";
import { checkSpot, middleOf, roomDistance, type RoomGraph, roomIn } from "../../space/rooms/room-graph.js";
import { stalkerMachine } from "./behaviors/stalker-machine.js";
import type { StalkerContext } from "./context.js";
import { resolveDoorWeights } from "../predator/door-utility.js";
import { DOOR_WEIGHTS, type GivenDoorWeights } from "./door-weights.js";
import { ALL_STALKER_OPTIONS, type StalkerOptions } from "./options.js";
import { type StalkerView, viewOf } from "./stalker-view.js";
import type { StalkerState, StalkerStateName } from "./state.js";
import { loadKnowledge, type Tables } from "./tables.js";

/**
 * The second argument of `createStalker`. It also takes `STALKER_OPTIONS` and `ROOM_TRACKER_OPTIONS`.
 *
 * The house, `items` and `unlocked` are common knowledge: the stalker knows them without having seen them.
 */
export interface StalkerSpec extends Partial<StalkerOptions> {
  /** The seed of the stalker's random choices. The default is 0. */
  readonly seed?: number;
  /** Where the stalker starts, outside the starting room. The default is the middle of the room furthest from that. */
  readonly spot?: Spot;
  /** The habits that the stalker expects of the player. The default is `defaultPlayerModel()`. */
  readonly playerModel?: PlayerModel;
  /** Where items lie, which tells the stalker where a player would linger. Leave out an item that is being carried. */
  readonly items?: readonly Spot[];
  /** The ids of the rooms that are open to the player. By default, all. The stalker is never locked out. */
  readonly unlocked?: readonly string[];
  /** Changes to `DOOR_WEIGHTS`. */
  readonly doorWeights?: GivenDoorWeights;
}

/**
 * A monster for a house of rooms, which `createStalker` returns. Every step updates its fields. The fields are copies,
 * so writing to them does not change the stalker.
 */
export interface Stalker extends StalkerView {
  /** Set this to receive a trace of all that the stalker senses, weighs and chooses. Tracing changes no behaviour. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  /** The current options, frozen. Change them with `tuneStalker`. */
  options: StalkerOptions;
  /** After `restoreStalker`, a sentence for each thing that could not continue as it was saved. Usually empty. */
  readonly restarted: readonly string[];
}

/** The internals behind a stalker's handle. */
export interface StalkerEngine extends Stepper {
  readonly state: StalkerState;
  readonly noises: TimedQueue<RoomNoise>;
  readonly machine: Machine<StalkerContext, StalkerStateName>;
  tables: Tables;
}

/** The engine of a stalker that is not in mid-step. `caller` is the public function that errors name. */
export function stalkerAtRest(stalker: Stalker, caller: string): StalkerEngine {
  return engineAtRest("Stalker", stalker, caller);
}

/**
 * Creates a monster for a house of rooms seen from the side. The stalker sees the player only in its own room, and
 * otherwise tracks the player by sound. For a grid or a 3D level, use `monsterKind`.
 *
 * The stalker assumes a game in which the player carries items, one at a time, to a ritual in the starting room. It
 * does not enter that room before `noteRitualDone`. If every route to the player passes through the starting room, it
 * stalks that room instead.
 *
 * `StalkerStateName` describes its five states. While it stalks, it follows the first of these rules that applies:
 *
 * 1. In the player's room, it walks at the player at `menaceSpeed`.
 * 2. Next door to the player, it blocks the door if the wanted item is in its own room and `blockAfterItems` items have
 *    been placed.
 * 3. Otherwise, next door to the player, it waits where a blow would land on the threshold.
 * 4. Further away, it closes in. During a moment of doubt, it keeps to the last room that it was sure of.
 */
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
  const { lore, tables } = loadKnowledge({ house, playerModel, items, unlocked }, options, false);
  const spot = resolveSpot(tables.walkGraph, spec.spot ?? furthestSpot(tables.walkGraph));
  const state: StalkerState = {
    options,
    doorWeights: resolveDoorWeights(DOOR_WEIGHTS, doorWeights),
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

export function assembleStalker(
  state: StalkerState,
  noises: TimedQueue<RoomNoise>,
  tables: Tables,
  restarted: readonly string[] = [],
): Stalker {
  const engine: StalkerEngine = Object.assign(createStepper("Stalker"), {
    state,
    noises,
    machine: stalkerMachine(),
    tables,
  });
  const stalker = hideEngine(
    { ...viewOf(state, tables), options: Object.freeze(state.options), restarted },
    engine,
  );
  return listStates(stalker, (id) => (id === "stalker" ? PREDATOR_STATES : []));
}

export function updateView(stalker: Stalker, { state, tables }: StalkerEngine): void {
  Object.assign(stalker, viewOf(state, tables));
}

export function resolveSpot(walkGraph: RoomGraph, spot: Spot): Spot {
  checkSpot(walkGraph, "The stalker's spot", spot);
  checkNumber(`The stalker's x in ${quote(spot.room)}`, spot.x, 0, roomIn(walkGraph, spot.room).width);
  if (!walkGraph.avoid.includes(spot.room)) return { room: spot.room, x: spot.x };
  throw new InputError(
    `The stalker cannot be in ${quote(spot.room)}, the starting room, before the ritual. Put it in another.`,
  );
}

export function furthestSpot(walkGraph: RoomGraph): Spot {
  const away = walkGraph.rooms.map(({ id }) => roomDistance(walkGraph, walkGraph.house.start, id));
  return middleOf(walkGraph, walkGraph.rooms[away.indexOf(Math.max(...away))].id);
}
