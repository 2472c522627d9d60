// Finds the scale and the up axis that a scene was probably made for. At the right ones, doors are high enough and stairs
// are low enough, so the largest piece of floor covers the most of the scene. A trial only rasterizes it, and measures that.
import { InputError } from "../../core/input-error.js";
import { cos, hypot } from "../../core/maths.js";
import { VOXEL } from "../../space/layered/bake.js";
import { forEachGroup, keptIslands } from "../bake/islands.js";
import { planOf } from "../bake/plan.js";
import { rasterize } from "../bake/rasterize.js";
import type { BakeSettings } from "../options.js";
import type { IndexedTriangles } from "../scene.js";
import { type Frame, reframe } from "./frame.js";
import { normalOf } from "./probe.js";

/** A scene as it was read. */
export interface Subject {
  readonly meshes: readonly IndexedTriangles[];
  readonly frame: Frame;
  readonly settings: BakeSettings;
}

/** Another frame is better if its largest piece of floor covers this many times as much of the scene. */
export const CLEAR_GAIN = 1.75;
/** The scales of millimetres, centimetres and metres, and of metres that were taken for centimetres. */
const USUAL_SCALES = [1, 0.01, 0.001, 100];
/** A scale is as good as the best if it gives this share of its floor. */
const AS_GOOD = 0.9;
/** In metres, the longest side of a scene on trial. */
const SIDE = { least: 5, most: 130 };
/** In metres. A scene that is made low has walls that can be stepped over, so it sets no standard for a taller one. */
const HEIGHT = { least: 2, tall: 5 };
/** In square metres. A frame that gives less floor is not suggested. */
const LEAST_FLOOR = 30;
/** Trials of a scene with more would make a refusal slow. */
const MOST_TRIANGLES = 150_000;

/** In metres, along x, y and z. */
export function sizeOf(meshes: readonly IndexedTriangles[]): number[] {
  return [0, 1, 2].map((axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (const { positions, indices } of meshes) {
      for (const vertex of indices) {
        low = Math.min(low, positions[3 * vertex + axis]);
        high = Math.max(high, positions[3 * vertex + axis]);
      }
    }
    return high - low;
  });
}

/** In square metres, the triangles that would be level enough to walk on with this axis up. No floor can be larger. */
export function levelArea({ meshes, frame, settings }: Subject, up: Frame["up"]): number {
  const least = cos(settings.steepestSlope);
  let area = 0;
  for (const mesh of meshes) {
    for (let triangle = 0; 3 * triangle < mesh.indices.length; triangle++) {
      const [x, y, z] = normalOf(mesh, triangle);
      const rise = up === frame.up ? y : up === "z" ? z : -z;
      if (rise > least * hypot(x, hypot(y, z))) area += rise / 2;
    }
  }
  return area;
}

export function canBeTried({ meshes }: Subject): boolean {
  return meshes.reduce((count, { indices }) => count + indices.length / 3, 0) <= MOST_TRIANGLES;
}

/** The largest piece of floor in that frame, in the file's square units. */
export function tryFrame({ meshes, frame, settings }: Subject, tried: Frame): number {
  const moved = meshes.map(({ positions, indices }) => ({
    positions: reframe(positions, frame, tried),
    indices,
  }));
  let largest = 0;
  try {
    const voxels = rasterize(moved, planOf(moved), settings);
    const isKept = keptIslands(voxels, () => true, []);
    forEachGroup(
      voxels.sides,
      (voxel) => isKept[voxel] === 1,
      () => true,
      ({ length }) => (largest = Math.max(largest, length)),
    );
  } catch (error) {
    // In this frame the scene is over a limit, so it has no floor.
    if (!(error instanceof InputError)) throw error;
  }
  return (largest * VOXEL * VOXEL) / (tried.scale * tried.scale);
}

/** The best of the round scales that `accepts`, with this axis up. A usual one wins unless another is clearly better. */
export function bestScale(
  subject: Subject,
  up: Frame["up"],
  accepts: (scale: number) => boolean = () => true,
): (Frame & { readonly floor: number }) | undefined {
  const [x, y, z] = sizeOf(subject.meshes).map((length) => length / subject.frame.scale);
  const [side, height] = [Math.max(x, y, z), up === subject.frame.up ? y : z];
  const trials = roundScales()
    .filter((scale) => side * scale >= SIDE.least && side * scale <= SIDE.most && accepts(scale))
    .filter((scale) => height * scale >= HEIGHT.least || USUAL_SCALES.includes(scale))
    .map((scale) => ({ scale, up, floor: tryFrame(subject, { scale, up }) }))
    .filter(({ scale, floor }) => floor * scale * scale >= LEAST_FLOOR);
  const tall = trials.filter(({ scale }) => height * scale >= HEIGHT.tall);
  const most = Math.max(...(tall.length > 0 ? tall : trials).map(({ floor }) => floor));
  const usual = USUAL_SCALES.flatMap((each) => trials.filter(({ scale }) => scale === each));
  return (
    usual.find(({ floor }) => CLEAR_GAIN * floor > most) ??
    trials.find(({ floor }) => floor >= AS_GOOD * most)
  );
}

/** 1, 2, 3 and 5 times each power of ten, in rising order. */
export function roundScales(): number[] {
  return Array.from({ length: 11 }, (_, i) =>
    [1, 2, 3, 5].map((digit) => Number(`${digit}e${i - 5}`)),
  ).flat();
}
