// What `tune` says, in the terminal and in its report alike.
import type { Tuned, TuneResult } from "earshot/playtest";
import type { TuningPlan } from "../../../src/playtest/tuning/plan.js";
import { counted } from "../../counted.js";
import type { Failure } from "../playtest/findings.js";
import { section } from "../playtest/format-summary.js";
import type { Request } from "../playtest/request.js";
import type { Row } from "../playtest/tables.js";
import { assignmentsOf, percent, range } from "../playtest/wording.js";
import { printable } from "../printable.js";
import type { TuneFlags } from "./flags.js";

export type TuneRequest = Request<TuneFlags, TuningPlan>;

export function formatTuning(request: TuneRequest, tuned: Tuned, failures: readonly Failure[]): string {
  const title = titleOf(request, tuned);
  const table = tuned.results.length > 0 ? section(title, resultRows(tuned)) : [printable(title)];
  return [...table, ...warningsOf(tuned, failures).map(printable)].join("\n\n");
}

export function titleOf({ game, plan, flags: { level, set = [] } }: TuneRequest, { runs }: Tuned): string {
  const name = level === undefined ? game.name : `${game.name} on ${level}`;
  return [name, `${plan.bot} bot`, `${counted(runs, "run")} from seed ${plan.seed}`, ...set].join(", ");
}

/** The first is the heading. */
export function resultRows({ results }: Tuned): Row[] {
  return [
    ["wanted", ...Object.keys(results[0].settings), "won", "95% interval", "fresh runs", "status"],
    ...results.map(({ target, settings, winRate, winInterval, runs, status }) =>
      [
        percent(target),
        ...Object.values(settings),
        ...(runs > 0 ? [percent(winRate), range(winInterval)] : ["", ""]),
        runs,
        status,
      ].map(String),
    ),
  ];
}

export function describeProgress({ size }: TuningPlan, { results, runs }: Tuned): string {
  const guesses = results.map(
    ({ target, settings }) => `${percent(target)} near ${assignmentsOf(settings).join(" ")}`,
  );
  return `${runs} of at most ${size} runs: ${guesses.join("; ") || "none has ended"}`;
}

/** A sentence or two for each thing that limits how far the results can be trusted. */
export function warningsOf({ results, trend }: Tuned, failures: readonly Failure[]): string[] {
  const trends: Partial<Record<Tuned["trend"], string>> = {
    "not monotonic":
      "The effect is not monotonic: the win rate turns round within the range. Other settings may give the same rate, and the presets may not be in order. Narrow the range to one side of the turn.",
    flat: "No effect on the win rate could be told from chance. Widen the range, or vary something else.",
  };
  return [
    ...results.map(doubtAbout),
    results.length > 0 ? trends[trend] : "No run ended, so there are no results.",
    failures.length > 0
      ? `${counted(failures.length, "run")} crashed or hung, which no figure counts.`
      : undefined,
  ].filter((warning) => warning !== undefined);
}

function doubtAbout({ target, settings, winRate, status }: TuneResult): string | undefined {
  const [wanted, nearest] = [percent(target), `${percent(winRate)}, at ${assignmentsOf(settings).join(" ")}`];
  return {
    found: undefined,
    "out of range": `${wanted} is out of range. The nearest is ${nearest}. Widen the range, or vary another option too.`,
    jump: `No setting gives ${wanted}, because the win rate jumps past it. The nearest is ${nearest}. Vary an option that has finer steps.`,
    missed: `The answer for ${wanted} was not confirmed: fresh seeds won ${nearest}. Allow more --runs, or narrow the range.`,
    unconfirmed: `The answer for ${wanted} is a guess, because no run confirmed it.`,
  }[status];
}
