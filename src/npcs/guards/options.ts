import { OCCUPANCY_OPTIONS } from "../../believe/occupancy/model.js";
import type { Options, Settings } from "../../core/options.js";
import { AWARENESS_OPTIONS } from "../../sense/awareness.js";
import { FEAR_OPTIONS } from "../../sense/fear.js";
import { SIGHT_OPTIONS } from "../../sense/sight.js";
import { ACOUSTICS_OPTIONS } from "../../space/sound/acoustics.js";
import { LONGEST_FRAME } from "../longest-frame.js";
import { MOVER_OPTIONS } from "../movement/mover.js";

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
  ...MOVER_OPTIONS,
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
  ...FEAR_OPTIONS,
  resolve: {
    default: 0.5,
    min: 0,
    max: 1,
    unit: "",
    about: "The share of a fright that it shrugs off during a hunt.",
  },
  callRange: {
    default: 0,
    min: 0,
    max: 256,
    unit: "cells",
    about: "How far it shouts what it knows while it has a spotted target in sight. At 0 it keeps quiet.",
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
  forewarned: {
    default: true,
    about:
      "Whether guards start alert, and so know a target on sight. If not, they start unaware and climb the ladder.",
  },
  targetOpensDoors: { default: true, about: "Whether belief passes closed doors that are not locked." },
  longestFrame: LONGEST_FRAME,
  ...OCCUPANCY_OPTIONS,
  ...ACOUSTICS_OPTIONS,
} satisfies Options;

export type GuardOptions = Settings<typeof GUARD_OPTIONS>;
export type SquadOptions = Settings<typeof SQUAD_OPTIONS>;
