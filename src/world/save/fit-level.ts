// Fits a save to a level whose walls, doors, lamps, links or hiding places have been patched.
import { coverCells, normalise, slotOf } from "../../believe/occupancy/map.js";
import { InputError } from "../../core/input-error.js";
import { copyPoint, type Point } from "../../core/point.js";
import { isRecord } from "../../core/shape.js";
import { cellAt, flagsUnder, isBlocked, SOLID } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import type { LevelStamp } from "../../space/grid/level-stamp.js";
import { nearestOpen } from "../../space/grid/areas.js";
import { type FittingStates, fittingStatesOf } from "../../space/grid/remembered-grid.js";
import { canLeaveBy, isBarred } from "../../space/paths/passes.js";
import { ordersOf } from "../../space/paths/route-stop.js";
import type { RoutePoint } from "../../space/paths/spline-route.js";
import { fitHabits } from "../beliefs/habits.js";
import { standingAt } from "../movement/mover.js";
import { layRoute } from "../spawn.js";
import type { AgentState, Track } from "../state.js";
import { allKnowledge, type Restoration } from "./restoration.js";

const FITTINGS = { doors: "door", lights: "light", links: "link", hidingPlaces: "hiding place" } as const;
type Fitting = keyof typeof FITTINGS;

/**
 * Remaps what is stored by index, and drops each reference to a fitting that is gone.
 * Returns the agents whose trees have one in mind.
 */
export function fitFittings(restoration: Restoration, { layout }: LevelStamp): AgentState[] {
  const { grid, match, state, inbox, restarted } = restoration;
  const names = Object.keys(FITTINGS) as Fitting[];
  const ids = new Map(names.map((name) => [name, new Set<unknown>(grid[name].map(({ id }) => id))]));
  const exists = (name: Fitting, id: unknown): boolean => {
    if (id === null || id === undefined || ids.get(name)!.has(id)) return true;
    restarted.add(
      `A ${FITTINGS[name]} that agents had in mind is no longer in the level, and was forgotten.`,
    );
    return false;
  };

  const remap = fittingsMapper(restoration);
  state.fittings = remap(state.fittings);
  for (const knowledge of allKnowledge(restoration)) {
    knowledge.fittings = remap(knowledge.fittings);
    if (match.level === "patched") knowledge.deadEnds = [];
    knowledge.habits = knowledge.habits.map((habits) => fitHabits(grid, habits));
    knowledge.openDoors = knowledge.openDoors.filter(({ door }) => exists("doors", door));
    knowledge.noticed = knowledge.noticed.filter(
      ({ source, id }) => source === "object" || source === "post" || exists(`${source}s`, id),
    );
    knowledge.rounds.chores = knowledge.rounds.chores.filter(({ source, id }) => exists(`${source}s`, id));
    if (match.level === "patched") for (const track of knowledge.tracks) remapHidden(restoration, track);
  }
  const { buffer } = inbox;
  buffer.trails = buffer.trails.filter(({ hidingPlace }) => exists("hidingPlaces", hidingPlace));
  buffer.targets = buffer.targets.filter(({ hidingPlace }) => exists("hidingPlaces", hidingPlace));

  // An action may keep an id under any name. Earshot's own keep only a scored viewpoint's hiding place.
  const lost = names.flatMap((name) =>
    match.level === "patched"
      ? (layout?.[name] ?? []).flatMap((id, i) => (match[name][i] < 0 ? [[id, name]] : []))
      : [],
  );
  const gone = new Map(lost as [unknown, Fitting][]);
  const isGone = (part: unknown): boolean =>
    isRecord(part) && "gain" in part
      ? !exists("hidingPlaces", part.hidingPlace)
      : gone.has(part) && !exists(gone.get(part)!, part);
  return state.agents.filter((agent) => {
    if (match.level === "patched") agent.search = null;
    agent.doors = agent.doors.filter(({ door }) => exists("doors", door));
    agent.obstacles = agent.obstacles.filter(({ door }) => exists("doors", door));
    if (agent.path?.points.some(({ link }) => !exists("links", link))) agent.path = agent.climb = null;
    if (!exists("hidingPlaces", agent.hidingPlace)) agent.hidingPlace = null;
    if (!exists("hidingPlaces", agent.lookingInto)) agent.lookingInto = null;
    if (!exists("hidingPlaces", agent.opening?.id)) agent.opening = null;
    if (!exists("hidingPlaces", agent.claim?.viewpoint?.hidingPlace)) agent.claim = null;
    return hasPart(agent.behavior?.slots, isGone);
  });
}

