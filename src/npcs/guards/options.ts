import { OCCUPANCY_OPTIONS } from "../../believe/occupancy/model.js";
import type { Options, Settings } from "../../core/options.js";
import { AWARENESS_OPTIONS } from "../../sense/awareness.js";
import { SIGHT_OPTIONS } from "../../sense/sight.js";
import { ACOUSTICS_OPTIONS } from "../../space/acoustics.js";
import { BODY_RADIUS } from "../../space/body.js";

/** Given to the squad, these hold for every guard. Given to one guard, they hold for it alone. */
export const GUARD_OPTIONS = {
  skill: {
    default: 1,
    min: 0,
    max: 1,
    unit: "",
    about:
      "Below 1, a guard notices later, overlooks people, mishears directions, follows poor hunches, dawdles and forgets to look round.",
  },
  speed: { default: 3, min: 0, max: 50, unit: "cells/s", about: "The pace of search and chase." },
  patrolSpeed: {
    default: 1.5,
    min: 0,
    max: 50,
    unit: "cells/s",
    about: "The pace of a patrol. Never more than speed.",
  },
  turnSpeed: {
    default: 1.5 * Math.PI,
    min: 0.01,
    max: 1000,
    unit: "radians/s",
    about: "How fast the head turns.",
  },
  radius: BODY_RADIUS,
  ...SIGHT_OPTIONS,
  ...AWARENESS_OPTIONS,
  glimpseAt: {
    default: 0.3,
    min: 0.01,
    max: 1,
    unit: "",
    about: "The awareness at which a guard reacts to what it sees, and comes to look.",
  },
  keenness: {
    default: 4,
    min: 1,
    max: 100,
    unit: "",
    about: "How many times faster awareness rises during a hunt.",
  },
  patrolPause: { default: 0, min: 0, max: 600, unit: "seconds", about: "The wait at each point of a route." },
  investigateSeconds: {
    default: 6,
    min: 0,
    max: 600,
    unit: "seconds",
    about: "How long a guard looks round after reaching a noise or a glimpse.",
  },
  openSeconds: {
    default: 0.8,
    min: 0,
    max: 60,
    unit: "seconds",
    about: "How long it takes to open a hiding place.",
  },
  doorPatience: {
    default: 2,
    min: 0.1,
    max: 60,
    unit: "seconds",
    about: "How long a guard waits for a door that it asked for, before going another way.",
  },
  opensDoors: {
    default: true,
    about: "Whether it paths through closed doors, asking the game to open them.",
  },
} satisfies Options;

/** These hold for the squad as a whole. */
export const SQUAD_OPTIONS = {
  searchSeconds: {
    default: 60,
    min: 0,
    max: 86400,
    unit: "seconds",
    about:
      "How long a search lasts after the last sighting. A noise or a glimpse leaves at least a third of this to run.",
  },
  loseSeconds: {
    default: 0.75,
    min: 0,
    max: 60,
    unit: "seconds",
    about: "How long a target must be out of sight before a chase becomes a search.",
  },
  sharedBelief: {
    default: true,
    about: "Whether all guards know what one knows, as if by radio. If not, each keeps its own beliefs.",
  },
  targetOpensDoors: { default: true, about: "Whether belief passes closed doors that are not locked." },
  longestFrame: {
    default: 1,
    min: 0.05,
    max: 600,
    unit: "seconds",
    about: "The most of one dt that is simulated. For the rest, the guards are paused.",
  },
  ...OCCUPANCY_OPTIONS,
  ...ACOUSTICS_OPTIONS,
} satisfies Options;

/** What guards make of one kind of noise. */
export const NOISE_KIND_OPTIONS = {
  alarm: {
    default: 0.35,
    min: 0,
    max: 1,
    unit: "",
    about:
      "What it adds to awareness. At 0 it is ignored, and at 1 it starts a search, even if an ally made it.",
  },
  range: {
    default: 0,
    min: 0,
    max: 10000,
    unit: "cells",
    about: "How far it usually carries, from which a guard judges its distance. 0 means unknown.",
  },
} satisfies Options;

export type GuardOptions = Settings<typeof GUARD_OPTIONS>;
export type SquadOptions = Settings<typeof SQUAD_OPTIONS>;
export type NoiseKind = Settings<typeof NOISE_KIND_OPTIONS>;

export const TICKS_PER_SECOND = 30;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
