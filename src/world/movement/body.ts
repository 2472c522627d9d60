// An agent's body, as local avoidance works on it. It is filled from the agent on every tick and is never saved.
// Neighbours read it many times in a tick, so what they need is in this one object.
import { atan2, hypot } from "../../core/maths.js";
import { type Point, riseBetween } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { cellAt, roomAround } from "../../space/grid/cells.js";
import type { Context } from "../context.js";
import type { Vector } from "./half-planes.js";

/** Its `x` and `y` are where the others must take it to be: where it started, until its step is taken. */
export interface Body extends Vector {
  readonly context: Context;
  /** The height of its feet, which is 0 on a flat level. */
  z: number;
  radius: number;
  /** The other bodies that are near enough to matter in this tick. */
  readonly neighbours: Body[];
  /** Its velocity in the last tick. */
  readonly velocity: Vector;
  /** The direction of its desired velocity as a unit vector, or zero. `angle` is the same direction in radians. */
  readonly heading: Vector;
  angle: number;
  /** In cells: the step that it wants after swerving, the step that it is allowed, and the longest that it can make. */
  readonly wanted: Vector;
  readonly step: Vector;
  longest: number;
  rank: number;
  stage: "waiting" | "asking" | "taken";
  /** No wall or closed door is nearer than this many cells. It was found for a cell, at a revision of the grid. */
  room: number;
  cell: number;
  revision: number;
}

/** Walls are looked for up to this many cells away. Most checks of a walker's way can be skipped with so much room. */
const MOST_ROOM = 2;

/** In metres. It is less than the headroom of any storey. */
const SAME_FLOOR = 1.5;

export function createBody(context: Context): Body {
  const { position, options } = context.agent;
  return {
    x: position.x,
    y: position.y,
    z: position.z ?? 0,
    context,
    radius: options.radius,
    neighbours: [],
    velocity: { x: 0, y: 0 },
    heading: { x: 0, y: 0 },
    angle: 0,
    wanted: { x: 0, y: 0 },
    step: { x: 0, y: 0 },
    longest: 0,
    rank: 0,
    stage: "taken",
    room: 0,
    cell: -1,
    revision: -1,
  };
}

/** Brings a body to where its agent is. */
export function placeBody(body: Body): void {
  const { agent, engine } = body.context;
  const { grid } = engine;
  body.x = agent.position.x;
  body.y = agent.position.y;
  body.z = agent.position.z ?? 0;
  body.radius = agent.options.radius;
  body.longest = agent.options.speed * TICK_SECONDS;
  const cell = cellAt(grid, agent.position);
  if (cell === body.cell && grid.revision === body.revision) return;
  body.cell = cell;
  body.revision = grid.revision;
  body.room = roomAround(grid, cell, MOST_ROOM);
}

/** Whether it has nowhere to walk. One who is as near to its goal as it can get keeps its path, but has finished it. */
export function isAtRest({ context }: Body): boolean {
  const { path } = context.agent;
  return path === null || (!path.isComplete && path.next === path.points.length);
}

/** From its centre. */
export function distanceTo(body: Body, { x, y, z = body.z }: Point): number {
  const across = hypot(x - body.x, y - body.y);
  return z === body.z ? across : hypot(across, riseBetween(body.z, z));
}

/** Whether bodies whose feet are at these heights could bump into each other. */
export function isOnSameFloor(z: number, other: number): boolean {
  return Math.abs(z - other) < SAME_FLOOR;
}

/** From centre to centre. */
export function gapBetween(a: Body, b: Body): number {
  return hypot(b.x - a.x, b.y - a.y);
}

/** The angle is worked out only when the direction changes. */
export function setHeading(body: Body, { x, y }: Point): void {
  const { heading } = body;
  const pace = hypot(x, y) || 1;
  if (heading.x === x / pace && heading.y === y / pace) return;
  heading.x = x / pace;
  heading.y = y / pace;
  body.angle = atan2(heading.y, heading.x);
}
