import type { Options, Settings } from "../../core/options.js";
import { AGENT_OPTIONS } from "../../world/index.js";

/** The options of `followerKind`. You can also give any of them to a single follower. */
export const FOLLOWER_OPTIONS = {
  speed: {
    ...AGENT_OPTIONS.speed,
    default: 7,
    about: "Its top speed. It matches the leader's pace, so make this a third more than the leader can run.",
  },
  sneakSpeed: {
    default: 3,
    min: 0.1,
    max: 50,
    unit: "cells/s",
    about: "Its top speed while it is sneaking.",
  },
  followDistance: {
    default: 2.5,
    min: 1.5,
    max: 12,
    unit: "cells",
    about: "How far behind the leader it keeps.",
  },
  coverPatience: {
    default: 3,
    min: 0,
    max: 600,
    unit: "seconds",
    about:
      "How long it waits in cover before dashing after a leader who is out of sight or over 9 cells away.",
  },
  hidingRange: {
    default: 10,
    min: 0,
    max: 32,
    unit: "cells",
    about: "The longest walk that it takes to a hiding place.",
  },
  turnSpeed: { ...AGENT_OPTIONS.turnSpeed, default: 4 * Math.PI },
  sightRange: { ...AGENT_OPTIONS.sightRange, default: 16 },
  sightAngle: { ...AGENT_OPTIONS.sightAngle, default: 2 * Math.PI },
  nearRange: { ...AGENT_OPTIONS.nearRange, default: 3 },
  darkSight: { ...AGENT_OPTIONS.darkSight, default: 0.7 },
} satisfies Options;

/** A value for each option in `FOLLOWER_OPTIONS`. */
export type FollowerOptions = Settings<typeof FOLLOWER_OPTIONS>;
