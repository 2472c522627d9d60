import {
  chanceAt,
  clamp,
  type Grid,
  isBlocked,
  likeliestCell,
  centreOf,
  type OccupancyMap,
  type Point,
} from "earshot";
import { overlap, type Stage } from "../camera.js";
import { css, HEAT, mix } from "../palette.js";
import { drawWash, type Easel, smoothField } from "../wash.js";

export const HEAT_SWATCH = `linear-gradient(90deg, ${HEAT.map((colour) => css(colour)).join(", ")})`;

const DETAIL = 3;
/** Below 1, this lifts the long faint tail of a belief into view. */
const GAMMA = 0.5;
/** A belief whose likeliest cell holds less than this never gets white hot, so a vague one looks vague. */
const SURE = 0.02;
const OPACITY = 0.85;

/** A belief as a glow. `strength` dims all of it. */
export function drawHeat(
  { context, camera }: Stage,
  easel: Easel,
  grid: Grid,
  belief: OccupancyMap,
  strength: number,
): void {
  const { left, top, width, height } = belief;
  const box = overlap({ left, top, right: left + width, bottom: top + height }, camera);
  const likeliest = likeliestCell(grid, belief);
  if (!box || likeliest < 0) return;
  const peak = softChance(grid, belief, centreOf(grid, likeliest));
  const hottest = Math.max(peak, Math.sqrt(peak * SURE));
  const heat = smoothField(box, (x, y) => (softChance(grid, belief, { x, y }) / hottest) ** GAMMA);

  context.save();
  context.globalCompositeOperation = "screen";
  drawWash(context, easel, box, DETAIL, (x, y, dab) => {
    const level = heat(x, y);
    if (!(level > 0)) return;
    const along = clamp(level, 0, 0.999) * (HEAT.length - 1);
    const stop = Math.floor(along);
    dab(mix(HEAT[stop], HEAT[stop + 1], along - stop), strength * OPACITY * Math.min(1, level * 1.8));
  });
  context.restore();
}

/** Blurred a little so that the cells do not show, but never through a wall. NaN where nobody can stand. */
function softChance(grid: Grid, belief: OccupancyMap, point: Point): number {
  if (isBlocked(grid, point)) return NaN;
  let sum = 0;
  let weights = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const [x, y] = [point.x + dx, point.y + dy];
      const isJoined = !isBlocked(grid, { x, y: point.y }) || !isBlocked(grid, { x: point.x, y });
      if (!isJoined || isBlocked(grid, { x, y })) continue;
      const weight = (2 - Math.abs(dx)) * (2 - Math.abs(dy));
      sum += weight * chanceAt(grid, belief, { x, y });
      weights += weight;
    }
  }
  return sum / weights;
}
