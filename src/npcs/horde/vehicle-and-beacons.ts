// The vehicle, and the beacons that lead to it. An invalid request throws an error that gives the reason.
import { checkPoint, findById } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { NOWHERE, type Square, squareCentre, squareUnder } from "../../space/bits/square.js";
import { isBlocked, isInside } from "../../space/grid/cells.js";
import { indexBeacons } from "./beacon-index.js";
import { type Horde, hordeAtRest, type HordeEngine, updateView } from "./horde.js";
import type { Beacon } from "./state.js";

export const MOST_BEACONS = 10_000;

/**
 * Puts a horde's rescue vehicle on the ground at once. For a flight that takes time, use `createVehicle`.
 *
 * Beacons that pointed to the vehicle keep pointing to its old site. Throws an `InputError` if the position is blocked
 * or off the map.
 */
export function landVehicle(horde: Horde, position: Point): void {
  const engine = hordeAtRest(horde, "landVehicle");
  engine.cursor.state.vehicle = landingSquare(horde, position);
  updateView(horde, engine);
}

/** Takes a horde's rescue vehicle off the ground at once. `horde.vehicle` becomes null. */
export function liftOff(horde: Horde): void {
  const engine = hordeAtRest(horde, "liftOff");
  engine.cursor.state.vehicle = NOWHERE;
  updateView(horde, engine);
}

/**
 * Places a beacon and returns it. `parent` is what it points to: another beacon's id, "vehicle", or by default null for
 * a decoy that only attracts zombies.
 *
 * Survivors do not find paths, so place the beacon where they can walk straight to its parent.
 *
 * Throws an `InputError` if the cell is blocked, is off the map or has a beacon, or if the parent is a vehicle that is
 * in the air.
 */
export function placeBeacon(horde: Horde, position: Point, parent: string | null = null): Beacon {
  const engine = hordeAtRest(horde, "placeBeacon");
  const { state } = engine.cursor;
  const square = openSquare(horde, position, "A beacon cannot stand");
  if (state.beacons.some((other) => squareUnder(other.position) === square))
    throw new InputError("There is a beacon there already. Choose another cell, or point that one anew.");
  checkRoomForBeacons(horde, 1);
  const beacon = {
    id: `beacon-${state.beaconsPlaced + 1}`,
    position: squareCentre(square),
    parent,
    pointsTo: positionOfParent(horde, parent),
  };
  state.beaconsPlaced++;
  setBeacons(horde, engine, [...state.beacons, beacon]);
  return beacon;
}

/**
 * Points a beacon at a new parent: another beacon's id, "vehicle", or null. Throws an `InputError` if that would make a
 * loop, or if the parent is a vehicle that is in the air.
 */
export function pointBeacon(horde: Horde, id: string, parent: string | null): void {
  const engine = hordeAtRest(horde, "pointBeacon");
  const { beacons } = engine.cursor.state;
  const beacon = findById("beacon", beacons, id);
  const pointsTo = positionOfParent(horde, parent);
  for (
    let link = parent;
    link !== null && link !== "vehicle";
    link = findById("beacon", beacons, link).parent
  ) {
    if (link === id)
      throw new InputError(
        `Pointing ${quote(id)} to ${quote(parent)} would make a loop, and survivors would walk round it for ever.`,
      );
  }
  setBeacons(horde, engine, beacons.with(beacons.indexOf(beacon), { ...beacon, parent, pointsTo }));
}

/** Removes a beacon. Beacons that pointed to it then point nowhere. */
export function removeBeacon(horde: Horde, id: string): void {
  const engine = hordeAtRest(horde, "removeBeacon");
  const { beacons } = engine.cursor.state;
  const gone = findById("beacon", beacons, id);
  const orphaned = (beacon: Beacon): Beacon =>
    beacon.parent === id ? { ...beacon, parent: null, pointsTo: null } : beacon;
  setBeacons(horde, engine, beacons.filter((beacon) => beacon !== gone).map(orphaned));
}

export function checkRoomForBeacons({ beacons }: Horde, count: number): void {
  if (beacons.length + count > MOST_BEACONS)
    throw new InputError(`A horde has at most ${MOST_BEACONS} beacons. Remove one first.`);
}

export function landingSquare(horde: Horde, position: Point): Square {
  return openSquare(horde, position, "The vehicle cannot land");
}

export function positionOfParent({ vehicle, beacons }: Horde, parent: string | null): Point | null {
  if (parent === null) return null;
  if (parent !== "vehicle") return findById("beacon", beacons, parent).position;
  if (vehicle) return vehicle;
  throw new InputError("A beacon cannot point to the vehicle while it is in the air. Land first.");
}

function openSquare({ grid }: Horde, position: Point, refusal: string): Square {
  checkPoint("position", position);
  if (!isBlocked(grid, position)) return squareUnder(position);
  const cause = isInside(grid, position) ? "is rock, a wall or a closed door" : "is off the map";
  throw new InputError(
    `${refusal} at (${Math.floor(position.x)}, ${Math.floor(position.y)}), which ${cause}. Choose open ground.`,
  );
}

function setBeacons(horde: Horde, engine: HordeEngine, beacons: readonly Beacon[]): void {
  const { state, indexes } = engine.cursor;
  state.beacons = beacons;
  indexes.beacons = indexBeacons(horde.grid, beacons);
  updateView(horde, engine);
}
