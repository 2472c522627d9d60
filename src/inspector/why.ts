// Why an agent is doing what it is, and why not the rest. Every word comes from its trace.
import { phrasesOf } from "../core/phrases.js";
import type { TraceNote } from "../core/trace.js";
import { conditionsIn, failedBranches, type Loser } from "./branches.js";
import {
  CAUSE_SECONDS,
  isHeld,
  type Moment,
  type Report,
  selfOf,
  sensedIn,
  treeOf,
} from "./history/moment.js";
import { briefApart } from "./wording.js";

interface Clause {
  readonly text: string;
  /** When it was so, unless it is so now. */
  readonly time: number | null;
}

export interface Why {
  readonly doing: string;
  readonly because: readonly Clause[];
  readonly whyNot: readonly Loser[];
}

/** In seconds: how long a thought passes for the present one, the cause of a state is worth telling, and anything else that was sensed is. */
const FRESH = { thought: 0.25, cause: 60, sensed: 10 };
const MOST = { senses: 2, clauses: 2 };

export function explain(moment: Moment): Why {
  const { state, since } = moment;
  const self = selfOf(moment);
  if (self?.isOut)
    return { doing: state, because: self.says ? [{ text: self.says, time: since }] : [], whyNot: [] };

  const { label: action = "", nodes = [] } = treeOf(moment) ?? {};
  // A tree is not run on every tick, as while a stalker is going through a door.
  const treeTime = dateOf(
    moment,
    moment.reports.find(({ notes }) => notes.some((note) => note.nodes)) ?? moment,
  );
  const standing = moment.reports
    .filter((report) => isStanding(moment, report))
    .sort((a, b) => a.time - b.time);
  const sensed = whatItSensed(moment).flatMap((report) =>
    clausesOf(mostTelling(moment, report), report.time),
  );
  const thought = [
    ...beliefsIn(moment),
    ...standing.flatMap((report) => clausesOf(reasonsIn(report, "chose"), dateOf(moment, report))),
  ];
  // Beside those, the names of the tests deep in a tree only get in the way. The outermost tells most.
  const isBrief = sensed.length > 0 && thought.length > 0;
  const held = conditionsIn(nodes)
    .flatMap(({ name, says }, i) => says ?? (isBrief && i > 0 ? [] : name))
    .filter((text) => text !== "");
  const because = [...sensed, ...held.map((text) => ({ text, time: treeTime })), ...thought];
  const branches = failedBranches(nodes, state).map((loser) => dated(loser, treeTime));
  const finished = action
    ? undefined
    : nodes.findLast(({ kind, status }) => kind === "action" && status === "success");
  if (because.length === 0 && finished)
    because.push({ text: `has just finished "${finished.name}"`, time: null });
  if (because.length === 0 && branches.length > 0)
    because.push({ text: "nothing more urgent applies", time: null });
  const losers = [branches, ...standing.map((report) => losersOf(moment, report))].map(merged);
  return {
    doing: action && action.toLowerCase() !== state.toLowerCase() ? `${state} (${action})` : state,
    because: because.filter(({ text }, i) => because.findLastIndex((other) => other.text === text) === i),
    // Of two looks at one option, the later stands.
    whyNot: [...new Map(losers.flat().map((loser) => [loser.option, loser])).values()].filter(
      ({ option }) => ![state, action, `${action}…`].includes(option),
    ),
  };
}

/** A decider's choice stands while that decider runs, and an action's while the action does, unless it says how long it lasts. */
export function isStanding(moment: Moment, report: Report): boolean {
  const note = report.notes.find(({ stage }) => stage === "weighed" || stage === "chose");
  if (!note) return false;
  if (report.time === moment.time) return true;
  const tree = treeOf(moment);
  if (!tree || note.lasts !== undefined) return isHeld(moment, report, note);
  const isRunning = tree.nodes!.some(({ kind, status }) => kind === report.part && status === "running");
  return isRunning || (report.during === tree.label && report.time >= moment.since);
}

function dateOf(moment: Moment, { time }: Pick<Report, "time">): number | null {
  return moment.time - time > FRESH.thought ? time : null;
}

function dated(loser: Loser, time: number | null): Loser {
  return time === null ? loser : { ...loser, time };
}

/** What set off its state, the latest that it has sensed since, and always what it sees and the word that it is acting on. */
function whatItSensed(moment: Moment): Report[] {
  const { causes, since, time, state } = moment;
  const all = sensedIn(moment);
  const latest = all.filter((report) => report.time > since && time - report.time <= FRESH.sensed);
  const word = wordActedOn(moment, all);
  const told = [
    ...(time - since <= FRESH.cause ? causes : []),
    ...latest.slice(0, MOST.senses),
    ...all.filter((report) => (report.part === "sight" && report.time === time) || report === word),
  ];
  const reports = [...new Map(told.map((report) => [report.part, report])).values()];
  // A step on the ladder to the state on show says that state again.
  const others = reports.filter(({ part, notes }) => part !== "ladder" || notes[0].label !== state);
  return (others.length > 0 ? others : reports).sort((a, b) => a.time - b.time);
}

