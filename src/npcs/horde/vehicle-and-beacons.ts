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

/** Puts the vehicle down at once, wherever it was. Beacons that point to it go on pointing to the old site. */
export function landVehicle(horde: Horde, position: Point): void {
  const engine = hordeAtRest(horde, "landVehicle");
  engine.cursor.state.vehicle = landingSquare(horde, position);
  updateView(horde, engine);
}

export function liftOff(horde: Horde): void {
  const engine = hordeAtRest(horde, "liftOff");
  engine.cursor.state.vehicle = NOWHERE;
  updateView(horde, engine);
}

/** `parent` is what it points to: another beacon's id, "vehicle", or null for a beacon that only draws zombies. */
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

/** Any that pointed to it now point nowhere. */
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
