import { beaconAt, beaconBranch, distance, type Point } from "earshot";
import type { EvacInput } from "../input.js";
import { RANGES } from "../npcs.js";
import { SURVIVOR, ZOMBIE } from "../roll-call.js";
import { anchorsOf, LINK_RANGE, linkFrom } from "../rules/chains.js";
import type { EvacView } from "../view.js";
import { bestOf, countNear, placesOf } from "./survey.js";

/** It builds no further than this many cells from the vehicle. */
const REACH = 4 * LINK_RANGE;
/** In survivors: what it costs that a zombie would see a beacon, and that they have one more cell to walk. */
const COST = { zombie: 2, cell: 0.03 };

/** The root of the largest chain that no longer leads to the vehicle. */
export function clearUp(view: EvacView): EvacInput | null {
  const live = anchorsOf(view);
  const stale = view.beacons.filter((beacon) => !live.includes(beacon));
  const root = bestOf(stale, (beacon) => beaconBranch(stale, beacon).length, 0);
  return root && { order: "pick up", at: root.position };
}

/** A beacon where most survivors who know of none would see it. With none to spare, it fetches an idle one. */
export function extendChains(view: EvacView): EvacInput | null {
  const { people, vehicle, beacons, mission } = view;
  const { survivorRange, zombieRange } = RANGES;
  const survivors = placesOf(people, SURVIVOR, vehicle.position, REACH);
  const zombies = placesOf(people, ZOMBIE, vehicle.position, REACH + zombieRange);
  const covered = anchorsOf(view).map(({ position }) => position);
  const lost = survivors.filter((place) => countNear(covered, place, survivorRange) === 0);
  const at = bestOf(
    lost.filter((place) => !beaconAt(beacons, place) && linkFrom(view, place)?.isClear),
    (place) =>
      countNear(lost, place, survivorRange) -
      COST.zombie * countNear(zombies, place, zombieRange) -
      COST.cell * distance(place, vehicle.position),
    0,
  );
  if (!at) return null;
  if (beacons.length < mission.beacons) return { order: "place beacon", at };

  const isIdle = ({ position }: { position: Point }): boolean =>
    countNear(survivors, position, survivorRange) === 0;
  const branches = beacons
    .map((beacon) => beaconBranch(beacons, beacon))
    .filter((branch) => branch.every(isIdle));
  const spare = bestOf(branches, ([root]) => distance(root.position, at), 0);
  return spare && { order: "pick up", at: spare[0].position };
}
