import {
  centreOf,
  createDistanceField,
  distanceAt,
  type DistanceField,
  doorAt,
  fieldOfView,
  type Point,
} from "earshot";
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
  /** When it last was still on its way. */
  readonly cameAt: number;
  /** The props that it has waited at in vain since it last played a trick. */
  readonly spurned: readonly number[];
}

/** It means to throw from this near, in cells. */
const THROW = THROW_RANGE - 2;

/** Within this walk of its goal it is waiting, and it waits for this many seconds. */
const WAIT = { cells: 2, seconds: 6 };

export function pursue(
  errand: Errand | null,
  view: DreadView,
  walks: DistanceField,
  trickedAt: number,
): Errand {
  const { grid, player, props, time } = view;
  let spurned: readonly number[] = [];
  if (errand) {
    if (distanceAt(errand.goal, player.position) > WAIT.cells) errand = { ...errand, cameAt: time };
    if (time - trickedAt > WAIT.seconds) spurned = errand.spurned;
    if (time - Math.max(errand.cameAt, trickedAt) > WAIT.seconds) spurned = [...spurned, errand.prop];
    if (spurned.length >= props.length) spurned = [];
  }
  const index = chooseProp(view, walks, errand?.prop ?? null, spurned);
  if (index === errand?.prop) return { ...errand, spurned };
  const prop = props[index];
  const vantages: Point[] = fieldOfView(grid, prop.position, THROW)
    .map((cell) => centreOf(grid, cell))
    .filter((place) => !doorAt(grid, place) && canHit(grid, place, prop));
  return {
    prop: index,
    goal: createDistanceField(grid, [prop.position, ...vantages], PLAYER),
    cameAt: time,
    spurned,
  };
}
