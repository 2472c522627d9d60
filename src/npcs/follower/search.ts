// Frontier search for a lost leader. Each place that it has not seen since is weighed by how well it fits the way that
// they were going, and it heads for the edge of the seen ground that has the most weight behind it.
import { exp } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import { placeName } from "../../core/trace.js";
import { viewOf } from "../../sense/sight.js";
import { areaOf, cellAt, centreOf } from "../../space/grid/cells.js";
import { type Flood, flood } from "../../space/paths/flood.js";
import { lastSeen, markSeen } from "../../space/sight/seen-map.js";
import { eyeAt, isOnBeat, spendWork, takeTurn, walkerOf } from "../../world/index.js";
import { seesLeader } from "./leader.js";
import type { FollowerContext, Search } from "./state.js";

const TICKS_PER_LOOK = 6;
/** The leader is looked for within a walk that starts at `least` cells and grows by `speed` a second. */
const REACH = { least: 6, speed: 5, most: 60 };
/** A place is a third as likely for every so many cells that the leader would have gone out of their way to it. */
const DETOUR_SCALE = 1.5;
/** Beyond this many cells, a place has the detour of the one before it. */
const DETOUR_RANGE = 24;
/** The weight of a place that they would have had to turn back for. */
const TURNED_BACK = 0.02;
/** The cells of walking that choosing and looking are worth. */
const OVERHEAD = 6;
/** An edge within `cells` of the one that it is heading for counts so many times more. */
const LOYALTY = { cells: 4, factor: 2 };
/** In seconds. A search that has gone on for long changes its mind less often. */
const CHOICE_SECONDS = { least: 0.3, most: 2, share: 0.15 };
/** With nowhere left to look, it waits so many seconds before it starts again from where it stands. */
const REST_SECONDS = 6;
const LEADER = { isPlayer: true, opensDoors: true };

/** While the leader is out of sight, it notes where it has looked. */
export function noteLooks(context: FollowerContext): void {
  const { grid, agent, time } = context;
  const { memory, position } = agent;
  if (!memory.isBehind || seesLeader(context) || memory.fix?.hidingPlace || memory.order !== "follow") return;
  const isRested = time >= (memory.search?.restUntil ?? Infinity);
  const isNew = !memory.search || isRested;
  if (isNew) {
    const from = isRested ? position : (memory.fix?.position ?? position);
    if (isRested) memory.trail = [];
    memory.search = { from, seen: {}, target: null, chooseAt: time, restUntil: null };
  }
  if (isNew || isOnBeat(context, TICKS_PER_LOOK))
    markSeen(
      grid,
      memory.search!.seen,
      viewOf(eyeAt(context, position), memory.fix?.isCrouching ? 0.5 : 1).cells,
      0,
    );
}

/** Where to look next. Null if it has looked everywhere that the leader can have got to. */
export function placeToLook(context: FollowerContext, search: Search): Point | null {
  const { agent, time, trace } = context;
  if (time < search.chooseAt || !takeTurn(context, 0)) return search.target;
  const age = time - (agent.memory.fix?.time ?? 0);
  const reach = Math.min(REACH.most, REACH.least + age * REACH.speed);
  const { least, most, share } = CHOICE_SECONDS;
  const target = (search.target = bestFrontier(context, search, reach));
  search.chooseAt = time + Math.min(most, least + age * share);
  if (!target && reach === REACH.most) search.restUntil = time + REST_SECONDS;
  if (target)
    trace?.({
      stage: "chose",
      part: "search",
      label: "frontier",
      says: `looks next at ${placeName(target)}, which leads to the likeliest places that it has not seen`,
      draw: { shape: "point", at: target },
    });
  return target;
}

/** It has got to the place that it meant to look at, or cannot. */
export function ruleOutTarget({ grid, time }: FollowerContext, search: Search): void {
  markSeen(grid, search.seen, [cellAt(grid, search.target!)], 0);
  search.chooseAt = time;
}

function bestFrontier(context: FollowerContext, { from, seen, target }: Search, reach: number): Point | null {
  const { grid, agent } = context;
  const reached = flood(grid, [from], { maxCost: reach, ...LEADER });
  const { cells, parents } = reached;
  const detours = detoursTo(context, reached);
  const maxCost = Math.min(REACH.most, reach + distance(agent.position, from)) + REACH.least;
  const walks = costsByCell(flood(grid, [agent.position], { maxCost, ...walkerOf(context) }));
  spendWork(context, cells.length + walks.size);
  const isUnseen = cells.map((cell) => lastSeen(grid, seen, cell) === undefined);

  const weights = cells.map(() => 0);
  let [best, highest]: [Point | null, number] = [null, 0];
  for (let i = cells.length - 1; i >= 0; i--) {
    if (!isUnseen[i]) continue;
    weights[i] += areaOf(grid, cells[i]) * (TURNED_BACK + exp(-detours[i] / DETOUR_SCALE));
    const walk = walks.get(cells[i]);
    if (i > 0 && isUnseen[parents[i]]) weights[parents[i]] += weights[i];
    // Where it cannot go by the leader's way, the edge is where its own way joins theirs.
    const isEdge = i === 0 || !isUnseen[parents[i]] || !walks.has(cells[parents[i]]);
    if (!isEdge || walk === undefined) continue;
    const place = centreOf(grid, cells[i]);
    const loyalty = target && distance(target, place) < LOYALTY.cells ? LOYALTY.factor : 1;
    const score = (weights[i] * loyalty) / (walk + OVERHEAD);
    if (score > highest) [best, highest] = [place, score];
  }
  return best;
}

/** For each cell, how much longer the leader's way to it would be than the shortest from earlier on their trail. */
function detoursTo({ grid, agent }: FollowerContext, { cells, costs, parents }: Flood): number[] {
  const direct = costsByCell(
    flood(grid, agent.memory.trail.slice(0, 1), { maxCost: DETOUR_RANGE, ...LEADER }),
  );
  const walked = direct.get(cells[0]);
  const detours: number[] = [];
  cells.forEach((cell, i) => {
    const shortest = direct.get(cell);
    const isKnown = walked !== undefined && shortest !== undefined;
    detours[i] = isKnown ? Math.max(0, walked + costs[i] - shortest) : (detours[parents[i]] ?? 0);
  });
  return detours;
}

function costsByCell({ cells, costs }: Flood): Map<number, number> {
  return new Map(cells.map((cell, i) => [cell, costs[i]]));
}
