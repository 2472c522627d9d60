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
    about: "How long it stays on the ground once it is told to leave, taking people aboard and taking blows.",
  },
} satisfies Options;

export type VehicleOptions = Settings<typeof VEHICLE_OPTIONS>;

const PHASES = ["hovering", "landing", "landed", "lifting"] as const;

/** `hull` is what is left. */
export interface Vehicle extends Readonly<VehicleOptions> {
  readonly phase: (typeof PHASES)[number];
  /** When that phase began. */
  readonly since: number;
  /** Where it is or, while it is landing, where it set out from. */
  readonly position: Point;
  /** Where it is to land next. */
  readonly destination: Point | null;
  /** How many struck it in the horde's last tick. */
  readonly attackers: number;
}

/** It starts in the air. */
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

export function isVehicleDown({ phase }: Vehicle): boolean {
  return phase === "landed" || phase === "lifting";
}

/** Where to draw it. It slows as it comes in to land. */
export function vehiclePosition(vehicle: Vehicle, time: number): Point {
  checkVehicle(vehicle, time);
  const { phase, since, position, destination, landingSeconds } = vehicle;
  if (phase !== "landing") return position;
  const left = landingSeconds === 0 ? 0 : Math.max(0, 1 - (time - since) / landingSeconds);
  return pointBetween(destination!, position, left * left * left);
}

/** Orders it to a site, lifting off first if it is down. With no site, it goes up and stays up. */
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

/** Call it before each `stepHorde`. It lands or lifts off when that is due, and hovers over a site that has been blocked. */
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

/** Call it with what `stepHorde` returns. For each tick, every actor of the kind on or beside the vehicle strikes it once. */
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
