import {
  type BeaconAnchor,
  beaconAnchors,
  type BeaconLink,
  beaconLinkFrom,
  type BeaconMap,
  isVehicleDown,
  type Point,
} from "earshot";
import type { EvacView } from "../view.js";

/** In cells. */
export const LINK_RANGE = 12;

export function anchorsOf(view: EvacView): BeaconAnchor[] {
  return beaconAnchors(beaconMapOf(view));
}

export function linkFrom(view: EvacView, place: Point): BeaconLink | null {
  return beaconLinkFrom(beaconMapOf(view), place, LINK_RANGE);
}

/** The screen and the bots have only the view, and not the horde. */
function beaconMapOf({ grid, vehicle, beacons }: EvacView): BeaconMap {
  return { grid, beacons, vehicle: isVehicleDown(vehicle) ? vehicle.position : null };
}
