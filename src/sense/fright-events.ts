import type { NoiseKind } from "./noise-kinds.js";

/**
 * Four ready-made kinds of frightening noise. Pass them as `noiseKinds`, or spread them among your own kinds. Each one
 * passes through walls, frightens everybody in range, and draws them to look.
 *
 * | Kind | `range` | `fright` | `alarm` |
 * | --- | --- | --- | --- |
 * | `knock` | 5 | 0.25 | 0.35 |
 * | `footsteps` | 7 | 0.15 | 0.3 |
 * | `radio` | 11 | 0.4 | 0.35 |
 * | `clock` | 15 | 0.5 | 0.35 |
 */
export const FRIGHT_EVENTS: Readonly<Record<"knock" | "footsteps" | "radio" | "clock", Readonly<NoiseKind>>> =
  {
    knock: { range: 5, fright: 0.25, alarm: 0.35, routed: false },
    footsteps: { range: 7, fright: 0.15, alarm: 0.3, routed: false },
    radio: { range: 11, fright: 0.4, alarm: 0.35, routed: false },
    clock: { range: 15, fright: 0.5, alarm: 0.35, routed: false },
  };
