// Who watches the house: guards and cameras, in one faction.
import {
  type AgentIn,
  type CameraKind,
  cameraKind,
  type CameraState,
  type FactionSpec,
  type GuardKind,
  guardKind,
  type GuardState,
  type Onlooker,
  type Point,
  type Sighting,
  type World,
  type WorldEvent,
} from "earshot";
import { STAFF } from "./noises.js";
import type { HuntSettings } from "./options.js";

/** What the game keeps in each guard's `data`. */
export interface Badge {
  readonly isCaptain: boolean;
  readonly keys: readonly string[];
  /** Cells covered since its last footfall. */
  stride: number;
}

type Kinds = { guard: GuardKind<Badge, GuardState>; camera: CameraKind<unknown, CameraState> };

export type Npcs = World<Kinds>;
export type NpcEvent = WorldEvent<Kinds>;
export type Guard = AgentIn<Pick<Kinds, "guard">>;
export type Camera = AgentIn<Pick<Kinds, "camera">>;

export const FACTIONS = { security: { hunts: ["player"], sharedBelief: true } } satisfies Record<
  string,
  FactionSpec
>;

const PATROL_PAUSE = 0.8;
/** Longer than the library's default, to give a person a moment to duck back. */
const NOTICE_SECONDS = 0.8;
/** Lower than the library's default, at which guards open every locker near you within seconds. */
const HIDING_APPEAL = 6;
/** How suspicious each act is, where an intruder who does nothing is 1. */
const ACTS: Readonly<Record<string, number>> = { carrying: 0.5, running: 1, stealing: 2, attacking: 3 };

export function kindsFor(settings: HuntSettings, exits: readonly Point[]): Kinds {
  const { skill, speed, sightRange, sightAngle, searchSeconds } = settings;
  return {
    guard: guardKind<Badge>({
      skill,
      speed,
      sightRange,
      sightAngle,
      searchSeconds,
      patrolPause: PATROL_PAUSE,
      noticeSeconds: NOTICE_SECONDS,
      hidingAppeal: HIDING_APPEAL,
      allies: [STAFF],
      exits,
      barkRules: { "come-round": { priority: 9, seconds: 1.5 } },
      suspicion,
    }),
    // A camera knows faces, so a uniform is no help.
    camera: cameraKind(),
  };
}

export function suspicion(
  { tags, acts }: Pick<Sighting, "tags" | "acts">,
  { data, isHunting }: Pick<Onlooker<Badge>, "data" | "isHunting">,
): number {
  const belongs = tags.includes("uniform") && !data.isCaptain && !isHunting;
  return Math.max(belongs ? 0 : 1, ...acts.map((act) => ACTS[act]));
}
