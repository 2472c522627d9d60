import {
  beaconAt,
  beaconBranch,
  isBlocked,
  isInside,
  isVehicleDown,
  placeBeacon,
  type Point,
  removeBeacon,
  sendVehicle,
} from "earshot";
import { timeOf } from "../../clock.js";
import type { EvacInput } from "../input.js";
import type { World } from "../state.js";
import { type EvacView, viewEvac } from "../view.js";
import { linkFrom } from "./chains.js";

export function obey(world: World, input: EvacInput): void {
  if (input.order === "wait") return;
  const { horde, state } = world;
  const view = viewEvac(world);
  const position = input.order === "lift off" ? state.vehicle.position : middleOfCell(input.at);
  const reason = objectionTo(input, view);
  state.refusal = reason === null ? null : { reason, position, time: timeOf(state) };
  if (reason !== null) return;

  if (input.order === "land") state.vehicle = sendVehicle(horde, state.vehicle, position, timeOf(state));
  else if (input.order === "lift off") state.vehicle = sendVehicle(horde, state.vehicle, null, timeOf(state));
  else if (input.order === "pick up")
    for (const { id } of beaconBranch(view.beacons, beaconAt(view.beacons, position)!))
      removeBeacon(horde, id);
  else {
    placeBeacon(horde, position, linkFrom(view, position)?.id ?? null);
    state.metrics.beaconsPlaced++;
  }
}

/** Why an order would be refused, or null. It needs only the view, so the screen can say so before the click. */
export function objectionTo(input: EvacInput, { grid, vehicle, beacons, mission }: EvacView): string | null {
  const badGround = (at: Point, refusal: string): string | null =>
    isBlocked(grid, at) ? `${refusal} ${isInside(grid, at) ? "on rock" : "off the map"}.` : null;
  switch (input.order) {
    case "wait":
      return null;
    case "lift off":
      return isVehicleDown(vehicle) || vehicle.destination ? null : "You are in the air already.";
    case "land":
      return badGround(input.at, "You cannot land");
    case "pick up":
      return beaconAt(beacons, input.at) ? null : "There is no beacon there.";
    case "place beacon":
      if (vehicle.phase !== "landed") return "Beacons wait until you have landed.";
      if (beaconAt(beacons, input.at)) return "There is a beacon there already.";
      if (beacons.length >= mission.beacons) return "No beacons left. Pick some up.";
      return badGround(input.at, "A beacon cannot stand");
  }
}

export function middleOfCell({ x, y }: Point): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}
