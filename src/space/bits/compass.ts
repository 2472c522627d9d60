// The four ways to step, a quarter turn apart in the same sense as a facing: heading × π/2 is one.
/** The heading of a horde actor towards +x. Multiply any heading by π/2 to get a facing in radians. */
export const EAST = 0;
/** The heading of a horde actor towards +y. */
export const SOUTH = 1;
/** The heading of a horde actor towards -x. */
export const WEST = 2;
/** The heading of a horde actor towards -y. */
export const NORTH = 3;
/** The value in `horde.actors.step` for an actor that did not move in the last tick. */
export const STILL = 4;

export const HEADINGS: readonly number[] = [EAST, SOUTH, WEST, NORTH];
/** The change in x for one step, indexed by `EAST`, `SOUTH`, `WEST`, `NORTH` or `STILL`. */
export const COMPASS_X: Int8Array = Int8Array.of(1, 0, -1, 0, 0);
/** The change in y for one step, indexed by `EAST`, `SOUTH`, `WEST`, `NORTH` or `STILL`. */
export const COMPASS_Y: Int8Array = Int8Array.of(0, 1, 0, -1, 0);

/** A set of ways has a bit for each. */
export const ALL_WAYS = 0b1111;
const ACROSS = (1 << EAST) | (1 << WEST);

// The processor cannot predict an actor's direction, so the functions below have no branches.
const NTH_WAYS = /* @__PURE__ */ Uint8Array.from(
  { length: 4 * (ALL_WAYS + 1) },
  (_, i) => HEADINGS.filter((way) => (i >> 2) & (1 << way))[i & 3] ?? STILL,
);

export function opposite(heading: number): number {
  return heading ^ 2;
}

/** Of a step of one cell along an axis. */
export function headingOf(dx: number, dy: number): number {
  return 2 - dy - dx - (dx & 1);
}

export function countWays(ways: number): number {
  return (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + (ways >> 3);
}

/** Counting from 0, clockwise from east. */
export function nthWay(ways: number, n: number): number {
  return NTH_WAYS[4 * ways + n];
}

/**
 * Which of these `ways` comes closer to an offset, or `STILL`. Of two, it is the one with further to go,
 * and on a diagonal the one across if `lean` is 1, or the other if -1.
 */
export function wayTowards(ways: number, dx: number, dy: number, lean: number): number {
  const closer =
    ways &
    ((((0 - dx) >>> 31) << EAST) |
      (((0 - dy) >>> 31) << SOUTH) |
      ((dx >>> 31) << WEST) |
      ((dy >>> 31) << NORTH));
  const axis = ACROSS ^ ((2 * (Math.abs(dx) - Math.abs(dy)) + lean) >> 31);
  return nthWay(closer & axis || closer, 0);
}
