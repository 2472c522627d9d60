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

/** A handle on a stalker. Its fields are updated by every step. */
export interface Stalker extends StalkerView {
  /** Set this to hear of all that it senses, weighs and chooses. It changes nothing. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  options: StalkerOptions;
  /** If it was restored after a patch: a sentence for each thing that could not go on as it was saved. */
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
