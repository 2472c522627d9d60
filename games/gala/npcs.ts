// Who is at the party: guests and security, two allied factions of one world.
import {
  type AgentIn,
  type BystanderKind,
  bystanderKind,
  type BystanderState,
  type FactionSpec,
  GUARD_OPTIONS,
  type GuardKind,
  guardKind,
  type GuardState,
  type Place,
  type World,
  type WorldEvent,
} from "earshot";
import type { GalaSettings } from "./options.js";
import { programmeFor } from "./programme.js";

type Kinds = { guest: BystanderKind<unknown, BystanderState>; guard: GuardKind<unknown, GuardState> };

export type Npcs = World<Kinds>;
export type NpcEvent = WorldEvent<Kinds>;
export type Guest = AgentIn<Pick<Kinds, "guest">>;
export type Guard = AgentIn<Pick<Kinds, "guard">>;

/** Guards have no radio, so they too learn only by sight and by word of mouth. */
export const FACTIONS = {
  guests: { reports: ["player"], allies: ["security"] },
  security: { hunts: ["player"], allies: ["guests"], sharedBelief: false },
} satisfies Record<string, FactionSpec>;

/** Each of these is a rung on the alert ladder: an act, a noise and a piece of evidence. */
const DISTURBANCES = ["stealing", "alarm", "bare stand"];
/** Nobody sees less in a dim corner, so a cone's outline is the whole truth about it. */
const GUEST = { sightAngle: 1.7, nearRange: 0.8, darkSight: 1, radius: 0.36 };
const GUARD = { sightAngle: 1.5, nearRange: 1, darkSight: 1, noticeSeconds: 0.6, patrolPause: 2 };
/** How many times further than a guest a guard sees. */
const VIGILANCE = 1.4;
/** In cells. At the library's default, a quick thief can too often ignore who is looking. */
const RED_HANDED = 4;
const SEARCH_SECONDS = 20;

export function kindsFor(settings: GalaSettings, places: readonly Place[]): Kinds {
  const { sightRange, callRange, speed } = settings;
  const common = { callRange, redHandedRange: RED_HANDED, disturbances: DISTURBANCES };
  return {
    guest: bystanderKind({ ...common, ...programmeFor(places), ...GUEST, sightRange }),
    guard: guardKind({
      ...common,
      ...GUARD,
      forewarned: false,
      // A bark would pass news on too. Here only calls and rumours do, and they have their own words.
      barks: false,
      speed,
      sightRange: guardsSightRange(settings),
      searchSeconds: SEARCH_SECONDS,
    }),
  };
}

function guardsSightRange({ sightRange }: GalaSettings): number {
  return Math.min(sightRange * VIGILANCE, GUARD_OPTIONS.sightRange.max);
}
