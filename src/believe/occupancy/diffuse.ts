/**
 * One step of diffusion between the four neighbours of each cell. `open` is 1 for a cell that can be
 * entered and 0 for one that cannot; the outermost ring must be 0, and `from` must be 0 wherever `open` is.
 * What leaves one cell enters another, so the sum is kept. `rate` is at most a quarter.
 */
export function diffuse(
  from: Float32Array,
  to: Float32Array,
  open: Float32Array,
  width: number,
  rate: number,
): void {
  to.fill(0, 0, width);
  to.fill(0, from.length - width);
  for (let i = width; i < from.length - width; i++) {
    const inflow = from[i - 1] + from[i + 1] + from[i - width] + from[i + width];
    const exits = open[i - 1] + open[i + 1] + open[i - width] + open[i + width];
    to[i] = open[i] * (from[i] + rate * (inflow - exits * from[i]));
  }
}
