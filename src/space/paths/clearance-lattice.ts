// Where a body that is wider than a cell can stand, and step, by its clearance from obstacles. The nodes are half a cell
// apart, because the middle of a corridor two cells wide is on a border between cells.
import { hypot } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import { cellAt, centreOf, isInside, RESTRICTED, SHUT, SOLID } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { clearanceAt, isSweepClear, moveBody } from "./body.js";
import { ROUNDING } from "./body-radius.js";
import { type Box, gapFromPoint, obstaclesNear, type Stops } from "./obstacles.js";
import { stepTableOf } from "./step-tables.js";
import { canEnter, STEP_X, STEP_Y, STRAIGHT_STEPS, type Walker } from "./walker.js";

export interface Lattice {
  readonly grid: Grid;
  readonly walker: Walker;
  readonly radius: number;
  /** A door that the walker can open is no obstacle, and a cell for which it has no pass is one. */
  readonly stops: Stops;
  /** By node, the bits below. It is fetched when the first step is taken. */
  table: Uint16Array | null;
}

/** The offset from one node to another, in cells. */
export interface Step extends Point {
  readonly length: number;
}

const SPACING = 0.5;
/** Obstacles matter to a node from this far beyond the radius, in cells. It covers the longest step. */
const MARGIN = 0.85;
/** A slanting gap that is less than this many times the body's width may be too tight for the eight usual steps. */
const TIGHT = 1.1;
/** From the middle of a tight gap, steps of up to so many nodes each way are tried. */
const LONGEST_STEP = 4;

/** A node's entry has a bit for each usual step that the walls allow. */
const ALL_STEPS = 0xff;
const SURVEYED = 0x100;
const NEAR_TIGHT_GAP = 0x200;
/** A door or a cell that needs a pass is near, so the steps may depend on the walker. */
const NEAR_GATE = 0x400;
/** The usual steps, for each set of their bits. */
const STEP_SETS = /* @__PURE__ */ Array.from({ length: ALL_STEPS + 1 }, (_, bits) =>
  STEP_X.flatMap((x, step) => (bits & (1 << step) ? stepOf(x * SPACING, STEP_Y[step] * SPACING) : [])),
);

export function createLattice(grid: Grid, walker: Walker): Lattice {
  return {
    grid,
    walker,
    radius: walker.radius!,
    stops: (cell) => !canEnter(grid, cell, walker),
    table: null,
  };
}

export function nodeAt({ grid }: Lattice, { x, y }: Point): number {
  return ((y * 2 * grid.width + x) * 2) | 0;
}

export function pointOfNode({ grid }: Lattice, node: number): Point {
  const row = Math.floor(node / (2 * grid.width));
  return { x: (node - row * 2 * grid.width) * SPACING, y: row * SPACING };
}

/**
 * Of the nine nodes in and round the cell under a point, the nearest that has room for the body. If only the point
 * itself has room, it is the nearest node that the body can walk straight to.
 */
export function nodeNear({ grid, radius, stops }: Lattice, point: Point): Point | null {
  if (!isInside(grid, point)) return null;
  const centre = centreOf(grid, cellAt(grid, point));
  const nodes = [
    centre,
    ...STEP_X.map((x, i) => ({ x: centre.x + x * SPACING, y: centre.y + STEP_Y[i] * SPACING })),
  ];
  const hasRoom = (node: Point): boolean => clearanceAt(grid, node, radius, stops) >= radius - ROUNDING;
  const byDistance = (a: Point, b: Point): number => distance(a, point) - distance(b, point);
  const nearest = nodes.sort(byDistance).find(hasRoom);
  if (nearest || !hasRoom(point)) return nearest ?? null;
  return (
    nodesRound(centre)
      .sort(byDistance)
      .find((node) => isSweepClear(grid, point, node, radius, stops)) ?? null
  );
}

/** A walk may start too near a wall, and then starts where the body would be pushed to. */
export function startNear(lattice: Lattice, point: Point): Point | null {
  const { grid, radius, stops } = lattice;
  if (!isInside(grid, point) || stops(cellAt(grid, point))) return null;
  return nodeNear(lattice, point) ?? nodeNear(lattice, moveBody(grid, point, { x: 0, y: 0 }, radius));
}

/** The cells that a node is in or on the border of. */
export function cellsAt({ grid: { width } }: Lattice, { x, y }: Point): number[] {
  const cells: number[] = [];
  for (let row = Math.ceil(y - 1); row <= y; row++)
    for (let column = Math.ceil(x - 1); column <= x; column++) cells.push(row * width + column);
  return cells;
}

