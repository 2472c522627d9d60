// Who lives in the house: three kinds of guard, which differ in how they attack.
import {
  type AgentIn,
  attackByEar,
  type Behavior,
  charge,
  coverQuery,
  explainQuarry,
  type FactionSpec,
  fetchHelp,
  fleeQuery,
  freeze,
  guard,
  type GuardContext,
  type GuardKind,
  guardKind,
  type GuardSettings,
  inState,
  investigate,
  isHunting,
  patrol,
  quarryOf,
  search,
  selector,
  shoot,
  takePosition,
  type World,
  type WorldEvent,
} from "earshot";
import { BODY_NOISES } from "./noises.js";
import type { DreadSettings } from "./options.js";

export const KINDS = ["charger", "shooter", "runner"] as const;

export type Kind = (typeof KINDS)[number];
type Kinds = Record<Kind, GuardKind>;

export type Npcs = World<Kinds>;
export type NpcEvent = WorldEvent<Kinds>;
export type Resident = AgentIn<Kinds>;

/** Each knows only what it has sensed or been told. */
export const FACTIONS = { household: { hunts: ["player"], sharedBelief: false } } satisfies Record<
  string,
  FactionSpec
>;

/** Long enough for a person to see it coming. */
export const AIM_SECONDS = 0.9;
export const WIND_UP_SECONDS = 0.35;
const CHARGE = { range: 4, windUpSeconds: WIND_UP_SECONDS, windedSeconds: 0.4, restSeconds: 5 };
/** Slower to notice than the library's guards, to give a person a moment to duck back, and sooner satisfied. */
const HABITS = { patrolPause: 1, noticeSeconds: 0.8, investigateSeconds: 3, resolve: 0.4 };

export function kindsFor(settings: DreadSettings): Kinds {
  const { skill, sightRange, searchSeconds, calmSeconds, habituation, habitSeconds, paralysisSeconds } =
    settings;
  const common = {
    ...HABITS,
    // A bark would tell the others of a sighting, which is the runner's job.
    barks: false,
    skill,
    sightRange,
    searchSeconds,
    calmSeconds,
    habituation,
    habitSeconds,
    paralysisSeconds,
  };
  const resident = (own: GuardSettings, ...attacks: Behavior<GuardContext>[]): GuardKind =>
    guardKind({ ...common, ...own, tree: residentTree(...attacks) });
  return {
    // The charger outpaces a walk but not a sprint.
    charger: resident(
      { speed: 3.8, timidity: 0.9 },
      charge(CHARGE),
      attackByEar(BODY_NOISES, {
        range: CHARGE.range,
        warnSeconds: AIM_SECONDS,
        restSeconds: CHARGE.restSeconds,
      }),
    ),
    shooter: resident(
      { speed: 2.5, timidity: 1 },
      shoot({ aimSeconds: AIM_SECONDS, standOff: 5 }),
      attackByEar(BODY_NOISES, { attack: "shoot", range: 9, warnSeconds: AIM_SECONDS }),
    ),
    runner: resident(
      { speed: 3.6, timidity: 1.15 },
      fetchHelp(),
      attackByEar(BODY_NOISES, { attack: "none" }),
      guard(
        "the intruder is in sight",
        (context) => quarryOf(context) !== undefined,
        takePosition(fleeQuery()),
        explainQuarry,
      ),
      guard(
        "the intruder is at large",
        ({ knowledge }) => isHunting(knowledge),
        selector(takePosition(coverQuery()), takePosition(fleeQuery())),
      ),
    ),
  };
}

/** It searches when none of its attacks applies. */
export function residentTree(...attacks: Behavior<GuardContext>[]): Behavior<GuardContext> {
  return selector(
    inState("afraid", freeze()),
    inState("attack", selector(...attacks, search())),
    inState("investigate", investigate()),
    inState("passive", patrol()),
  );
}
