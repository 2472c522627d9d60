// The motion model for a target that evades: the moving layer drifts away from the nearest searcher. It is upwind
// advection, so what leaves one cell enters another.
import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { edgeOn } from "../../space/grid/edges.js";
import type { Grid } from "../../space/grid/grid.js";
import { cellOf, type OccupancyMap } from "./map.js";
import type { Passability } from "./model.js";

/** The cells of a square with this side all drift the same way. The squares are fixed to the grid. */
const BLOCK = 4;
/** This many cells from a searcher, the drift is half as fast as beside one. */
const HALF_URGE_DISTANCE = 20;
/** The most that a cell passes to a neighbour in one step. */
const HIGHEST_RATE = 0.5;

/** Moves the layer up to `distance` cells. */
export function driftAway(
  grid: Grid,
  map: OccupancyMap,
  { counts: passability, flow }: Passability,
  searchers: readonly Point[],
  distance: number,
): void {
  if (searchers.length === 0 || distance === 0) return;
  const { left, top, width, height, moving } = map;
  const { edges } = grid;
  const rate = Math.min(HIGHEST_RATE, distance);
  if (flow) return flow.driftAway(moving, searchers, rate, HALF_URGE_DISTANCE);
  for (let blockY = top - ((top + BLOCK) % BLOCK); blockY < top + height; blockY += BLOCK) {
    for (let blockX = left - ((left + BLOCK) % BLOCK); blockX < left + width; blockX += BLOCK) {
      const [middleX, middleY] = [blockX + BLOCK / 2, blockY + BLOCK / 2];
      const nearest = nearestOf(searchers, middleX, middleY);
      const [awayX, awayY] = [middleX - nearest.x, middleY - nearest.y];
      const away = Math.max(BLOCK / 2, hypot(awayX, awayY));
      const scale = rate / away / (1 + away / HALF_URGE_DISTANCE);
      const [stepX, stepY] = [Math.sign(awayX), Math.sign(awayY)];
      const [shareX, shareY] = [Math.abs(awayX) * scale, Math.abs(awayY) * scale];
      const [endX, endY] = [Math.min(blockX + BLOCK - left, width), Math.min(blockY + BLOCK - top, height)];
      for (let y = Math.max(0, blockY - top); y < endY; y++) {
        for (let slot = y * width + Math.max(0, blockX - left); slot < y * width + endX; slot++) {
          const mass = moving[slot];
          if (mass === 0) continue;
          const cell = edges ? cellOf(grid, map, slot) : 0;
          if (passability[slot + stepX] > 0 && !(edges && edgeOn(edges, cell, stepX, 0))) {
            moving[slot] -= mass * shareX;
            moving[slot + stepX] += mass * shareX;
          }
          if (passability[slot + stepY * width] > 0 && !(edges && edgeOn(edges, cell, 0, stepY))) {
            moving[slot] -= mass * shareY;
            moving[slot + stepY * width] += mass * shareY;
          }
        }
      }
    }
  }
}

function nearestOf(points: readonly Point[], x: number, y: number): Point {
  let nearest = points[0];
  let least = Infinity;
  for (const point of points) {
    const squared = (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y);
    if (squared >= least) continue;
    nearest = point;
    least = squared;
  }
  return nearest;
}
