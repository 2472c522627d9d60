// What is seen from the cells: the viewpoints' views, how secluded each cell is, and which are roofs.
import { cos, FULL_TURN, hypot, sin } from "../../core/maths.js";
import { BAKED_RANGE, type Views } from "../../space/layered/bake.js";
import { centreOf, type Layers } from "../../space/layered/cells.js";
import { aimRay, hitsAny, hitsNearest, startRay } from "../../space/layered/ray-cast.js";
import { CROUCH_HEIGHT, fieldOfView } from "../../space/layered/sight.js";
import { voxelBelow } from "../../space/layered/voxels.js";
import { OUTLOOK } from "../../space/sight/heights.js";

/** Viewpoints are this many metres apart on the plan, and at most so far apart in height. */
const SPACING = { across: 3, up: 1.5 };
const OUTLOOK_RAYS = 8;
/** A cell has sky above it if nothing is within this many metres. */
const SKY = 400;

/** The views in `layers` must be empty. */
export function bakeViews(layers: Layers): Views {
  const isViewpoint = chooseViewpoints(layers);
  const doorless = { ...layers, doors: [] };
  const terrain = { width: layers.width, height: layers.height, flags: new Uint8Array(0) };
  const starts = new Int32Array(isViewpoint.length + 1);
  const runs: number[] = [];
  isViewpoint.forEach((isChosen, cell) => {
    const seen = isChosen ? fieldOfView(doorless, terrain, centreOf(layers, cell), BAKED_RANGE, []) : [];
    for (const other of seen) {
      if (runs.length > starts[cell] && runs.at(-1) === other) runs[runs.length - 1]++;
      else runs.push(other, other + 1);
    }
    starts[cell + 1] = runs.length;
  });
  return { starts, runs: Int32Array.from(runs) };
}

/** Each connected piece of each block is represented by its cell nearest to the block's middle. No door is. */
function chooseViewpoints({ cells: { centres, areas }, steps: { starts, ends }, doors }: Layers): Uint8Array {
  const isViewpoint = new Uint8Array(areas.length);
  const isTaken = new Uint8Array(areas.length);
  for (const cell of doors.flatMap(({ cells }) => cells)) isTaken[cell] = 1;
  const blockOf = (cell: number, axis: number): number =>
    Math.floor(centres[3 * cell + axis] / SPACING.across);
  const offMiddle = (cell: number): number =>
    hypot(
      ...([0, 1].map((axis) => centres[3 * cell + axis] - (blockOf(cell, axis) + 0.5) * SPACING.across) as [
        number,
        number,
      ]),
    );
  for (let first = 0; first < areas.length; first++) {
    if (isTaken[first]) continue;
    isTaken[first] = 1;
    const piece = [first];
    for (const cell of piece) {
      for (const next of ends.subarray(starts[cell], starts[cell + 1])) {
        const isInBlock = blockOf(next, 0) === blockOf(first, 0) && blockOf(next, 1) === blockOf(first, 1);
        if (
          isTaken[next] ||
          !isInBlock ||
          Math.abs(centres[3 * next + 2] - centres[3 * first + 2]) > SPACING.up
        )
          continue;
        isTaken[next] = 1;
        piece.push(next);
      }
    }
    isViewpoint[piece.reduce((best, cell) => (offMiddle(cell) < offMiddle(best) ? cell : best))] = 1;
  }
  return isViewpoint;
}

export function measureOutlooks({ cells: { centres, areas }, opaque, ray }: Layers): Float32Array {
  const ways = Array.from({ length: OUTLOOK_RAYS }, (_, i) => (FULL_TURN * i) / OUTLOOK_RAYS).map(
    (angle) => ({
      x: cos(angle) * OUTLOOK,
      y: sin(angle) * OUTLOOK,
    }),
  );
  return areas.map((_, cell) => {
    startRay(ray, centres[3 * cell], centres[3 * cell + 1], centres[3 * cell + 2] + CROUCH_HEIGHT);
    let sum = 0;
    for (const { x, y } of ways) {
      aimRay(ray, ray.x + x, ray.y + y, ray.z);
      hitsNearest(opaque, ray);
      sum += ray.share * OUTLOOK;
    }
    return sum / OUTLOOK_RAYS;
  });
}

export function findRoofs(layers: Layers): Uint8Array {
  const { cells, opaque, ray, headroom } = layers;
  return Uint8Array.from(cells.areas, (_, cell) => {
    const { x, y, z } = centreOf(layers, cell);
    startRay(ray, x, y, z! + headroom / 2);
    aimRay(ray, x, y, z! + SKY);
    return Number(voxelBelow(layers, { x, y, z: z! - headroom / 2 }) >= 0 && !hitsAny(opaque, ray));
  });
}
