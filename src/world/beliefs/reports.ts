// What an agent is told: reports from the game or from a camera, and an ally's word.
import type { Habits } from "../../believe/habits/habits.js";
import { beliefAround, beliefAt, blendBeliefs } from "../../believe/occupancy/beliefs.js";
import type { OccupancyMap } from "../../believe/occupancy/map.js";
import type { OccupancyModel } from "../../believe/occupancy/model.js";
import { predict } from "../../believe/occupancy/predict.js";
import {
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkText,
  checkTexts,
  findById,
} from "../../core/checks.js";
import { frameTime, tickTime } from "../../core/clock.js";
import { InputError } from "../../core/input-error.js";
import { clamp, exp } from "../../core/maths.js";
import type { News } from "../../core/percept.js";
import { bearing, type Point } from "../../core/point.js";
import { isSameData } from "../../core/plain-data.js";
import { enqueue } from "../../core/timed-queue.js";
import { climbLadder } from "../../sense/alert-ladder.js";
import type { Target } from "../../sense/truth.js";
import { pointOn } from "../../space/grid/cells.js";
import { spendOnSensing } from "../budget.js";
import type { Context } from "../context.js";
import { contextById, type Engine, factionOfId } from "../engine.js";
import { describeReport } from "../explain/word.js";
import { PLAYER, trusts } from "../factions.js";
import { noteCause } from "./causes.js";
import {
  huntUntil,
  isHunting,
  ladderOf,
  ladderRulesFor,
  likeliestTrack,
  modelFor,
  startTrack,
  takeLead,
  trackOf,
  tracksOfAnyone,
  usualSuspectOf,
} from "./knowledge.js";
import { expectedHabits } from "./learning.js";
import { noteSign, WEIGHTS } from "./signs.js";

/**
 * News from a camera, an alarm or a tripwire that somebody was at a place. Pass it once, in a step's `reports`.
 *
 * The agents allow for how far the target could have gone since `time`, up to 30 seconds. They move the share
 * `confidence` of their belief there, and search for `confidence` × `searchSeconds`. A report that is older than their
 * own last sighting is ignored.
 */
export interface Report {
  /** Where the target was. */
  readonly position: Point;
  /** When the target was there, in seconds on the world's or the squad's clock. The default is now. */
  readonly time?: number;
  /** The chance that the report is right, from 0 to 1. The default is 1. From 0.5 up it calls out the whole team. */
  readonly confidence?: number;
  /** The id of the target, if that is known. */
  readonly target?: string;
  /** The faction that the report is about. The default is the faction of `target`, or else "player". */
  readonly about?: string;
  /** Who or what sent it, such as "the tripwire", for the trace. */
  readonly from?: string;
  /** The ids of the agents who get the report. If one of them shares a belief, its whole team gets the report. */
  readonly guards?: readonly string[];
  /**
   * The factions that get the report. The default is those that hunt `about`, except any faction that is feared. If the
   * default factions are not allies, the step throws an `InputError` that asks you to choose.
   */
  readonly factions?: readonly string[];
}

export type PendingReport = Report & Required<Pick<Report, "time" | "confidence" | "about" | "factions">>;

/** A report of this confidence calls out everybody. A more doubtful one is a small sign. */
const CREDIBLE = 0.5;
/** Ageing stops here, in seconds, which bounds its work. By then a report says little. */
const OLDEST = 30;
const AGEING_STEP = 0.5;
/** The work of ageing a report, for each cell that its target may be running to. */
const ROUTING_WORK = 3;
/** With nothing else to go on, a wrong report still puts somebody within this many cells. */
const VICINITY = 20;
/** What an ally points out is looked for within this many cells. */
const LEAD_RADIUS = 4;
/** A report that is older than a credible one already folded in fades over this many seconds of difference. */
const OUTDATED_SECONDS = 5;
/** Each telling takes a tick or two that the age leaves out, so news must be this many seconds fresher to count. */
const SAME_NEWS_SECONDS = 0.25;

