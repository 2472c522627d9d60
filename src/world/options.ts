// The options that come with each part of a kind.
import { OCCUPANCY_OPTIONS } from "../believe/occupancy/model.js";
import type { Options, Settings } from "../core/options.js";
import { LONGEST_FRAME } from "../core/stepper.js";
import { LADDER_OPTIONS } from "../sense/alert-ladder.js";
import { AWARENESS_OPTIONS } from "../sense/awareness.js";
import { FEAR_OPTIONS } from "../sense/fear.js";
import { SIGHT_OPTIONS } from "../sense/sight.js";
import { BODY_RADIUS } from "../space/paths/body-radius.js";
import { ACOUSTICS_OPTIONS } from "../space/sound/acoustics.js";

const BODY = {
  speed: { default: 3, min: 0, max: 50, unit: "cells/s", about: "The pace of search and chase." },
  patrolSpeed: {
    default: 1.5,
    min: 0,
    max: 50,
    unit: "cells/s",
    about: "The pace of a patrol. Never more than speed.",
  },
  patrolPause: {
    default: 0,
    min: 0,
    max: 600,
    unit: "seconds",
    about: "The wait at each stop that has no wait of its own.",
  },
  roams: {
    default: false,
    about:
      "Whether, with no route, it walks to the places that have gone unseen the longest, and holds no post.",
  },
  turnSpeed: {
    default: 1.5 * Math.PI,
    min: 0.01,
    max: 1000,
    unit: "radians/s",
    about: "How fast the head turns.",
  },
  radius: BODY_RADIUS,
  torch: {
    default: 0,
    min: 0,
    max: 32,
    unit: "cells",
    about: "How far the torch that it carries shines, all round. At 0 it has none.",
  },
  doorPatience: {
    default: 2,
    min: 0.1,
    max: 60,
    unit: "seconds",
    about: "How long it waits for a door that it asked for, before going another way.",
  },
  opensDoors: {
    default: true,
    about: "Whether it paths through closed doors, asking the game to open them.",
  },
  closesDoors: {
    default: true,
    about: "Whether it closes a door that should be closed, after passing it or finding it open.",
  },
} satisfies Options;

const AWARENESS = {
  skill: {
    default: 1,
    min: 0,
    max: 1,
    unit: "",
    about:
      "Below 1, a guard notices later, overlooks people, mishears directions, follows poor hunches, dawdles and forgets to look round.",
  },
  ...AWARENESS_OPTIONS,
  glimpseAt: {
    default: 0.3,
    min: 0.01,
    max: 1,
    unit: "",
    about: "The awareness at which a guard reacts to what it sees, and comes to look.",
  },
  callRange: {
    default: 0,
    min: 0,
    max: 256,
    unit: "cells",
    about: "How far it shouts what it knows while it has a spotted target in sight. At 0 it keeps quiet.",
  },
} satisfies Options;

const BELIEF = {
  keenness: {
    default: 4,
    min: 1,
    max: 100,
    unit: "",
    about: "How many times faster awareness rises during a hunt.",
  },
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
  switchesLights: {
    default: true,
    about: "Whether it walks to the switch of a lamp that is not as it should be.",
  },
  checksPosts: { default: true, about: "Whether it notices a colleague who is missing from a post." },
  missingSeconds: {
    default: 30,
    min: 0,
    max: 600,
    unit: "seconds",
    about:
      "How long it watches the empty post of a colleague who does not share its belief, before it searches.",
  },
} satisfies Options;

const FEAR = {
  ...FEAR_OPTIONS,
  resolve: {
    default: 0.5,
    min: 0,
    max: 1,
    unit: "",
    about: "The share of a fright that it shrugs off during a hunt.",
  },
} satisfies Options;

/** The options that one agent may have its own value of. A kind accepts those that belong to its parts. */
export const AGENT_OPTIONS = { ...BODY, ...SIGHT_OPTIONS, ...AWARENESS, ...BELIEF, ...FEAR };

