// Sight on a layered level. Every line is tested against the level's own triangles and its closed doors.
import { cos, hypot, sin } from "../../core/maths.js";
import { type Point, riseBetween } from "../../core/point.js";
import { SHUT, type Terrain } from "../grid/cells.js";
import { EYE_HEIGHT } from "../sight/heights.js";
import type { ViewCone } from "../space.js";
import { BAKED_RANGE, type DoorLeaf } from "./bake.js";
import { cellUnder, firstCellAt, floorHeightAt, type Layers } from "./cells.js";
import { aimRay, hitsAny, hitsNearest, hitsPrism, type Ray, startRay } from "./ray-cast.js";

/** A place is in view if the head of somebody who crouches there would be. So searchers look behind low cover. */
export const CROUCH_HEIGHT = 0.8;
export const HAND_HEIGHT = 1;
/** The points of a body that are looked for, as shares of its height, and how much of it each one shows. */
const BODY_PARTS = [
  { at: 0.9, shows: 0.6 },
  { at: 0.6, shows: 0.25 },
  { at: 0.25, shows: 0.15 },
];
/** What would reach a ceiling stoops to this far below it. */
const STOOP = 0.1;
/** Feet that walk stairs as a ramp may be less than this far inside a step. */
const ABOVE_STEP = 0.3;

/** The z at some height above a point's feet, or just under the ceiling if that is lower. */
function reachUp(layers: Layers, x: number, y: number, z: number, height: number): number {
  const { ray, opaque, headroom } = layers;
  if (height <= headroom - STOOP) return z + height;
  const start = z + ABOVE_STEP;
  startRay(ray, x, y, start);
  aimRay(ray, x, y, z + height + STOOP);
  return hitsNearest(opaque, ray) ? start + ray.dz * ray.share - STOOP : z + height;
}

/** The z at some height above the floor. A point that is higher already, such as a lamp or a camera, keeps its own. */
export function raise(layers: Layers, point: Point, height: number): number {
  return Math.max(point.z ?? 0, reachUp(layers, point.x, point.y, floorHeightAt(layers, point), height));
}

function isShut({ flags }: Terrain, { cells }: DoorLeaf): boolean {
  return cells.length === 0 || (flags[cells[0]] & SHUT) !== 0;
}

function hitsOpaqueDoor(doors: readonly DoorLeaf[], grid: Terrain, ray: Ray): boolean {
  let isHit = false;
  for (const door of doors)
    if (!door.isSeeThrough && isShut(grid, door) && hitsPrism(door.prism, ray)) isHit = true;
  return isHit;
}

/** Whether the ray, as it is aimed, meets nothing at all. Glass and railings stop it too. */
export function isRayFree({ ray, opaque, seeThrough, doors }: Layers, grid: Terrain): boolean {
  if (hitsAny(opaque, ray) || hitsAny(seeThrough, ray)) return false;
  for (const door of doors) if (isShut(grid, door) && hitsPrism(door.prism, ray)) return false;
  return true;
}

function aimBetween(layers: Layers, from: Point, to: Point, height: number): void {
  const [start, end] = [raise(layers, from, height), raise(layers, to, height)];
  startRay(layers.ray, from.x, from.y, start);
  aimRay(layers.ray, to.x, to.y, end);
}

/** From eye to eye. */
export function canSee(layers: Layers, grid: Terrain, from: Point, to: Point): boolean {
  aimBetween(layers, from, to, EYE_HEIGHT);
  return !hitsAny(layers.opaque, layers.ray) && !hitsOpaqueDoor(layers.doors, grid, layers.ray);
}

/** Whether nothing at all lies between two points, at some height above the floor at each. */
export function isLineFree(layers: Layers, grid: Terrain, from: Point, to: Point, height: number): boolean {
  aimBetween(layers, from, to, height);
  return isRayFree(layers, grid);
}

export function castRay(layers: Layers, grid: Terrain, from: Point, facing: number, range: number): number {
  const { ray, opaque, doors } = layers;
  const z = reachUp(layers, from.x, from.y, floorHeightAt(layers, from), EYE_HEIGHT);
  startRay(ray, from.x, from.y, z);
  aimRay(ray, from.x + cos(facing) * range, from.y + sin(facing) * range, z);
  const isWalled = hitsNearest(opaque, ray);
  return hitsOpaqueDoor(doors, grid, ray) || isWalled ? range * ray.share : range;
}

/** The sine of the steepest angle that it sees up or down. */
function steepestOf({ sight }: ViewCone): number {
  return sin((sight.verticalSightAngle ?? Math.PI) / 2);
}

