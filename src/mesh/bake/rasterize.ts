// From triangles to voxels of floor, by navcat's heightfield. Its ledge filter cuts real stairs, and its erosion closes
// real doors, so neither is used. `outline.ts` measures the room for a body instead.
import {
  BuildContext,
  buildCompactHeightfield,
  createHeightfield,
  filterLowHangingWalkableObstacles,
  filterWalkableLowHeightSpans,
  getCon,
  NOT_CONNECTED,
  rasterizeTriangles,
} from "navcat";
import { cos } from "../../core/maths.js";
import { SIDE_X, SIDE_Y, VOXEL, VOXELS_A_METRE } from "../../space/layered/bake.js";
import type { BakeSettings } from "../options.js";
import type { IndexedTriangles } from "../scene.js";
import type { Plan } from "./plan.js";

/** The floor before its walls are known. A side with no neighbour has -1. */
export interface RoughVoxels {
  readonly columns: Int32Array;
  /** The middle of each, and a height that is at or above all of its floor. */
  readonly points: Float32Array;
  readonly sides: Int32Array;
  /** 0 where the floor is the back of a triangle, such as the top of a ceiling. */
  readonly facesUp: Uint8Array;
}

/** The heightfield's vertical resolution, in metres. */
export const VOXEL_HEIGHT = 0.05;
/** In voxels. On stairs, the floor of one column is level with the next tread, so a step between two needs less headroom. */
const DUCKING = 5;
/** Kinds of surface, as navcat's areas. Where two meet, the higher number wins. */
const [STEEP, BACK, FRONT] = [0, 1, 2];

export function rasterize(
  meshes: readonly IndexedTriangles[],
  plan: Plan,
  settings: BakeSettings,
): RoughVoxels {
  const { origin, width, height, bottom, top } = plan;
  const [across, down] = [width * VOXELS_A_METRE, height * VOXELS_A_METRE];
  // Floors tend to be at round heights, which this keeps in the middle of a voxel.
  const base = bottom - 1.5 * VOXEL_HEIGHT;
  const bounds = [origin.x, base, origin.z, origin.x + width, top + 1, origin.z + height] as const;
  const field = createHeightfield(across, down, [...bounds], VOXEL, VOXEL_HEIGHT);
  const context = BuildContext.create();
  const step = Math.round(settings.stepHeight / VOXEL_HEIGHT);
  const headroom = Math.round(settings.headroom / VOXEL_HEIGHT);
  for (const mesh of meshes)
    rasterizeTriangles(
      context,
      field,
      mesh.positions,
      mesh.indices,
      surfacesOf(mesh, settings.steepestSlope),
      step,
    );
  filterLowHangingWalkableObstacles(field, step);
  filterWalkableLowHeightSpans(field, headroom);
  const { cells, spans, areas, spanCount } = buildCompactHeightfield(
    context,
    headroom - DUCKING,
    step,
    field,
  );

  const columns = new Int32Array(cells.length + 1);
  const points = new Float32Array(3 * spanCount);
  const sides = new Int32Array(4 * spanCount);
  for (let column = 0; column < cells.length; column++) {
    columns[column + 1] = columns[column] + cells[column].count;
    for (let voxel = columns[column]; voxel < columns[column + 1]; voxel++) {
      points[3 * voxel] = ((column % across) + 0.5) * VOXEL;
      points[3 * voxel + 1] = (Math.floor(column / across) + 0.5) * VOXEL;
      points[3 * voxel + 2] = base + spans[voxel].y * VOXEL_HEIGHT;
      for (let side = 0; side < 4; side++) {
        const layer = getCon(spans[voxel], side);
        sides[4 * voxel + side] =
          layer === NOT_CONNECTED ? -1 : cells[column + SIDE_Y[side] * across + SIDE_X[side]].index + layer;
      }
    }
  }
  return { columns, points, sides, facesUp: new Uint8Array(areas).map((area) => Number(area === FRONT)) };
}

/** navcat's own test of slopes calls `Math.cos`, which differs between engines. */
function surfacesOf({ positions, indices }: IndexedTriangles, steepestSlope: number): Uint8Array {
  const least = cos(steepestSlope);
  return new Uint8Array(indices.length / 3).map((_, triangle) => {
    const [a, b, c] = [
      3 * indices[3 * triangle],
      3 * indices[3 * triangle + 1],
      3 * indices[3 * triangle + 2],
    ];
    const [abX, abY, abZ] = [
      positions[b] - positions[a],
      positions[b + 1] - positions[a + 1],
      positions[b + 2] - positions[a + 2],
    ];
    const [acX, acY, acZ] = [
      positions[c] - positions[a],
      positions[c + 1] - positions[a + 1],
      positions[c + 2] - positions[a + 2],
    ];
    const [x, up, z] = [abY * acZ - abZ * acY, abZ * acX - abX * acZ, abX * acY - abY * acX];
    return Math.abs(up) > least * Math.sqrt(x * x + up * up + z * z) ? (up > 0 ? FRONT : BACK) : STEEP;
  });
}