/** The steps that the body can walk straight from a node where it stands. */
export function stepsFrom(lattice: Lattice, node: number): readonly Step[] {
  const { grid, radius, stops } = lattice;
  const table = (lattice.table ??= stepTableOf(grid, radius, radius + MARGIN));
  const entry = (table[node] ||= surveyNode(lattice, pointOfNode(lattice, node)));
  if ((entry & (NEAR_TIGHT_GAP | NEAR_GATE)) === 0) return STEP_SETS[entry & ALL_STEPS];

  const from = pointOfNode(lattice, node);
  const isShutOut = (cell: number): boolean => (grid.flags[cell] & (SHUT | RESTRICTED)) !== 0 && stops(cell);
  if (!(entry & NEAR_TIGHT_GAP) && !someCellNear(lattice, from, isShutOut))
    return STEP_SETS[entry & ALL_STEPS];
  const near = obstaclesNear(grid, from, radius + MARGIN, stops);
  const longSteps = tightGaps(near, from, radius)
    .flatMap((middle) => (distance(middle, from) > 0 ? [middle] : nodesRound(from)))
    .filter((to) => isSweepClear(grid, from, to, radius, stops))
    .map((to) => stepOf(to.x - from.x, to.y - from.y));
  return [...STEP_SETS[usualSteps(near, from, radius)], ...longSteps];
}

function stepOf(x: number, y: number): Step {
  return { x, y, length: hypot(x, y) };
}

/** A node's entry in the step table. It looks only at walls, so it holds for every walker and every state of the doors. */
function surveyNode(lattice: Lattice, from: Point): number {
  const { grid, radius } = lattice;
  const { flags, doorIndex, restrictions } = grid;
  const near = obstaclesNear(grid, from, radius + MARGIN, (cell) => (flags[cell] & SOLID) !== 0);
  const isGate = (cell: number): boolean => (flags[cell] & RESTRICTED) !== 0 || doorIndex.has(cell);
  const hasGates = doorIndex.size > 0 || restrictions !== null;
  return (
    SURVEYED |
    usualSteps(near, from, radius) |
    (tightGaps(near, from, radius).length > 0 ? NEAR_TIGHT_GAP : 0) |
    (hasGates && someCellNear(lattice, from, isGate) ? NEAR_GATE : 0)
  );
}

/** Whether any of the cells that matter to a node passes a test. */
function someCellNear({ grid, radius }: Lattice, { x, y }: Point, test: (cell: number) => boolean): boolean {
  const reach = radius + MARGIN;
  const [right, bottom] = [Math.min(x + reach, grid.width - 1), Math.min(y + reach, grid.height - 1)];
  for (let row = Math.max(0, Math.floor(y - reach)); row <= bottom; row++)
    for (let column = Math.max(0, Math.floor(x - reach)); column <= right; column++)
      if (test(row * grid.width + column)) return true;
  return false;
}

/** A bit for each of the eight usual steps that keeps the body clear of these obstacles. */
function usualSteps(near: readonly Box[], from: Point, radius: number): number {
  const hasRoom = (x: number, y: number): boolean => {
    for (const box of near) if (gapFromPoint(box, x, y) < radius - ROUNDING) return false;
    return true;
  };
  let steps = 0;
  for (let step = 0; step < STEP_X.length; step++) {
    const x = from.x + STEP_X[step] * SPACING;
    const y = from.y + STEP_Y[step] * SPACING;
    // Corners are at whole numbers, so a step comes nearest to one at an end or, if it is diagonal, half-way.
    if (hasRoom(x, y) && (step < STRAIGHT_STEPS || hasRoom((from.x + x) / 2, (from.y + y) / 2)))
      steps |= 1 << step;
  }
  return steps;
}

/** The middles of the slanting gaps between two corners that the body only just fits. Each is a node. */
function tightGaps(boxes: readonly Box[], from: Point, radius: number): Point[] {
  if (boxes.length < 2) return [];
  const middles: Point[] = [];
  const corners: Point[] = [];
  for (const { left, top, right, bottom } of boxes) {
    for (let corner = 0; corner < 4; corner++) {
      const x = corner & 1 ? right : left;
      const y = corner & 2 ? bottom : top;
      if (hypot(x - from.x, y - from.y) < radius + MARGIN) corners.push({ x, y });
    }
  }
  for (const a of corners) {
    for (const b of corners) {
      const across = b.x - a.x;
      const down = Math.abs(b.y - a.y);
      // The eight usual steps go straight through an upright or a diagonal gap.
      if (across <= 0 || down === 0 || across === down) continue;
      const half = hypot(across, down) / 2;
      if (half < radius - ROUNDING || half > radius * TIGHT) continue;
      const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      if (boxes.every((box) => gapFromPoint(box, middle.x, middle.y) > half - ROUNDING)) middles.push(middle);
    }
  }
  return middles;
}

function nodesRound({ x, y }: Point): Point[] {
  const nodes: Point[] = [];
  for (let down = -LONGEST_STEP; down <= LONGEST_STEP; down++)
    for (let across = -LONGEST_STEP; across <= LONGEST_STEP; across++)
      nodes.push({ x: x + across * SPACING, y: y + down * SPACING });
  return nodes;
}
