// Doors and lamps that have been seen wrong, and which of a team goes to put each right.
import { checkChoice, findById } from "../../core/checks.js";
import { distance, isSamePlace, type Point } from "../../core/point.js";
import { isUnbroken } from "../../core/stepper.js";
import { clarityAt } from "../../sense/sight.js";
import { MOVED, OPEN_OR_ON } from "../../space/grid/remembered-grid.js";
import { isHunting } from "../beliefs/knowledge.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { noteUse } from "../movement/doors.js";
import { eyeAhead } from "../senses/sense.js";
import type { AgentState } from "../state.js";
import { isOnBeat } from "../time-slicing.js";
import { matesOf } from "./colleagues.js";

/** A door to shut, or the lamps that one switch puts right. */
export interface Chore {
  readonly source: "door" | "light";
  readonly ids: readonly string[];
  /** The door's nearest cell, or the switch. */
  readonly position: Point;
}

/** What has been done about one door or lamp. The record is dropped when that is seen to be right. */
export interface ChoreRecord {
  readonly source: Chore["source"];
  readonly id: string;
  /** Who last claimed it, and when. A claim lapses unless it is made on every tick. */
  agent: string;
  claimedAt: number;
  /** How often the game has been asked, and when it may be asked again. */
  tries: number;
  retryAt: number;
  /** Those who found no way there. */
  barred: { readonly agent: string; readonly until: number }[];
}

/** A door or a lamp that is remembered as wrong. */
interface Fault {
  readonly id: string;
  /** Where it is seen, and where it is put right. */
  readonly place: Point;
  readonly position: Point;
  readonly record: ChoreRecord | undefined;
  /** Whether somebody has dealt with it already. That may have worked out of sight, so only one who sees it goes again. */
  readonly wasTried: boolean;
}

const TICKS_PER_CHOICE = 6;
/** Nobody sets off from further than this from both the fault and its switch, in cells, unless it can see that far. */
const FURTHEST = 24;
/** The wait after a try that came to nothing, in seconds. It doubles each time that the game has been asked. */
const RETRY_SECONDS = 60;

/** The chore that it has claimed, or else one that it is the nearest of its team to. There is none during a hunt. */
export function choreOf(given: AgentContext, source: Chore["source"]): Chore | null {
  const context = inside(given);
  const { agent, knowledge, time } = context;
  if (knowledge.noticed.length + knowledge.openDoors.length === 0 || isHunting(knowledge)) return null;
  checkChoice("source", source, ["door", "light"]);
  const claimed = claimOf(context, agent);
  if (claimed ? claimed.source !== source : !isOnBeat(context, TICKS_PER_CHOICE)) return null;
  if (!isAble(agent, source)) return null;
  const faults = source === "door" ? doorFaults(context) : lightFaults(context);
  const chosen = faults
    .filter((fault) => (claimed ? fault.record === claimed : isFor(context, source, fault)))
    .sort((a, b) => distance(agent.position, a.position) - distance(agent.position, b.position))
    .at(0);
  if (!chosen) return null;
  const isWithIt = ({ position, record }: Fault): boolean =>
    isSamePlace(position, chosen.position) && time >= (record?.retryAt ?? 0);
  return { source, ids: faults.filter(isWithIt).map(({ id }) => id), position: chosen.position };
}

function claimOf({ knowledge, time }: Context, { id }: AgentState): ChoreRecord | undefined {
  return knowledge.rounds.chores.find(({ agent, claimedAt }) => agent === id && isUnbroken(claimedAt, time));
}

function isAble({ options }: AgentState, source: Chore["source"]): boolean {
  return (
    options.speed > 0 &&
    options.patrolSpeed > 0 &&
    (source === "door" ? options.closesDoors : options.switchesLights)
  );
}

/** Those that were evidence, and those that it, or an ally whom it saw, left open. */
function doorFaults(context: Context): Fault[] {
  const { agent, knowledge, engine } = context;
  const leftOpen = knowledge.openDoors.flatMap(({ door, seenAt }) => (seenAt === Infinity ? door : []));
  const leftInHunt = knowledge.rounds.shutInHunt.flatMap(({ door, until }) =>
    until === Infinity ? door : [],
  );
  const untried = [...noticedIds(context, "door"), ...leftInHunt.filter((id) => leftOpen.includes(id))];
  return [...new Set([...untried, ...leftOpen])].flatMap((id) => {
    const index = engine.doors.get(id)!;
    const { cells, shouldBe } = engine.grid.doors[index];
    if (shouldBe !== "closed" || !(knowledge.fittings[index] & OPEN_OR_ON)) return [];
    const place = cells.reduce((best, cell) =>
      distance(cell, agent.position) < distance(best, agent.position) ? cell : best,
    );
    const record = recordOf(context, "door", id);
    return { id, place, position: place, record, wasTried: Boolean(record?.tries) || !untried.includes(id) };
  });
}

