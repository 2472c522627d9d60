// A patrol with no route: it goes to whichever place near by has gone unseen the longest, for the walk that it takes.
import { cos } from "../../../core/maths.js";
import { bearing, distance, type Point } from "../../../core/point.js";
import { placeName } from "../../../core/trace.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { cellAt, centreOf } from "../../../space/grid/cells.js";
import { type Flood, flood } from "../../../space/paths/flood.js";
import { blockOf } from "../../../space/sight/seen-map.js";
import {
  type AgentContext,
  clarityOf,
  lookAround,
  nearestTeamMates,
  noteSeen,
  secondsUnseen,
  takeTurn,
  walkerOf,
  walkTo,
} from "../../../world/index.js";
import { BARRED_SECONDS, fallsShort, patrolSpeed, watchesDoor } from "./on-patrol.js";

/** It chooses among the nearest cells: those within a walk of 48, and at most 2,000 of them. That bounds the work of a choice. */
const HORIZON = { maxCost: 48, maxCells: 2000 };
/** What a choice costs, in cells of work. */
const CHOOSING = 2 * HORIZON.maxCells;
/** Every walk counts as this many cells longer, so that a near place does not always win. */
const SETTING_OFF = 12;
/** Turning right round counts as this many cells of walking. */
const TURNING_BACK = 16;
/** The way that a walk sets off in is judged after this many cells. */
const FIRST_STRETCH = 3;
/** A place counts for less if a team-mate is, or is going, nearer to it than this many cells or than the guard is. */
const ELBOW_ROOM = 12;
const MOST_HEEDED = 8;
/** It has done with a place once it sees it this well, or is within this many cells of it. */
const ENOUGH = { clarity: 0.6, cells: 1 };
/** It keeps to a choice for at least this many seconds. */
const SHORTEST_LEG = 3;

interface Leg {
  goal: Point | null;
  chosenAt: number;
  restUntil: number;
}

/** The cells of one block that it can get to. */
interface Patch {
  /** Where its stalest cell is in the flood, and how long that has gone unseen. Of equals, it is the furthest. */
  node: number;
  seconds: number;
  staleness: number;
}

export function roam<Data>(): Behavior<AgentContext<Data>> {
  return action<AgentContext<Data>, Leg>("walk to what has gone unseen the longest", {
    remembers: { "goal?": "point", chosenAt: "number", restUntil: "number" },
    start: () => ({ goal: null, chosenAt: 0, restUntil: 0 }),
    tick(context, leg) {
      const { agent, time } = context;
      if (watchesDoor(context)) return "running";
      const isSeen =
        leg.goal !== null &&
        time >= leg.chosenAt + SHORTEST_LEG &&
        clarityOf(context, leg.goal) >= ENOUGH.clarity;
      if (isSeen && agent.options.patrolPause > 0) finish(context, leg, agent.options.patrolPause);
      else if ((isSeen || (!leg.goal && time >= leg.restUntil)) && takeTurn(context, CHOOSING)) {
        if (leg.goal) noteSeen(context, leg.goal);
        Object.assign(leg, { goal: stalestPlace(context), chosenAt: time, restUntil: time + SHORTEST_LEG });
      }
      if (!leg.goal) {
        lookAround(context);
        return "running";
      }
      const status = walkTo(context, leg.goal, { speed: patrolSpeed(agent), within: ENOUGH.cells });
      if (status === "success") finish(context, leg, agent.options.patrolPause);
      else if (status === "failure" || fallsShort(agent, leg.goal, ENOUGH.cells))
        finish(context, leg, BARRED_SECONDS);
      return "running";
    },
  });
}

function finish(context: AgentContext, leg: Leg, restSeconds: number): void {
  noteSeen(context, leg.goal!);
  Object.assign(leg, { goal: null, restUntil: context.time + restSeconds });
}

/** It goes by the doors as it remembers them, and by its keys, its passes and its size. */
function stalestPlace(context: AgentContext): Point | null {
  const { agent, grid } = context;
  const reach = flood(grid, [agent.position], { ...walkerOf(context), ...HORIZON });
  const turns = turnsOf(context, reach);
  const taken = nearestTeamMates(context, MOST_HEEDED).flatMap(({ position, path }) =>
    path ? [position, path.goal] : [position],
  );
  let [best, most]: [Point | null, number] = [null, 0];
  for (const { node, staleness } of patchesOf(context, reach)) {
    const place = centreOf(grid, reach.cells[node]);
    const gap = taken.reduce((least, other) => Math.min(least, distance(other, place)), Infinity);
    const share = Math.min(1, (1 + gap) / Math.max(ELBOW_ROOM, reach.costs[node]));
    const walk = reach.costs[node] + SETTING_OFF + TURNING_BACK * turns[node];
    const worth = staleness * squared(squared(share) / walk);
    if (worth > most) [best, most] = [place, worth];
  }
  if (best && context.trace) {
    const seconds = Math.round(secondsUnseen(context, cellAt(grid, best)));
    const why =
      seconds > context.time + 1 ? "it has no memory of seeing" : `has gone unseen for ${seconds} s`;
    context.trace({
      stage: "chose",
      part: "roaming",
      label: "place",
      says: `set off for ${placeName(best)}, which ${why}`,
      draw: { shape: "point", at: best },
    });
  }
  return best;
}

/** The cells of a flood, gathered by block. Staleness grows steeply with time, so that no corner is left for ever. */
function patchesOf(context: AgentContext, { cells, costs }: Flood): Iterable<Patch> {
  const { grid } = context;
  const patches = new Map<number, Patch>();
  for (let node = 0; node < cells.length; node++) {
    if (costs[node] <= 2 * ENOUGH.cells || grid.doorIndex.has(cells[node])) continue;
    const seconds = secondsUnseen(context, cells[node]);
    const block = blockOf(grid, cells[node]);
    if (!patches.has(block)) patches.set(block, { node, seconds, staleness: 0 });
    const patch = patches.get(block)!;
    patch.staleness += squared(squared(seconds));
    if (seconds < patch.seconds) continue;
    patch.node = node;
    patch.seconds = seconds;
  }
  return patches.values();
}

/** For each cell of a flood, how far the agent must turn to set off for it: 0 for straight on, and 1 for right round. */
function turnsOf({ agent, grid }: AgentContext, { cells, costs, parents }: Flood): number[] {
  const turns: number[] = [];
  for (let i = 0; i < cells.length; i++) {
    turns[i] =
      costs[i] > FIRST_STRETCH
        ? turns[parents[i]]
        : (1 - cos(bearing(agent.position, centreOf(grid, cells[i])) - agent.facing)) / 2;
  }
  return turns;
}

function squared(value: number): number {
  return value * value;
}