/** Checks the game's reports, and fills in what they leave out. */
export function addressReports(
  engine: Engine,
  reports: readonly Report[],
  targets: readonly Target[],
  dt: number,
): PendingReport[] {
  const { clock, factions: all } = engine.state;
  checkList("reports", reports);
  return reports.map((report, i) => {
    const name = `reports[${i}]`;
    checkObject(name, report);
    checkFields("report field", report, [
      "position",
      "time",
      "confidence",
      "target",
      "about",
      "from",
      "guards",
      "factions",
    ]);
    const { position, time = frameTime(clock), confidence = 1, target, from, guards } = report;
    checkPoint(`${name}.position`, position);
    // A second's grace, since the game's own sum of dt will have rounded differently.
    checkNumber(`${name}.time, in seconds on the squad's clock,`, time, -1e9, frameTime(clock) + dt + 1);
    checkNumber(`${name}.confidence`, confidence, 0, 1);
    if (target !== undefined) checkText(`${name}.target`, target);
    if (from !== undefined) checkText(`${name}.from`, from);
    if (guards !== undefined) checkTexts(`${name}.guards`, guards);
    const { about = (target && factionOfId(engine, target, targets)) ?? PLAYER } = report;
    const {
      factions = guards?.map((id) => contextById(engine, id).agent.faction) ?? huntersOf(engine, about, name),
    } = report;
    checkTexts(`${name}.factions`, factions);
    for (const id of [about, ...factions]) findById("faction", all, id);
    return {
      position: pointOn(engine.grid, position),
      time,
      confidence,
      target,
      about,
      ...(from !== undefined && { from }),
      guards: guards?.slice(),
      factions: [...factions],
    };
  });
}

/** An alarm is not for the monster, although the monster hunts the player too. */
function huntersOf({ state: { factions } }: Engine, quarry: string, name: string): string[] {
  const hunters = factions.filter(({ hunts }) => hunts.includes(quarry));
  const unfeared = hunters.filter(({ id }) => !factions.some(({ fears }) => fears.includes(id)));
  const chosen = unfeared.length > 0 ? unfeared : hunters;
  const ids = chosen.map(({ id }) => id);
  if (chosen.every((a) => chosen.every((b) => a === b || trusts(a, b.id) || trusts(b, a.id)))) return ids;
  throw new InputError(`${name} could be for ${ids.join(" or ")}. Say which, in its "factions".`);
}

export function queueReport({ inbox, state }: Engine, report: PendingReport): void {
  enqueue(inbox.reports, state.clock, report, report.time);
}

/** Folds a report into the beliefs of those who get it, and sets them searching. */
export function deliverReport(active: readonly Context[], report: PendingReport): void {
  const { position, target, confidence, about, guards, factions } = report;
  if (confidence === 0) return;
  const folded = new Set<unknown>();
  // Ageing a report is costly, so those who would do it alike share the result.
  const aged: { model: OccupancyModel; revision: number; habits: Habits; belief: OccupancyMap }[] = [];
  for (const context of active) {
    const { agent, knowledge, engine, archetype, time } = context;
    const isAddressed = factions.includes(agent.faction) && (guards?.includes(agent.id) ?? true);
    if (!isAddressed || !archetype.has.belief || !archetype.faction.hunts.includes(about)) continue;
    const age = Math.max(0, tickTime(engine.state.clock) - report.time);
    if (folded.has(knowledge)) continue;
    folded.add(knowledge);
    const habits = expectedHabits(engine, knowledge, target ?? null, about);
    const beliefBy = (model: OccupancyModel): OccupancyMap => {
      const { revision } = model.grid;
      const known = aged.find(
        (old) => old.model === model && old.revision === revision && isSameData(old.habits, habits),
      );
      return (
        known?.belief ??
        aged[aged.push({ model, revision, habits, belief: agedBelief(model, position, age, habits) }) - 1]
          .belief
      );
    };
    const endsAt = time + archetype.kind.options.searchSeconds * confidence;
    foldIn(context, report, "report", beliefBy, time - age, endsAt);
    if (target === undefined) noteCause(context, { position, endsAt });
    else {
      const news = [{ disturbances: [], lastSeen: { target, position, age }, isCall: false }];
      climbLadder(ladderOf(knowledge, about)!, { position, news }, ladderRulesFor(context, about));
    }
  }
  for (const { agent, knowledge, engine, trace } of active)
    if (trace && folded.has(knowledge))
      trace(describeReport(report, Math.max(0, tickTime(engine.state.clock) - report.time), agent.id));
}

