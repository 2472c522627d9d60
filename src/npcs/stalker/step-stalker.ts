import { roomChances } from "../../believe/rooms/room-belief.js";
import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { frameTime, tickTime } from "../../core/clock.js";
import { throwDeferred } from "../../core/deferred-error.js";
import { checkStep, listenerOf, runTicks, TICK_SECONDS } from "../../core/stepper.js";
import { FURTHEST_AHEAD, takeDue } from "../../core/timed-queue.js";
import { percent, type Tracer, tracerOf } from "../../core/trace.js";
import { tickBehavior } from "../../decide/behavior.js";
import { checkRoomNoises, queueRoomNoises, seeInRoom } from "../../sense/room-truth.js";
import { markPlayer, tracePlayer } from "../../sense/trace-truth.js";
import type { Spot } from "../../space/rooms/house.js";
import { roomName } from "../../space/rooms/names.js";
import type { RoomNoise } from "../../space/rooms/room-acoustics.js";
import { checkSpot, middleOf } from "../../space/rooms/room-graph.js";
import { pointOfSpot } from "../../space/rooms/trace-points.js";
import { growHunger } from "../predator/hunger.js";
import { certaintyOf, updateSuspicion } from "../predator/suspicion.js";
import { likeliestRoom, type StalkerContext } from "./context.js";
import { hasLasted } from "./movement.js";
import { marking, traceOverlays } from "./overlays.js";
import { type Stalker, stalkerAtRest, type StalkerEngine, updateView } from "./stalker.js";
import type { StalkerEvent } from "./state.js";
import { track } from "./track.js";

/** What your game passes to `stepStalker` on each frame. */
export interface StalkerInput {
  /** Where the player is. Pass it on every frame, or null while the player is passing through a door or is dead. */
  readonly player?: Spot | null;
  /** The noises made since the last step, including those from `houseNoisesUntil`. Pass each noise once. */
  readonly noises?: readonly RoomNoise[];
  /** Where the item that the player must fetch lies, or null while it is being carried. */
  readonly wantedItem?: Spot | null;
  /** How many items the player has placed, which is compared with `blockAfterItems`. The default is 0. */
  readonly itemsPlaced?: number;
}

/**
 * Advances the stalker by a frame of `dt` seconds, and returns the events of that frame.
 *
 * The stalker thinks 30 times a second at any frame rate. Bad input throws an `InputError` and changes nothing.
 */
export function stepStalker(stalker: Stalker, dt: number, input: StalkerInput = {}): StalkerEvent[] {
  const engine = stalkerAtRest(stalker, "stepStalker");
  const { state, noises } = engine;
  checkStep(engine, stalker, dt, state.options.longestFrame);
  checkInput(engine, dt, input);
  queueRoomNoises(noises, input.noises ?? [], state.clock);
  runTicks(engine, state.clock, dt, state.options.longestFrame, () => tick(stalker, engine, input));
  updateView(stalker, engine);
  throwDeferred(engine);
  return state.events.splice(0);
}

/** Sense, believe, decide, move. */
function tick(
  stalker: Stalker,
  engine: StalkerEngine,
  { player = null, wantedItem = null, itemsPlaced = 0 }: StalkerInput,
): void {
  const { state, noises, machine, tables } = engine;
  const { options, clock } = state;
  const trace = tracerOf({ onTrace: listenerOf(stalker, engine) }, "stalker", tickTime(clock));
  state.before = state.spot.x;
  if (state.passing && hasLasted((state.passing.seconds += TICK_SECONDS), options.doorSeconds))
    state.passing = null;

  track(state, tables.tracker, player, takeDue(noises, clock), trace);
  const chances = roomChances(tables.tracker, state.belief);
  const seesWantedItem = !state.passing && seeInRoom(tables.walkGraph, state.spot, wantedItem) !== null;
  const { tracker, walkGraph } = tables;
  const context: StalkerContext = { tracker, walkGraph, state, chances, seesWantedItem, itemsPlaced, trace };
  const likeliest = likeliestRoom(context).id;
  updateSuspicion(
    state,
    { certainty: certaintyOf(chances), likeliest, own: state.spot.room },
    options.stalkAt,
  );
  state.hunger = growHunger(state.hunger, options);
  if (!state.passing) tickBehavior(machine, state.behavior, context, TICK_SECONDS, trace);
  if (!trace) return;
  explain(trace, context);
  traceOverlays(trace, context);
  tracePlayer(trace, walkGraph, player);
  if (player) markPlayer(trace, walkGraph, player);
}

function checkInput({ state, tables }: StalkerEngine, dt: number, input: StalkerInput): void {
  checkObject("stepStalker's input", input);
  checkFields("input", input, ["player", "noises", "wantedItem", "itemsPlaced"]);
  const { player = null, noises = [], wantedItem = null, itemsPlaced = 0 } = input;
  if (player !== null) checkSpot(tables.walkGraph, "player", player);
  if (wantedItem !== null) checkSpot(tables.walkGraph, "wantedItem", wantedItem);
  checkNumber("itemsPlaced", itemsPlaced, 0);
  checkRoomNoises(tables.walkGraph, noises, state.options, frameTime(state.clock) + dt + FURTHEST_AHEAD);
}

/** How many of the likeliest rooms are reported. */
const TRACED_ROOMS = 3;

function explain(trace: Tracer, context: StalkerContext): void {
  const { state, chances, walkGraph } = context;
  const draw = { shape: "point", at: pointOfSpot(walkGraph, state.spot) } as const;
  const values = { certainty: certaintyOf(chances), hunger: state.hunger, room: state.spot.room };
  trace({ stage: "is", part: "self", label: state.name, values, draw });
  const rooms = walkGraph.rooms
    .toSorted((a, b) => chances[b.index] - chances[a.index])
    .slice(0, TRACED_ROOMS);
  rooms.forEach(({ id, index }, place) => {
    const label = roomName(walkGraph, id);
    const says = place === 0 && {
      says: `${percent(chances[index])} of its belief is in ${label}`,
      ...marking(walkGraph, middleOf(walkGraph, id)),
    };
    trace({
      stage: "believed",
      part: "tracker",
      label,
      ...says,
      ...(state.quarry && { isAside: true }),
      values: { chance: chances[index] },
    });
  });
}
