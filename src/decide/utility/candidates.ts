// A utility's options, and the scored candidates that they give on one tick.
import {
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkTexts,
  checkUniqueNames,
} from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import {
  checkConsiderations,
  type Combiner,
  type Consideration,
  product,
  scoreBy,
} from "../../core/scoring.js";
import type { TraceNote } from "../../core/trace.js";
import { type Behavior, checkBehavior, type Run } from "../behavior.js";

/** One thing that a `utility` decider can choose to do, and how to score it. */
export interface UtilityOption<Context> {
  readonly name: string;
  readonly does: Behavior<Context>;
  readonly considerations?: readonly Consideration<Context>[];
  /** By default, `product`. */
  readonly combine?: Combiner;
  /** Multiplies the combined score. By default, 1. */
  readonly weight?: number;
  /** Only the highest rank that has anything worth doing is considered. By default, 0. */
  readonly rank?: number;
  /**
   * Returns ids. The option is scored once for each, and the considerations, conditions and actions below it get that
   * id as their last argument. An action that needs the id in `abort` should return it from `start`.
   *
   * All targets share one state, so a `cooldown` holds for all of them. A `checklist`, or a script that `resumes`,
   * starts from the top when its target changes.
   */
  readonly targets?: (context: Context) => readonly string[];
}

/** An option, aimed at one target. */
export interface Candidate {
  readonly key: string;
  readonly option: number;
  readonly target: string;
  readonly rank: number;
  readonly score: number;
}

/** Those that score above the floor and are not on cooldown. */
export function weighOptions<Context>(
  run: Run<Context>,
  options: readonly UtilityOption<Context>[],
  floor: number,
  resting: readonly string[],
): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [option, spec] of options.entries()) {
    const { name, considerations = [], combine = product, weight = 1, rank = 0, targets } = spec;
    // An option with no targets of its own passes on the one that it was given from above.
    const ids = targets ? targets(run.context) : [run.target];
    if (targets) checkTexts(`The targets of ${quote(name)}`, ids);
    for (const target of ids) {
      const key = targets ? `${name}: ${target}` : name;
      const { score: combined, parts } = scoreBy(key, considerations, combine, run.context, target);
      const score = combined * weight;
      const dropped = score <= floor ? "floor" : resting.includes(key) ? "resting" : null;
      if (dropped === null) candidates.push({ key, option, target, rank, score });
      run.trace?.({
        stage: "weighed",
        part: "utility",
        label: key,
        ...(dropped && {
          says:
            dropped === "floor"
              ? `it scores ${score.toFixed(2)}, and must beat ${floor}`
              : "it failed a moment ago",
        }),
        values: {
          ...Object.fromEntries(considerations.map((each, i) => [`by ${each.name}`, parts[i]])),
          rank,
          score,
          dropped,
        },
      });
    }
  }
  return candidates;
}

export function describeChoice({ key, score, rank }: Candidate, best: number, held: boolean): TraceNote {
  const standing =
    score === best
      ? "the best of its rank"
      : held
        ? "near enough the best to carry on with"
        : "and won the draw";
  const says = `${quote(key)} scores ${score.toFixed(2)}, ${standing}`;
  return { stage: "chose", part: "utility", label: key, says, values: { score, rank, best, held } };
}

export function checkOptions<Context>(options: readonly UtilityOption<Context>[]): void {
  checkList("options", options);
  for (const option of options) checkObject("An option", option);
  checkUniqueNames("option", options);
  for (const option of options) {
    const { name, does, considerations = [], combine = product, weight = 1, rank = 0, targets } = option;
    const place = `option ${quote(name)}`;
    checkFields(`field of ${place}`, option, [
      "name",
      "does",
      "considerations",
      "combine",
      "weight",
      "rank",
      "targets",
    ]);
    checkBehavior(`"does" of ${place}`, does);
    checkFunction(`"combine" of ${place}`, combine);
    checkNumber(`The weight of ${place}`, weight, 0);
    checkNumber(`The rank of ${place}`, rank);
    if (targets !== undefined) checkFunction(`"targets" of ${place}`, targets);
    checkConsiderations(place, considerations);
  }
}
