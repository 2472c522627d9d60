import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { cellAt, centreOf, isInside, pointOn } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { STEP_X, STEP_Y } from "../paths/walker.js";
import {
  type Acoustics,
  edgeMuffle,
  isSoundproof,
  isUnmuffled,
  soundField,
  type SoundStep,
} from "./acoustics.js";

/** The way that a sound takes to a listener whom it reaches, for drawing. It follows the sound field downhill. */
export function soundPath(
  grid: Grid,
  source: Point,
  listener: Point,
  range: number,
  acoustics: Acoustics,
): Point[] {
  const path = [pointOn(grid, source)];
  if (isUnmuffled(grid, listener, source)) return [...path, pointOn(grid, listener)];
  const field = soundField(grid, listener, range, acoustics, cellAt(grid, source));
  const places = new Map(field.cells.map((cell, i) => [cell, i]));

  for (let place = places.get(cellAt(grid, source)); place !== undefined;) {
    const cell = field.cells[place];
    if (field.heardFrom[place] === cell) break;
    const links = grid.exits.get(cell)?.map((exit) => ({ cell: exit.cell, cost: Math.SQRT2 })) ?? [];
    // The field lists cells nearest first, so a lower place is nearer the listener.
    const earlier = [...soundStepsFrom(grid, cell, acoustics), ...links].flatMap((step) => {
      const other = isSoundproof(grid, step.cell) ? undefined : places.get(step.cell);
      if (other === undefined || other >= place!) return [];
      const isSameWay = field.heardFrom[other] === field.heardFrom[place!];
      return { other, isSameWay, cost: field.distances[other] + step.cost };
    });
    place = earlier.sort((a, b) => Number(b.isSameWay) - Number(a.isSameWay) || a.cost - b.cost).at(0)?.other;
    if (place !== undefined) path.push(centreOf(grid, field.cells[place]));
  }
  return [...path, pointOn(grid, listener)];
}

function soundStepsFrom(grid: Grid, cell: number, acoustics: Acoustics): SoundStep[] {
  if (grid.space) return grid.space.soundStepsFrom(cell, acoustics);
  const { x, y } = centreOf(grid, cell);
  return STEP_X.flatMap((dx, i) => {
    const there = { x: x + dx, y: y + STEP_Y[i] };
    const cost = hypot(dx, STEP_Y[i]) + edgeMuffle(grid, cell, dx, STEP_Y[i], acoustics);
    return isInside(grid, there) ? { cell: cellAt(grid, there), cost } : [];
  });
}
