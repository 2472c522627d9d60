// Doors belong to the game. A guard asks for one to be opened or closed, and copes if it is not.
import { findById } from "../../../core/checks.js";
import { distance, type Point } from "../../../core/point.js";
import type { Status } from "../../../decide/behavior.js";
import type { Door } from "../../../space/fittings.js";
import { doorAt } from "../../../space/grid-changes.js";
import { canOpen } from "../../../space/walker.js";
import { emit, type GuardContext, lookAt, type Team } from "../context.js";
import type { DoorRequest, TeamState } from "../state.js";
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
    replaceRequest(state, { door: door.id, guard: guard.id, askedAt: time, stage: "asked" });
    emit(context, "open-door", { door: door.id, position: doorway });
  }
  return "running";
}

/** Follows up the doors that guards asked for. One that should be closed is closed behind whoever passes it. */
export function tendDoors<Data>({ grid, state }: Team<Data>, onDuty: readonly GuardContext<Data>[]): void {
  for (const { guard, time } of grid.doors.length > 0 ? onDuty : []) {
    const door = doorAt(grid, guard.position);
    if (
      door?.shouldBe !== "closed" ||
      state.doorRequests.some((request) => request.door === door.id && request.stage === "open")
    )
      continue;
    replaceRequest(state, { door: door.id, guard: guard.id, askedAt: time, stage: "open" });
  }
  if (state.doorRequests.length === 0) return;
  state.doorRequests = state.doorRequests.filter((request) => {
    const door = findById("door", grid.doors, request.door);
    const asker = onDuty.find(({ guard }) => guard.id === request.guard);
    return (
      asker !== undefined &&
      (door.open ? followUpOpen(request, door, asker, onDuty) : followUpClosed(request, asker))
    );
  });
}

/** Each of these two says whether the request still stands. A refused one does, since the door may yet open. */
function followUpClosed<Data>(request: DoorRequest, { guard, time }: GuardContext<Data>): boolean {
  const overdue = time - request.askedAt - guard.options.doorPatience;
  if (request.stage === "asked" && overdue > 0) {
    request.stage = "refused";
    guard.snags.push({ cell: null, door: request.door, until: time + SHUN_SECONDS });
  }
  return request.stage === "asked" || (request.stage === "refused" && overdue < SHUN_SECONDS);
}

function followUpOpen<Data>(
  request: DoorRequest,
  door: Door,
  asker: GuardContext<Data>,
  onDuty: readonly GuardContext<Data>[],
): boolean {
  if (door.shouldBe !== "closed") return false;
  if (request.stage === "asked to close") return true;
  const isInUse = onDuty.some(({ guard }) =>
    door.cells.some((cell) => distance(cell, guard.position) < CLEAR_OF_DOOR),
  );
  request.stage = isInUse ? "open" : "asked to close";
  if (!isInUse) emit(asker, "close-door", { door: door.id, position: door.cells[0] });
  return true;
}

function replaceRequest<Data>(state: TeamState<Data>, request: DoorRequest): void {
  state.doorRequests = [...state.doorRequests.filter(({ door }) => door !== request.door), request];
}
