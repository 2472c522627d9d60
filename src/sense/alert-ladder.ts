// Unaware, suspicious, alert, crisis. Each disturbance is a rung, up to alert. From there, seeing the thief is a
// crisis, which cools back to alert and no lower.
import { checkNumber, checkTexts } from "../core/checks.js";
import { type Options, pickOptions, type Settings } from "../core/options.js";
import type { Clue, Disturbance, LastSeen, News, Sighting, Sound } from "../core/percept.js";
import { copyData } from "../core/plain-data.js";
import { distance, type Point } from "../core/point.js";

/**
 * The options of the alert ladder, for `ladderRules` and for NPCs that have a ladder, such as guards and bystanders.
 */
export const LADDER_OPTIONS = {
  crisisSeconds: {
    default: 8,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "How long a crisis lasts after its cause was last sensed.",
  },
  redHandedRange: {
    default: 3,
    min: 0,
    max: 256,
    unit: "cells",
    about: "A crime seen from nearer than this causes a crisis at once.",
  },
  incidentSeconds: {
    default: 15,
    min: 0.1,
    max: 3600,
    unit: "seconds",
    about: "The pause after which a repeated crime or noise counts as a new disturbance.",
  },
} satisfies Options;

/**
 * An NPC's level on the alert ladder, which decides whether it recognises a thief on sight.
 *
 * - `"unaware"`: it knows of no disturbance.
 * - `"suspicious"`: it knows of one disturbance, but still ignores a thief who behaves normally.
 * - `"alert"`: it knows of two disturbances, or was told of a sighting. It knows who the thief is, but not where.
 * - `"crisis"`: it saw the thief while alert, or saw a crime from within `redHandedRange`. A bystander also reaches
 *   this level by sensing one of its `dangers`. Gossip never causes a crisis.
 *
 * A crisis drops to `"alert"` after `crisisSeconds`, and the level never drops further. A feared faction is recognised
 * at every level. A target that your `suspicion` function scores 0 does not raise the level.
 */
export type AlertLevel = "unaware" | "suspicious" | "alert" | "crisis";

/** The settings of an alert ladder: what counts as a disturbance, who is recognised, and `LADDER_OPTIONS`. */
export interface LadderSpec extends Partial<Settings<typeof LADDER_OPTIONS>> {
  /**
   * The acts, kinds of noise and kinds of evidence that raise the alert level. By default, "stealing", "alarm",
   * "gunshot" and "body".
   *
   * One incident counts once, however long it lasts and however often it is retold. These are one incident:
   *
   * - Acts by one target that overlap in time or are under 2 seconds apart.
   * - Acts by one target that are within 2 cells and under `incidentSeconds` apart.
   * - Noises of one kind that are under `incidentSeconds` apart.
   * - Sightings of evidence with one id, if it has moved less than a cell and its place was not seen empty in between.
   */
  readonly disturbances?: readonly string[];
  /**
   * The ids of the targets that an alert NPC recognises. It also recognises any target that it has seen commit a crime
   * or has been told about. By default, it recognises every target.
   */
  readonly thieves?: readonly string[];
}

/** The checked settings of an alert ladder, with defaults filled in. `ladderRules` makes them. */
export interface LadderRules extends Settings<typeof LADDER_OPTIONS> {
  readonly disturbances: readonly string[];
  /** The ids of the targets that an alert NPC recognises, or null for every target. */
  readonly thieves: readonly string[] | null;
  /** Whether every target is recognised at every level, as a monster is. */
  readonly isKnownOnSight?: boolean;
}

export const LADDER_FIELDS = ["disturbances", "thieves"];

/**
 * One NPC's alert level, and the memories that led to it. It is plain data.
 *
 * In an NPC of your own, make one with `createLadder`. On each tick, call `ageLadder` and then `climbLadder`.
 */
export interface Ladder {
  level: AlertLevel;
  /** The seconds until a crisis drops to alert. */
  cooldown: number;
  /** The two most recent disturbances that it sensed or was told about. */
  disturbances: readonly Disturbance[];
  /** The ids of the targets that it has identified or been told about. Only `forgetTarget` removes one. */
  culprits: readonly string[];
  /** The newest sighting of a thief, whether its own or reported to it. */
  lastSeen: LastSeen | null;
}