/** The options of a kind that has a belief. They hold for all its agents. */
export const HUNT_OPTIONS = {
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
  learning: {
    default: 1,
    min: 0,
    max: 1,
    unit: "",
    about: "How far a search goes by what earlier hunts have shown of the target. At 0 nothing is learnt.",
  },
  targetOpensDoors: { default: true, about: "Whether belief passes closed doors that are not locked." },
  warySeconds: {
    default: 60,
    min: 0,
    max: 86400,
    unit: "seconds",
    about: "For how long after a search guards notice sooner, and small signs draw more of them.",
  },
  falseAlarmSeconds: {
    default: 180,
    min: 0,
    max: 86400,
    unit: "seconds",
    about:
      "How long a noise that proved empty is remembered, from when it was last heard. At 0, guards learn nothing from noises.",
  },
  responders: {
    default: 1,
    min: 1,
    max: 10000,
    unit: "guards",
    about:
      "How many of those who share a belief look into one faint sign. Weightier and repeated signs draw more.",
  },
  responseRange: {
    default: 25,
    min: 0,
    max: 128,
    unit: "cells",
    about: "The longest walk from which a guard is called to a small sign that it did not sense itself.",
  },
  roles: {
    default: true,
    about:
      "Whether those who share a belief cover exits, flank and pair up. If not, all who respond chase and search.",
  },
  attackers: {
    default: 3,
    min: 1,
    max: 10000,
    unit: "guards",
    about: "How many close with one target, aim at it or charge it at once.",
  },
  barks: { default: true, about: "Whether they emit bark events, which say what they know and will do." },
  barkRange: {
    default: 10,
    min: 0,
    max: 256,
    unit: "cells",
    about: "How far a bark carries to allies who do not share the speaker's belief.",
  },
  ...OCCUPANCY_OPTIONS,
} satisfies Options;

/** The options of a world. They hold for each kind that is not given its own. */
export const WORLD_OPTIONS = { longestFrame: LONGEST_FRAME, ...ACOUSTICS_OPTIONS } satisfies Options;

/** The options that hold for a whole kind. One agent cannot have its own value of these. */
export const KIND_OPTIONS = { ...HUNT_OPTIONS, ...LADDER_OPTIONS, ...WORLD_OPTIONS };

/** A kind accepts the options of the parts that it has. */
export const OPTIONS_OF_PARTS = {
  body: BODY,
  sight: SIGHT_OPTIONS,
  hearing: {},
  awareness: { ...AWARENESS, loseSeconds: HUNT_OPTIONS.loseSeconds },
  belief: { ...BELIEF, ...HUNT_OPTIONS, barks: { ...HUNT_OPTIONS.barks, default: false } },
  fear: FEAR,
  ladder: { ...LADDER_OPTIONS, forewarned: { ...HUNT_OPTIONS.forewarned, default: false } },
} satisfies Record<string, Options>;

/** The names of the options that decide how agents start, and so cannot be tuned later. */
export const FIXED_OPTIONS = ["sharedBelief", "forewarned", "targetOpensDoors"] as const;

/**
 * An ability that a kind can have.
 *
 * - `"body"`: walking, doors and avoidance. An agent without one cannot be seen, and may be placed in a wall.
 * - `"sight"`: `agent.sees`, and sightings of targets and of the agents that its faction hunts, fears or reports.
 * - `"hearing"`: sounds, and its allies' words.
 * - `"awareness"`: a meter for each target in `agent.contacts`, and the events "glimpsed", "spotted", "lost" and
 *   "heard".
 * - `"belief"`: `knowledge.tracks`, `agent.lead`, and evidence from doors and lamps. It includes `"awareness"`.
 * - `"fear"`: fear and paralysis, which the branch `freeze` acts on.
 * - `"ladder"`: the alert ladder, starting at "unaware". An agent without it recognises a target on sight.
 */
export type Part = keyof typeof OPTIONS_OF_PARTS;
/** A value for each of `AGENT_OPTIONS`. */
export type AgentOptions = Settings<typeof AGENT_OPTIONS>;
/** A value for each of `KIND_OPTIONS`. */
export type KindOptions = Settings<typeof KIND_OPTIONS>;
/** A value for each of `WORLD_OPTIONS`. */
export type WorldOptions = Settings<typeof WORLD_OPTIONS>;

/** The declarations of all but the named options. */
export function optionsWithout<Declared extends Options, Name extends string>(
  declared: Declared,
  names: readonly Name[],
): Omit<Declared, Name> {
  const kept = Object.entries(declared).filter(([name]) => !names.includes(name as Name));
  return Object.fromEntries(kept) as Omit<Declared, Name>;
}
