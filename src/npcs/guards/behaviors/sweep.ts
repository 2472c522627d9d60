import { chooseViewpoint } from "../../../believe/viewpoints/choose-viewpoint.js";
import type { ScoredViewpoint, Viewpoint } from "../../../believe/viewpoints/searcher.js";
import { clamp } from "../../../core/maths.js";
import type { Shape } from "../../../core/shape.js";
import { TICK_SECONDS } from "../../../core/stepper.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import {
  type AgentContext,
  bark,
  claim,
  drawMood,
  expectedViews,
  hasRole,
  isOnBeat,
  lookAround,
  lookAt,
  modelOf,
  type Mood,
  nearestTeamMates,
  needsParts,
  openHidingPlace,
  takeSpareTurn,
  takeTurn,
  teamSize,
  type Track,
  walkerOf,
  walkTo,
} from "../../../world/index.js";
import { chooseGlance, type Glance, GLANCE, lookAhead } from "./glance.js";

/** The place to go is weighed again about twice a second, if the budget allows. A multiple of 3 could always meet the belief's step. */
const TICKS_PER_PLAN = 16;
/** How many cells it weighs. A team shares the ground, so each of a large one weighs only what is near. */
const GROUND = { team: 6000, least: 300, most: 1600 };
/** What a plan costs besides those, in cells of work. */
const PLANNING = 400;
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

const VIEWPOINT = { position: "point", "hidingPlace?": "text" };
const LEG: Shape = {
  "viewpoint?": { ...VIEWPOINT, gain: "number" },
  mood: { whim: { seed: "count", size: "number" }, dawdlesAt: "number", endsAt: "number" },
  glance: GLANCE,
  "stood?": "number",
  spent: [VIEWPOINT],
};

/**
 * A tree action that searches for one target by walking from viewpoint to viewpoint and opening hiding places. The
 * `search` and `investigate` branches are built on it. It never ends by itself, so put it under a condition.
 *
 * @param name The action's name in traces and in the inspector.
 * @param trackOf Returns the track of the target to search for, such as the result of `huntOf`.
 * @param speedOf Returns the walking speed, in cells a second.
 */
export function sweep<Data>(
  name: string,
  trackOf: (context: AgentContext<Data>) => Track,
  speedOf: (context: AgentContext<Data>) => number,
): Behavior<AgentContext<Data>> {
  const branch = action<AgentContext<Data>, Leg>(name, {
    remembers: LEG,
    start: ({ agent, time }) => ({
      viewpoint: null,
      mood: drawMood(agent, time),
      glance: { direction: null, until: time },
      stood: null,
      spent: [],
      isDue: true,
    }),
    tick(context, leg) {
      const { agent, time } = context;
      const track = trackOf(context);
      const isHopeless = track.belief.hope < HOPELESS;
      const speed = Math.min(speedOf(context), isHopeless ? agent.options.patrolSpeed : Infinity);
      const glimpse = agent.contacts.find(({ stage }) => stage === "glimpsed");
      const hasNews = (agent.pondered?.at === time && !agent.pondered.isIgnored) || glimpse !== undefined;
      if (time >= leg.mood.endsAt || (hasNews && time >= leg.mood.dawdlesAt))
        leg.mood = drawMood(agent, time);
      if (hasNews && leg.viewpoint?.hidingPlace === null) leg.stood = null;

      // A searcher is given a position when it has told the others where it is going.
      const hasGivenItsWord = hasRole(context, "searcher") && agent.assignment!.position !== null && !hasNews;
      const isSettled = leg.stood !== null || ((isHopeless || hasGivenItsWord) && leg.viewpoint !== null);
      const isOnPlanBeat = !isSettled && isOnBeat(context, TICKS_PER_PLAN);
      leg.isDue ||= isOnPlanBeat && leg.viewpoint === null;
      if (leg.isDue || isOnPlanBeat) plan(context, leg, track, speed);
      if (hasNews || time >= leg.glance.until) {
        const isAttentive = !isHopeless && !leg.isDue && (leg.mood.looksRound || hasNews);
        // One who cannot walk has nothing better to do than to look at whatever belief is in view.
        const expected = leg.viewpoint?.gain ?? (speed > 0 ? 1 : 0);
        leg.glance = isAttentive ? chooseGlance(context, track, WORTH_A_GLANCE * expected) : lookAhead(time);
      }

      if (!leg.viewpoint || (leg.stood === null && time >= leg.mood.dawdlesAt)) lookAround(context);
      else if (leg.stood === null) approach(context, leg, leg.viewpoint, speed);
      else if (leg.viewpoint.hidingPlace !== null)
        open(context, leg, leg.viewpoint, leg.viewpoint.hidingPlace);
      else if (isHopeless && (leg.stood += TICK_SECONDS) < STROLL_PAUSE) lookAround(context);
      else moveOn(leg, leg.viewpoint);

      if (glimpse) lookAt(context, glimpse.position);
      else context.gaze = leg.glance.direction ?? context.gaze;
      return "running";
    },
    abort: (context) => claim(context, null),
  });
  return needsParts("sweep", ["body", "belief"], branch);
}

function plan<Data>(context: AgentContext<Data>, leg: Leg, track: Track, speed: number): void {
  const { agent } = context;
  const maxCells = Math.round(clamp(GROUND.team / teamSize(context), GROUND.least, GROUND.most));
  if (!(leg.isDue ? takeTurn : takeSpareTurn)(context, PLANNING + maxCells)) return;
  // What a team-mate can see from where it stands is as good as claimed too.
  const claimed = nearestTeamMates(context, MOST_HEEDED).flatMap(({ claim, position }) =>
    claim?.target === track.target && claim.viewpoint
      ? [claim.viewpoint, { position, hidingPlace: null }]
      : [],
  );
  const searcher = {
    position: agent.position,
    speed,
    walker: walkerOf(context),
    range: agent.options.sightRange,
    maxCells,
    viewFrom: expectedViews(context, track.visibility),
    openSeconds: agent.options.openSeconds,
    current: leg.viewpoint,
    claimed,
    spent: leg.spent,
    whim: leg.mood.whim,
  };
  leg.viewpoint =
    speed > 0 ? chooseViewpoint(modelOf(context, track), track.belief, searcher, context.trace) : null;
  leg.isDue = false;
  if (!leg.viewpoint) leg.spent.shift();
  claim(context, { target: track.target, viewpoint: leg.viewpoint });
}

function approach<Data>(context: AgentContext<Data>, leg: Leg, viewpoint: Viewpoint, speed: number): void {
  const status = walkTo(context, viewpoint.position, {
    speed,
    within: viewpoint.hidingPlace === null ? 0.1 : 0.4,
  });
  if (status === "success") leg.stood = 0;
  if (status === "success" && viewpoint.hidingPlace !== null) bark(context, "check-hiding-place");
  if (status === "failure") moveOn(leg, viewpoint, true);
}

function open(context: AgentContext, leg: Leg, viewpoint: Viewpoint, hidingPlace: string): void {
  const status = openHidingPlace(context, hidingPlace);
  if (status !== "running") moveOn(leg, viewpoint, status === "failure");
}

function moveOn(leg: Leg, { position, hidingPlace }: Viewpoint, isBarred = false): void {
  const spent = [...leg.spent.slice(1 - MOST_SPENT), { position, hidingPlace, isBarred }];
  Object.assign(leg, { viewpoint: null, stood: null, spent, isDue: !isBarred });
}
