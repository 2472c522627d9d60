// The two-dimensional linear program of ORCA (van den Berg, Guy, Lin and Manocha, 2011): the point nearest to a wanted
// one that is inside a circle and a list of half-planes. The half-planes are added one at a time.
import { clamp, hypot } from "../../core/maths.js";

/** Three numbers for each: a unit normal (x, y), and the least value of its dot product with a point that is inside. */
export interface HalfPlanes {
  readonly values: number[];
  length: number;
}

export interface Vector {
  x: number;
  y: number;
}

const ROUNDING = 1e-9;

export function addHalfPlane(planes: HalfPlanes, x: number, y: number, least: number): void {
  const { values } = planes;
  values[planes.length++] = x;
  values[planes.length++] = y;
  values[planes.length++] = least;
}

/** Writes the answer to `into`, and says whether there is one. The circle is centred on the origin. */
export function solve({ values, length }: HalfPlanes, wanted: Vector, radius: number, into: Vector): boolean {
  const excess = Math.max(1, hypot(wanted.x, wanted.y) / (radius || ROUNDING));
  let x = wanted.x / excess;
  let y = wanted.y / excess;
  for (let i = 0; i < length; i += 3) {
    const nx = values[i];
    const ny = values[i + 1];
    const least = values[i + 2];
    if (x * nx + y * ny >= least - ROUNDING) continue;
    // The answer is now on this half-plane's edge, at `least × (nx, ny) + t × (-ny, nx)` for a t from `low` to `high`.
    if (least > radius) return false;
    let high = Math.sqrt(Math.max(0, radius * radius - least * least));
    let low = -high;
    for (let j = 0; j < i; j += 3) {
      const slope = values[j + 1] * nx - values[j] * ny;
      const shortfall = values[j + 2] - least * (values[j] * nx + values[j + 1] * ny);
      if (slope > ROUNDING) low = Math.max(low, shortfall / slope);
      else if (slope < -ROUNDING) high = Math.min(high, shortfall / slope);
      else if (shortfall > ROUNDING) return false;
    }
    if (low > high + ROUNDING) return false;
    const t = clamp(wanted.y * nx - wanted.x * ny, low, high);
    x = least * nx - t * ny;
    y = least * ny + t * nx;
  }
  into.x = x;
  into.y = y;
  return true;
}
