// Roles in a chase. The nearest runs straight at the target, some cover the level's exits, and some come at it another way.
import { copyPoint, distance, type Point } from "../../core/point.js";
import { cellAt, cellsAround, centreOf } from "../../space/grid/cells.js";
import { findPath, type Path } from "../../space/paths/find-path.js";
import { bark } from "../barks/bark.js";
import type { Context } from "../context.js";
import { isOnSameFloor } from "../movement/body.js";
import { walkerOf } from "../movement/plan-path.js";
import type { Track } from "../state.js";
import { interceptOf } from "../verbs/hunt.js";
import { quarryOf } from "../verbs/quarry.js";
import { coverExits } from "./exit-cover.js";
import { canRespond, nearestFirst } from "./responders.js";
import { assign, hasRole } from "./roles.js";

const MOST_FLANKERS = 2;
/** In cells from the target: nobody flanks from nearer or further. */
const FLANKING = { nearest: 3.5, furthest: 24 };
/** What a cell beside another chaser's way costs a flanker, in cells. */
const TRODDEN_COST = 2;
/** A way round may be so many `times` as long as the straight one, and so many `cells` more. */
const DETOUR = { times: 1.5, cells: 4 };
/** Two ways differ where they are this many cells apart. */
const APART = 1.9;
/** So that it does not dither, a flanker stays one for so many seconds, and keeps to a way round for up to so many. */
const COMMITTED_SECONDS = { role: 2, wayRound: 6 };
const MOST_NODES = 1500;

export function assignChase(team: readonly Context[]): void {
  const quarries = team.map((member) => quarryOf(member));
  for (const track of new Set(quarries)) {
    // A kind with a shorter `loseSeconds` has lost the target already. It keeps its role until the search begins.
    if (!track) continue;
    const party = team.filter((_, i) => quarries[i] === track);
    const { options, exits } = party[0].archetype.kind;
    const hasRoles = options.roles && party.length > 1;
    const [first, ...rest] = nearestFirst(
      hasRoles ? coverExits(party, exits, track) : party,
      track.lastKnown,
    );
    const ways = hasRoles && rest.length > 0 ? [wayTo(first, track.lastKnown).points] : [];
    assign(first, "chaser");
    rest.forEach((member, i) => {
      if (!hasRoles || i >= MOST_FLANKERS || !flank(member, track, ways)) assign(member, "chaser");
    });
  }
}

/** Whether it is still on its way round. It has said that it will go, so it does, even if the target is lost meanwhile. */
export function isGoingRound(member: Context): boolean {
  const { assignment, position } = member.agent;
  if (!hasRole(member, "flanker") || !assignment!.position) return false;
  return (
    member.time < assignment!.since + COMMITTED_SECONDS.wayRound &&
    distance(position, assignment!.position) > APART
  );
}

/** Makes it a flanker if it has a way to the target that the others are not taking, and adds that to `ways`. */
function flank(member: Context, track: Track, ways: (readonly Point[])[]): boolean {
  const { agent, time } = member;
  const away = distance(agent.position, track.lastKnown);
  if (!canRespond(member) || away < FLANKING.nearest || away > FLANKING.furthest) return false;
  if (
    hasRole(member, "flanker") &&
    time < agent.assignment!.since + COMMITTED_SECONDS.role &&
    !agent.assignment!.position
  )
    return true;

  const aim = interceptOf(member, track);
  const straight = wayTo(member, aim);
  if (straight.status !== "found") return false;
  const trodden = cellsBeside(member, ways.flat());
  const shared = straight.points.filter((point) => trodden.has(cellAt(member.grid, point)));
  if (shared.length < straight.points.length / 2) {
    ways.push(straight.points);
    assign(member, "flanker");
    return true;
  }

  const round = wayTo(member, aim, trodden);
  const gaps = round.points.map((point) =>
    Math.min(...straight.points.map((other) => distance(point, other))),
  );
  const widest = gaps.lastIndexOf(Math.max(...gaps));
  const isShort = round.status === "found" && round.length <= DETOUR.times * straight.length + DETOUR.cells;
  if (!isShort || gaps[widest] < APART) return false;
  ways.push(round.points);
  assign(member, "flanker", { position: copyPoint(round.points[widest]) });
  bark(member, "flank", { target: track.target ?? undefined });
  return true;
}

function wayTo(member: Context, goal: Point, trodden?: ReadonlySet<number>): Path {
  const { grid, agent } = member;
  const walker = walkerOf(member);
  const extraCost = (x: number, y: number, cell: number): number =>
    (walker.extraCost?.(x, y, cell) ?? 0) + (trodden!.has(cell) ? TRODDEN_COST : 0);
  return findPath(grid, agent.position, goal, {
    maxNodes: MOST_NODES,
    ...walker,
    ...(trodden && { extraCost }),
  });
}

function cellsBeside({ grid }: Context, points: readonly Point[]): Set<number> {
  const isBeside = (cell: number, { z = 0 }: Point): boolean => isOnSameFloor(z, centreOf(grid, cell).z ?? 0);
  return new Set(
    points.flatMap((point) => cellsAround(grid, point, 1).filter((cell) => isBeside(cell, point))),
  );
}
