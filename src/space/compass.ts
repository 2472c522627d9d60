// The four ways to step, a quarter turn apart in the same sense as a facing: heading × π/2 is one.
export const EAST = 0;
export const SOUTH = 1;
export const WEST = 2;
export const NORTH = 3;
/** No step at all. */
export const STILL = 4;

export const COMPASS_X = Int8Array.of(1, 0, -1, 0, 0);
export const COMPASS_Y = Int8Array.of(0, 1, 0, -1, 0);

/** A set of ways has a bit for each. */
export const ALL_WAYS = 0b1111;

export function opposite(heading: number): number {
  return heading ^ 2;
}
