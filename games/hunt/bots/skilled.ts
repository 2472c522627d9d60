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
import { layEscape } from "./escape.js";
import { chooseGait, isThreat } from "./gait.js";
import { steer } from "./steer.js";

const LOOK_SECONDS = 0.3;
/** Guards further off than this are ignored, and one this near has hold of the player. In cells. */
const RANGE = { heed: 14, touch: 0.5 };
/** Each run has a temper of its own. */
const CAUTION = { min: 0.8, max: 1.6 };
/** Seconds without progress until it throws a pebble, and until it has lost all fear. */
const PATIENCE = { pebble: 6, fear: 40 };

/** With no guard near, a course is kept until this many cells of it are left. */
const COURSE_LEFT = 8;

interface Mind {
  readonly caution: number;
  errand: Errand | null;
  lastLook: HuntView | null;
  course: Point[];
  gait: Gait;
  threwAt: number;
  /** Whether a guard has caught up with it and done nothing, after which there is no point in hiding. */
  isBluff: boolean;
}

/** What it is heading for: the nearest loot, or with none left, the nearest exit. */
interface Errand {
  readonly lootLeft: number;
  readonly goal: DistanceField;
  /** The nearest that it has got, and when. */
  readonly nearest: number;
  readonly nearestAt: number;
}

export function skilled(seed: number): (view: HuntView) => HuntInput {
  const caution = randomBetween(createRandom(seed, "skilled"), CAUTION.min, CAUTION.max);
  const mind: Mind = {
    caution,
    errand: null,
    lastLook: null,
    course: [],
    gait: "walk",
    threwAt: 0,
    isBluff: false,
  };
  return (view) => {
    const isTimeToLook = !mind.lastLook || view.time - mind.lastLook.time >= LOOK_SECONDS;
    const throwAt = isTimeToLook ? look(mind, view) : null;
    const { move, use } = steer(view, mind.course);
    return { move, gait: mind.gait, use, throwAt };
  };
}

/** Chooses a course and a gait, and returns where to throw a pebble, if anywhere. */
function look(mind: Mind, view: HuntView): Point | null {
  const { grid, player, time } = view;
  const away = ({ position }: GuardView): number => distance(position, player.position);
  mind.isBluff ||= view.guards.some((guard) => guard.state === "chase" && away(guard) < RANGE.touch);
  const guards = view.guards
    .filter((guard) => !mind.isBluff && away(guard) < RANGE.heed)
    .sort((a, b) => away(a) - away(b));
  const { goal, nearestAt } = (mind.errand = pursue(mind.errand, view));
  const fear = mind.caution * Math.max(0, 1 - (time - nearestAt) / PATIENCE.fear);

  const isPlainSailing = guards.length === 0 && mind.course.length > COURSE_LEFT;
  if (fear > 0 && guards.some((guard) => isThreat(view, guard, "flee"))) {
    mind.course = layEscape(view, goal);
  } else if (!isPlainSailing) {
    mind.course = layCourse(grid, player.position, goal, dangerOf(view, guards, mind.lastLook ?? view), fear);
  }
  mind.gait = chooseGait(view, guards);
  mind.lastLook = view;

  const isHeldUp =
    time - Math.max(nearestAt, mind.threwAt) > PATIENCE.pebble && guards[0]?.state === "patrol";
  const decoy = isHeldUp ? decoyFor(view, guards[0], goal) : null;
  if (decoy) mind.threwAt = time;
  return decoy;
}

function pursue(errand: Errand | null, { grid, loot, exits, player, time }: HuntView): Errand {
  if (errand?.lootLeft !== loot.length) {
    const goal = createDistanceField(grid, loot.length > 0 ? loot : exits, PLAYER);
    errand = { lootLeft: loot.length, goal, nearest: Infinity, nearestAt: time };
  }
  const away = distanceAt(errand.goal, player.position);
  return away < errand.nearest ? { ...errand, nearest: away, nearestAt: time } : errand;
}
