import { type Horde, landVehicle, liftOff, type Point, pointBetween } from "earshot";
import { timeOf } from "../../clock.js";
import { ZOMBIE } from "../roll-call.js";
import type { EvacState, Vehicle, World } from "../world.js";

export const LANDING_SECONDS = 3;
/** It is still on the ground meanwhile, taking people aboard and taking blows. */
export const LIFTING_SECONDS = 1.5;

export function isDown({ phase }: Vehicle): boolean {
  return phase === "landed" || phase === "lifting";
}

export function whereIs({ phase, since, position, destination }: Vehicle, time: number): Point {
  if (phase !== "landing") return position;
  const left = Math.max(0, 1 - (time - since) / LANDING_SECONDS);
  return pointBetween(destination!, position, left * left * left);
}

/** With no destination, it goes up and stays up. */
export function sendVehicle(state: EvacState, destination: Point | null): void {
  const { vehicle } = state;
  const time = timeOf(state);
  const phase = isDown(vehicle) ? "lifting" : destination ? "landing" : "hovering";
  const since = vehicle.phase === "lifting" ? vehicle.since : time;
  state.vehicle = { phase, since, position: whereIs(vehicle, time), destination };
}

export function fly({ horde, state }: World): void {
  const { phase, since, position, destination } = state.vehicle;
  const time = timeOf(state);
  if (phase === "landing" && time - since >= LANDING_SECONDS) {
    landVehicle(horde, destination!);
    state.vehicle = { phase: "landed", since: time, position: destination!, destination: null };
    state.metrics.landings++;
  } else if (phase === "lifting" && time - since >= LIFTING_SECONDS) {
    liftOff(horde);
    state.vehicle = { phase: destination ? "landing" : "hovering", since: time, position, destination };
    state.attackers = 0;
  }
}

/** Each time that the horde moves, every zombie on or beside the vehicle strikes it once. */
export function takeBlows({ settings, horde, state }: World): void {
  state.attackers = horde.vehicle && !settings.harmless ? zombiesBeside(horde, horde.vehicle) : 0;
  state.hull = Math.max(0, state.hull - state.attackers);
}

function zombiesBeside({ actors: { x, y, kind } }: Horde, place: Point): number {
  const [column, row] = [Math.floor(place.x), Math.floor(place.y)];
  let count = 0;
  for (let id = 0; id < kind.length; id++)
    if (Math.abs(x[id] - column) <= 1 && Math.abs(y[id] - row) <= 1 && kind[id] === ZOMBIE) count++;
  return count;
}
