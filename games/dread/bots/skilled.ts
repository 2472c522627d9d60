// A patient prowler with a person's reactions: it looks at the screen a few times a second, and steers in between.
import { createDistanceField, createRandom, type DistanceField, type Point, randomBetween } from "earshot";
import { layCourse } from "../../kit/bots/course.js";
import { dangerOf } from "../../kit/bots/danger.js";
import { layEscape } from "../../kit/bots/escape.js";
import { awayFrom } from "../../kit/bots/nearness.js";
import { steer } from "../../kit/bots/steer.js";
import { PLAYER } from "../../kit/placement/territory.js";
import { type Gait, NO_INPUT, type StealthInput } from "../../kit/stealth/input.js";
import { PLAYER_RADIUS } from "../../kit/stealth/prowler.js";
import type { Prop } from "../rules/props.js";
import { type DreadView, isAtHand, type ResidentView } from "../view.js";
import { type Errand, pursue } from "./errand.js";
import { chooseGait, isThreat } from "./gait.js";
import { layPounce } from "./pounce.js";
import { trickAtHand, wouldParalyse } from "./tricks.js";

const LOOK_SECONDS = 0.3;
/** It thinks again about where to go this often. */
const PLAN_SECONDS = 1.2;
/** Residents further off than this are ignored, and one this near has hold of the player. In cells. */
const RANGE = { heed: 12, touch: 0.5 };
/** Each run has a temper of its own. */
const CAUTION = { min: 0.8, max: 1.6 };
/** After this many seconds without playing a trick, it has lost all caution. */
const PATIENCE = 40;
/** It waits this many seconds before going back up stairs, or it would flicker between the ends. */
const SECOND_THOUGHTS = 1.5;

interface Mind {
  readonly caution: number;
  lastLook: DreadView | null;
  plan: { readonly madeAt: number; readonly walks: DistanceField; readonly errand: Errand } | null;
  course: Point[];
  gait: Gait;
  trickedAt: number;
  climbedAt: number;
  /** Whether it has been caught or shot to no effect, after which there is no point in hiding. */
  isBluff: boolean;
}

export function skilled(seed: number): (view: DreadView) => StealthInput {
  const caution = randomBetween(createRandom(seed, "skilled"), CAUTION.min, CAUTION.max);
  const mind: Mind = {
    caution,
    lastLook: null,
    plan: null,
    course: [],
    gait: "walk",
    trickedAt: 0,
    climbedAt: -Infinity,
    isBluff: false,
  };
  return (view) => {
    mind.isBluff ||= hasBeenHit(view);
    // Standing still while it presses the button, it uses the thing that the prompt named.
    const useNow = { ...NO_INPUT, gait: mind.gait, use: true };
    if (view.atHand?.verb === "strike") return useNow;
    const isTimeToLook = !mind.lastLook || view.time - mind.lastLook.time >= LOOK_SECONDS;
    const prop = isTimeToLook ? look(mind, view) : undefined;
    if (prop && isAtHand(view, prop)) return useNow;
    const { move, use } = steer(view, mind.course);
    const climbs = use && view.time - mind.climbedAt > SECOND_THOUGHTS;
    if (climbs) mind.climbedAt = view.time;
    return { move, gait: mind.gait, use: climbs, throwAt: prop?.position ?? null };
  };
}

/** Knows all that `skilled` does, but never lets go of the sprint button. */
export function sprinter(seed: number): (view: DreadView) => StealthInput {
  const play = skilled(seed);
  return (view) => ({ ...play(view), gait: "run" });
}

/** Chooses a course and a gait, and returns the prop to set off, if any. */
function look(mind: Mind, view: DreadView): Prop | undefined {
  const { grid, player, time } = view;
  const { residents: earlier, time: then } = mind.lastLook ?? view;
  mind.lastLook = view;
  const { walks, errand } = planOf(mind, view);
  const isNear = ({ position, state }: ResidentView): boolean =>
    state !== "afraid" && awayFrom(view, position) < RANGE.heed;
  const near = mind.isBluff ? [] : view.residents.filter(isNear);

  const pounce = layPounce(view, near);
  if (pounce) {
    Object.assign(mind, pounce);
    return undefined;
  }
  const threats = near.filter((resident) => isThreat(view, resident, "flee"));
  const caution = mind.caution * Math.max(0, 1 - (time - mind.trickedAt) / PATIENCE);
  mind.course =
    threats.length > 0
      ? layEscape(view, near, errand.goal)
      : layCourse(view, errand.goal, dangerOf(grid, near, earlier, time - then || 1), caution);
  mind.gait = wouldParalyse(view, walks, "footsteps", player.position) ? "run" : chooseGait(view, near);

  const prop = view.pebble ? undefined : trickAtHand(view, walks);
  if (prop) mind.trickedAt = time;
  return prop;
}

function planOf(mind: Mind, view: DreadView): NonNullable<Mind["plan"]> {
  if (mind.plan && view.time - mind.plan.madeAt < PLAN_SECONDS) return mind.plan;
  const walks = createDistanceField(view.grid, [view.player.position], PLAYER);
  return (mind.plan = {
    madeAt: view.time,
    walks,
    errand: pursue(mind.plan?.errand ?? null, view, walks, mind.trickedAt),
  });
}

function hasBeenHit(view: DreadView): boolean {
  const attackers = view.residents.filter(({ state, kind }) => state === "attack" && kind !== "runner");
  return (
    attackers.some(({ position }) => awayFrom(view, position) < RANGE.touch) ||
    view.bullets.some(({ position }) => awayFrom(view, position) < PLAYER_RADIUS)
  );
}
