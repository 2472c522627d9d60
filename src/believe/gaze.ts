import { atan2, FULL_TURN } from "../core/maths.js";
import type { View } from "../core/percept.js";
import { type Point, wrapAngle } from "../core/point.js";
import { centreOf } from "../space/grid/cells.js";
import { massIn, type OccupancyMap, slotOf } from "./occupancy/map.js";
import type { OccupancyModel } from "./occupancy/model.js";

const SECTORS = 24;
/** How much a cone straight behind is marked down, for the time that turning takes. */
const TURN_PENALTY = 0.4;

/** The result of `chooseGaze`. */
export interface Gaze {
  readonly direction: number;
  /** The share of the belief in that cone. */
  readonly gain: number;
}

/** Which way to turn the head: towards the cone that holds the most belief, out of an all-round view. */
export function chooseGaze(
  { grid }: OccupancyModel,
  map: OccupancyMap,
  from: Point,
  facing: number,
  coneWidth: number,
  allRound: View,
): Gaze {
  const sectors = new Float64Array(SECTORS);
  for (const cell of allRound.cells) {
    const mass = massIn(map, slotOf(grid, map, cell));
    if (mass === 0) continue;
    const { x, y } = centreOf(grid, cell);
    sectors[(Math.round((atan2(y - from.y, x - from.x) / FULL_TURN) * SECTORS) + SECTORS) % SECTORS] += mass;
  }

  const halfCone = Math.max(0, Math.floor((coneWidth / FULL_TURN) * (SECTORS / 2) - 0.5));
  let best = { direction: facing, gain: 0 };
  let highest = 0;
  for (let middle = 0; middle < SECTORS; middle++) {
    let [gain, centred] = [0, 0];
    for (let side = -halfCone; side <= halfCone; side++) {
      const mass = sectors[(middle + side + SECTORS) % SECTORS];
      gain += mass;
      centred += mass * (1 - Math.abs(side) / (2 * halfCone + 2));
    }
    const direction = wrapAngle((middle / SECTORS) * FULL_TURN);
    const score = centred * (1 - (TURN_PENALTY * Math.abs(wrapAngle(direction - facing))) / Math.PI);
    if (score > highest) [best, highest] = [{ direction, gain }, score];
  }
  return best;
}
