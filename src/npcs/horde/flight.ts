// A vehicle that takes time to land and to lift off, and that zombies damage. It is plain data that the game keeps and
// saves, and each function returns a new one.
import { checkChoice, checkNumber, checkObject, checkPoint, checkWholeNumber } from "../../core/checks.js";
import { type Options, resolveOptions, type Settings } from "../../core/options.js";
import { type Point, pointBetween } from "../../core/point.js";
import { squareCentre } from "../../space/bits/square.js";
import { isBlocked } from "../../space/grid/cells.js";
import { crossesEdge } from "../../space/sight/line-of-sight.js";
import { type Horde, hordeAtRest } from "./horde.js";
import { kindIndex } from "./kinds.js";
import { landingSquare, landVehicle, liftOff } from "./vehicle-and-beacons.js";

/** The options of `createVehicle`. */
export const VEHICLE_OPTIONS = {
  hull: { default: 100, min: 1, max: 1e9, unit: "blows", whole: true, about: "How many blows wreck it." },
  landingSeconds: {
    default: 3,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "How long it takes to fly to a site and land, however far that is.",
  },
  liftingSeconds: {
    default: 1.5,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "How long it stays on the ground after an order to leave. Boarding and damage continue.",
  },
} satisfies Options;

/** A value for each option in `VEHICLE_OPTIONS`. */
export type VehicleOptions = Settings<typeof VEHICLE_OPTIONS>;

const PHASES = ["hovering", "landing", "landed", "lifting"] as const;

/**
 * A horde's rescue vehicle, with flight times and damage. It is plain data that your game keeps and saves beside the
 * horde. Each function returns the updated vehicle, and leaves its argument unchanged.
 *
 * `hull` is the number of hits that it can still take. Your game decides what happens at 0.
 */
export interface Vehicle extends Readonly<VehicleOptions> {
  /** It is in the air while "hovering" or "landing", and on the ground while "landed" or "lifting". */
  readonly phase: (typeof PHASES)[number];
  /** The time at which this phase began, in seconds. */
  readonly since: number;
  /** Where it is. While it is landing, this is where it set out from, so draw it at `vehiclePosition`. */
  readonly position: Point;
  /** Where it will land next, or null. */
  readonly destination: Point | null;
  /** How many actors hit it in the horde's last tick. */
  readonly attackers: number;
}

/**
 * Creates a vehicle that hovers at a position. Unlike with `landVehicle`, it takes time to land and can be damaged.
 *
 * ```ts
 * let vehicle = sendVehicle(horde, createVehicle({ x: 0, y: 0 }), site);
 * // On every frame:
 * vehicle = flyVehicle(horde, vehicle);
 * vehicle = damageVehicle(horde, vehicle, stepHorde(horde, dt));
 * ```
 */
export function createVehicle(position: Point, options?: Partial<VehicleOptions>): Vehicle {
  checkPoint("position", position);
  return {
    ...resolveOptions(VEHICLE_OPTIONS, options),
    phase: "hovering",
    since: 0,
    position: { x: position.x, y: position.y },
    destination: null,
    attackers: 0,
  };
}

/** Returns whether a vehicle is on the ground, which includes the time while it prepares to lift off. */
export function isVehicleDown({ phase }: Vehicle): boolean {
  return phase === "landed" || phase === "lifting";
}

/** Returns where to draw a vehicle at `time`, which is usually `horde.time`. The vehicle slows as it lands. */
export function vehiclePosition(vehicle: Vehicle, time: number): Point {
  checkVehicle(vehicle, time);
  const { phase, since, position, destination, landingSeconds } = vehicle;
  if (phase !== "landing") return position;
  const left = landingSeconds === 0 ? 0 : Math.max(0, 1 - (time - since) / landingSeconds);
  return pointBetween(destination!, position, left * left * left);
}

/**
 * Orders a vehicle to land at a site, and returns the updated vehicle. A vehicle on the ground lifts off first. With a
 * site of null, it stays in the air.
 *
 * `time` is `horde.time` unless you keep your own clock. Throws an `InputError` if the site is blocked or off the map.
 */
export function sendVehicle(horde: Horde, vehicle: Vehicle, site: Point | null, time = horde.time): Vehicle {
  hordeAtRest(horde, "sendVehicle");
  const position = vehiclePosition(vehicle, time);
  const destination = site === null ? null : squareCentre(landingSquare(horde, site));
  const phase = isVehicleDown(vehicle) ? "lifting" : destination ? "landing" : "hovering";
  return {
    ...vehicle,
    phase,
    since: vehicle.phase === "lifting" ? vehicle.since : time,
    position,
    destination,
  };
}

/**
 * Lands or lifts off a vehicle when its time has come, and returns the updated vehicle. Call it before each
 * `stepHorde`. If the site has become blocked, the vehicle hovers over it.
 */
export function flyVehicle(horde: Horde, vehicle: Vehicle, time = horde.time): Vehicle {
  hordeAtRest(horde, "flyVehicle");
  checkVehicle(vehicle, time);
  const { phase, since, destination, landingSeconds, liftingSeconds } = vehicle;
  if (phase === "lifting" && time - since >= liftingSeconds) {
    liftOff(horde);
    return { ...vehicle, phase: destination ? "landing" : "hovering", since: time, attackers: 0 };
  }
  if (phase !== "landing" || time - since < landingSeconds) return vehicle;
  const arrived = { ...vehicle, since: time, position: destination!, destination: null };
  if (isBlocked(horde.grid, arrived.position)) return { ...arrived, phase: "hovering" };
  landVehicle(horde, arrived.position);
  return { ...arrived, phase: "landed" };
}

/**
 * Applies the horde's attacks to a vehicle, and returns the updated vehicle. For `ticks`, pass what `stepHorde`
 * returned.
 *
 * In each tick, the vehicle takes one hit from each actor of `kind` (by default "zombie") that is on or beside it, and
 * not behind a thin wall.
 */
export function damageVehicle(horde: Horde, vehicle: Vehicle, ticks: number, kind = "zombie"): Vehicle {
  hordeAtRest(horde, "damageVehicle");
  checkVehicle(vehicle, horde.time);
  checkWholeNumber("ticks", ticks, 0, Number.MAX_SAFE_INTEGER);
  const index = kindIndex(horde.kinds, kind);
  if (ticks === 0) return vehicle;
  const attackers = horde.vehicle ? countBeside(horde, horde.vehicle, index) : 0;
  return { ...vehicle, attackers, hull: Math.max(0, vehicle.hull - attackers * ticks) };
}

function countBeside({ grid, actors: { x, y, kind } }: Horde, site: Point, wanted: number): number {
  const [column, row] = [Math.floor(site.x), Math.floor(site.y)];
  let count = 0;
  for (let id = 0; id < kind.length; id++) {
    if (Math.abs(x[id] - column) > 1 || Math.abs(y[id] - row) > 1 || kind[id] !== wanted) continue;
    if (!crossesEdge(grid, { x: x[id] + 0.5, y: y[id] + 0.5 }, site)) count++;
  }
  return count;
}

function checkVehicle(vehicle: Vehicle, time: number): void {
  checkObject("vehicle", vehicle);
  checkChoice("vehicle.phase", vehicle.phase, PHASES);
  checkNumber("time", time);
}
