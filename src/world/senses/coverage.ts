// When each part of the level was last seen, by an agent or by those who share its belief. Roaming goes by it.
import { checkPoint } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { createEye, viewOf } from "../../sense/sight.js";
import { cellAt } from "../../space/grid/cells.js";
import { forgetStalest, lastSeen, markSeen } from "../../space/sight/seen-map.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { isOnBeat } from "../time-slicing.js";
import { matesOf } from "../verbs/colleagues.js";

const TICKS_PER_LOOK = 10;
/** In cells. What is further off is not noted, which bounds the work of a look. */
const FURTHEST_LOOK = 32;
/** A cell that has never been seen counts as last seen this many seconds before the world began. */
const NEVER_SECONDS = 60;
/** So many blocks are remembered, or so many for each of a team if that is more. The rest count as never seen. */
const MOST_BLOCKS = { inAll: 1024, each: 128 };
const TICKS_PER_FORGETTING = 300;

export function noteCoverage(context: Context): void {
  const { agent, knowledge, engine, archetype, time } = context;
  const { seen } = knowledge.rounds;
  if (!seen || !isOnBeat(context, TICKS_PER_LOOK)) return;
  const { options } = agent;
  const sight = options.sightRange > FURTHEST_LOOK ? { ...options, sightRange: FURTHEST_LOOK } : options;
  const eye = createEye(engine.grid, agent.position, agent.facing, sight, archetype.lineOfSight);
  const { cells } = viewOf(eye);
  markSeen(engine.grid, seen, [cellAt(engine.grid, agent.position), ...cells], time);

  if (!isOnBeat(context, TICKS_PER_FORGETTING)) return;
  const mates = matesOf(context);
  if (mates.every(({ serial }) => serial >= agent.serial))
    forgetStalest(seen, Math.max(MOST_BLOCKS.inAll, MOST_BLOCKS.each * (mates.length + 1)));
}

/** About how long the cell with this index has gone unseen by the agent and its team-mates. Their looks are noted from the first call on. */
export function secondsUnseen(context: AgentContext, cell: number): number {
  const { knowledge, engine, time } = inside(context);
  return time - (lastSeen(engine.grid, (knowledge.rounds.seen ??= {}), cell) ?? -NEVER_SECONDS);
}

/** Counts a place as seen now, as when the agent has got as near to it as it can. */
export function noteSeen(context: AgentContext, place: Point): void {
  const { knowledge, engine, time } = inside(context);
  checkPoint("place", place);
  markSeen(engine.grid, (knowledge.rounds.seen ??= {}), [cellAt(engine.grid, place)], time);
}
