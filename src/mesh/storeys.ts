// The storeys of a 3D level, which are found from where its floor lies.
import { distance, type Point } from "../core/point.js";
import type { Bake } from "../space/layered/bake.js";
import { centreOf } from "../space/layered/cells.js";

/** One storey of a 3D level. */
export interface Storey {
  /** That of most of its floor, in metres. */
  readonly height: number;
  /** In square metres, with its stairs and the ledges above it. */
  readonly area: number;
}

/** In metres: floors this near in height count as one level, and two storeys are at least this far apart. */
const [LEVEL, APART] = [0.5, 2.2];
/** A storey has at least this many square metres at one level, and this share of the whole floor. */
const SMALLEST = { area: 6, share: 0.02 };
/** Floor belongs to the storey above it from this far below. */
const BELOW = 1;
const NEAR_ANCHOR = 1.5;

/** The heights at which most floor lies, lowest first. `anchors` are where somebody starts or comes off a link. */
export function findStoreys(bake: Pick<Bake, "cells" | "steps">, anchors: readonly Point[]): Storey[] {
  const { centres } = bake.cells;
  const areas = withoutRoofs(bake, anchors);
  const levels = new Map<number, { area: number; moment: number }>();
  areas.forEach((area, cell) => {
    const z = centres[3 * cell + 2];
    const { area: before = 0, moment = 0 } = levels.get(Math.round(z / LEVEL)) ?? {};
    if (area > 0) levels.set(Math.round(z / LEVEL), { area: before + area, moment: moment + area * z });
  });
  const least = Math.max(SMALLEST.area, SMALLEST.share * areas.reduce((sum, area) => sum + area, 0));
  const heights: number[] = [];
  for (const { area, moment } of [...levels.values()].sort((a, b) => b.area - a.area)) {
    const height = Math.round((10 * moment) / area) / 10 + 0;
    if (
      heights.length === 0 ||
      (area >= least && heights.every((other) => Math.abs(other - height) >= APART))
    )
      heights.push(height);
  }
  const storeys = heights.sort((a, b) => a - b).map((height) => ({ height, area: 0 }));
  areas.forEach((area, cell) => (storeys[storeyAt(storeys, centres[3 * cell + 2])].area += area));
  return storeys;
}

/** The areas of the cells, with 0 on each island that is mostly roof and has no anchor. */
function withoutRoofs(
  { cells, steps }: Pick<Bake, "cells" | "steps">,
  anchors: readonly Point[],
): Float32Array {
  const areas = cells.areas.slice();
  const isSeen = new Uint8Array(areas.length);
  const isAnchored = (cell: number): boolean =>
    anchors.some((anchor) => distance(anchor, centreOf({ cells }, cell)) < NEAR_ANCHOR);
  for (let first = 0; first < areas.length; first++) {
    if (isSeen[first]) continue;
    isSeen[first] = 1;
    const island = [first];
    for (const cell of island) {
      for (const next of steps.ends.subarray(steps.starts[cell], steps.starts[cell + 1])) {
        if (!isSeen[next]) island.push(next);
        isSeen[next] = 1;
      }
    }
    const roofs = island.filter((cell) => cells.isRoof[cell]).length;
    if (2 * roofs > island.length && !island.some(isAnchored)) for (const cell of island) areas[cell] = 0;
  }
  return areas.some((area) => area > 0) ? areas : cells.areas;
}

/** Returns the index of the storey that a position is on, or that a height in metres belongs to. */
export function storeyAt(storeys: readonly Storey[], at: Point | number): number {
  const z = typeof at === "object" ? (at.z ?? 0) : at;
  return Math.max(
    0,
    storeys.findLastIndex(({ height }) => height - BELOW <= z),
  );
}
