// A thief with a person's reactions: it looks at the screen a few times a second, and steers in between.
import { clamp, distanceAt, type DistanceField, type Point } from "earshot";
import type { Bot } from "earshot/playtest";
import { layCourse } from "../../kit/bots/course.js";
import { dangerOf } from "../../kit/bots/danger.js";
import { layEscape } from "../../kit/bots/escape.js";
import { awayFrom } from "../../kit/bots/nearness.js";
import { steer } from "../../kit/bots/steer.js";
import type { Gait } from "../../kit/stealth/input.js";
import type { Walking } from "../../kit/stealth/view.js";
import { type GalaInput, NO_INPUT } from "../input.js";
import { type GalaView, knowsThief, peopleIn, type Person } from "../view.js";
import { chooseErrand, errandsIn } from "./errand.js";
import { isExposed } from "./eyes.js";

const LOOK_SECONDS = 0.25;
/** In cells: how near it avoids those who know it, runs from a hunter, and makes a dash for an exit. */
const RANGE = { heed: 10, flee: 7, dash: 20 };
/** It keeps so many of those who know it in mind at once. */
const MOST_HEEDED = 4;
/** In seconds: what it allows for leaving and for each theft, and the time to spare below which it grows bolder. */
const ALLOWANCE = { leaving: 18, theft: 12, spare: 40 };
/** How much the danger from those who know it counts. Most of them are guests, who can only shout. */
const CAUTION = 0.5;
/** With nobody to avoid, a course is kept until this many cells of it are left. */
const COURSE_LEFT = 6;

interface Mind {
  /** Whether it cares who watches a theft. */
  readonly isDiscreet: boolean;
  errands: readonly DistanceField[] | null;
  errand: DistanceField | null;
  lastLook: GalaView | null;
  course: Point[];
  gait: Gait;
  isLifting: boolean;
}

export const skilled = thief({ isDiscreet: true });
/** It knows all that `skilled` does, but steals whoever is looking. */
export const brazen = thief({ isDiscreet: false });

function thief({ isDiscreet }: Pick<Mind, "isDiscreet">): Bot<GalaView, GalaInput> {
  return () => {
    const mind: Mind = {
      isDiscreet,
      errands: null,
      errand: null,
      lastLook: null,
      course: [],
      gait: "walk",
      isLifting: false,
    };
    return (view) => {
      if (!mind.lastLook || view.time - mind.lastLook.time >= LOOK_SECONDS) look(mind, view);
      if (mind.isLifting) return { ...NO_INPUT, use: view.atHand?.verb === "lift" };
      return { ...steer(view, mind.course), gait: mind.gait };
    };
  };
}

function look(mind: Mind, view: GalaView): void {
  const { grid, guards, player, time } = view;
  const earlier = mind.lastLook ?? view;
  const away = ({ position }: Person): number => awayFrom(view, position);
  mind.lastLook = view;
  const fear = leisureOf(view);
  // With no time to spare, running away loses as surely as being caught.
  const hunters = guards.filter(
    (guard) => fear > 0 && guard.alert === "crisis" && guard.state !== "patrol" && away(guard) < RANGE.flee,
  );

  const previous = mind.errand;
  const errand = (mind.errand =
    player.theft && previous
      ? previous
      : chooseErrand((mind.errands ??= errandsIn(view)), previous, view, fear > 0));
  const isThere =
    view.haul < view.needed && view.atHand?.verb === "lift" && distanceAt(errand, player.position) === 0;
  const isShy = mind.isDiscreet && fear > 0;
  mind.isLifting = isThere && hunters.length === 0 && !(isShy && isExposed(view, earlier));
  if (mind.isLifting) return;

  const heeded = peopleIn(view)
    .filter((person) => fear > 0 && knowsThief(person) && away(person) < RANGE.heed)
    .sort((a, b) => away(a) - away(b))
    .slice(0, MOST_HEEDED);
  const isKnown = heeded.some(({ isLooking }) => isLooking);
  mind.gait = hunters.length > 0 || isKnown || fear === 0 ? "run" : "walk";
  if (hunters.length > 0 && canDash(view, errand)) mind.course = layCourse(view, errand, new Map(), 0);
  else if (hunters.length > 0) mind.course = layEscape(view, guards.filter(knowsThief), errand);
  else if (heeded.length > 0 || errand !== previous || mind.course.length < COURSE_LEFT) {
    const danger = dangerOf(
      grid,
      heeded.map(asWatcher),
      peopleIn(earlier).map(asWatcher),
      time - earlier.time || 1,
    );
    mind.course = layCourse(view, errand, danger, fear * CAUTION);
  }
}

/** Whether it has enough, and is close to an exit and closer than any guard who knows it. */
function canDash({ guards, haul, needed, player }: GalaView, errand: DistanceField): boolean {
  const left = distanceAt(errand, player.position);
  const isBehind = ({ position }: Person): boolean => distanceAt(errand, position) > left;
  return haul >= needed && left < RANGE.dash && guards.filter(knowsThief).every(isBehind);
}

/** From 1, with time to spare, to 0, when it must steal in front of anybody or go without. */
function leisureOf({ haul, needed, secondsLeft }: GalaView): number {
  const { leaving, theft, spare } = ALLOWANCE;
  return clamp((secondsLeft - leaving - theft * Math.max(0, needed - haul)) / spare, 0, 1);
}

function asWatcher(person: Person): Walking {
  return { ...person, awareness: 0 };
}
