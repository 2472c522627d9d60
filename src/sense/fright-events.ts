import type { NoiseKind } from "./noise-kinds.js";

/**
 * Four ready-made kinds of noise, from the least reach to the most. Each reaches everybody within its range, through
 * anything, frightens them and draws them to look.
 */
export const FRIGHT_EVENTS: Readonly<Record<"knock" | "footsteps" | "radio" | "clock", Readonly<NoiseKind>>> =
  {
    knock: { range: 5, fright: 0.25, alarm: 0.35, routed: false },
    footsteps: { range: 7, fright: 0.15, alarm: 0.3, routed: false },
    radio: { range: 11, fright: 0.4, alarm: 0.35, routed: false },
    clock: { range: 15, fright: 0.5, alarm: 0.35, routed: false },
  };
