// A patient prowler: it goes from prop to prop out of sight, and pounces on whoever freezes.
import { createDistanceField, type DistanceField } from "earshot";
import { layCourse } from "../../kit/bots/course.js";
import { dangerOf } from "../../kit/bots/danger.js";
import { layEscape } from "../../kit/bots/escape.js";
import { awayFrom } from "../../kit/bots/nearness.js";
import { goOn, isTimeToLook, type Prowling, startProwling, useInPlace } from "../../kit/bots/prowling.js";
import { steer } from "../../kit/bots/steer.js";
import { PLAYER } from "../../kit/placement/territory.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import type { Prop } from "../state.js";
import { type DreadView, isAtHand, type ResidentView } from "../view.js";
import { type Errand, pursue } from "./errand.js";
import { chooseGait, isThreat } from "./gait.js";
import { layPounce } from "./pounce.js";
import { trickAtHand, wouldParalyse } from "./tricks.js";

/** It thinks again about where to go this often. */
const PLAN_SECONDS = 1.2;
/** Residents further off than this many cells are ignored. */
const HEED_RANGE = 12;
/** After this many seconds without playing a trick, it has lost all caution. */
const PATIENCE = 40;

interface Mind extends Prowling<DreadView> {
  plan: { readonly madeAt: number; readonly walks: DistanceField; readonly errand: Errand } | null;
  trickedAt: number;
}

export function skilled(seed: number): (view: DreadView) => StealthInput {
  const mind: Mind = { ...startProwling(seed), plan: null, trickedAt: 0 };
  return (view) => {
    // At the gait that it had before this look.
    const useNow = useInPlace(mind);
    if (view.atHand?.verb === "strike") return useNow;
    const prop = isTimeToLook(mind, view) ? look(mind, view) : undefined;
    if (prop && isAtHand(view, prop)) return useNow;
    return goOn(mind, view, steer(view, mind.course), prop?.position ?? null);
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
    state !== "afraid" && awayFrom(view, position) < HEED_RANGE;
  const near = view.residents.filter(isNear);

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
