import type { NumberOption } from "../core/options.js";

export const LONGEST_FRAME = {
  default: 1,
  min: 0.05,
  max: 600,
  unit: "seconds",
  about:
    "The most of one dt that is simulated. The rest is skipped, so that one stall does not cause another.",
} satisfies NumberOption;
