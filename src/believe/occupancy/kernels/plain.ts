// The inner loops of a belief's step, for where WebAssembly is forbidden. Every result is rounded to 32 bits,
// as the SIMD twins in assembly/ round it, so a run is the same whichever of the two does the work.

/**
 * Arguments are byte offsets into one memory. For each cell, `passability` holds 0 if it cannot be entered, and otherwise
 * one more than the number of its four neighbours that can.
 */
export interface Kernels {
  /** Moves a share of the difference between two layers across, and empties the cells that cannot be entered. Returns 1 if any of those held anything. */
  readonly switchGaits: (
    still: number,
    moving: number,
    passability: number,
    count: number,
    share: number,
  ) => number;
  /** What leaves one cell enters another, so the sum is kept, but for what falls below `least`. `rate` is at most a quarter. */
  readonly diffuse: (
    from: number,
    to: number,
    passability: number,
    count: number,
    width: number,
    rate: number,
    least: number,
  ) => void;
}

const { fround } = Math;

export function plainKernels(memory: ArrayBuffer): Kernels {
  const [floats, bytes] = [new Float32Array(memory), new Uint8Array(memory)];
  return {
    switchGaits(still, moving, passability, count, share) {
      let blocked = 0;
      for (let i = 0, resting = still / 4, walking = moving / 4; i < count; i++, resting++, walking++) {
        const setsOff = fround(fround(floats[resting] - floats[walking]) * fround(share));
        if (bytes[passability + i] === 0 && floats[resting] + floats[walking] > 0) blocked = 1;
        floats[resting] = bytes[passability + i] > 0 ? floats[resting] - setsOff : 0;
        floats[walking] = bytes[passability + i] > 0 ? floats[walking] + setsOff : 0;
      }
      return blocked;
    },
    diffuse(from, to, passability, count, width, rate, least) {
      for (let i = 0, at = from / 4, out = to / 4; i < count; i++, at++, out++) {
        const exits = bytes[passability + i] - 1;
        const inflow = fround(
          fround(floats[at - 1] + floats[at + 1]) + fround(floats[at - width] + floats[at + width]),
        );
        const mass = fround(floats[at] + fround(fround(rate) * fround(inflow - fround(exits * floats[at]))));
        floats[out] = exits >= 0 && mass >= fround(least) ? mass : 0;
      }
    },
  };
}
