// Small signs of an intruder: a noise, a glimpse, a door out of place. They add up while they are fresh, and their sum
// decides how many agents respond. A noise that has proved empty before counts for less (habituation).
import { pow } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import type { Context } from "../context.js";
import type { Knowledge } from "../state.js";

export interface Sign {
  /** The kind of noise or of evidence, or "noise", "glimpse", "report" or "word". */
  readonly cause: string;
  position: Point;
  /** From 0 up, as it was at `weighedAt`. It then fades. */
  weight: number;
  weighedAt: number;
  /** When it began, or was last put down as a false alarm, and when it was last sensed. */
  since: number;
  sensedAt: number;
  /** Whether it was sensed at one moment only, as something thrown is. */
  isSingle: boolean;
  /** Whether somebody has looked into it, and found nothing, since it was last sensed. */
  isDismissed: boolean;
}

/** A place from which a kind of noise has proved empty. */
export interface FalseAlarm {
  readonly cause: string;
  position: Point;
  count: number;
  /** How many of those times it was a single noise. */
  singles: number;
  heardAt: number;
}

/** Whether what has just been sensed could have come from a place. */
export type Fits = (place: Point) => boolean;

/** The weights of the signs that are not noises. A noise weighs its kind's `alarm`. */
export const WEIGHTS = { glimpse: 0.5, anomaly: 0.6, word: 0.5 };
/** Signs within this many cells of each other are about one matter. Two listeners may place one noise so far apart. */
export const SAME_MATTER = 16;
const FADE_SECONDS = 30;
/** A sign that comes again adds a `share` of its weight, at most once in so many `seconds`, up to `most` times its weight. */
const REPEAT = { share: 0.5, seconds: 3, most: 3 };
/** What is sensed within this many seconds is one event, since agents take turns to hear. */
const SAME_MOMENT = 0.5;
const SAME_PLACE = 4;
/** A sign weighs this many times more to agents who are wary. */
const WARY_WEIGHT = 1.5;
/** A noise that goes on for this many seconds, with nobody seen, has proved empty once. */
const PERSISTENT_SECONDS = 15;
/** Each false alarm leaves this share of a noise's pull. After so many it has none. */
const WEAR = { share: 0.5, most: 3 };
/** After this many single noises of a kind have proved empty, the next is taken for a decoy. */
const TIMES_FOOLED = 2;
const MOST_REMEMBERED = 12;

export function noteSign(
  { knowledge, time }: Context,
  cause: string,
  position: Point,
  given: number,
  fitsSound?: Fits,
): Sign {
  const fits: Fits = fitsSound ?? ((place) => distance(place, position) < SAME_PLACE);
  const weight = time < knowledge.waryUntil ? given * WARY_WEIGHT : given;
  const fresh = knowledge.signs.filter(({ sensedAt }) => time - sensedAt < FADE_SECONDS);
  const isSame = (old: Sign): boolean =>
    time - old.sensedAt < SAME_MOMENT ? distance(old.position, position) < SAME_MATTER : fits(old.position);
  const old = fresh.findLast((each) => each.cause === cause && isSame(each));
  const sign = old ?? {
    cause,
    position,
    weight,
    weighedAt: time,
    since: time,
    sensedAt: time,
    isSingle: true,
    isDismissed: false,
  };
  knowledge.signs = [...fresh.filter((each) => each !== old).slice(1 - MOST_REMEMBERED), sign];
  if (time - sign.weighedAt >= REPEAT.seconds) {
    const sum = weightOf(sign, time) + REPEAT.share * weight;
    sign.weight = Math.max(weight, Math.min(sum, REPEAT.most * weight));
    sign.weighedAt = time;
  }
  const isOngoing = time - sign.sensedAt <= 2 * REPEAT.seconds;
  if (!isOngoing) sign.since = time;
  sign.isSingle = time - sign.since < SAME_MOMENT;
  sign.isDismissed = false;
  // A distant listener's rough guess must not replace a near one's, or the near one would take the noise for a new one.
  if (!isOngoing || !fitsSound?.(sign.position)) sign.position = position;
  sign.sensedAt = time;
  return sign;
}

function weightOf({ weight, weighedAt }: Sign, time: number): number {
  return weight * Math.max(0, 1 - (time - weighedAt) / FADE_SECONDS);
}

/** The sum of the fresh signs, or of those that are about the matter at a place. */
export function weightOfSigns({ signs }: Knowledge, time: number, place?: Point): number {
  return signs
    .filter(({ position }) => !place || distance(position, place) < SAME_MATTER)
    .reduce((sum, sign) => sum + weightOf(sign, time), 0);
}

/** The share of its pull that a noise has left, from 1 down to 0. Hearing it keeps the memory of its false alarms fresh. */
export function pullOfNoise(context: Context, cause: string, fits: Fits): number {
  const known = falseAlarmsOf(context, cause).filter(({ position }) => fits(position));
  for (const falseAlarm of known) falseAlarm.heardAt = context.time;
  const count = Math.max(0, ...known.map((falseAlarm) => falseAlarm.count));
  return count < WEAR.most ? pow(WEAR.share, count) : 0;
}

/** Whether single noises of this kind have proved empty often enough for one more to look like a decoy. */
export function suspectsDecoy(context: Context, { cause, isSingle }: Sign): boolean {
  const singles = falseAlarmsOf(context, cause).reduce((sum, falseAlarm) => sum + falseAlarm.singles, 0);
  return isSingle && singles >= TIMES_FOOLED;
}

/** A noise such as a radio never lets an investigation end, so it is judged by how long it has gone on. */
export function judgePersistence(context: Context, sign: Sign, fits: Fits): void {
  const { knowledge, time } = context;
  if (time - sign.since < PERSISTENT_SECONDS) return;
  const isAnySeen =
    knowledge.tracks.some(({ spottedAt }) => spottedAt > sign.since) ||
    knowledge.signs.some(({ cause, sensedAt }) => cause === "glimpse" && sensedAt > sign.since);
  if (!isAnySeen) noteFalseAlarm(context, sign, fits);
  // Not `time`, or it would pass for a single noise.
  sign.since = time - SAME_MOMENT;
}

/** An agent has looked into a noise at a place and found nothing. Team-mates who looked too do not count it again. */
export function noteEmptyNoise(context: Context, cause: string, place: Point): void {
  const sign = context.knowledge.signs.findLast(
    (each) => each.cause === cause && distance(each.position, place) < SAME_MATTER,
  );
  if (!sign || sign.isDismissed) return;
  noteFalseAlarm(context, sign, (other) => distance(other, sign.position) < SAME_PLACE);
  sign.isDismissed = true;
}

function noteFalseAlarm(context: Context, { cause, position, isSingle }: Sign, fits: Fits): void {
  const { knowledge, time } = context;
  const old = falseAlarmsOf(context, cause).find((falseAlarm) => fits(falseAlarm.position));
  const count = (old?.count ?? 0) + 1;
  const singles = (old?.singles ?? 0) + Number(isSingle);
  const others = knowledge.falseAlarms.filter((other) => other !== old).slice(1 - MOST_REMEMBERED);
  knowledge.falseAlarms = [...others, { cause, position, count, singles, heardAt: time }];
}

function falseAlarmsOf({ knowledge, archetype, time }: Context, cause: string): FalseAlarm[] {
  const { falseAlarmSeconds } = archetype.kind.options;
  return knowledge.falseAlarms.filter((old) => old.cause === cause && time - old.heardAt < falseAlarmSeconds);
}
