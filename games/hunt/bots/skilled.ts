// A careful thief with a person's reactions: it looks at the screen a few times a second, and steers in between.
import {
  createDistanceField,
  createRandom,
  distance,
  distanceAt,
  type DistanceField,
  type Point,
  randomBetween,
} from "earshot";
import type { Gait, HuntInput } from "../input.js";
import { PLAYER } from "../placement/territory.js";
import type { GuardView, HuntView } from "../view.js";
import { layCourse } from "./course.js";
import { dangerOf } from "./danger.js";
import { decoyFor } from "./decoy.js";
import { steer } from "./steer.js";

const LOOK_SECONDS = 0.3;
/** Guards are heeded, sneaked past and run from within these distances, in cells. */
const RANGE = { heed: 14, sneak: 7, flee: 9 };
/** Each run has a temper of its own. */
const CAUTION = { min: 0.6, max: 1.4 };
/** Seconds without progress until it throws a pebble, and until it has lost all fear. */
const PATIENCE = { pebble: 6, fear: 40 };

/** What it is heading for: the nearest loot, or with none left, the nearest exit. */
interface Errand {
  readonly lootLeft: number;
  readonly goal: DistanceField;
  readonly nearest: number;
  readonly nearestAt: number;
}

export function skilled(seed: number): (view: HuntView) => HuntInput {
  const caution = randomBetween(createRandom(seed, "skilled"), CAUTION.min, CAUTION.max);
  let errand: Errand | undefined;
  let lastLook: HuntView | undefined;
  let course: Point[] = [];
  let gait: Gait = "walk";
  let threwAt = 0;

  return (view) => {
    const { grid, player, time } = view;
    let throwAt: Point | null = null;
    if (!lastLook || time - lastLook.time >= LOOK_SECONDS) {
      errand = pursue(errand, view);
      const guards = guardsNear(view);
      const fear = caution * Math.max(0, 1 - (time - errand.nearestAt) / PATIENCE.fear);
      course = layCourse(grid, player.position, errand.goal, dangerOf(view, guards, lastLook), fear);
      gait = gaitAmong(guards, player.position);
      if (time - Math.max(errand.nearestAt, threwAt) > PATIENCE.pebble && guards[0]?.state === "patrol") {
        throwAt = decoyFor(view, guards[0], errand.goal);
        if (throwAt) threwAt = time;
      }
      lastLook = view;
    }
    const { move, use } = steer(view, course);
    return { move, gait, use, throwAt };
  };
}

function pursue(errand: Errand | undefined, { grid, loot, exits, player, time }: HuntView): Errand {
  if (errand?.lootLeft !== loot.length) {
    const goal = createDistanceField(grid, loot.length > 0 ? loot : exits, PLAYER);
    errand = { lootLeft: loot.length, goal, nearest: Infinity, nearestAt: time };
  }
  const away = distanceAt(errand.goal, player.position);
  return away < errand.nearest ? { ...errand, nearest: away, nearestAt: time } : errand;
}

/** Nearest first. */
function guardsNear({ guards, player }: HuntView): GuardView[] {
  const away = ({ position }: GuardView): number => distance(position, player.position);
  return guards.filter((guard) => away(guard) < RANGE.heed).sort((a, b) => away(a) - away(b));
}

function gaitAmong(guards: readonly GuardView[], from: Point): Gait {
  const isWithin = (range: number, { position }: GuardView): boolean => distance(position, from) < range;
  if (guards.some((guard) => guard.state === "chase" && isWithin(RANGE.flee, guard))) return "run";
  return guards.some((guard) => isWithin(RANGE.sneak, guard)) ? "sneak" : "walk";
}
