/** A square's corners, clockwise. */
const CORNER_X = [0, 1, 1, 0];
const CORNER_Y = [0, 0, 1, 1];

/** Marching squares: adds the line where a lattice of values equals `level`. Squares that hold a NaN are left out. */
export function traceContour(path: CanvasPath, values: Float32Array, columns: number, level: number): void {
  for (let first = 0; first + columns + 1 < values.length; first++) {
    const x = first % columns;
    const sum = values[first] + values[first + 1] + values[first + columns] + values[first + columns + 1];
    if (x === columns - 1 || Number.isNaN(sum)) continue;
    const y = (first - x) / columns;
    for (let corner = 0, crossings = 0; corner < 4; corner++) {
      const next = (corner + 1) % 4;
      const from = values[first + CORNER_Y[corner] * columns + CORNER_X[corner]];
      const to = values[first + CORNER_Y[next] * columns + CORNER_X[next]];
      if (from < level === to < level) continue;
      const share = (level - from) / (to - from);
      path[crossings++ % 2 === 0 ? "moveTo" : "lineTo"](
        x + CORNER_X[corner] + (CORNER_X[next] - CORNER_X[corner]) * share,
        y + CORNER_Y[corner] + (CORNER_Y[next] - CORNER_Y[corner]) * share,
      );
    }
  }
}
