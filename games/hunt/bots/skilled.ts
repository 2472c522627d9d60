// A careful thief: it keeps out of cones, hides or flees from a search, and throws a pebble when it is held up.
import type { Point } from "earshot";
import { layCourse } from "../../kit/bots/course.js";
import { layEscape } from "../../kit/bots/escape.js";
import { awayFrom } from "../../kit/bots/nearness.js";
import { goOn, isTimeToLook, type Prowling, startProwling, useInPlace } from "../../kit/bots/prowling.js";
import { steer } from "../../kit/bots/steer.js";
import { NO_INPUT, type StealthInput } from "../../kit/stealth/input.js";
import type { GuardView, HuntView } from "../view.js";
import { layAmbush, witnessOf } from "./ambush.js";
import { dangerIn } from "./danger.js";
import { decoyFor } from "./decoy.js";
import { type Errand, pursue } from "./errand.js";
import { chooseGait, isThreat } from "./gait.js";
import { isWorthUsing } from "./handiwork.js";
import { isSafeToComeOut, layRetreat } from "./hiding.js";

/** Guards further off than this many cells are ignored. */
const HEED_RANGE = 14;
/** Seconds without progress until it throws a pebble, and until it has lost all fear. */
const PATIENCE = { pebble: 6, fear: 40 };

/** With no guard near, a course is kept until this many cells of it are left. */
const COURSE_LEFT = 8;

interface Mind extends Prowling<HuntView> {
  errand: Errand | null;
  /** Whether its course ends in a locker. */
  isRetreating: boolean;
  /** Where it was when the guards were last calm, or had it in sight. */
  givenAwayAt: Point;
  threwAt: number;
}

export function skilled(seed: number): (view: HuntView) => StealthInput {
  const mind: Mind = {
    ...startProwling(seed),
    errand: null,
    isRetreating: false,
    givenAwayAt: { x: 0, y: 0 },
    threwAt: 0,
  };
  return (view) => {
    const looks = isTimeToLook(mind, view);
    if (view.player.hidingPlace !== null) {
      if (looks) mind.lastLook = view;
      mind.isRetreating = false;
      return { ...NO_INPUT, use: looks && isSafeToComeOut(view) };
    }
    const throwAt = looks ? look(mind, view) : null;
    const buttons = steer(view, mind.course);
    const isIn = mind.isRetreating && view.atHand?.verb === "hide";
    const isHandy = looks && isWorthUsing(view, mind.course, mind.errand!);
    return isIn || isHandy ? useInPlace(mind) : goOn(mind, view, buttons, throwAt);
  };
}

/** Chooses a course and a gait, and returns where to throw a pebble, if anywhere. */
function look(mind: Mind, view: HuntView): Point | null {
  const { time } = view;
  const away = ({ position }: GuardView): number => awayFrom(view, position);
  const near = view.guards.filter((guard) => away(guard) < HEED_RANGE).sort((a, b) => away(a) - away(b));
  const guards = near.filter(({ isFooled }) => !isFooled);
  const errand = (mind.errand = pursue(mind.errand, view));
  const { goal, nearestAt } = errand;
  const fear = mind.caution * Math.max(0, 1 - (time - nearestAt) / PATIENCE.fear);

  if (!view.guards.some(({ state }) => state === "search")) mind.givenAwayAt = view.player.position;
  const isFleeing = fear > 0 && guards.some((guard) => isThreat(view, guard, "flee"));
  const retreat = isFleeing ? layRetreat(view, guards, mind.givenAwayAt) : null;
  const witness = fear > 0 ? witnessOf(view, near, errand) : undefined;
  const isPlainSailing =
    guards.length === 0 && mind.course.length > COURSE_LEFT && (fear === 0 || view.cameras.length === 0);
  if (isFleeing)
    mind.course =
      retreat ??
      layEscape(
        view,
        view.guards.filter(({ isFooled }) => !isFooled),
        goal,
      );
  else if (witness) mind.course = layAmbush(view, witness);
  else if (!isPlainSailing) {
    const danger = fear > 0 ? dangerIn(view, guards, mind.lastLook ?? view) : new Map<number, number>();
    mind.course = layCourse(view, goal, danger, fear);
  }
  mind.isRetreating = retreat !== null;
  mind.gait = chooseGait(view, guards);
  mind.lastLook = view;

  const isHeldUp =
    time - Math.max(nearestAt, mind.threwAt) > PATIENCE.pebble && guards[0]?.state === "patrol";
  const decoy = isHeldUp ? decoyFor(view, guards[0], goal) : null;
  if (decoy) mind.threwAt = time;
  return decoy;
}