/** A lamp that has been carried off is beyond its switch. */
function lightFaults(context: Context): Fault[] {
  const { doors, lights, lightIndex, lightHomes } = context.engine.grid;
  return noticedIds(context, "light").flatMap((id) => {
    const index = lightIndex.get(id)!;
    const { shouldBe, switch: position = lightHomes[index] } = lights[index];
    const state = context.knowledge.fittings[doors.length + index];
    if (state & MOVED || shouldBe !== (state & OPEN_OR_ON ? "off" : "on")) return [];
    const record = recordOf(context, "light", id);
    return { id, place: lightHomes[index], position, record, wasTried: Boolean(record?.tries) };
  });
}

function noticedIds({ knowledge }: Context, source: Chore["source"]): string[] {
  return knowledge.noticed.flatMap((noticed) => (noticed.source === source ? noticed.id : []));
}

function recordOf({ knowledge }: Context, source: Chore["source"], id: string): ChoreRecord | undefined {
  return knowledge.rounds.chores.find((record) => record.source === source && record.id === id);
}

function isFor(
  context: Context,
  source: Chore["source"],
  { id, place, position, record, wasTried }: Fault,
): boolean {
  const { agent, time } = context;
  const isFree = (who: AgentState): boolean =>
    Math.min(distance(who.position, place), distance(who.position, position)) <=
      Math.max(FURTHEST, who.options.sightRange) &&
    !record?.barred.some((bar) => bar.agent === who.id && time < bar.until);
  if (!isFree(agent) || (record && (isUnbroken(record.claimedAt, time) || time < record.retryAt)))
    return false;
  const mates = matesOf(context);
  // Whoever is going through a door closes it.
  if (source === "door" && [agent, ...mates].some(({ doors }) => doors.some(({ door }) => door === id)))
    return false;
  if (wasTried) return clarityAt(eyeAhead(context), place, 1, source === "light" ? 1 : undefined) > 0;
  const away = distance(agent.position, position);
  return !mates.some(
    (mate) =>
      mate.state === agent.state &&
      distance(mate.position, position) < away &&
      isAble(mate, source) &&
      isFree(mate) &&
      !claimOf(context, mate),
  );
}

/** Keeps team-mates away from a chore. Call it on every tick while the agent is at it. */
export function claimChore(context: AgentContext, chore: Chore): void {
  const own = inside(context);
  for (const record of recordsOf(own, chore))
    Object.assign(record, { agent: own.agent.id, claimedAt: own.time });
}

/** "asked" leaves the chore alone for a while. "barred" leaves it to a team-mate, since this agent found no way there. */
export function endChore(context: AgentContext, chore: Chore, outcome: "asked" | "barred"): void {
  const own = inside(context);
  const { agent, time } = own;
  checkChoice("outcome", outcome, ["asked", "barred"]);
  for (const record of recordsOf(own, chore)) {
    record.claimedAt = -Infinity;
    record.barred = record.barred.filter(({ until }) => time < until);
    if (outcome === "barred") record.barred.push({ agent: agent.id, until: time + RETRY_SECONDS });
    else record.retryAt = time + RETRY_SECONDS * (1 << Math.min(record.tries++, 16));
  }
}

function recordsOf(context: Context, { source, ids }: Chore): ChoreRecord[] {
  const { agent, knowledge } = context;
  return ids.map((id) => {
    const known = recordOf(context, source, id);
    if (known) return known;
    const record = { source, id, agent: agent.id, claimedAt: -Infinity, tries: 0, retryAt: 0, barred: [] };
    knowledge.rounds.chores.push(record);
    return record;
  });
}

/** Has it close the door that it stands beside, as it would after passing: soon, and only once the doorway is clear. */
export function closeDoor(context: AgentContext, id: string): void {
  const own = inside(context);
  const door = findById("door", own.engine.grid.doors, id);
  if (door.cells.some((cell) => distance(cell, own.agent.position) <= own.agent.options.radius + 2))
    noteUse(own, door, "passing");
}
