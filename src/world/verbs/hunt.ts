// The verbs of a kind with a belief: whom to search for, where they may be, leads, and hiding places.
import { beliefAround } from "../../believe/occupancy/beliefs.js";
import { likeliestCell } from "../../believe/occupancy/map.js";
import type { OccupancyModel } from "../../believe/occupancy/model.js";
import { observeVacant } from "../../believe/occupancy/observe.js";
import { checkNumber, findById } from "../../core/checks.js";
import { hypot } from "../../core/maths.js";
import { HINT_LIMITS } from "../../core/percept.js";
import { distance, type Point } from "../../core/point.js";
import { isUnbroken, TICK_SECONDS } from "../../core/stepper.js";
import type { Status } from "../../decide/behavior.js";
import { clarityAt } from "../../sense/sight.js";
import { centreOf, pointOn } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { moveBody } from "../../space/paths/body.js";
import { canTouch, crossesEdge } from "../../space/sight/line-of-sight.js";
import { huntUntil, isHunting, modelFor, startTrack, trackOf, usualSuspectOf } from "../beliefs/knowledge.js";
import { noteEmptyNoise } from "../beliefs/signs.js";
import { type AgentContext, inside } from "../context.js";
import { walkTo } from "../movement/walk-to.js";
import { eyeAhead } from "../senses/sense.js";
import { reachOf } from "../senses/watch.js";
import type { Track } from "../state.js";
import { emit } from "./act.js";
import { teamMates } from "./colleagues.js";
import { quarryOf } from "./quarry.js";

/** A target is expected to keep its course for at most so many seconds, at no more than so many cells a second. */
const LONGEST_LEAD = 1.5;
const FASTEST = 10;

/** The hunt that it should join, if any. Of several, the one that the fewest team-mates are on; then its own; then the nearest. */
export function huntOf(context: AgentContext): Readonly<Track> | undefined {
  const { agent, knowledge } = context;
  const { tracks } = knowledge;
  if (tracks.length === 1 && tracks[0].isHunted) return tracks[0];
  const hunts = tracks.filter((track) => track.isHunted);
  const mates = hunts.length > 1 ? teamMates(context) : [];
  const hunters = (track: Track): number =>
    mates.filter(({ claim }) => claim?.target === track.target).length;
  const isOwn = (track: Track): number => Number(agent.claim?.target === track.target);
  const away = (track: Track): number => distance(agent.position, track.lastKnown);
  return hunts.sort((a, b) => hunters(a) - hunters(b) || isOwn(b) - isOwn(a) || away(a) - away(b)).at(0);
}

/** Where it takes a target to be: where it is seen, else the likeliest cell of a hunt, else what it is looking into. */
export function believedPosition(context: AgentContext): Point | null {
  const { agent, knowledge, engine } = inside(context);
  const quarry = quarryOf(context);
  if (quarry) return quarry.lastKnown;
  if (!isHunting(knowledge)) return agent.lead?.position ?? null;
  const { belief, lastKnown } = huntOf(context)!;
  const cell = likeliestCell(engine.grid, belief);
  return cell < 0 ? lastKnown : centreOf(engine.grid, cell);
}

/** Where a target in sight will be by the time that this agent could get there, if it keeps its course along the walls. */
export function interceptOf({ agent, grid }: AgentContext, { lastKnown, velocity }: Readonly<Track>): Point {
  const seconds = Math.min(LONGEST_LEAD, distance(agent.position, lastKnown) / agent.options.speed || 0);
  const share = seconds * Math.min(1, FASTEST / hypot(velocity.x, velocity.y));
  return moveBody(grid, lastKnown, { x: velocity.x * share, y: velocity.y * share });
}

/** What it assumes about the target of a track, for `chooseViewpoint` and the like. Do not keep it beyond this tick. */
export function modelOf(context: AgentContext, { faction }: Pick<Track, "faction">): OccupancyModel {
  const { engine, knowledge } = inside(context);
  return modelFor(engine, knowledge, faction);
}

