import { availableParallelism } from "node:os";
import type { Options } from "earshot";

export const JOB_OPTIONS = {
  workers: {
    default: availableParallelism(),
    min: 1,
    max: 1024,
    unit: "",
    whole: true,
    about: "How many threads play runs.",
  },
  memory: {
    // From 2048 up, V8 lets a heap grow fourfold between collections, and a long playtest swells with garbage.
    default: 1024,
    min: 32,
    max: 65_536,
    unit: "megabytes",
    whole: true,
    about: "The megabytes of heap that a thread may use before its run counts as a crash.",
  },
  patience: {
    default: 10,
    min: 0.1,
    max: 3600,
    unit: "seconds",
    about: "The seconds that one tick, or loading the game, may take before it counts as hung.",
  },
} satisfies Options;
