import { observeVacant } from "../../../believe/occupancy/observe.js";
import { chooseViewpoint } from "../../../believe/viewpoints/choose-viewpoint.js";
import type { ScoredViewpoint, Viewpoint } from "../../../believe/viewpoints/searcher.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { emit, lookAt } from "../../movement/context.js";
import { walkerOf } from "../../movement/trip.js";
import { walkTo } from "../../movement/walk-to.js";
import { TICK_SECONDS } from "../../tick.js";
import { expectedViews } from "../beliefs/views.js";
import { type GuardContext, nearestTeamMates } from "../context.js";
import { drawMood, type Mood } from "../skill.js";
import type { Track } from "../state.js";
import { chooseGlance, type Glance, lookAhead } from "./glance.js";
import { lookAround } from "./look-around.js";

/** The place to go is weighed again twice a second. */
const TICKS_PER_PLAN = 15;
/** It keeps clear of so many team-mates, the nearest. Heeding them all would cost by the square of their number. */
const MOST_HEEDED = 8;
/** A guard turns its head for a cone that holds this share of what it expects to see where it is going. */
const WORTH_A_GLANCE = 0.05;
/** Once the belief's hope is this low, everywhere has been searched, and the guard only strolls. */
const HOPELESS = 0.001;
/** A strolling guard stops at each place for this many seconds. A searching one looks round as it goes. */
const STROLL_PAUSE = 2;
/** How many places are remembered as done with. */
const MOST_SPENT = 6;

/** One leg of a sweep: walk to a viewpoint, look, move on. */
interface Leg {
  viewpoint: ScoredViewpoint | null;
  mood: Mood;
  glance: Glance;
  /** Seconds since it got to the viewpoint, or null on the way. */
  stood: number | null;
  spent: (Viewpoint & { isBarred: boolean })[];
  /** Whether to plan now, off the beat. */
  isDue: boolean;
}

/** Walks from viewpoint to viewpoint, turning its head to where the belief is, and never ends by itself. */
export function sweep<Data>(
  name: string,
  trackOf: (context: GuardContext<Data>) => Track,
  speedOf: (context: GuardContext<Data>) => number,
): Behavior<GuardContext<Data>> {
  return action<GuardContext<Data>, Leg>(name, {
    start: ({ guard, time }) => ({
      viewpoint: null,
      mood: drawMood(guard, time),
      glance: { direction: null, until: time },
      stood: null,
      spent: [],
      isDue: true,
    }),
    tick(context, leg) {
      const { guard, team, time, isItsTurn } = context;
      const track = trackOf(context);
      const isHopeless = track.belief.hope < HOPELESS;
      const speed = Math.min(speedOf(context), isHopeless ? guard.options.patrolSpeed : Infinity);
      const glimpse = guard.contacts.find(({ stage }) => stage === "glimpsed");
      const hasNews = guard.pondered?.at === time || glimpse !== undefined;
      if (time >= leg.mood.endsAt || (hasNews && time >= leg.mood.dawdlesAt))
        leg.mood = drawMood(guard, time);
      if (hasNews && leg.viewpoint?.hidingPlace === null) leg.stood = null;

      const isOnBeat = (team.state.clock.tick + guard.serial) % TICKS_PER_PLAN === 0;
      const isSettled = leg.stood !== null || (isHopeless && leg.viewpoint !== null);
      if ((leg.isDue && isItsTurn) || (isOnBeat && !isSettled)) plan(context, leg, track, speed);
      if (hasNews || time >= leg.glance.until) {
        const isAttentive = !isHopeless && (leg.mood.looksRound || hasNews);
        leg.glance = isAttentive
          ? chooseGlance(context, track, WORTH_A_GLANCE * (leg.viewpoint?.gain ?? 1))
          : lookAhead(time);
      }

      if (!leg.viewpoint || (leg.stood === null && time >= leg.mood.dawdlesAt)) lookAround(context);
      else if (leg.stood === null) approach(context, leg, leg.viewpoint, speed);
      else if (leg.viewpoint.hidingPlace !== null)
        open(context, leg, leg.viewpoint, leg.viewpoint.hidingPlace, (leg.stood += TICK_SECONDS));
      else if (isHopeless && (leg.stood += TICK_SECONDS) < STROLL_PAUSE) lookAround(context);
      else moveOn(leg, leg.viewpoint);

      if (glimpse) lookAt(context, glimpse.position);
      else context.gaze = leg.glance.direction ?? context.gaze;
      return "running";
    },
    abort: ({ guard }) => void (guard.claim = null),
  });
}

function plan<Data>(context: GuardContext<Data>, leg: Leg, track: Track, speed: number): void {
  const { guard, team } = context;
  // What a team-mate can see from where it stands is as good as claimed too.
  const claimed = nearestTeamMates(context, MOST_HEEDED).flatMap(({ claim, position }) =>
    claim?.target === track.target && claim.viewpoint
      ? [claim.viewpoint, { position, hidingPlace: null }]
      : [],
  );
  const searcher = {
    position: guard.position,
    speed,
    walker: walkerOf(context),
    range: guard.options.sightRange,
    viewFrom: expectedViews(context, track.visibility),
    openSeconds: guard.options.openSeconds,
    current: leg.viewpoint,
    claimed,
    spent: leg.spent,
    whim: leg.mood.whim,
  };
  leg.viewpoint = speed > 0 ? chooseViewpoint(team.model, track.belief, searcher, context.trace) : null;
  leg.isDue = false;
  if (!leg.viewpoint) leg.spent.shift();
  guard.claim = { target: track.target, viewpoint: leg.viewpoint };
}

function approach<Data>(context: GuardContext<Data>, leg: Leg, viewpoint: Viewpoint, speed: number): void {
  const status = walkTo(context, viewpoint.position, {
    speed,
    within: viewpoint.hidingPlace === null ? 0.1 : 0.4,
  });
  if (status === "success") leg.stood = 0;
  if (status === "failure") moveOn(leg, viewpoint, true);
}

function open<Data>(
  context: GuardContext<Data>,
  leg: Leg,
  viewpoint: Viewpoint,
  hidingPlace: string,
  seconds: number,
): void {
  const { guard, knowledge, team } = context;
  if (seconds <= guard.options.openSeconds) return;
  if (guard.lookingInto !== hidingPlace) {
    guard.lookingInto = hidingPlace;
    emit(context, "opened", { hidingPlace, position: viewpoint.position });
  } else if (seconds > guard.options.openSeconds + 2 * TICK_SECONDS) {
    // Had anybody been inside, the last tick's senses would have started a chase.
    for (const track of knowledge.tracks) observeVacant(team.model, track.belief, hidingPlace);
    guard.lookingInto = null;
    moveOn(leg, viewpoint);
  }
}

function moveOn(leg: Leg, { position, hidingPlace }: Viewpoint, isBarred = false): void {
  const spent = [...leg.spent.slice(1 - MOST_SPENT), { position, hidingPlace, isBarred }];
  Object.assign(leg, { viewpoint: null, stood: null, spent, isDue: !isBarred });
}