function isWithinPitch({ dx, dy, dz }: Ray, steepest: number): boolean {
  return dz * dz <= steepest * steepest * (dx * dx + dy * dy + dz * dz);
}

export function exposureOf(
  layers: Layers,
  grid: Terrain,
  cone: ViewCone,
  point: Point,
  height?: number,
): number {
  const { ray, opaque, doors } = layers;
  const { position, sight } = cone;
  const { x, y, z = 0 } = point;
  const isNear =
    hypot(hypot(x - position.x, y - position.y), riseBetween(position.z ?? 0, z)) < sight.nearRange;
  const steepest = isNear ? 1 : steepestOf(cone);
  const top = height === undefined ? raise(layers, point, CROUCH_HEIGHT) : reachUp(layers, x, y, z, height);
  startRay(ray, position.x, position.y, raise(layers, position, sight.eyeHeight ?? EYE_HEIGHT));
  const isSeenAt = (level: number): boolean => {
    aimRay(ray, x, y, level);
    return isWithinPitch(ray, steepest) && !hitsAny(opaque, ray) && !hitsOpaqueDoor(doors, grid, ray);
  };
  if (height === undefined) return Number(isSeenAt(top));
  return BODY_PARTS.reduce((sum, { at, shows }) => (isSeenAt(z + (top - z) * at) ? sum + shows : sum), 0);
}

/** From a viewpoint's centre at the usual eye height, the bake has the answer for the triangles, and only doors are tested. */
export function fieldOfView(
  layers: Layers,
  grid: Terrain,
  from: Point,
  range: number,
  into: number[],
  cone?: ViewCone,
  isWanted?: (cell: number) => boolean,
): number[] {
  const { ray, opaque, headroom } = layers;
  const { centres } = layers.cells;
  const { starts, runs } = layers.views;
  const { x, y, z = 0 } = from;
  const eyeHeight = cone?.sight.eyeHeight ?? EYE_HEIGHT;
  const { x: aheadX = 1, y: aheadY = 0 } = cone?.ahead ?? {};
  const [edge, near, steepest] = cone ? [cone.edge, cone.sight.nearRange, steepestOf(cone)] : [-2, 0, 1];
  const lift = Math.min(CROUCH_HEIGHT, headroom - STOOP);
  const doors = layers.doors.filter(
    ({ prism }) => hypot(prism.x - x, prism.y - y) < range + prism.halfLength,
  );
  const own = cellUnder(layers, from);
  const isCentre =
    own >= 0 && centres[3 * own] === x && centres[3 * own + 1] === y && centres[3 * own + 2] === z;
  const isBaked = isCentre && eyeHeight === EYE_HEIGHT && starts[own] < starts[own + 1];
  startRay(ray, x, y, raise(layers, from, eyeHeight));

  let count = 0;
  if (own >= 0) into[count++] = own;
  // Cells up to `known` metres away are listed only if `areClear`, and those beyond only if not.
  const listRun = (first: number, end: number, known: number, areClear: boolean): void => {
    for (let cell = first; cell < end; cell++) {
      const dx = centres[3 * cell] - x;
      const dy = centres[3 * cell + 1] - y;
      const across = hypot(dx, dy);
      const away = hypot(across, riseBetween(z, centres[3 * cell + 2]));
      if (away > range || cell === own || (!areClear && away <= known)) continue;
      if (away >= near && dx * aheadX + dy * aheadY < across * edge) continue;
      if (isWanted && !isWanted(cell)) continue;
      aimRay(ray, centres[3 * cell], centres[3 * cell + 1], centres[3 * cell + 2] + lift);
      if (away >= near && !isWithinPitch(ray, steepest)) continue;
      if ((areClear || !hitsAny(opaque, ray)) && !hitsOpaqueDoor(doors, grid, ray)) into[count++] = cell;
    }
  };
  if (isBaked)
    for (let run = starts[own]; run < starts[own + 1]; run += 2) listRun(runs[run], runs[run + 1], 0, true);
  if (!isBaked || range > BAKED_RANGE) {
    const bottom = Math.min(layers.height - 1, y + range);
    for (let row = Math.max(0, Math.floor(y - range)); row <= bottom; row++) {
      const gap = Math.max(0, row - y, y - row - 1);
      const half = Math.sqrt(range * range - gap * gap);
      listRun(
        firstCellAt(layers, x - half, row),
        firstCellAt(layers, x + half + 1, row),
        isBaked ? BAKED_RANGE : -1,
        false,
      );
    }
  }
  while (into.length > count) into.pop();
  return into;
}
