import { beliefAround, beliefAt, blendBeliefs } from "../../../believe/occupancy/beliefs.js";
import type { OccupancyMap } from "../../../believe/occupancy/map.js";
import type { OccupancyModel } from "../../../believe/occupancy/model.js";
import { predict } from "../../../believe/occupancy/predict.js";
import {
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkText,
  checkTexts,
  findById,
} from "../../../core/checks.js";
import { type Clock, frameTime, simulatedTime, tickTime } from "../../../core/clock.js";
import { clamp, exp } from "../../../core/maths.js";
import type { News } from "../../../core/percept.js";
import { copyPoint, type Point } from "../../../core/point.js";
import { enqueue, type TimedQueue } from "../../../core/timed-queue.js";
import { placeName, type TraceNote } from "../../../core/trace.js";
import { climbLadder } from "../../../sense/alert-ladder.js";
import type { GuardContext, Team } from "../context.js";
import type { Knowledge, TeamState } from "../state.js";
import { huntUntil, likeliestTrack, startTrack, trackOf, tracksOfAnyone } from "./knowledge.js";

/** Word from a camera, an alarm or a shout that somebody was at a place. */
export interface Report {
  readonly position: Point;
  /** When they were there, on the squad's clock. By default, now. */
  readonly time?: number;
  /** The chance that it is right, from 0 to 1. By default, 1. */
  readonly confidence?: number;
  /** Who it was, if that is known. */
  readonly target?: string;
  /** The ids of the guards who get it. By default, all on duty. Guards who share a belief all get it. */
  readonly guards?: readonly string[];
}

export type PendingReport = Report & { readonly time: number; readonly confidence: number };

/** Ageing stops here, in seconds, which bounds its work. By then a report says little. */
const OLDEST = 30;
const AGEING_STEP = 0.5;
/** With nothing else to go on, a wrong report still puts somebody within this many cells. */
const VICINITY = 20;
/** A report that is older than a credible one already folded in fades over this many seconds of difference. */
const OUTDATED_SECONDS = 5;
/** Each telling takes a tick or two that the age leaves out, so news must be this many seconds fresher to count. */
const SAME_NEWS_SECONDS = 0.25;

export function checkReports(state: TeamState, reports: readonly Report[], frameEnd: number): void {
  checkList("reports", reports);
  reports.forEach((report, i) => {
    checkObject(`reports[${i}]`, report);
    checkFields("report field", report, ["position", "time", "confidence", "target", "guards"]);
    const { position, time, confidence = 1, target, guards = [] } = report;
    checkPoint(`reports[${i}].position`, position);
    // A second's grace, since the game's own sum of dt will have rounded differently.
    if (time !== undefined)
      checkNumber(`reports[${i}].time, in seconds on the squad's clock,`, time, -1e9, frameEnd + 1);
    checkNumber(`reports[${i}].confidence`, confidence, 0, 1);
    if (target !== undefined) checkText(`reports[${i}].target`, target);
    checkTexts(`reports[${i}].guards`, guards);
    for (const id of guards) findById("guard", state.guards, id);
  });
}

export function queueReports(
  queue: TimedQueue<PendingReport>,
  reports: readonly Report[],
  clock: Clock,
): void {
  for (const { position, time, confidence = 1, target, guards } of reports) {
    const report = {
      position: copyPoint(position),
      time: time ?? frameTime(clock),
      confidence,
      target,
      guards: guards?.slice(),
    };
    enqueue(queue, clock, report, time);
  }
}

/** Folds a report into the beliefs of those who get it, and sets them searching. */
export function deliverReport<Data>(
  team: Team<Data>,
  onDuty: readonly GuardContext<Data>[],
  report: PendingReport,
): void {
  if (report.confidence === 0) return;
  const { state } = team;
  const told = onDuty.filter(({ guard }) => report.guards?.includes(guard.id) ?? true);
  const age = Math.max(0, tickTime(state.clock) - report.time);
  const reported = agedBelief(team.model, report.position, age);
  for (const { trace } of told) trace?.(describe(report, age));
  const { position, target, confidence } = report;
  const now = simulatedTime(state.clock);
  const endsAt = now + state.options.searchSeconds * confidence;
  if (target === undefined) for (const { guard } of told) team.noteCause(guard, { position, endsAt });
  for (const knowledge of new Set(told.map((context) => context.knowledge))) {
    foldIn(team, knowledge, report, reported, now - age, endsAt);
    if (target === undefined) continue;
    const news = [{ disturbances: [], lastSeen: { target, position, age }, isCall: false }];
    climbLadder(knowledge.ladder, { position, news }, state.ladderRules);
  }
}

/** A sighting that it is told of is a report, except that old gossip starts no search, nor does its own news coming back. */
export function considerNews<Data>(context: GuardContext<Data>, { lastSeen }: News): void {
  if (!lastSeen) return;
  const { knowledge, team, time } = context;
  const { target, position, age } = lastSeen;
  const [madeAt, { searchSeconds }] = [time - age, team.state.options];
  const knownAt = trackOf(knowledge, target)?.newsAt ?? -Infinity;
  if (age >= searchSeconds || madeAt < knownAt + SAME_NEWS_SECONDS) return;
  context.trace?.(describe(lastSeen, age));
  const report = { position, target, confidence: 1 };
  foldIn(team, knowledge, report, agedBelief(team.model, position, age), madeAt, madeAt + searchSeconds);
}

function describe({ target = "somebody", position: at }: Report, age: number): TraceNote {
  const says = `was told that ${target} had been at ${placeName(at)}`;
  return {
    stage: "sensed",
    part: "word",
    label: target,
    says,
    values: { age },
    draw: { shape: "point", at },
  };
}

function agedBelief(model: OccupancyModel, position: Point, age: number): OccupancyMap {
  const belief = beliefAt(model, position);
  for (let left = clamp(age, 0, OLDEST); left >= AGEING_STEP / 5; left -= AGEING_STEP)
    predict(model, belief, Math.min(left, AGEING_STEP));
  return belief;
}

function foldIn<Data>(
  { model }: Team<Data>,
  knowledge: Knowledge,
  report: Omit<PendingReport, "time">,
  reported: OccupancyMap,
  madeAt: number,
  endsAt: number,
): void {
  const { position, confidence, target = null } = report;
  const known =
    target === null
      ? likeliestTrack(model.grid, tracksOfAnyone(knowledge), reported)
      : trackOf(knowledge, target);
  const track = known ?? startTrack(knowledge, target, beliefAround(model, position, VICINITY), position);
  // The guards' own eyes have newer news.
  if (track.spottedAt >= madeAt) return;
  const behind = track.newsAt - madeAt;
  blendBeliefs(
    model,
    track.belief,
    reported,
    behind < 0 ? confidence : (confidence / 2) * exp(-behind / OUTDATED_SECONDS),
  );
  if (confidence >= 0.5) track.newsAt = Math.max(track.newsAt, madeAt);
  huntUntil(track, endsAt);
}
