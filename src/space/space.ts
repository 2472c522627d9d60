// The seam between a level's geometry and everything that uses it.
//
// Senses, belief, search and movement know a level as numbered cells, and ask the functions of this folder about them:
// `cellAt`, `canSee`, `moveBody`, `flood` and so on. On a flat grid, `grid.space` is null and each function runs the
// flat code beside it, so a 2D game makes no indirect call and bundles only what it uses. On a 3D level, each function
// passes the question to the member of `grid.space` that has its name. `layered/` implements them.
import type { Point } from "../core/point.js";
import type { Terrain } from "./grid/cells.js";
import type { Grid } from "./grid/grid.js";
import type { Frontier } from "./paths/frontier.js";
import type { Heuristic } from "./paths/heuristic.js";
import type { Box, Stops } from "./paths/obstacles.js";
import type { Path } from "./paths/retrace.js";
import type { Search, Walker } from "./paths/walker.js";
import type { Acoustics, SoundStep } from "./sound/acoustics.js";
import type { Zoning } from "./zones/zoning.js";

/** Distances are in metres, and a cell is about a square metre of floor. */
export interface Space {
  // Cells. They are numbered row by row through the squares of the plan, and a square may hold any number of them.

  /** The cell that a point is on or above, or -1 if there is none. */
  readonly cellUnder: (point: Point) => number;
  /** The nearest cell that is accepted, or -1. One on the point's own side of a wall or a floor counts as nearer. */
  readonly nearestCell: (point: Point, accept?: (cell: number) => boolean) => number;
  readonly centreOf: (cell: number) => Point;
  readonly firstCellAt: (x: number, y: number) => number;
  /** In square metres. */
  readonly areaOf: (cell: number) => number;
  /** The cells that are one step away, whatever the state of any door. */
  readonly neighboursOf: (cell: number) => Int32Array;
  /** Whether it has only sky above, and other floor below. */
  readonly isRoof: (cell: number) => boolean;
  /** Tells this geometry from any other. */
  readonly signature: number;
  /** The rooms that the floor divides into. */
  readonly rooms: Zoning;

  // Bodies and paths.

  readonly walkOver: (from: Point, dx: number, dy: number) => Point;
  readonly obstaclesNear: (grid: Terrain, point: Point, reach: number, stops?: Stops) => readonly Box[];
  readonly isSweepClear: (grid: Terrain, from: Point, to: Point, radius: number, stops?: Stops) => boolean;
  readonly roomAround: (grid: Terrain, cell: number, most: number) => number;
  /** Whether a straight walk comes within `margin` of a cell that `stops` it. Walls do not count. */
  readonly passesNear: (grid: Terrain, from: Point, to: Point, margin: number, stops: Stops) => boolean;
  /** The sum, over a straight walk, of each cell's rate times the distance that is walked in it. */
  readonly integrateAlong: (from: Point, to: Point, rateIn: (cell: number) => number) => number;
  readonly standingPlaceIn: (cell: number, radius: number) => Point;
  readonly offerSteps: (
    grid: Grid,
    frontier: Frontier,
    cell: number,
    walker: Search,
    goal?: Heuristic,
  ) => void;
  /** Turns a chain of cells into points that the body can walk straight between. Without `to`, it ends in the last cell. */
  readonly walkThrough: (
    grid: Grid,
    cells: readonly number[],
    from: Point,
    to: Point | null,
    walker: Walker,
  ) => Omit<Path, "status">;

  // Sight and sound.

  readonly canSee: (grid: Terrain, from: Point, to: Point) => boolean;
  readonly canTouch: (grid: Terrain, from: Point, to: Point) => boolean;
  readonly castRay: (grid: Terrain, from: Point, facing: number, range: number) => number;
  /** A cell that is not wanted is left out, which saves its ray. */
  readonly fieldOfView: (
    grid: Terrain,
    from: Point,
    range: number,
    into: number[],
    cone?: ViewCone,
    isWanted?: (cell: number) => boolean,
  ) => number[];
  /** How much is in view of a body of this height at a point, from 0 to 1. Without a height, it asks about the place. */
  readonly exposureOf: (grid: Terrain, cone: ViewCone, point: Point, height?: number) => number;
  /** Whether it is one of the cells, a few metres apart, that searchers try looking from. */
  readonly isViewpoint: (cell: number) => boolean;
  /** The mean length, up to `OUTLOOK`, of the lines of sight of somebody who crouches in a cell. */
  readonly outlookOf: (cell: number) => number;
  readonly isUnmuffled: (grid: Terrain, from: Point, to: Point) => boolean;
  /** Starts a sound field, and returns the function that offers the cells one step on from another. */
  readonly startSound: (
    grid: Grid,
    frontier: Frontier,
    listener: Point,
    acoustics: Acoustics,
    castsRays: boolean,
  ) => (cell: number, cost: number) => void;
  readonly soundStepsFrom: (cell: number, acoustics: Acoustics) => SoundStep[];

  // Belief. A window has a slot for each cell whose centre is inside its ring, in the order of the cells.

  readonly slotCountOf: (window: Window) => number;
  /** It is -1 for a cell that has none. */
  readonly slotOf: (window: Window, cell: number) => number;
  readonly cellInSlot: (window: Window, slot: number) => number;
  /** `cells` has the cell of each slot, or -1 for a slot that nothing may enter. `slotOf` gives -1 for a cell with no slot. */
  readonly flowAmong: (cells: Int32Array, slotOf: (cell: number) => number) => Flow;
}

/** A box of the plan, in whole squares. Its outermost ring of squares holds nothing, and may lie off the map. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** What limits a view besides walls. An `Eye` is one. */
export interface ViewCone {
  readonly position: Point;
  readonly ahead: Point;
  /** The cosine of the angle between `ahead` and the edge of the cone. */
  readonly edge: number;
  readonly sight: {
    readonly eyeHeight?: number;
    readonly verticalSightAngle?: number;
    readonly nearRange: number;
  };
}

/** Moves a quantity that is kept in slots from each cell to its neighbours. None of it is made or lost. */
export interface Flow {
  /** One step of diffusion between two layers of `count` slots, which start at `from` and `to`. */
  readonly diffuse: (values: Float32Array, from: number, to: number, count: number, rate: number) => void;
  /** Moves it `rate` metres away from the nearest of some points, and half as far when it is `halfDistance` from that. */
  readonly driftAway: (
    values: Float32Array,
    points: readonly Point[],
    rate: number,
    halfDistance: number,
  ) => void;
  /** The cells that have no slot, and are beside a slot that holds more than `least`. */
  readonly spills: (values: Float32Array, least: number) => number[];
}
