import { type Doorway, farSide, type RoomGraph, type Spot } from "earshot";

const DOOR_SECONDS = 0.5;

/** Someone in a doorway counts as being in the room that they are leaving. */
export interface Body {
  spot: Spot;
  passing: { readonly to: Spot; secondsLeft: number } | null;
}

/** Returns whether it got there. */
export function stepTowards(body: Body, x: number, metres: number): boolean {
  const gap = x - body.spot.x;
  const arrives = Math.abs(gap) <= metres;
  body.spot = { room: body.spot.room, x: arrives ? x : body.spot.x + Math.sign(gap) * metres };
  return arrives;
}

export function openDoor(body: Body, graph: RoomGraph, doorway: Doorway): void {
  const { room, x } = farSide(graph, doorway);
  body.passing = { to: { room, x }, secondsLeft: DOOR_SECONDS };
}

/** Returns whether this time went on a door. */
export function passDoor(body: Body, dt: number): boolean {
  if (!body.passing) return false;
  body.passing.secondsLeft -= dt;
  if (body.passing.secondsLeft < dt / 2) [body.spot, body.passing] = [body.passing.to, null];
  return true;
}