/** What an NPC sensed at one moment, as input for `climbLadder`. */
export interface LadderPercepts {
  /** Where the NPC is. */
  readonly position: Point;
  readonly sightings?: readonly Sighting[];
  readonly sounds?: readonly Sound[];
  readonly clues?: readonly Clue[];
  /** What it was told, from `hearWords` or `newsOf`. */
  readonly news?: readonly News[];
}

/** Evidence that is this many cells from where it was has moved, and is news again. */
export const MOVED = 1;

const USUAL_DISTURBANCES = ["stealing", "alarm", "gunshot", "body"];
/** So many disturbances make it alert, so no more are kept. */
const ENOUGH = 2;
/** Misdeeds this many cells apart or less are in the same place. */
const SAME_PLACE = 2;
/** A misdeed that is out of sight for less than this many seconds has not paused, wherever it has got to. */
const GLANCE_SECONDS = 2;

/** Checks an alert ladder's settings and fills in the defaults. Fields that are not about the ladder are ignored. */
export function ladderRules(spec: LadderSpec = {}): LadderRules {
  const { disturbances = USUAL_DISTURBANCES, thieves } = spec;
  checkTexts("disturbances", disturbances);
  if (thieves !== undefined) checkTexts("thieves", thieves);
  return {
    ...pickOptions(LADDER_OPTIONS, spec),
    disturbances: [...disturbances],
    thieves: thieves?.slice() ?? null,
  };
}

/** Creates an alert ladder for one NPC, with no memories. It starts at "unaware" unless you pass "alert". */
export function createLadder(level: "unaware" | "alert" = "unaware"): Ladder {
  return { level, cooldown: 0, disturbances: [], culprits: [], lastSeen: null };
}

/** Advances an alert ladder by `dt` seconds. Its memories get older, and a crisis may drop to alert. */
export function ageLadder(ladder: Ladder, dt: number): void {
  checkNumber("dt", dt, 0);
  const { disturbances, lastSeen } = ladder;
  if (disturbances.length > 0)
    ladder.disturbances = disturbances.map((old) => ({ ...old, age: old.age + dt }));
  if (lastSeen) ladder.lastSeen = { ...lastSeen, age: lastSeen.age + dt };
  if (ladder.level === "crisis" && (ladder.cooldown -= dt) <= 0)
    Object.assign(ladder, { level: "alert", cooldown: 0 });
}

/**
 * Updates an alert ladder with what the NPC has just seen, heard or been told. The level may rise.
 *
 * ```ts
 * const rules = ladderRules({ disturbances: ["glass"] });
 * const ladder = createLadder();
 * climbLadder(ladder, { position, sounds: [{ kind: "glass", direction: 0, loudness: 0.4 }] }, rules);
 * ladder.level; // "suspicious"
 * ```
 */
export function climbLadder(ladder: Ladder, percepts: LadderPercepts, rules: LadderRules): void {
  const { position, sightings = [], sounds = [], clues = [], news = [] } = percepts;
  const disturb = (found: Omit<Disturbance, "age" | "seconds">): void => {
    if (rules.disturbances.includes(found.kind)) remember(ladder, { ...found, age: 0, seconds: 0 }, rules);
  };
  for (const { kind } of sounds)
    if (kind !== null) disturb({ source: "noise", kind, subject: null, position: null });
  for (const clue of clues)
    disturb({ source: "evidence", kind: clue.kind, subject: clue.id, position: clue.position });
  for (const told of news) takeIn(ladder, told, rules);
  if (sightings.length === 0) return;

  for (const sighting of sightings) {
    // Somebody who does two wrong things at once is one disturbance.
    const kind = sighting.acts.find((act) => rules.disturbances.includes(act));
    if (kind === undefined) continue;
    disturb({ source: "act", kind, subject: sighting.target, position: sighting.position });
    blame(ladder, sighting.target);
    if (distance(position, sighting.position) < rules.redHandedRange) alert(ladder);
  }

  const thief = sightings
    .filter(({ target }) => recognises(ladder, target, rules))
    .sort((a, b) => b.clarity - a.clarity)
    .at(0);
  if (!thief) return;
  blame(ladder, thief.target);
  ladder.lastSeen = { target: thief.target, position: thief.position, age: 0 };
  beginCrisis(ladder, rules);
}