function hasPart(data: unknown, passes: (part: unknown) => boolean): boolean {
  if (passes(data)) return true;
  return (isRecord(data) || Array.isArray(data)) && Object.values(data).some((part) => hasPart(part, passes));
}

/** A new door or lamp is remembered as it is. Equal memories become one array, so that they share their caches. */
function fittingsMapper({ grid, match }: Restoration): (saved: FittingStates) => FittingStates {
  const current = fittingStatesOf(grid);
  const indices = [
    ...match.doors,
    ...match.lights.map((index) => (index < 0 ? -1 : grid.doors.length + index)),
  ];
  const known = new Map<string, FittingStates>();
  return (saved) => {
    const key = saved.join("");
    if (!known.has(key)) {
      const states = current.slice();
      indices.forEach((index, old) => index >= 0 && (states[index] = saved[old]));
      known.set(key, states);
    }
    return known.get(key)!;
  };
}

/** If all of a belief was in hiding places that are gone, the target is looked for where it was last known to be. */
function remapHidden({ grid, match, restarted }: Restoration, track: Track): void {
  const hidden = new Float32Array(grid.hidingPlaces.length);
  let isLost = false;
  track.belief.hidden.forEach((mass, old) => {
    const index = match.hidingPlaces[old] ?? -1;
    if (index >= 0) hidden[index] = mass;
    else isLost ||= mass > 0;
  });
  const belief = (track.belief = { ...track.belief, hidden });
  if (!isLost) return;
  restarted.add("Belief in a hiding place that could not be found in the level was spread over the rest.");
  if (normalise(belief) > 0) return;
  const cell = cellAt(grid, outOfWalls(grid, track.lastKnown));
  coverCells(grid, belief, [cell]);
  belief.moving[slotOf(grid, belief, cell)] = 1;
}

/** Moves bodies and posts out of new walls, and has every path planned again. Returns those whose routes have changed. */
export function fitWalls(restoration: Restoration): AgentState[] {
  const { grid, definitions, state, restarted } = restoration;
  for (const post of state.factions.flatMap(({ posts }) => posts))
    Object.assign(post, { places: post.places.map((place) => outOfWalls(grid, place)) });
  return state.agents.filter((agent) => {
    if (!definitions.get(agent.kind)!.has.body) return false;
    agent.path = null;
    if (isBlocked(grid, agent.position) && !agent.climb?.ride) {
      const position = nearestOpen(grid, agent.position) ?? agent.position;
      Object.assign(agent, standingAt({ position, facing: agent.facing }));
      restarted.add("Agents who were inside a wall moved to the nearest open cell.");
    }
    if (isInWall(grid, agent.post.position)) {
      agent.post = { ...agent.post, position: outOfWalls(grid, agent.post.position) };
      restarted.add("Posts that were inside a wall moved to the nearest open cell.");
    }
    if (agent.route.every((point) => canGetTo(grid, point, agent))) return false;
    agent.route = routeThroughStops(restoration, agent);
    restarted.add("Routes that the patch blocks were laid again from their stops.");
    return true;
  });
}

function canGetTo(grid: Grid, point: RoutePoint, { passes }: AgentState): boolean {
  const cell = cellAt(grid, point);
  if (isInWall(grid, point) || isBarred(grid, cell, { passes })) return false;
  const exits = grid.exits.get(cell) ?? [];
  return (
    point.link === undefined ||
    exits.some((exit) => exit.link.id === point.link && canLeaveBy(exit, { passes }, true))
  );
}

/** If there is no way round them all, the route is only its stops, and the agent walks to those that it can reach. */
function routeThroughStops(restoration: Restoration, agent: AgentState): RoutePoint[] {
  const stops = agent.route.flatMap((point) =>
    point.isStop ? { ...copyPoint(outOfWalls(restoration.grid, point)), ...ordersOf(point) } : [],
  );
  try {
    return layRoute(restoration, stops, agent.options, agent, agent.id);
  } catch (error) {
    if (error instanceof InputError) return stops.map((stop) => ({ ...stop, isStop: true }));
    throw error;
  }
}

function isInWall(grid: Grid, point: Point): boolean {
  return (flagsUnder(grid, point) & SOLID) !== 0;
}

function outOfWalls(grid: Grid, point: Point): Point {
  return (isInWall(grid, point) && nearestOpen(grid, point)) || point;
}
