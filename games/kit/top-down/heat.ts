import { centreOf, chanceAt, type Grid, isBlocked, likeliestCell, type OccupancyMap } from "earshot";
import { type Box, boxRound, overlap } from "../box.js";
import type { Stage } from "../camera.js";
import { type Colour, heatAt } from "../palette.js";
import { drawWash, type Easel, smoothField } from "../wash.js";

const DETAIL = 2;
/** A belief whose likeliest cell holds less than this never gets white hot, so a vague one looks vague. */
const SURE = 0.045;
const OPACITY = { most: 0.82, rise: 1.7 };
const SHADES: readonly Colour[] = Array.from({ length: 128 }, (_, i) => heatAt(i / 128));

/** A belief as a glow. `strength` dims all of it. */
export function drawHeat(
  { context, camera }: Stage,
  easel: Easel,
  grid: Grid,
  belief: OccupancyMap,
  strength: number,
): void {
  const { left, top, width, height } = belief;
  const box = overlap(
    { left: left - 1, top: top - 1, right: left + width + 1, bottom: top + height + 1 },
    camera,
  );
  const likeliest = likeliestCell(grid, belief);
  if (!box || likeliest < 0) return;
  const chanceIn = (x: number, y: number): number =>
    isBlocked(grid, { x, y }) ? NaN : chanceAt(grid, belief, { x, y });
  const summit = centreOf(grid, likeliest);
  const peak = blurred(boxRound([summit]), chanceIn)(summit.x, summit.y);
  const hottest = hottestFor(peak);
  const chance = blurred(box, chanceIn);
  // The root lifts the long faint tail of a belief into view.
  const heat = smoothField(box, (x, y) => Math.sqrt(chance(x, y) / hottest));

  drawWash(context, easel, box, DETAIL, (x, y, dab) => {
    const { colour, opacity } = shadeOf(heat(x, y) || 0);
    dab(colour, strength * opacity);
  });
}

/** The chance that is drawn white hot, in a belief whose likeliest cell has `peak`. */
export function hottestFor(peak: number): number {
  return Math.max(peak, Math.sqrt(peak * SURE));
}

/** `level` is the root of a chance over the hottest. */
export function shadeOf(level: number): { colour: Colour; opacity: number } {
  const colour = SHADES[Math.min(SHADES.length - 1, Math.floor(level * SHADES.length))];
  return { colour, opacity: Math.min(OPACITY.most, level * OPACITY.rise) };
}

/** Blurs the cells in and round a box a little, so that they do not show, but never across one that is NaN. */
function blurred(box: Box, valueIn: (x: number, y: number) => number): (x: number, y: number) => number {
  const [left, top] = [box.left - 1.5, box.top - 1.5];
  const width = box.right - box.left + 4;
  let values = new Float32Array(width * (box.bottom - box.top + 4));
  for (let i = 0; i < values.length; i++)
    values[i] = valueIn(left + (i % width), top + Math.floor(i / width));
  for (const stride of [1, width]) {
    const sharp = values;
    const beside = (i: number, own: number): number => (sharp[i] >= 0 ? sharp[i] : own);
    values = sharp.map((own, i) => (beside(i - stride, own) + 2 * own + beside(i + stride, own)) / 4);
  }
  return (x, y) => values[(y - top) * width + x - left];
}
