// One model of how well a place is seen. It spots targets, and it rules out the cells where none was.
import { cos, hypot, lerp, sin } from "../core/maths.js";
import type { Options, Settings } from "../core/options.js";
import type { View } from "../core/percept.js";
import { distance, type Point, riseBetween } from "../core/point.js";
import { cellAt, cellsAround, centreOf, isInside, SOLID } from "../space/grid/cells.js";
import type { Grid } from "../space/grid/grid.js";
import { fieldOfView } from "../space/sight/field-of-view.js";
import { falloff, lightIn } from "../space/sight/light.js";
import { BODY_HEIGHT, EYE_HEIGHT } from "../space/sight/heights.js";
import { canSee } from "../space/sight/line-of-sight.js";
import type { Target } from "./truth.js";

/**
 * The cone of vision, and how light affects it.
 *
 * A target's exposure is its `visibility` times the light on it, where total darkness still leaves `darkSight`.
 * Exposure is at most 1. The target is seen inside the cone, along a clear line, up to `sightRange` × exposure. Its
 * clarity equals the exposure close up, and falls to a quarter of that at the limit.
 *
 * Within `nearRange` × visibility, a target is sensed all round and in any light, with a clarity of 0.3. Inside the
 * cone and within arm's reach, which is 1.25 cells, darkness is no cover.
 */
export const SIGHT_OPTIONS = {
  sightRange: {
    default: 12,
    min: 0,
    max: 256,
    unit: "cells",
    about: "How far a standing target is seen in full light.",
  },
  sightAngle: {
    default: Math.PI / 2,
    min: 0,
    max: 2 * Math.PI,
    unit: "radians",
    about: "The full width of the sight cone.",
  },
  verticalSightAngle: {
    default: (3 * Math.PI) / 4,
    min: 0,
    max: Math.PI,
    unit: "radians",
    about: "On a 3D level, the full height of the sight cone, half above the horizon and half below.",
  },
  eyeHeight: {
    default: EYE_HEIGHT,
    min: 0.05,
    max: 20,
    unit: "metres",
    about: "On a 3D level, how far its eyes are above the floor.",
  },
  nearRange: {
    default: 1.5,
    min: 0,
    max: 256,
    unit: "cells",
    about: "How near a target is sensed all round, in any light. Never more than sightRange.",
  },
  darkSight: {
    default: 0.3,
    min: 0,
    max: 1,
    unit: "",
    about: "The share of range and clarity that is left in total darkness.",
  },
} satisfies Options;

/** A value for each of `SIGHT_OPTIONS`. Those about height matter only on a 3D level. */
export type Sight = Omit<Settings<typeof SIGHT_OPTIONS>, Heights> &
  Partial<Pick<Settings<typeof SIGHT_OPTIONS>, Heights>>;
/** A flat level needs neither of these. */
type Heights = "eyeHeight" | "verticalSightAngle";

/**
 * A game's own test of what blocks the view, such as a 3D ray cast. Range, cone and light still apply.
 * `target` is whoever stands at `to`. Without one the question is about a place, and the answer must not
 * depend on how anybody really stands, or the NPC would learn what it has not seen.
 */
export type LineOfSight = (from: Point, to: Point, target?: Target) => boolean;

/** Clarity at the far end of the range, as a share of that close up. */
const FAR_CLARITY = 0.25;
/** The clarity of something that is sensed close by, outside the cone. */
export const NEAR_CLARITY = 0.3;

/** Somebody looking, at one moment. */
export interface Eye {
  readonly grid: Grid;
  readonly position: Point;
  readonly sight: Sight;
  readonly lineOfSight: LineOfSight | undefined;
  readonly ahead: Point;
  /** The cosine of the angle between `ahead` and the edge of the cone. */
  readonly edge: number;
  /** The radius of a torch that is imagined at the eye, or 0. It is for a grid that does not have the real one. */
  readonly torch: number;
}

/** Creates an eye for `spotTargets`, `clarityAt` and `viewOf`. With a `facing` of null, it looks all round. */
export function createEye(
  grid: Grid,
  position: Point,
  facing: number | null,
  sight: Sight,
  lineOfSight?: LineOfSight,
  torch = 0,
): Eye {
  const ahead = { x: cos(facing ?? 0), y: sin(facing ?? 0) };
  const edge = facing === null || sight.sightAngle >= 2 * Math.PI ? -2 : cos(sight.sightAngle / 2);
  return { grid, position, sight, lineOfSight, ahead, edge, torch };
}

