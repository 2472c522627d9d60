// The lines that only a response may have: fleeing to a refuge, hiding, and telling a guard.
import { checkChoice, checkFields, checkNumber, checkText } from "../../../core/checks.js";
import { distance, type Point } from "../../../core/point.js";
import { randomIndex } from "../../../core/random.js";
import { action } from "../../../decide/action.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { waitForEvent } from "../../../decide/events.js";
import { endOf } from "../../../decide/scripts/instructions.js";
import type { Instructions, Line } from "../../../decide/scripts/script.js";
import { race } from "../../../decide/tree/parallel.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { wait } from "../../../decide/tree/timers.js";
import { areaAt } from "../../../space/grid/areas.js";
import type { HidingPlace } from "../../../space/grid/fittings.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import {
  hideIn,
  huntersInView,
  isFound,
  isOnBeat,
  knownPosts,
  leaveHidingPlace,
  peersInView,
  watchmenInView,
} from "../../../world/index.js";
import {
  type Errand,
  ERRAND_SHAPE,
  type Helper,
  REPLAN_SECONDS,
  runErrand,
  safestFirst,
  startErrand,
} from "../../guards/behaviors/errand.js";
import { followWay, skirt } from "../../guards/behaviors/skirt.js";
import { gravityOf, isNearHazard, threatOf } from "../dangers.js";
import type { BystanderLine } from "../programme.js";
import { seatsOpenTo } from "../seats.js";
import type { BystanderContext } from "../state.js";
import { animate, callForHelp, runAway, sayingsOf, TICKS_PER_LOOK } from "./instructions.js";

type Context = BystanderContext;

/** A way to the first of some goals that can be reached without passing the threat. */
interface Flight {
  /** Those that it has yet to try. The first is the one that it is running to. */
  goals: Point[];
  way: Point[] | null;
  /** Where the threat was when the way was planned, and when that was. */
  plannedFor: Point;
  plannedAt: number;
  /** When it last sensed the threat, and when it stopped running. */
  alarmedAt: number;
  arrivedAt: number | null;
}

const FLIGHT_SHAPE = {
  goals: ["point"],
  "way?": ["point"],
  plannedFor: "point",
  plannedAt: "number",
  alarmedAt: "number",
  "arrivedAt?": "number",
} as const;

/** The room that it gives a threat while it runs. */
const BERTH = { least: 4, liked: 7 };
/** A refuge is this many cells from the threat, if the threat can see it, or if it cannot. */
const SAFE_DISTANCE = { inSight: 9, outOfSight: 5 };
/** It has reached a refuge from this many cells, so that many can share one. */
const AT_REFUGE = 1.5;
/** The furthest that it runs to hide, in cells as the crow flies, and how near it is before it makes straight for the door. */
const HIDING = { furthest: 14, near: 1.5 };
/** It tries this many places of a sort, one in a tick, since each may take a long search. */
const MOST_TRIED = 4;
const QUIET_SECONDS = { fleeTo: 10, hide: 15 };
/** The kind of place at which a guard is to be found, besides the posts of the world's own guards. */
const GUARD_POST = "guard post";
/** It comes within half of this many cells of a guard before it speaks. */
const VOICE_RANGE = 6;
const TELLING_SECONDS = 2;
/** News of a sighting that is older than this many seconds may start no search, so it also points out the place. */
const STALE_SECONDS = 10;

export const ESCAPES: Instructions<Context> = { fleeTo, hide, tellGuard };

/** Whether a line has somewhere to go. */
export function isLineOpen(context: Context, line: BystanderLine): boolean {
  const { agent, time } = context;
  if ("hide" in line) return hidingPlacesNear(context).length > 0;
  if (!("tellGuard" in line)) return true;
  return (
    time >= agent.memory.toldAt + agent.options.helpSeconds &&
    postsOf(context).length + guardsInView(context).length > 0
  );
}

function fleeTo(line: Line): Behavior<Context> {
  const quietSeconds = quietSecondsOf(line, "fleeTo");
  const kind = line.fleeTo as string;
  checkText("fleeTo", kind);
  const run = action<Context, Flight>(`flee to ${kind}`, {
    remembers: FLIGHT_SHAPE,
    start: (context) => startFlight(context, refugesOf(context, kind)),
    tick(context, flight) {
      const { agent, time } = context;
      if (flight.arrivedAt === null) {
        const status =
          flight.goals.length > 0 ? runOn(context, flight, AT_REFUGE, isSafe) : runFromThreat(context);
        if (status === "running") return status;
        flight.arrivedAt = time;
        agent.memory.goal = null;
        animate(context, "cower");
      }
      if (hasBeenQuiet(context, flight, quietSeconds)) return (stop(context), "success");
      const isSensedAgain = flight.alarmedAt > flight.arrivedAt;
      if (isSensedAgain && time > flight.arrivedAt + REPLAN_SECONDS && !isSafe(context, agent.position)) {
        Object.assign(flight, startFlight(context, refugesOf(context, kind)));
        agent.memory.animation = null;
      }
      return "running";
    },
    abort: stop,
  });
  return race(run, waitForEvent(endOf(kind)));
}

