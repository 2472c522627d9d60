import { copyPoint, distance, type Point } from "../../core/point.js";
import { cellAt, centreOf } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { STEP_X, STEP_Y } from "../paths/walker.js";
import { type Acoustics, edgeMuffle, isSoundproof, isUnmuffled, soundField } from "./acoustics.js";

/** The way that a sound takes to a listener whom it reaches, for drawing. It follows the sound field downhill. */
export function soundPath(
  grid: Grid,
  source: Point,
  listener: Point,
  range: number,
  acoustics: Acoustics,
): Point[] {
  const path = [copyPoint(source)];
  if (isUnmuffled(grid, listener, source)) return [...path, copyPoint(listener)];
  const field = soundField(grid, listener, range, acoustics, cellAt(grid, source));
  const places = new Map(field.cells.map((cell, i) => [cell, i]));

  for (let place = places.get(cellAt(grid, source)); place !== undefined;) {
    const [cell, here] = [field.cells[place], centreOf(grid, field.cells[place])];
    if (field.heardFrom[place] === cell) break;
    const steps = STEP_X.map((dx, i) => cellAt(grid, { x: here.x + dx, y: here.y + STEP_Y[i] }));
    const links = grid.exits.get(cell)?.map((exit) => exit.cell) ?? [];
    // The field lists cells nearest first, so a lower place is nearer the listener.
    const earlier = [...steps, ...links]
      .flatMap((next) => (isSoundproof(grid, next) ? [] : (places.get(next) ?? [])))
      .filter((other) => other < place!);
    const isSameWay = (other: number): boolean => field.heardFrom[other] === field.heardFrom[place!];
    const costOf = (other: number): number => {
      const there = centreOf(grid, field.cells[other]);
      const away = distance(here, there);
      const loss = away < 2 ? edgeMuffle(grid, cell, there.x - here.x, there.y - here.y, acoustics) : 0;
      return field.distances[other] + Math.min(Math.SQRT2, away) + loss;
    };
    place = earlier
      .sort((a, b) => Number(isSameWay(b)) - Number(isSameWay(a)) || costOf(a) - costOf(b))
      .at(0);
    if (place !== undefined) path.push(centreOf(grid, field.cells[place]));
  }
  return [...path, copyPoint(listener)];
}