/** A sighting that it is told of is a report, except that old gossip starts no search, nor does its own news coming back. */
export function considerNews(context: Context, { lastSeen, lead, faction: about = PLAYER }: News): void {
  const { knowledge, archetype, time } = context;
  if (lead) considerLead(context, lead);
  if (!lastSeen || !archetype.faction.hunts.includes(about)) return;
  const { target, position, age } = lastSeen;
  const [madeAt, { searchSeconds }] = [time - age, archetype.kind.options];
  const knownAt = trackOf(knowledge, target)?.newsAt ?? -Infinity;
  if (age >= searchSeconds || madeAt < knownAt + SAME_NEWS_SECONDS) return;
  const report = { position, target, about, confidence: 1 };
  const habits = expectedHabits(context.engine, knowledge, target, about);
  foldIn(
    context,
    report,
    "word",
    (model) => agedBelief(model, position, age, habits),
    madeAt,
    madeAt + searchSeconds,
  );
}

/** An ally has pointed out a place. During a hunt that is a doubtful report, and otherwise something to look into. */
function considerLead(context: Context, position: Point): void {
  const { agent, knowledge, engine, archetype, time } = context;
  const about = usualSuspectOf(archetype.faction);
  const nearby = (model: OccupancyModel): OccupancyMap => beliefAround(model, position, LEAD_RADIUS);
  if (isHunting(knowledge))
    return foldIn(context, { position, about, confidence: 0.4 }, "word", nearby, time, time);
  const belief = nearby(modelFor(engine, knowledge, about));
  (trackOf(knowledge, null) ?? startTrack(knowledge, null, about, belief, position)).belief = belief;
  const direction = bearing(agent.position, position);
  noteSign(context, "word", position, WEIGHTS.word);
  takeLead(context, { target: null, position, direction, loudness: 1, weight: WEIGHTS.word, cause: "word" });
}

function agedBelief(model: OccupancyModel, position: Point, age: number, habits: Habits): OccupancyMap {
  const belief = beliefAt(model, position);
  for (let left = clamp(age, 0, OLDEST); left >= AGEING_STEP / 5; left -= AGEING_STEP)
    predict(model, belief, Math.min(left, AGEING_STEP), { habits });
  return belief;
}

function foldIn(
  context: Context,
  report: Pick<PendingReport, "position" | "confidence" | "target" | "about">,
  cause: string,
  beliefBy: (model: OccupancyModel) => OccupancyMap,
  madeAt: number,
  endsAt: number,
): void {
  const { engine, knowledge } = context;
  const { position, confidence, target = null, about } = report;
  const usual = modelFor(engine, knowledge, about);
  const candidates = tracksOfAnyone(knowledge).filter(
    (track) => track.faction === about || track.target === null,
  );
  const known =
    target === null
      ? likeliestTrack(engine.grid, candidates, () => beliefBy(usual))
      : trackOf(knowledge, target);
  const track =
    known ??
    startTrack(
      knowledge,
      target,
      about,
      beliefAround(usual, position, confidence < 1 ? VICINITY : 0),
      position,
    );
  // Its own eyes have newer news.
  if (track.spottedAt >= madeAt) return;
  const behind = track.newsAt - madeAt;
  const share = behind < 0 ? confidence : (confidence / 2) * exp(-behind / OUTDATED_SECONDS);
  const model = modelFor(engine, knowledge, track.faction);
  const told = beliefBy(model);
  spendOnSensing(context, told.flight?.routes ? ROUTING_WORK * told.flight.routes.cells.length : 0);
  blendBeliefs(model, track.belief, told, share);
  if (confidence >= CREDIBLE) track.newsAt = Math.max(track.newsAt, madeAt);
  noteSign(context, cause, position, confidence);
  huntUntil(track, endsAt, cause, confidence >= CREDIBLE);
}
