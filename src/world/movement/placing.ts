// Where a body is, as opposed to where it is going.
import { checkList, checkObject, checkPoint, checkTexts } from "../../core/checks.js";
import { InputError, quotePoint, refuseUnknown } from "../../core/input-error.js";
import { distance, planDistance, type Point } from "../../core/point.js";
import { areaAt, areaLabels, nearestOpen, nearestStandable } from "../../space/grid/areas.js";
import { checkHeight, isBlocked, isInside, pointOn } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { clearanceAt, onFloor, walkOverTo } from "../../space/paths/body.js";
import { ROUNDING } from "../../space/paths/body-radius.js";
import type { Context } from "../context.js";
import type { Engine } from "../engine.js";
import type { AgentState } from "../state.js";
import { placeBody } from "./body.js";

/**
 * Where an agent really is, when your game moves it. Its `velocity` avoids others for the next 1/30 s, so below about
 * 20 frames a second such agents can overlap.
 */
export interface Placement {
  readonly id: string;
  readonly position: Point;
}

/** In metres: how far into the floor feet may be, after a move that is no longer than this. */
const SUNK = 0.5;

export function checkPlacements({ grid, member, byId }: Engine, given: readonly Placement[]): void {
  checkList(`${member}s`, given);
  given.forEach((placement, i) => {
    checkObject(`${member}s[${i}]`, placement);
    if (!byId.has(placement.id)) refuseUnknown(member, placement.id, [...byId.keys()]);
    checkPoint(`${member}s[${i}].position`, placement.position);
    checkHeight(grid, `${member}s[${i}].position`, placement.position);
  });
}

/** Starts a frame: those whom the game has placed are its to move, and the rest are ours. */
export function placeAgents({ grid, contexts }: Engine, given: readonly Placement[]): void {
  const placed = given.length > 0 ? new Map(given.map(({ id, position }) => [id, position])) : null;
  for (const { agent, archetype } of contexts) {
    const position = placed?.get(agent.id);
    agent.isDriven = position !== undefined;
    agent.wedgedAt =
      position && archetype.has.body && isBlocked(grid, position) ? pointOn(grid, position) : null;
    agent.isPlaceStale = false;
    if (!position) continue;
    if (agent.climb?.ride) agent.climb = null;
    agent.position = archetype.has.body
      ? freePlace(grid, agent, outOfFloor(grid, agent, position))
      : pointOn(grid, position);
    agent.before.position = agent.position;
  }
}

/** Starts an agent's tick. */
export function prepareBody({ agent, body, engine, archetype }: Context): void {
  if (archetype.has.body) {
    placeBody(body);
    if ((body.room === 0 || !isInside(engine.grid, agent.position)) && !agent.climb?.ride) {
      agent.position = freePlace(engine.grid, agent, agent.position);
      placeBody(body);
    }
  }
  agent.before.position = agent.position;
  agent.before.facing = agent.facing;
}

/** The game's physics may sink a body's feet into a stair. That must not put it on the floor beneath. */
function outOfFloor(grid: Grid, { position: last }: AgentState, position: Point): Point {
  const floor = grid.space && planDistance(last, position) < SUNK ? walkOverTo(grid, last, position) : null;
  return floor && floor.z! > position.z! && floor.z! < position.z! + SUNK ? floor : pointOn(grid, position);
}

/** Somebody who is knocked into a wall, or has one close on them, comes out on their own side if that is near. */
function freePlace(grid: Grid, body: AgentState, position: Point): Point {
  if (!isBlocked(grid, position)) return position;
  const nearest = nearestOpen(grid, position) ?? position;
  const area = areaAt(grid, body.position);
  if (area === 0 || areaAt(grid, nearest) === area) return nearest;
  const labels = areaLabels(grid);
  const ownSide = nearestOpen(grid, position, (cell) => labels[cell] === area);
  return ownSide && distance(ownSide, position) < distance(nearest, position) + 2 ? ownSide : nearest;
}

/** Throws an `InputError` that mentions `name`, unless the position is a point on the map. */
export function checkOnMap(grid: Grid, name: string, position: Point): void {
  checkPoint(name, position);
  checkHeight(grid, name, position);
  if (isInside(grid, position)) return;
  throw new InputError(
    `${name} is ${quotePoint(position)}, off the ${grid.width} × ${grid.height} map. ` +
      "Give it in cells: level.toCells converts pixels.",
  );
}

/** A place that was given, or the nearest floor if it is in a wall or a closed door, as an exit often is. */
export function standingPlace(grid: Grid, name: string, place: Point): Point {
  checkOnMap(grid, name, place);
  return onFloor(grid, nearestStandable(grid, place));
}

/**
 * Throws an `InputError` that mentions `name`, unless the position is on the map and outside walls and closed doors.
 */
export function checkFooting(grid: Grid, name: string, position: Point): void {
  checkOnMap(grid, name, position);
  if (!isBlocked(grid, position)) return;
  throw new InputError(
    grid.space
      ? `${name} is ${quotePoint(position)}, where there is no open floor. nearestOpen finds some.`
      : `${name} is ${quotePoint(position)}, inside a wall or a closed door. Put it on open floor.`,
  );
}

export function checkRoom(grid: Grid, name: string, position: Point, radius: number): void {
  const room = clearanceAt(grid, position, radius);
  if (room >= radius - ROUNDING) return;
  throw new InputError(
    `${name} has a radius of ${radius}, but ${quotePoint(position)} is ${room.toFixed(2)} from a wall or a closed door. Put it where it has room.`,
  );
}

export function checkKeys(grid: Grid, name: string, keys: readonly string[]): void {
  checkTexts(name, keys);
  if (keys.length === 0) return;
  const known = [...new Set(grid.doors.flatMap(({ key }) => key ?? []))];
  for (const key of keys) if (!known.includes(key)) refuseUnknown("key", key, known);
}