/** The last that it was told during its present hunt or errand, unless it has since seen the target for itself. */
function wordActedOn(moment: Moment, sensed: readonly Report[]): Report | undefined {
  const { focusedSince } = moment;
  if (focusedSince === null) return undefined;
  const isOfTarget = ({ notes }: Report): boolean =>
    notes.some(({ label }) => label === selfOf(moment)?.about);
  const words = sensed.filter(({ part, time }) => isHearsay(part) && time >= focusedSince - CAUSE_SECONDS);
  const word = words.find(isOfTarget) ?? words.at(0);
  const sight = sensed.find((report) => report.part === "sight" && isOfTarget(report));
  return word && sight && sight.time > word.time ? undefined : word;
}

function isHearsay(part: string): boolean {
  return part === "word" || part.endsWith(" by radio");
}

/** Of several in view, the one that it is acting on, or else those that it has a belief about. */
function mostTelling(moment: Moment, report: Report): TraceNote[] {
  const notes = [...new Map(reasonsIn(report, "sensed").map((note) => [note.label, note])).values()];
  const target = notes.filter(({ label }) => label === selfOf(moment)?.about);
  const minded = notes.filter(({ label }) =>
    moment.reports.some((other) =>
      other.notes.some((note) => note.stage === "believed" && note.label === label),
    ),
  );
  return [target, minded].find((some) => some.length > 0) ?? notes;
}

/** Those that still hold and bear on what it is doing. Where a target is needs no saying while it is being seen. */
function beliefsIn(moment: Moment): Clause[] {
  const about = selfOf(moment)?.about;
  const inView = moment.reports
    .filter(({ part, time }) => (part === "sight" || part === "sight by radio") && time === moment.time)
    .flatMap((report) =>
      mostTelling(moment, report)
        .slice(0, MOST.clauses)
        .map(({ label }) => label),
    );
  return moment.reports.flatMap((report) => {
    const notes = reasonsIn(report, "believed").filter(
      (note) =>
        isHeld(moment, report, note) &&
        (note.about === undefined || note.about === about) &&
        !(["belief", "lead"].includes(note.part) && inView.includes(note.label)),
    );
    return clausesOf(notes, dateOf(moment, report));
  });
}

function reasonsIn({ notes }: Report, stage: TraceNote["stage"]): TraceNote[] {
  return notes.filter((note) => note.stage === stage && note.says && !note.isAside);
}

function clausesOf(notes: readonly TraceNote[], time: number | null): Clause[] {
  return [...new Set(notes.map(({ says }) => says!))].slice(0, MOST.clauses).map((text) => ({ text, time }));
}

/** The options that were weighed and not chosen, best first. Those that say nothing of why are set beside the winner. */
function losersOf(moment: Moment, report: Report): Loser[] {
  const { winner, weighed } = ballotOf(report);
  const best = winner && scoreOf(winner);
  const time = dateOf(moment, report);
  return weighed
    .filter((note) => note.label !== winner?.label)
    .flatMap((note) => {
      const score = scoreOf(note);
      const margin = score === null || !winner || best === null ? null : compare(score, best!);
      const reason = note.says ?? margin;
      return reason === null ? [] : dated({ option: note.label, reason }, time);
    });
}

/** An option that there are several ways to, such as a state, has lost for all their reasons. */
function merged(losers: readonly Loser[]): Loser[] {
  const byOption = new Map<string, Loser[]>();
  for (const loser of losers) byOption.set(loser.option, [...(byOption.get(loser.option) ?? []), loser]);
  return [...byOption.values()].map((all) => ({
    ...all[0],
    reason: [...new Set(all.flatMap(({ reason }) => reason.split("; ")))].join("; "),
  }));
}

function compare(score: number, best: number): string {
  const figures = `it scored ${briefApart(score, best).join(" against ")}`;
  return score < best ? figures : `${figures}, but was not the one picked`;
}

export function ballotOf({ notes }: Report): {
  readonly winner: TraceNote | undefined;
  readonly weighed: TraceNote[];
} {
  const chosen = notes.findLast(({ stage }) => stage === "chose");
  const weighed = notes.filter(({ stage }) => stage === "weighed");
  // Two doors to one room have one label.
  const winner = weighed
    .filter(({ label }) => label === chosen?.label)
    .sort((a, b) => (scoreOf(b) ?? 0) - (scoreOf(a) ?? 0))
    .at(0);
  const merit = (note: TraceNote): number => (note === winner ? Number.MAX_VALUE : (scoreOf(note) ?? 0));
  return { winner, weighed: weighed.sort((a, b) => merit(b) - merit(a)) };
}

/** What an option was picked by: its weight in a draw, or else its score. */
export function scoreOf({ values }: TraceNote): number | null {
  const score = values?.weight ?? values?.score;
  return typeof score === "number" ? score : null;
}

/** Options that lost for one reason share a line. Places do not, since there may be a hundred. */
export function grouped(losers: readonly Loser[]): Loser[] {
  const lines = new Map<string, Loser>();
  for (const loser of losers) {
    const { option, reason, time } = loser;
    const key = [reason, time, phrasesOf(option).some(({ at }) => at) && option].join("\n");
    const first = lines.get(key);
    lines.set(key, first ? { ...first, option: `${first.option}, ${option}` } : loser);
  }
  return [...lines.values()];
}
