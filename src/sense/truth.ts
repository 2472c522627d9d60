// The truth about the world, as the game states it. No layer but this one may read it.
import {
  checkChoice,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkText,
  checkTexts,
  checkUniqueIds,
  findById,
} from "../core/checks.js";
import { checkNearMisses } from "../core/near-miss.js";
import type { Point } from "../core/point.js";
import { checkHeight } from "../space/grid/cells.js";
import type { Grid } from "../space/grid/grid.js";
import { BODY_RADIUS } from "../space/paths/body-radius.js";
import { checkNoiseKind, type NoiseKinds, rangeOfNoise } from "./noise-kinds.js";

/**
 * Somebody whom NPCs may see and hunt.
 *
 * A target may carry fields of your own, and so may a noise, an object or a point. A near miss of an absent field, such
 * as `tag` for `tags`, throws an `InputError` with the name that was probably meant. A near miss is one wrong letter,
 * or two in a name of eight or more.
 */
export interface Target {
  /** Its name in events and beliefs. Keep it the same from frame to frame. */
  readonly id: string;
  /** Where it is, in cells. */
  readonly position: Point;
  /** In a world, one of its factions. By default, "player". */
  readonly faction?: string;
  /** That of its body, in cells, for touching it and keeping clear of it. By default, 0.3. */
  readonly radius?: number;
  /** On a 3D level, how tall it is in its present stance, in metres. By default, 1.8. */
  readonly height?: number;
  /** 1 when standing, less when crouching, 0 when invisible until touched. Above 1 it makes up for darkness. */
  readonly visibility?: number;
  /** What it looks like, such as a uniform. */
  readonly tags?: readonly string[];
  /** What it is visibly doing, such as running or stealing. */
  readonly acts?: readonly string[];
  /** The id of the hiding place that it is inside. */
  readonly hidingPlace?: string | null;
}

/** A noise that your game has made, such as a footstep or a gunshot. Pass it once. NPCs receive only a `Sound`. */
export interface Noise {
  /** Where it was made, in cells. */
  readonly position: Point;
  /** How far it carries in the open, in cells. By default, the range of its kind. */
  readonly range?: number;
  /** A name such as "footstep". If you declare `noiseKinds`, it must be one of them. */
  readonly kind?: string;
  /** When it was made, on the listeners' clock. Without one, it was made as this frame began. */
  readonly time?: number;
  /** Who made it. It serves only to tell allies by ear and for `forgetTarget`. */
  readonly source?: string;
}

/** Something lying about that should not be there, such as a body. */
export interface Evidence {
  readonly id: string;
  readonly position: Point;
  readonly kind?: string;
  readonly visibility?: number;
}

/** A guard, as a bystander would see it. */
export interface Watchman {
  readonly position: Point;
  /** Whether it is plainly after somebody. */
  readonly isHunting: boolean;
}

const TALLEST = 20;

const TARGET_FIELDS = ["id", "position", "radius", "visibility", "tags", "acts", "hidingPlace"];
const OBJECT_FIELDS = ["id", "position", "kind", "visibility"];
const NOISE_FIELDS = ["position", "range", "kind", "time", "source"];

export function checkWatchmen(name: string, guards: readonly Watchman[]): void {
  checkList(name, guards);
  guards.forEach((guard, i) => {
    checkObject(`${name}[${i}]`, guard);
    checkPoint(`${name}[${i}].position`, guard.position);
    checkChoice(`${name}[${i}].isHunting`, guard.isHunting, [true, false]);
  });
}

export function checkTargets(grid: Grid, targets: readonly Target[]): void {
  checkVisibleThings("targets", targets, TARGET_FIELDS);
  checkUniqueIds("target", targets);
  targets.forEach(({ position, height, radius, tags, acts, hidingPlace }, i) => {
    // A sprite has a height too, in pixels, which a flat level ignores.
    if (grid.space) {
      checkHeight(grid, `targets[${i}].position`, position);
      if (height !== undefined) checkNumber(`targets[${i}].height, in metres,`, height, 0, TALLEST);
    }
    if (radius !== undefined)
      checkNumber(`targets[${i}].radius, in cells,`, radius, BODY_RADIUS.min, BODY_RADIUS.max);
    if (tags !== undefined) checkTexts(`targets[${i}].tags`, tags);
    if (acts !== undefined) checkTexts(`targets[${i}].acts`, acts);
    if (hidingPlace !== undefined && hidingPlace !== null)
      findById("hiding place", grid.hidingPlaces, hidingPlace);
  });
}

export function checkEvidence(objects: readonly Evidence[]): void {
  checkVisibleThings("objects", objects, OBJECT_FIELDS);
  checkUniqueIds("object", objects);
  objects.forEach(({ kind }, i) => kind === undefined || checkText(`objects[${i}].kind`, kind));
}

export function checkNoises(noises: readonly Noise[], latest: number, kinds: NoiseKinds): void {
  checkList("noises", noises);
  noises.forEach((noise, i) => {
    checkObject(`noises[${i}]`, noise);
    checkNearMisses(`noises[${i}]`, noise, NOISE_FIELDS);
    checkPoint(`noises[${i}].position`, noise.position);
    if (noise.kind !== undefined) checkNoiseKind(`noises[${i}].kind`, noise.kind, kinds);
    rangeOfNoise(`noises[${i}]`, noise, kinds);
    if (noise.source !== undefined) checkText(`noises[${i}].source`, noise.source);
    if (noise.time !== undefined)
      checkNumber(`noises[${i}].time, in seconds on the squad's clock,`, noise.time, -latest, latest);
  });
}

function checkVisibleThings(
  name: string,
  things: readonly (Target | Evidence)[],
  fields: readonly string[],
): void {
  checkList(name, things);
  things.forEach((thing, i) => {
    checkObject(`${name}[${i}]`, thing);
    checkNearMisses(`${name}[${i}]`, thing, fields);
    checkPoint(`${name}[${i}].position`, thing.position);
    if (thing.visibility !== undefined) checkNumber(`${name}[${i}].visibility`, thing.visibility, 0);
  });
}
