import { createDistanceField, distance, distanceAt, type DistanceField, type Point } from "earshot";
import { walkerOf } from "../../kit/stealth/prowler.js";
import type { HuntView } from "../view.js";

/** What it is heading for: the nearest thing worth having, or with no loot left, the nearest exit. */
export interface Errand {
  readonly places: readonly Point[];
  readonly keysHeld: number;
  readonly goal: DistanceField;
  /** The nearest that it has got, and when. */
  readonly nearest: number;
  readonly nearestAt: number;
}

export function pursue(errand: Errand | null, view: HuntView): Errand {
  const { grid, player, time } = view;
  const places = placesWanted(view);
  const keysHeld = player.keys.length;
  const isSame = (known: readonly Point[]): boolean =>
    known.length === places.length && known.every((place, i) => distance(place, places[i]) === 0);
  if (errand?.keysHeld !== keysHeld || !isSame(errand.places)) {
    const goal = createDistanceField(grid, places, walkerOf(player));
    errand = { places, keysHeld, goal, nearest: Infinity, nearestAt: time };
  }
  const away = distanceAt(errand.goal, player.position);
  return away < errand.nearest ? { ...errand, nearest: away, nearestAt: time } : errand;
}

function placesWanted({ loot, exits, keys, uniforms, glassCases, player }: HuntView): readonly Point[] {
  if (loot.length === 0) return exits;
  // Glass is broken last, since that rouses the house.
  const quiet = loot.filter((jewel) => glassCases.every((glass) => distance(glass, jewel) > 0));
  return [
    ...(quiet.length > 0 ? quiet : loot),
    ...keys.filter(({ name }) => !player.keys.includes(name)).map(({ position }) => position),
    ...(player.isDisguised ? [] : uniforms),
  ];
}
