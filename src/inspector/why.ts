// Why an agent is doing what it is, and why not the rest. Every word comes from its trace.
import type { TraceNote } from "../core/trace.js";
import { conditionsIn, failedBranches, type Loser } from "./branches.js";
import { type Moment, type Report, sensedIn, treeOf } from "./history/moment.js";
import { brief } from "./wording.js";

export interface Clause {
  readonly text: string;
  /** When it happened, for something that is an event and not a standing fact. */
  readonly time: number | null;
}

export interface Why {
  readonly doing: string;
  readonly because: readonly Clause[];
  readonly whyNot: readonly Loser[];
}

/** In seconds: how long a belief is held, the cause of a state is worth telling, and anything else that was sensed is. */
const FRESH = { belief: 1.5, cause: 60, sensed: 10 };
const MOST = { senses: 2, clauses: 2 };

export function explain(moment: Moment): Why {
  const { state, time } = moment;
  const tree = treeOf(moment);
  const nodes = tree?.nodes ?? [];
  const standing = moment.reports.filter((report) => isStanding(moment, report));
  const believed = moment.reports.filter((report) => time - report.time <= FRESH.belief);
  const losers = [...failedBranches(nodes), ...standing.flatMap(losersOf)];
  const sensed = whatItSensed(moment).flatMap((report) => clausesOf(report, "sensed", report.time));
  const thought = [
    ...believed.flatMap((report) => clausesOf(report, "believed", null)),
    ...standing.flatMap((report) =>
      clausesOf(report, "chose", time - report.time > FRESH.belief ? report.time : null),
    ),
  ];
  // Beside those, the tests deep in a tree ("it is not there yet") only get in the way. The outermost tells most.
  const held = conditionsIn(nodes).slice(0, sensed.length > 0 && thought.length > 0 ? 1 : undefined);
  const because = [...sensed, ...held.map((text) => ({ text, time: null })), ...thought];
  if (because.length === 0 && losers.length > 0)
    because.push({ text: "nothing else is open to it", time: null });
  return {
    doing: tree?.label && tree.label !== state ? `${state} (${tree.label})` : state,
    because,
    // Of two looks at one option, the later stands.
    whyNot: [...new Map(losers.map((loser) => [loser.option, loser])).values()],
  };
}

/** A decider's choice stands while that decider runs, and an action's while the action does. */
export function isStanding(moment: Moment, report: Report): boolean {
  if (!report.notes.some(({ stage }) => stage === "weighed" || stage === "chose")) return false;
  if (report.time === moment.time) return true;
  const tree = treeOf(moment);
  if (!tree) return moment.time - report.time <= FRESH.belief;
  const isRunning = tree.nodes!.some(({ kind, status }) => kind === report.part && status === "running");
  return isRunning || (report.during === tree.label && report.time >= moment.since);
}

/** What set off its state, and the latest that it has sensed since. */
function whatItSensed(moment: Moment): Report[] {
  const { cause, since, time } = moment;
  const latest = sensedIn(moment).filter(
    (report) => report.time > since && time - report.time <= FRESH.sensed,
  );
  const isCauseTold =
    !cause || time - cause.time > FRESH.cause || latest.some(({ part }) => part === cause.part);
  return [...(isCauseTold ? [] : [cause]), ...latest.slice(0, MOST.senses).reverse()];
}

function clausesOf({ notes }: Report, stage: TraceNote["stage"], time: number | null): Clause[] {
  const texts = notes.flatMap((note) => (note.stage === stage && note.says ? [note.says] : []));
  return [...new Set(texts)].slice(0, MOST.clauses).map((text) => ({ text, time }));
}

/** The options that were weighed and not chosen, best first. Those that say nothing of why are set beside the winner. */
function losersOf(report: Report): Loser[] {
  const { winner, weighed } = ballotOf(report);
  const best = winner && scoreOf(winner);
  return weighed
    .filter((note) => note !== winner)
    .flatMap((note) => {
      const score = scoreOf(note);
      const margin = score === null || !winner || best === null ? null : compare(score, best!);
      const reason = note.says ?? margin;
      return reason === null ? [] : [{ option: note.label, reason }];
    });
}

function compare(score: number, best: number): string {
  const figures = `it scored ${brief(score)} against ${brief(best)}`;
  return score < best ? figures : `${figures}, but was not the one picked`;
}

export function ballotOf({ notes }: Report): {
  readonly winner: TraceNote | undefined;
  readonly weighed: TraceNote[];
} {
  const chosen = notes.findLast(({ stage }) => stage === "chose");
  const weighed = notes.filter(({ stage }) => stage === "weighed");
  const winner = weighed.find(({ label }) => label === chosen?.label);
  const merit = (note: TraceNote): number => (note === winner ? Number.MAX_VALUE : (scoreOf(note) ?? 0));
  return { winner, weighed: weighed.sort((a, b) => merit(b) - merit(a)) };
}

/** What an option was picked by: its weight in a draw, or else its score. */
export function scoreOf({ values }: TraceNote): number | null {
  const score = values?.weight ?? values?.score;
  return typeof score === "number" ? score : null;
}
