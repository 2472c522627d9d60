import { chooseGaze } from "../../../believe/gaze.js";
import { observeVacant } from "../../../believe/occupancy/observe.js";
import { chooseViewpoint, type ScoredViewpoint, type Viewpoint } from "../../../believe/viewpoints.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { createEye, viewOf } from "../../../sense/sight.js";
import { emit, type GuardContext, lookAt, teamMates } from "../context.js";
import { TICK_SECONDS } from "../options.js";
import { drawMood, type Mood } from "../skill.js";
import type { Track } from "../state.js";
import { walkerOf } from "../trip.js";
import { expectedViews } from "../views.js";
import { walkTo } from "../walk-to.js";
import { lookAround } from "./look-around.js";

/** The place to go is weighed again twice a second, and the way to look five times. */
const TICKS_PER_PLAN = 15;
const TICKS_PER_GAZE = 6;
/** A guard turns its head for a cone that holds this share of what it expects to see where it is going. */
const WORTH_A_GLANCE = 0.03;
/** The longest look from one place, in seconds, and how many such places are remembered. */
const LONGEST_LOOK = 2;
const MOST_SPENT = 6;

/** One leg of a sweep: walk to a viewpoint, look, move on. */
interface Sweep {
  viewpoint: ScoredViewpoint | null;
  mood: Mood;
  gaze: number | null;
  /** Seconds since it got to the viewpoint, or null on the way. */
  stood: number | null;
  spent: Viewpoint[];
  isDue: boolean;
}

/** Walks from viewpoint to viewpoint, turning its head to where the belief is, and never ends by itself. */
export function sweep<Data>(
  name: string,
  trackOf: (context: GuardContext<Data>) => Track,
  speedOf: (context: GuardContext<Data>) => number,
): Behavior<GuardContext<Data>> {
  return action<GuardContext<Data>, Sweep>(name, {
    start: ({ guard, time }) => ({
      viewpoint: null,
      mood: drawMood(guard, time),
      gaze: null,
      stood: null,
      spent: [],
      isDue: true,
    }),
    tick(context, leg) {
      const { guard, team, time } = context;
      const track = trackOf(context);
      const beat = team.state.clock.tick + guard.serial;
      const glimpse = guard.contacts.find(({ stage }) => stage === "glimpsed");
      const hasNews = guard.heardAt === time || glimpse !== undefined;
      if (time >= leg.mood.endsAt || (hasNews && time >= leg.mood.dawdlesAt))
        leg.mood = drawMood(guard, time);
      if (hasNews && leg.viewpoint?.hidingPlace === null) leg.stood = null;
      if (leg.isDue || (leg.stood === null && beat % TICKS_PER_PLAN === 0))
        plan(context, leg, track, speedOf(context));
      if (leg.isDue || hasNews || beat % TICKS_PER_GAZE === 0) glance(context, leg, track);
      leg.isDue = false;

      if (!leg.viewpoint || (leg.stood === null && time >= leg.mood.dawdlesAt)) lookAround(context);
      else if (leg.stood === null) approach(context, leg, leg.viewpoint, speedOf(context));
      else stand(context, leg, leg.viewpoint, (leg.stood += TICK_SECONDS));
      if (glimpse) lookAt(context, glimpse.position);
      return "running";
    },
    abort: ({ guard }) => void (guard.claim = null),
  });
}

function plan<Data>(context: GuardContext<Data>, leg: Sweep, track: Track, speed: number): void {
  const { guard, team } = context;
  // What a team-mate can see from where it stands is as good as claimed too.
  const claimed = teamMates(context).flatMap(({ claim, position }) =>
    claim?.target === track.target && claim.viewpoint
      ? [claim.viewpoint, { position, hidingPlace: null }]
      : [],
  );
  const searcher = {
    position: guard.position,
    speed: speed || 1e-3,
    walker: walkerOf(context),
    viewFrom: expectedViews(context, track.visibility),
    openSeconds: guard.options.openSeconds,
    current: leg.viewpoint,
    claimed,
    spent: leg.spent,
    whim: leg.mood.whim,
  };
  leg.viewpoint = chooseViewpoint(team.model, track.belief, searcher, context.trace);
  if (!leg.viewpoint) leg.spent.shift();
  guard.claim = { target: track.target, viewpoint: leg.viewpoint };
}

function glance<Data>({ grid, guard, team, time }: GuardContext<Data>, leg: Sweep, track: Track): void {
  leg.gaze = null;
  if (!leg.mood.looksRound && leg.stood === null && guard.heardAt < time - 1) return;
  const allRound = viewOf(
    createEye(grid, guard.position, null, guard.options, team.functions.lineOfSight),
    track.visibility,
  );
  const { direction, gain } = chooseGaze(
    team.model,
    track.belief,
    guard.position,
    guard.facing,
    guard.options.sightAngle,
    allRound,
  );
  if (gain > WORTH_A_GLANCE * (leg.viewpoint?.gain ?? 0)) leg.gaze = direction;
}

function approach<Data>(context: GuardContext<Data>, leg: Sweep, viewpoint: Viewpoint, speed: number): void {
  const status = walkTo(context, viewpoint.position, {
    speed,
    within: viewpoint.hidingPlace === null ? 0.1 : 0.4,
  });
  context.gaze ??= leg.gaze;
  if (status === "success") leg.stood = 0;
  if (status === "failure") moveOn(leg, viewpoint);
}

function stand<Data>(context: GuardContext<Data>, leg: Sweep, viewpoint: Viewpoint, seconds: number): void {
  const { guard, knowledge, team } = context;
  const { hidingPlace, position } = viewpoint;
  if (hidingPlace === null) {
    context.gaze = leg.gaze;
    if (leg.gaze === null || seconds > LONGEST_LOOK) moveOn(leg, viewpoint);
  } else if (guard.lookingInto === hidingPlace && seconds > guard.options.openSeconds + 2 * TICK_SECONDS) {
    // Had anybody been inside, the last tick's senses would have started a chase.
    for (const track of knowledge.tracks) observeVacant(team.model, track.belief, hidingPlace);
    guard.lookingInto = null;
    moveOn(leg, viewpoint);
  } else if (guard.lookingInto !== hidingPlace && seconds > guard.options.openSeconds) {
    guard.lookingInto = hidingPlace;
    emit(context, "opened", { hidingPlace, position });
  }
}

function moveOn(leg: Sweep, { position, hidingPlace }: Viewpoint): void {
  const spent = [...leg.spent.slice(1 - MOST_SPENT), { position, hidingPlace }];
  Object.assign(leg, { viewpoint: null, stood: null, spent, isDue: true });
}
