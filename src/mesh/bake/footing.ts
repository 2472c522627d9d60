// Finds the floor that a tagged thing is used from.
import { cos, sin } from "../../core/maths.js";
import { distance, isSamePlace, planDistance, type Point, pointAt } from "../../core/point.js";
import type { Problem } from "../../levels/problems/problem.js";
import { nearestStandable } from "../../space/grid/areas.js";
import { cellsAround, centreOf, type Terrain } from "../../space/grid/cells.js";
import type { Bake } from "../../space/layered/bake.js";
import {
  aimRay,
  createRay,
  hitsAny,
  hitsNearest,
  hitsPrism,
  startRay,
} from "../../space/layered/ray-cast.js";
import { voxelAt } from "../../space/layered/voxels.js";
import { moveBody } from "../../space/paths/body.js";
import { canTouch } from "../../space/sight/line-of-sight.js";
import { isOverPrism } from "./prisms.js";
import type { PlacedTag } from "./place-tags.js";

/** In metres: somebody who is placed this near to open floor is moved onto it, and a fitting may be so far from it. */
const REACH = { figure: 1, fitting: 2 };
/** A lamp hangs at least this far below a ceiling, in metres. */
const HANGING = 0.15;
/** One that is this near to a floor stands on it. */
const STANDING = 0.08;
/** A ladder or a drop joins floors that are at least this far apart, in metres. */
const LEAST_RISE = 0.6;
/** A drop clears a parapet that is lower than this. */
const VAULT = 1.3;

export interface Site {
  readonly bake: Bake;
  readonly floor: Terrain;
  readonly problems: Problem[];
}

/** The nearest place with room for a body, or the point itself if that is far. */
export function footing({ floor }: Site, point: Point): Point {
  const place = moveBody(floor, nearestStandable(floor, point), { x: 0, y: 0 });
  return planDistance(place, point) <= REACH.figure ? place : point;
}

export function belowCeiling({ bake }: Site, { x, y, z }: Point): Point {
  const voxel = voxelAt(bake, x, y, z!);
  const isStanding = voxel >= 0 && bake.voxels.points[3 * voxel + 2] - z! < STANDING;
  const ray = createRay();
  startRay(ray, x, y, z! - STANDING);
  aimRay(ray, x, y, z! + HANGING);
  return { x, y, z: !isStanding && hitsNearest(bake.opaque, ray) ? ray.z + ray.dz * ray.share - HANGING : z };
}

/** Of the cells near a point whose floor is between two heights, the one that costs least. */
function bestCentre(
  { floor }: Site,
  near: Point,
  low: number,
  high: number,
  costOf: (centre: Point) => number,
): Point | undefined {
  return cellsAround(floor, near, REACH.fitting)
    .map((cell) => centreOf(floor, cell))
    .filter((centre) => centre.z! >= low && centre.z! <= high && planDistance(centre, near) <= REACH.fitting)
    .map((centre) => ({ centre, cost: costOf(centre) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .at(0)?.centre;
}

/** Whether nothing but the tagged thing itself lies between a cell and it, at the height of a hand. */
function isFacing({ bake }: Site, { prism }: PlacedTag, centre: Point): boolean {
  const ray = createRay();
  const roomy = {
    ...prism,
    halfLength: prism.halfLength + 0.05,
    halfWidth: prism.halfWidth + 0.05,
    bottom: -Infinity,
    top: Infinity,
  };
  startRay(ray, centre.x, centre.y, centre.z! + 1);
  // A ray that ends inside the box would not be stopped by it.
  aimRay(ray, prism.x, prism.y, ray.z);
  const inside = isOverPrism(roomy, centre.x, centre.y, 0);
  const far = 1 + (2 * (roomy.halfLength + roomy.halfWidth)) / (planDistance(centre, prism) || 1);
  aimRay(ray, ray.x + ray.dx * far, ray.y + ray.dy * far, ray.z);
  return inside || (hitsPrism(roomy, ray) && !hitsNearest(bake.opaque, ray));
}

/** The cell from which a locker is opened. Its own front wins a near tie. */
export function floorBefore(site: Site, tag: PlacedTag): Point | undefined {
  const { prism, facing = Math.PI / 2, position } = tag;
  const front = {
    x: prism.x + (cos(facing) * REACH.figure) / 2,
    y: prism.y + (sin(facing) * REACH.figure) / 2,
  };
  const base = Math.min(prism.bottom, position.z!);
  return bestCentre(site, prism, base - REACH.fitting + LEAST_RISE, base + LEAST_RISE, (centre) =>
    isFacing(site, tag, centre) ? planDistance(centre, front) : Infinity,
  );
}

/** The foot and the head of a ladder, or the edge and the landing of a drop. */
export function endsOf(site: Site, tag: PlacedTag): [Point, Point] | undefined {
  const { kind, prism, points, isEmpty } = tag;
  const nearestTo = (point: Point): Point | undefined =>
    bestCentre(
      site,
      point,
      point.z! - REACH.figure,
      point.z! + REACH.figure,
      (centre) => distance(centre, point) + (canTouch(site.floor, point, centre) ? 0 : REACH.fitting),
    );
  const own = kind === "ladder" && !isEmpty ? { x: prism.x, y: prism.y, z: prism.bottom } : tag.position;
  const from = nearestTo(points.length > 1 ? points[0] : own);
  if (!from) return undefined;
  const to =
    points.length > 0
      ? nearestTo(points.at(-1)!)
      : (kind === "drop" ? landingOf : headOf)(site, tag, own, from);
  return to && !isSamePlace(from, to) ? [from, to] : undefined;
}

/** The highest floor beside a ladder's mesh, or the first above an empty. */
function headOf(site: Site, { prism, isEmpty }: PlacedTag, own: Point, foot: Point): Point | undefined {
  const top = isEmpty ? Infinity : prism.top + LEAST_RISE;
  const costOf = (centre: Point): number => planDistance(centre, own) + (isEmpty ? 2 : -2) * centre.z!;
  return bestCentre(site, own, foot.z! + LEAST_RISE, top, costOf);
}

/** The highest floor that a body can fall to, best in the direction that the drop faces. */
function landingOf(site: Site, { facing }: PlacedTag, own: Point, edge: Point): Point | undefined {
  const ahead = facing === undefined ? own : pointAt(own, facing, REACH.figure);
  const ray = createRay();
  const canFallTo = ({ x, y, z }: Point): boolean =>
    [edge, { x, y, z }].every((end) => {
      startRay(ray, x, y, edge.z! + VAULT);
      aimRay(ray, end.x, end.y, end.z! + VAULT);
      return !hitsAny(site.bake.opaque, ray);
    });
  const costOf = (centre: Point): number =>
    canFallTo(centre) ? planDistance(centre, ahead) - 2 * centre.z! : Infinity;
  return bestCentre(site, own, -Infinity, edge.z! - LEAST_RISE, costOf);
}