/** A crisis that is already under way starts its cooldown again. */
export function beginCrisis(ladder: Ladder, { crisisSeconds }: Pick<LadderRules, "crisisSeconds">): void {
  Object.assign(ladder, { level: "crisis", cooldown: crisisSeconds });
}

/** The place of some evidence has been seen empty, so it is another disturbance if it comes back. */
export function noteEvidenceGone(ladder: Ladder, id: string): void {
  ladder.disturbances = ladder.disturbances.map((old) =>
    old.source === "evidence" && old.subject === id && !old.isGone
      ? { ...old, age: 0, seconds: old.age + old.seconds, isGone: true }
      : old,
  );
}

/** Returns whether an NPC with this alert ladder would recognise the target as a thief on sight. */
export function recognises(
  { level, culprits }: Ladder,
  target: string,
  { thieves, isKnownOnSight }: LadderRules,
): boolean {
  if (isKnownOnSight) return true;
  const isAlert = level === "alert" || level === "crisis";
  return isAlert && (thieves === null || thieves.includes(target) || culprits.includes(target));
}

/**
 * Returns a copy of what an NPC can tell others: its last two disturbances and its newest sighting. `isCall` marks the
 * news as a call for help.
 *
 * Each memory carries its age, so old news stays old however often it is passed on.
 */
export function newsOf({ disturbances, lastSeen }: Ladder, isCall: boolean): News {
  return copyData({ disturbances, lastSeen, isCall });
}

function takeIn(ladder: Ladder, { disturbances, lastSeen }: News, rules: LadderRules): void {
  for (const disturbance of disturbances) remember(ladder, copyData(disturbance), rules);
  if (!lastSeen) return;
  // Having the thief pointed out is as good as two disturbances, but only one's own eyes make a crisis.
  blame(ladder, lastSeen.target);
  alert(ladder);
  if (lastSeen.age < (ladder.lastSeen?.age ?? Infinity)) ladder.lastSeen = copyData(lastSeen);
}

/** A long theft counts once, and so does one that is seen, told and told back. */
function remember(ladder: Ladder, found: Disturbance, rules: LadderRules): void {
  const known = ladder.disturbances.find((old) => isSameIncident(old, found, rules));
  if (known) {
    const latest = found.age < known.age ? found : known;
    const seconds = Math.max(known.age + known.seconds, found.age + found.seconds) - latest.age;
    ladder.disturbances = ladder.disturbances.map((old) => (old === known ? { ...latest, seconds } : old));
    return;
  }
  ladder.disturbances = [...ladder.disturbances, found].sort((a, b) => a.age - b.age).slice(0, ENOUGH);
  if (ladder.disturbances.length === ENOUGH) alert(ladder);
  else if (ladder.level === "unaware") ladder.level = "suspicious";
}

function isSameIncident(a: Disturbance, b: Disturbance, { incidentSeconds }: LadderRules): boolean {
  if (a.source !== b.source || a.subject !== b.subject) return false;
  const pause = Math.max(a.age - (b.age + b.seconds), b.age - (a.age + a.seconds));
  if (a.source === "evidence") {
    const hasComeBack = pause > 0 && (a.age > b.age ? a : b).isGone;
    return !hasComeBack && distance(a.position!, b.position!) < MOVED;
  }
  if (a.source === "noise") return a.kind === b.kind && pause < incidentSeconds;
  // Nobody is in two places at once, so misdeeds that overlap in time are one, however far the thief has walked.
  const isSamePlace = distance(a.position!, b.position!) <= SAME_PLACE;
  return pause < (isSamePlace ? incidentSeconds : Math.min(incidentSeconds, GLANCE_SECONDS));
}

function alert(ladder: Ladder): void {
  if (ladder.level !== "crisis") ladder.level = "alert";
}

function blame(ladder: Ladder, target: string): void {
  if (!ladder.culprits.includes(target)) ladder.culprits = [...ladder.culprits, target];
}