/** How well something at a point is seen, from 0 for not at all to 1. */
export function clarityAt(eye: Eye, point: Point, visibility = 1, light?: number, target?: Target): number {
  const { grid, position, lineOfSight } = eye;
  if (!isInside(grid, point) || distance(position, point) > eye.sight.sightRange) return 0;
  const clarity = unblockedClarity(
    eye,
    point.x,
    point.y,
    grid.space ? riseBetween(position.z!, point.z!) : 0,
    visibility,
    light ?? (eye.torch > 0 ? torchlitIn(eye, cellAt(grid, point)) : lightIn(grid, cellAt(grid, point))),
  );
  if (clarity === 0) return 0;
  if (lineOfSight) return lineOfSight(position, point, target) ? clarity : 0;
  if (!grid.space) return canSee(grid, position, point) ? clarity : 0;
  const height = target && !target.hidingPlace ? (target.height ?? BODY_HEIGHT) : undefined;
  return clarity * grid.space.exposureOf(grid, eye, point, height);
}

/**
 * Every cell in which a target of this visibility would be seen, and how well.
 * On a 3D level, where each cell costs a ray, those that are not wanted may be left out. So are any beyond `furthest`.
 */
export function viewOf(
  eye: Eye,
  visibility = 1,
  isWanted?: (cell: number) => boolean,
  furthest = Infinity,
): View {
  const { grid, position, sight, lineOfSight, torch } = eye;
  const cells: number[] = [];
  const clarities: number[] = [];
  const { space } = grid;
  const range = Math.min(sight.sightRange, furthest);
  const exposed = lineOfSight
    ? cellsAround(grid, position, range)
    : (space?.fieldOfView(grid, position, range, [], eye, isWanted) ?? fieldOfView(grid, position, range));
  for (let i = 0; i < exposed.length; i++) {
    const cell = exposed[i];
    if (grid.flags[cell] & SOLID) continue;
    const light = torch > 0 ? torchlitIn(eye, cell) : lightIn(grid, cell);
    const column = cell % grid.width;
    const centre = space?.centreOf(cell);
    const clarity = centre
      ? unblockedClarity(eye, centre.x, centre.y, riseBetween(position.z!, centre.z!), visibility, light)
      : unblockedClarity(eye, column + 0.5, (cell - column) / grid.width + 0.5, 0, visibility, light);
    if (clarity === 0 || (lineOfSight && !lineOfSight(position, centreOf(grid, cell)))) continue;
    clarities.push(clarity);
    cells.push(cell);
  }
  return { cells, clarity: clarities };
}

/** The light in a cell that the eye can see, with that of its imagined torch. */
function torchlitIn({ grid, position, torch }: Eye, cell: number): number {
  return Math.min(1, lightIn(grid, cell) + falloff(distance(position, centreOf(grid, cell)), torch));
}

/** Darkness and a low stance both shorten the range and dim what is inside it. */
function unblockedClarity(
  eye: Eye,
  x: number,
  y: number,
  rise: number,
  visibility: number,
  light: number,
): number {
  const { sightRange, nearRange, darkSight } = eye.sight;
  const dx = x - eye.position.x;
  const dy = y - eye.position.y;
  const across = hypot(dx, dy);
  const away = rise === 0 ? across : hypot(across, rise);
  const exposure = Math.min(1, visibility * lerp(darkSight, 1, light));
  const reach = sightRange * exposure;
  const isInCone = reach > 0 && away <= reach && isAhead(eye, dx, dy, across);
  const stance = Math.min(1, visibility);
  return Math.max(
    isInCone ? exposure * lerp(1, FAR_CLARITY, away / reach) : 0,
    away < Math.min(nearRange, sightRange) * stance ? NEAR_CLARITY * stance : 0,
  );
}

/** Whether a point at this offset and distance on the plan from the eye lies between the edges of its cone. */
export function isAhead({ ahead, edge }: Eye, dx: number, dy: number, away: number): boolean {
  return dx * ahead.x + dy * ahead.y >= away * edge;
}
