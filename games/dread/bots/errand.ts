import { centreOf, createDistanceField, type DistanceField, fieldOfView, type Point } from "earshot";
import { PLAYER } from "../../kit/placement/territory.js";
import { THROW_RANGE } from "../../kit/stealth/pebble.js";
import { canHit } from "../rules/props.js";
import type { DreadView } from "../view.js";
import { chooseProp } from "./tricks.js";

/** The prop that it is making for. */
export interface Errand {
  /** Its index. */
  readonly prop: number;
  /** Leads to the places that a pebble can hit it from. */
  readonly goal: DistanceField;
}

/** It means to throw from this near, in cells. */
const THROW = THROW_RANGE - 2;

export function pursue(errand: Errand | null, view: DreadView, walks: DistanceField): Errand {
  const { grid, props } = view;
  const index = chooseProp(view, walks, errand?.prop ?? null);
  if (index === errand?.prop) return errand;
  const prop = props[index];
  const vantages: Point[] = fieldOfView(grid, prop.position, THROW)
    .map((cell) => centreOf(grid, cell))
    .filter((place) => canHit(grid, place, prop));
  return { prop: index, goal: createDistanceField(grid, [prop.position, ...vantages], PLAYER) };
}
