// The steps of a bake, in order.
import type { Point } from "../../core/point.js";
import type { Bake, Bvh, DoorLeaf } from "../../space/layered/bake.js";
import { layersOf } from "../../space/layered/cells.js";
import type { BakeSettings } from "../options.js";
import type { IndexedTriangles, TaggedScene } from "../scene.js";
import { findStoreys, type Storey } from "../storeys.js";
import { buildBvh } from "./build-bvh.js";
import { keepVoxels, keptIslands, SMALLEST_ISLAND } from "./islands.js";
import { outlineFloor } from "./outline.js";
import { groupVoxels } from "./patches.js";
import { type Plan, SizeError } from "./plan.js";
import { rasterize } from "./rasterize.js";
import { splitIntoRooms } from "./rooms.js";
import { findSoundSteps, findSteps } from "./steps.js";
import { bakeViews, findRoofs, measureOutlooks } from "./views.js";

/** `anchors` are places where somebody will stand, so that the floor there is kept however small it is. */
export function bakeGeometry(
  scene: Pick<TaggedScene, "opaque" | "seeThrough">,
  plan: Plan,
  leaves: readonly Omit<DoorLeaf, "cells">[],
  anchors: readonly Point[],
  settings: BakeSettings,
): { bake: Bake; storeys: Storey[] } {
  const [opaque, seeThrough] = [scene.opaque, scene.seeThrough].map((mesh) => bvhOf(mesh, plan));
  const everywhere = rasterize([scene.opaque, scene.seeThrough], plan, settings);
  const rough = keepVoxels(
    everywhere,
    keptIslands(everywhere, () => true, anchors),
  );
  const outlined = outlineFloor(rough, [opaque, seeThrough], settings);
  const isCore = keptIslands(rough, (voxel) => outlined.rooms[voxel] >= settings.radius, anchors);
  if (!isCore.includes(1)) {
    throw new SizeError(
      `It has no floor of ${SMALLEST_ISLAND} m² that a person can stand on. It is ${plan.width - 2} × ${plan.height - 2} m at most.`,
    );
  }
  const patches = groupVoxels(
    outlined,
    isCore,
    plan,
    leaves.map(({ prism }) => prism),
  );
  const count = patches.cells.areas.length;
  const steps = findSteps(patches, isCore);
  // The rest is worked out by the same code that the game runs, on a bake whose later parts are still empty.
  const partial: Bake = {
    width: plan.width,
    height: plan.height,
    headroom: settings.headroom,
    opaque,
    seeThrough,
    doors: leaves.map((leaf, i) => ({ ...leaf, cells: patches.doorCells[i] })),
    voxels: patches.voxels,
    cells: { ...patches.cells, isRoof: new Uint8Array(0), outlooks: new Float32Array(0) },
    steps,
    soundSteps: {
      starts: steps.starts,
      ends: steps.ends,
      lengths: steps.lengths,
      barriers: new Uint8Array(0),
    },
    views: { starts: new Int32Array(count + 1), runs: new Int32Array(0) },
    rooms: { zones: [], labels: new Int32Array(0) },
  };
  const layers = layersOf(partial);
  const cells = { ...patches.cells, isRoof: findRoofs(layers), outlooks: measureOutlooks(layers) };
  const storeys = findStoreys({ cells, steps }, anchors);
  const rooms = splitIntoRooms(partial, storeys);
  return {
    bake: { ...partial, cells, soundSteps: findSoundSteps(layers), views: bakeViews(layers), rooms },
    storeys,
  };
}

/** In the level's coordinates, whose z is up. */
function bvhOf({ positions, indices }: IndexedTriangles, { origin }: Plan): Bvh {
  const moved = new Float32Array(positions.length);
  for (let i = 0; i < moved.length; i += 3) {
    moved[i] = positions[i] - origin.x;
    moved[i + 1] = positions[i + 2] - origin.z;
    moved[i + 2] = positions[i + 1];
  }
  return buildBvh(moved, indices);
}
