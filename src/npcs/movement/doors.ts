// Doors belong to the game. A body asks for one to be opened or closed, and copes if it is not.
import { refuseUnknown } from "../../core/input-error.js";
import { distance, type Point } from "../../core/point.js";
import type { Status } from "../../decide/behavior.js";
import type { Door } from "../../space/grid/fittings.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import type { Grid } from "../../space/grid/grid.js";
import { canOpen } from "../../space/paths/walker.js";
import { type DoorRequest, emit, type Group, lookAt, type MoverContext } from "./context.js";
import { walkerOf } from "./trip.js";

/** How long a door that was not opened is avoided, in seconds. */
const SHUN_SECONDS = 20;
/** A door is closed again once everybody is this far from it, in cells. */
const CLEAR_OF_DOOR = 1.6;

export function doorsById({ doors }: Grid): Map<string, Door> {
  return new Map(doors.map((door) => [door.id, door]));
}

export function waitAtDoor(context: MoverContext, door: Door, doorway: Point): Status {
  const {
    body,
    team: { state },
    time,
  } = context;
  context.wish = { x: 0, y: 0 };
  lookAt(context, doorway);
  if (!canOpen(door, walkerOf(context))) {
    body.trip = null;
  } else if (!state.doorRequests.some((request) => request.door === door.id && request.stage === "asked")) {
    replaceRequest(state, { door: door.id, asker: body.id, askedAt: time, stage: "asked" });
    emit(context, "open-door", { door: door.id, position: doorway });
  }
  return "running";
}

/** Follows up the doors that bodies asked for. One that should be closed is closed behind whoever passes it. */
export function tendDoors({ grid, doors, state }: Group, contexts: readonly MoverContext[]): void {
  for (const context of contexts) {
    const door = doorAt(grid, context.body.position);
    if (door?.shouldBe === "closed") notePassing(context, door);
  }
  if (state.doorRequests.length === 0) return;
  const ids = new Set(state.doorRequests.map(({ asker }) => asker));
  const askers = new Map<string, MoverContext>();
  for (const context of contexts) if (ids.has(context.body.id)) askers.set(context.body.id, context);
  state.doorRequests = state.doorRequests.filter((request) => {
    const door = doors.get(request.door) ?? refuseUnknown("door", request.door, [...doors.keys()]);
    const asker = askers.get(request.asker);
    return (
      asker !== undefined &&
      (door.open ? followUpOpen(request, door, asker, contexts) : followUpClosed(request, asker))
    );
  });
}

function notePassing({ body, team: { state }, time }: MoverContext, door: Door): void {
  if (state.doorRequests.some((request) => request.door === door.id && request.stage === "open")) return;
  replaceRequest(state, { door: door.id, asker: body.id, askedAt: time, stage: "open" });
}

/** Each of these two says whether the request still stands. A refused one does, since the door may yet open. */
function followUpClosed(request: DoorRequest, { body, time }: MoverContext): boolean {
  const overdue = time - request.askedAt - body.options.doorPatience;
  if (request.stage === "asked" && overdue > 0) {
    request.stage = "refused";
    body.snags.push({ cell: null, door: request.door, until: time + SHUN_SECONDS });
  }
  return request.stage === "asked" || (request.stage === "refused" && overdue < SHUN_SECONDS);
}

function followUpOpen(
  request: DoorRequest,
  door: Door,
  asker: MoverContext,
  contexts: readonly MoverContext[],
): boolean {
  if (door.shouldBe !== "closed") return false;
  if (request.stage === "asked to close") return true;
  // It is nearly always the asker, which saves going through the others.
  const isInUse = isAtDoor(asker, door) || contexts.some((context) => isAtDoor(context, door));
  request.stage = isInUse ? "open" : "asked to close";
  if (!isInUse) emit(asker, "close-door", { door: door.id, position: door.cells[0] });
  return true;
}

function isAtDoor({ body }: MoverContext, { cells }: Door): boolean {
  for (const cell of cells) if (distance(cell, body.position) < CLEAR_OF_DOOR) return true;
  return false;
}

function replaceRequest(state: Group["state"], request: DoorRequest): void {
  state.doorRequests = [...state.doorRequests.filter(({ door }) => door !== request.door), request];
}
