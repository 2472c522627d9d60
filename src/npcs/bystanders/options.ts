import type { Options, Settings } from "../../core/options.js";
import { SIGHT_OPTIONS } from "../../sense/sight.js";
import { AGENT_OPTIONS, DAY_OPTIONS, WORLD_OPTIONS } from "../../world/index.js";

/** The options of `bystanderKind` and `createCrowd`. You can also give any of them to a single bystander. */
export const BYSTANDER_OPTIONS = {
  speed: { default: 3, min: 0, max: 50, unit: "cells/s", about: "Its pace in a crisis." },
  strollSpeed: {
    default: 1.3,
    min: 0,
    max: 50,
    unit: "cells/s",
    about: "Its pace at other times. Never more than speed.",
  },
  turnSpeed: AGENT_OPTIONS.turnSpeed,
  radius: AGENT_OPTIONS.radius,
  torch: AGENT_OPTIONS.torch,
  doorPatience: AGENT_OPTIONS.doorPatience,
  opensDoors: AGENT_OPTIONS.opensDoors,
  closesDoors: AGENT_OPTIONS.closesDoors,
  ...SIGHT_OPTIONS,
  lingerSeconds: {
    default: 4,
    min: 0,
    max: 600,
    unit: "seconds",
    about: "The average pause between two activities.",
  },
  sociability: {
    default: 0.8,
    min: 0,
    max: 1,
    unit: "",
    about: "The chance that it accepts a conversation during a pause.",
  },
  talkRange: {
    default: 3,
    min: 0,
    max: 256,
    unit: "cells",
    about: "How far its side of a conversation is heard.",
  },
  callRange: { default: 14, min: 0, max: 256, unit: "cells", about: "How far its call for help is heard." },
  helpSeconds: {
    default: 20,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "How long it makes no call for help, after a call or after seeing a guard hunting.",
  },
  dangerLoudness: {
    default: 0.6,
    min: 0,
    max: 1,
    unit: "",
    about: "How loud a dangerous noise must be to cause a crisis. For a gunshot, 0.6 is 12 cells away.",
  },
  avoidSeconds: {
    default: 60,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "How long it keeps away from where it last saw a body, or somebody whom it fears.",
  },
  ...DAY_OPTIONS,
  lateSeconds: {
    default: 6,
    min: 0,
    max: 600,
    unit: "seconds",
    about: "The longest random delay before it changes to the next shift of its routine.",
  },
} satisfies Options;

/** The options of `createCrowd` that apply to the whole crowd, and cannot be given to a single bystander. */
export const CROWD_OPTIONS = WORLD_OPTIONS;

/** A value for each option in `BYSTANDER_OPTIONS`. */
export type BystanderOptions = Settings<typeof BYSTANDER_OPTIONS>;
/** A value for each option in `CROWD_OPTIONS`. */
export type CrowdOptions = Settings<typeof CROWD_OPTIONS>;
