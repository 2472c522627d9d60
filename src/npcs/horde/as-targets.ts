// A horde's actors in the form that a world takes as `targets`, and the way back from a target's id.
import {
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkText,
  checkWholeNumber,
} from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { engineOf } from "../../core/stepper.js";
import type { Target } from "../../sense/truth.js";
import { COMPASS_X, COMPASS_Y } from "../../space/bits/compass.js";
import type { Horde, HordeEngine } from "./horde.js";
import { kindIndex } from "./kinds.js";
import { MOST_ACTORS } from "./spawn.js";

/** Selects which actors `hordeTargets` returns, and sets their faction. */
export interface HordeTargetsSpec {
  /** The kind of actor to return. By default, "zombie". */
  readonly kind?: string;
  /** The targets' faction, which the world must know. By default, the name of the kind. */
  readonly faction?: string;
  /**
   * Points, or objects with a position such as a world's agents. Only actors near one of them are returned. The search
   * visits every actor of the kind.
   */
  readonly near?: readonly (Point | { readonly position: Point })[];
  /** How close to one of `near` an actor must be, in cells. By default, 24. */
  readonly within?: number;
  /** The most actors to return: the nearest, or without `near` the lowest ids. By default, 64. */
  readonly most?: number;
}

/**
 * Returns actors of one kind as `targets` for `stepWorld`, so that the world's agents can see them.
 *
 * Each target has an id such as `"zombie#7"`, its kind as a tag, and a position that is interpolated between ticks. The
 * targets are in order of actor id.
 */
export function hordeTargets(horde: Horde, spec: HordeTargetsSpec = {}): Target[] {
  const { indexes } = engineOf<HordeEngine>("Horde", horde, "hordeTargets").cursor;
  checkObject("hordeTargets' second argument", spec);
  checkFields("option", spec, ["kind", "faction", "near", "within", "most"]);
  const { kind = "zombie", faction = kind, near, within = 24, most = 64 } = spec;
  const { start, end } = indexes.kinds[kindIndex(horde.kinds, kind)];
  checkText("faction", faction);
  checkNumber("within", within, 0);
  checkWholeNumber("most", most, 0, MOST_ACTORS);

  const all = indexes.actors.order.subarray(start, end);
  const ids =
    near === undefined ? all.subarray(0, most) : nearestTo(horde, all, pointsIn(near), within, most);
  const { x, y, step } = horde.actors;
  const behind = Math.max(0, 1 - horde.share);
  return Array.from(ids, (id) => ({
    id: `${kind}#${id}`,
    faction,
    tags: [kind],
    position: {
      x: x[id] + 0.5 - behind * COMPASS_X[step[id]],
      y: y[id] + 0.5 - behind * COMPASS_Y[step[id]],
    },
  }));
}

/**
 * Converts a target id from `hordeTargets` back to the actor's id. Returns null for any other target, and for an actor
 * that has left the map or changed kind.
 */
export function actorOfTarget(horde: Horde, target: string): number | null {
  engineOf("Horde", horde, "actorOfTarget");
  checkText("A target's id", target);
  const id = Number(target.slice(target.lastIndexOf("#") + 1));
  const kind: string | undefined = horde.kinds[horde.actors.kind[id]];
  return kind !== undefined && target === `${kind}#${id}` ? id : null;
}

function pointsIn(near: NonNullable<HordeTargetsSpec["near"]>): Point[] {
  checkList("near", near);
  return near.map((place, i) => {
    checkObject(`near[${i}]`, place);
    const point = "position" in place ? place.position : place;
    checkPoint(`near[${i}]`, point);
    return point;
  });
}

function nearestTo(
  { actors: { x, y } }: Horde,
  ids: Int32Array,
  points: readonly Point[],
  within: number,
  most: number,
): number[] {
  // Most of a large horde is outside the box round the points, and is not compared with each.
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    [left, right] = [Math.min(left, point.x - within), Math.max(right, point.x + within)];
    [top, bottom] = [Math.min(top, point.y - within), Math.max(bottom, point.y + within)];
  }
  const found: { id: number; squared: number }[] = [];
  for (let i = 0; i < ids.length; i++) {
    const atX = x[ids[i]] + 0.5;
    const atY = y[ids[i]] + 0.5;
    if (atX < left || atX > right || atY < top || atY > bottom) continue;
    let squared = Infinity;
    for (const point of points)
      squared = Math.min(squared, (point.x - atX) * (point.x - atX) + (point.y - atY) * (point.y - atY));
    if (squared <= within * within) found.push({ id: ids[i], squared });
  }
  const nearest = found.sort((a, b) => a.squared - b.squared).slice(0, most);
  return nearest.map(({ id }) => id).sort((a, b) => a - b);
}
