// Doors belong to the game. A guard asks for one to be opened or closed, and copes if it is not.
import { findById } from "../../core/checks.js";
import { distance, type Point } from "../../core/point.js";
import type { Status } from "../../decide/behavior.js";
import type { Door } from "../../space/fittings.js";
import { canOpen } from "../../space/walker.js";
import { emit, type GuardContext, lookAt, type Team } from "./context.js";
import type { GuardState } from "./state.js";
import { walkerOf } from "./trip.js";

/** How long a door that was not opened is avoided, in seconds. */
const SHUN_SECONDS = 20;
/** A door is closed again once every guard is this far from it, in cells. */
const CLEAR_OF_DOOR = 1.6;

export function waitAtDoor<Data>(context: GuardContext<Data>, door: Door, doorway: Point): Status {
  const {
    guard,
    team: { state },
    time,
  } = context;
  context.wish = { x: 0, y: 0 };
  lookAt(context, doorway);
  if (!canOpen(door, walkerOf(context))) {
    guard.trip = null;
  } else if (!state.doorRequests.some((request) => request.door === door.id && request.stage === "asked")) {
    state.doorRequests = state.doorRequests.filter((request) => request.door !== door.id);
    state.doorRequests.push({ door: door.id, guard: guard.id, askedAt: time, stage: "asked" });
    emit(context, "open-door", { door: door.id, position: doorway });
  }
  return "running";
}

/** Follows up the doors that guards asked for. One that should be closed is closed behind them. */
export function tendDoors<Data>({ grid, state }: Team<Data>, onDuty: readonly GuardContext<Data>[]): void {
  if (state.doorRequests.length === 0) return;
  state.doorRequests = state.doorRequests.filter((request) => {
    const door = findById("door", grid.doors, request.door);
    const opener = onDuty.find(({ guard }) => guard.id === request.guard);
    if (!opener) return false;
    if (!door.open) {
      if (request.stage !== "asked") return false;
      const isPatient = opener.time - request.askedAt <= opener.guard.options.doorPatience;
      if (!isPatient)
        opener.guard.snags.push({ cell: null, door: door.id, until: opener.time + SHUN_SECONDS });
      return isPatient;
    }
    if (door.shouldBe !== "closed") return false;
    if (request.stage === "asked") request.stage = "open";
    const isNear = (guard: GuardState<Data>): boolean =>
      door.cells.some((cell) => distance(cell, guard.position) < CLEAR_OF_DOOR);
    if (request.stage === "open" && !onDuty.some(({ guard }) => isNear(guard))) {
      request.stage = "asked to close";
      emit(opener, "close-door", { door: door.id, position: door.cells[0] });
    }
    return true;
  });
}