/** How well it sees a place now, from 0 to 1. */
export function clarityOf(context: AgentContext, place: Point): number {
  const own = inside(context);
  return distance(own.agent.position, place) > own.agent.options.sightRange
    ? 0
    : clarityAt(eyeAhead(own), place);
}

/** Notes that it has got to its lead. */
export function reachLead(context: AgentContext): void {
  const { agent, time } = inside(context);
  if (agent.lead) agent.lead.reachedAt = time;
}

/**
 * Ends the agent's interest in its lead. After `reachLead`, this counts as a false alarm, which weakens the next such
 * noise from there.
 */
export function dropLead(context: AgentContext): void {
  const { agent } = inside(context);
  const { lead } = agent;
  if (lead?.target === null && lead.reachedAt !== null)
    noteEmptyNoise(inside(context), lead.cause, lead.position);
  agent.lead = null;
}

/** Starts a search of the floor within a walk of `radius` cells from a place, for nobody in particular. */
export function searchArea(context: AgentContext, position: Point, radius: number, seconds: number): void {
  const { knowledge, engine, archetype, time } = inside(context);
  checkNumber("radius", radius, 0, HINT_LIMITS.radius);
  checkNumber("seconds", seconds, 0);
  const faction = usualSuspectOf(archetype.faction);
  const belief = beliefAround(modelFor(engine, knowledge, faction), position, radius);
  const lastKnown = pointOn(engine.grid, position);
  const track = trackOf(knowledge, null) ?? startTrack(knowledge, null, faction, belief, lastKnown);
  Object.assign(track, { faction, belief, lastKnown });
  huntUntil(track, time + seconds, "hint", false);
}

/** Drops its lead, and every track of a target that is out of sight. Those that team-mates share are left to them. */
export function abandonHunts(context: AgentContext): void {
  const { agent, knowledge, archetype, time } = inside(context);
  agent.lead = null;
  if (teamMates(context).length > 0) return;
  knowledge.tracks = knowledge.tracks.filter(
    ({ spottedAt }) => time - spottedAt <= archetype.kind.options.loseSeconds,
  );
}

/**
 * Walks to a hiding place, takes `openSeconds` to open it, and looks inside. Call it on every tick until it is no longer
 * "running". Anybody inside is spotted, and otherwise the place is ruled out. It fails if it cannot get there.
 */
export function openHidingPlace(context: AgentContext, id: string): Status {
  const { agent, knowledge, engine, time } = inside(context);
  const { position } = findById("hiding place", engine.grid.hidingPlaces, id);
  const reach = reachOf(inside(context));
  if (distance(agent.position, position) > reach || isWalledOff(engine.grid, agent.position, position))
    return walkTo(context, position, { within: reach - 0.5 }) === "running" ? "running" : "failure";
  const spent =
    agent.opening?.id === id && isUnbroken(agent.opening.lastAt, time) ? agent.opening.seconds : 0;
  const seconds = spent + TICK_SECONDS;
  agent.opening = { id, seconds, lastAt: time };
  if (seconds <= agent.options.openSeconds) return "running";
  if (agent.lookingInto !== id) {
    agent.lookingInto = id;
    emit(context, "opened", { hidingPlace: id, position });
    return "running";
  }
  if (seconds <= agent.options.openSeconds + 2 * TICK_SECONDS) return "running";
  for (const track of knowledge.tracks)
    if (track.spottedAt < time) observeVacant(modelFor(engine, knowledge, track.faction), track.belief, id);
  agent.lookingInto = agent.opening = null;
  return "success";
}

/** Whether two places that are within reach of each other have a thin wall between them. */
function isWalledOff(grid: Grid, from: Point, to: Point): boolean {
  return grid.space ? !canTouch(grid, from, to) : crossesEdge(grid, from, to);
}