/** One who is found, or finds no place free, runs away instead. */
function hide(line: Line): Behavior<Context> {
  const quietSeconds = quietSecondsOf(line, "hide");
  checkChoice("hide", line.hide, [true]);
  const run = action<Context, Flight>("hide", {
    remembers: FLIGHT_SHAPE,
    start: (context) =>
      startFlight(
        context,
        hidingPlacesNear(context).map(({ position }) => position),
      ),
    tick(context, flight) {
      if (isFound(context)) {
        leaveHidingPlace(context);
        Object.assign(flight, startFlight(context, []));
      }
      if (context.agent.hidingPlace === null && flight.goals.length > 0) return getIn(context, flight);
      const isOver =
        context.agent.hidingPlace === null
          ? runFromThreat(context) !== "running"
          : hasBeenQuiet(context, flight, quietSeconds);
      if (!isOver) return "running";
      stop(context);
      return "success";
    },
    abort: stop,
  });
  return race(run, waitForEvent(endOf("hide")));
}

function tellGuard(line: Line): Behavior<Context> {
  checkFields("field of tellGuard", line, ["tellGuard"]);
  const sayings = sayingsOf("tellGuard", line.tellGuard);
  const run = action<Context, Errand>("run to a guard", {
    remembers: ERRAND_SHAPE,
    start: (context) => startErrand(context, threatPlace(context), postsOf(context)),
    tick(context, errand) {
      errand.threat = threatOf(context).position ?? errand.threat;
      return runErrand(context, errand, guardsInView(context), VOICE_RANGE, BERTH) ? "running" : "success";
    },
  });
  const speak = action<Context, null>("tell the guard", {
    start(context) {
      const { agent, time } = context;
      const threat = threatOf(context);
      const text = sayings[randomIndex(agent.random, sayings.length)];
      callForHelp(context, text, (time - threat.time > STALE_SECONDS && threat.position) || undefined);
      Object.assign(agent.memory, {
        saying: text,
        toldAt: time,
        focus: guardsInView(context).at(0)?.position ?? null,
      });
      return null;
    },
    // It does not stay to finish its sentence while the threat is upon it.
    tick: (context) => (isSafe(context, context.agent.position) ? "running" : (hush(context), "success")),
    abort: hush,
  });
  return resumingSequence(run, race(speak, wait(TELLING_SECONDS)));
}

function quietSecondsOf(line: Line, instruction: keyof typeof QUIET_SECONDS): number {
  checkFields(`field of ${instruction}`, line, [instruction, "quietSeconds"]);
  const { quietSeconds = QUIET_SECONDS[instruction] } = line as { readonly quietSeconds?: number };
  checkNumber("quietSeconds", quietSeconds, 0);
  return quietSeconds;
}

function stop(context: Context): void {
  leaveHidingPlace(context);
  Object.assign(context.agent.memory, { goal: null, animation: null });
}

function hush({ agent }: Context): void {
  Object.assign(agent.memory, { saying: null, focus: null });
}

/** Keeps count of the quiet, which a lesser threat than the one that it fled from does not break. */
function hasBeenQuiet(context: Context, flight: Flight, seconds: number): boolean {
  const { agent, time } = context;
  const { arrivedAt } = flight;
  const threat = threatOf(context);
  if (gravityOf(context, threat.cause) >= gravityOf(context, agent.memory.cause))
    flight.alarmedAt = Math.max(flight.alarmedAt, threat.time);
  // It waits a moment at the least, or a response in a lasting crisis would begin again on every tick.
  if (arrivedAt === null || time < arrivedAt + REPLAN_SECONDS) return false;
  return time >= Math.max(arrivedAt, flight.alarmedAt) + seconds;
}

function threatPlace(context: Context): Point {
  return threatOf(context).position ?? context.agent.position;
}

function isSafe(context: Context, place: Point): boolean {
  const threat = threatPlace(context);
  const away = distance(threat, place);
  return (
    away >= SAFE_DISTANCE.inSight ||
    (away >= SAFE_DISTANCE.outOfSight && !canSee(context.grid, threat, place))
  );
}

function startFlight(context: Context, goals: Point[]): Flight {
  Object.assign(context.agent.memory, { goal: null, focus: null });
  return {
    goals,
    way: null,
    plannedFor: threatPlace(context),
    plannedAt: context.time,
    alarmedAt: context.time,
    arrivedAt: null,
  };
}

