import { roomChances } from "../../believe/rooms/room-belief.js";
import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { advanceClock, frameTime, takeTick, tickTime } from "../../core/clock.js";
import { throwDeferred } from "../../core/deferred-error.js";
import { checkFrame } from "../../core/frame-history.js";
import { FURTHEST_AHEAD, takeDue } from "../../core/timed-queue.js";
import { tracerOf } from "../../core/trace.js";
import { tickBehavior } from "../../decide/behavior.js";
import { checkRoomNoises, queueRoomNoises, seeInRoom } from "../../sense/room-truth.js";
import { tracePlayer } from "../../sense/trace-truth.js";
import type { Spot } from "../../space/rooms/house.js";
import type { RoomNoise } from "../../space/rooms/room-acoustics.js";
import { checkSpot } from "../../space/rooms/room-graph.js";
import { checkReadyToStep, listenerOf } from "../at-rest.js";
import { TICK_SECONDS } from "../tick.js";
import { explain } from "./explain.js";
import type { Mind } from "./mind.js";
import { hasLasted } from "./moves.js";
import { type Stalker, updateView } from "./stalker.js";
import type { StalkerEvent } from "./state.js";
import { updateSuspicion } from "./suspicion.js";
import { track } from "./track.js";

export interface StalkerInput {
  /** Where the player is, on every frame; null while in a door or dead. */
  readonly player?: Spot | null;
  /** Each noise once, the house's own among them. */
  readonly noises?: readonly RoomNoise[];
  /** Where the wanted item lies, if it is lying anywhere. */
  readonly wantedItem?: Spot | null;
  readonly itemsPlaced?: number;
}

/** Lets a frame of `dt` seconds pass, and returns what happened in it. Bad input changes nothing. */
export function stepStalker(stalker: Stalker, dt: number, input: StalkerInput = {}): StalkerEvent[] {
  checkStep(stalker, dt, input);
  const { state, noises, stepper } = stalker.inner;
  queueRoomNoises(noises, input.noises ?? [], state.clock);
  advanceClock(state.clock, dt, state.options.longestFrame);
  stalker.isStepping = true;
  try {
    while (takeTick(state.clock)) tick(stalker, input);
  } finally {
    stalker.isStepping = false;
  }
  updateView(stalker);
  throwDeferred(stepper);
  return state.events.splice(0);
}

/** Sense, believe, decide, move. */
function tick(stalker: Stalker, { player = null, wantedItem = null, itemsPlaced = 0 }: StalkerInput): void {
  const { state, noises, machine, tables, stepper } = stalker.inner;
  const { options, clock } = state;
  const trace = tracerOf({ onTrace: listenerOf(stalker, stepper) }, "stalker", tickTime(clock));
  state.before = state.spot.x;
  if (state.passing && hasLasted((state.passing.seconds += TICK_SECONDS), options.doorSeconds))
    state.passing = null;

  track(state, tables.tracker, player, takeDue(noises, clock), trace);
  const chances = roomChances(tables.tracker, state.belief);
  const seesWantedItem = !state.passing && seeInRoom(tables.ways, state.spot, wantedItem) !== null;
  const { tracker, ways } = tables;
  const mind: Mind = { tracker, ways, state, chances, seesWantedItem, itemsPlaced, trace };
  updateSuspicion(mind);

  if (state.name === "stalking")
    state.hunger = Math.min(1, state.hunger + TICK_SECONDS / options.hungerSeconds);
  if (!state.passing) tickBehavior(machine, state.behavior, mind, TICK_SECONDS, trace);
  if (!trace) return;
  explain(trace, mind);
  tracePlayer(trace, ways, player);
}

function checkStep(stalker: Stalker, dt: number, input: StalkerInput): void {
  checkReadyToStep("Stalker", stalker);
  const { state, tables, stepper } = stalker.inner;
  checkFrame(stepper, dt, state.options.longestFrame);
  checkObject("stepStalker's input", input);
  checkFields("input", input, ["player", "noises", "wantedItem", "itemsPlaced"]);
  const { player = null, noises = [], wantedItem = null, itemsPlaced = 0 } = input;
  if (player !== null) checkSpot(tables.ways, "player", player);
  if (wantedItem !== null) checkSpot(tables.ways, "wantedItem", wantedItem);
  checkNumber("itemsPlaced", itemsPlaced, 0);
  checkRoomNoises(tables.ways, noises, state.options, frameTime(state.clock) + dt + FURTHEST_AHEAD);
}