/** One tick's run to the first goal. It drops a goal that no longer `suits`, or that the threat cuts off. */
function runOn(
  context: Context,
  flight: Flight,
  within: number,
  suits: (context: Context, goal: Point) => boolean,
): Status {
  const { agent, grid, time } = context;
  const [goal, threat] = [flight.goals[0], threatPlace(context)];
  const isNear = (cells: number): boolean =>
    distance(agent.position, goal) < cells && canSee(grid, agent.position, goal);
  if (time >= flight.plannedAt + REPLAN_SECONDS && distance(threat, flight.plannedFor) > 1) flight.way = null;
  if (!flight.way) {
    const path = suits(context, goal) ? skirt(context, threat, goal, BERTH) : null;
    if (path?.status !== "found") return dropGoal(context, flight);
    Object.assign(flight, { way: path.points, plannedFor: threat, plannedAt: time });
  }
  agent.memory.goal = goal;
  if (isNear(within)) return "success";
  if (followWay(context, flight.way!)) return "running";
  // Others who got there first may keep it from coming nearer.
  return isNear(2 * within) ? "success" : dropGoal(context, flight);
}

function dropGoal({ agent }: Context, flight: Flight): Status {
  flight.goals.shift();
  flight.way = agent.memory.goal = null;
  return "running";
}

/** It chooses again when the threat has got nearer to its goal than it is. */
function runFromThreat(context: Context): Status {
  const { memory, position } = context.agent;
  const isCutOff =
    memory.goal && distance(threatPlace(context), memory.goal) < distance(position, memory.goal);
  if (isCutOff && isOnBeat(context, TICKS_PER_LOOK)) memory.goal = null;
  return runAway(context);
}

function getIn(context: Context, flight: Flight): Status {
  const { agent, grid, time } = context;
  const [goal] = flight.goals;
  // Once it has set out it is committed, unless the threat gets in the way.
  const isAtDoor =
    flight.way !== null && distance(agent.position, goal) < HIDING.near && canSee(grid, agent.position, goal);
  if (!isAtDoor && runOn(context, flight, HIDING.near, () => true) === "running") return "running";
  const place = grid.hidingPlaces.find(({ position }) => distance(position, goal) === 0);
  const status = place ? hideIn(context, place.id) : "failure";
  if (status === "failure") return dropGoal(context, flight);
  if (status === "success") {
    flight.arrivedAt = time;
    agent.memory.goal = null;
  }
  return "running";
}

function shortlist(context: Context, places: readonly Point[]): Point[] {
  const { agent, grid } = context;
  const area = areaAt(grid, agent.position);
  const usable = places.filter((place) => areaAt(grid, place) === area && !isNearHazard(context, place));
  return safestFirst(context, threatPlace(context), usable).slice(0, MOST_TRIED);
}

function refugesOf(context: Context, kind: string): Point[] {
  return [placesOfKind(context, kind), postsOf(context)].flatMap((places) =>
    shortlist(
      context,
      places.filter((place) => isSafe(context, place)),
    ),
  );
}

/** One cell to stand on for each place. */
function placesOfKind(context: Context, kind: string): Point[] {
  const seats = seatsOpenTo(context, kind).map((seat) => context.common.seats[seat]);
  return seats.filter(({ place }, i) => place !== seats[i - 1]?.place).map(({ position }) => position);
}

function postsOf(context: Context): Point[] {
  return [...knownPosts(context), ...placesOfKind(context, GUARD_POST)];
}

/** The guards of another world have no ids, and so count as one. */
function guardsInView(context: Context): Helper[] {
  return [
    ...huntersInView(context),
    ...watchmenInView(context).map((position) => ({ id: "watchman", position })),
  ];
}

/** Those that it would reach before the threat, that the threat is not watching from close by, and that nobody is making for. */
function hidingPlacesNear(context: Context): HidingPlace[] {
  const { agent, grid } = context;
  const threat = threatPlace(context);
  const away = ({ position }: HidingPlace): number => distance(agent.position, position);
  const near = grid.hidingPlaces.filter((place) => away(place) <= HIDING.furthest);
  if (near.length === 0) return near;
  const wanted = peersInView(context).flatMap(({ memory }) => memory.goal ?? []);
  return near
    .filter(
      (place) =>
        away(place) < distance(threat, place.position) &&
        areaAt(grid, place.position) === areaAt(grid, agent.position) &&
        (distance(threat, place.position) > BERTH.least || !canSee(grid, threat, place.position)) &&
        wanted.every((goal) => distance(goal, place.position) > 0),
    )
    .sort((a, b) => away(a) - away(b))
    .slice(0, MOST_TRIED);
}
