import {
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkText,
  checkTexts,
  checkUniqueNames,
} from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import { type Behavior, randomOf, type Run, tickAimed } from "../behavior.js";
import { layOut } from "../layout.js";
import { rest, restingKeys } from "../resting.js";
import { type Picker, pickHighest } from "./pickers.js";
import { type Combiner, type Consideration, product, scoreBy } from "./scoring.js";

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
  /** Ids. It is an option once for each, and its considerations and actions are given that id. */
  readonly targets?: (context: Context) => readonly string[];
}

export interface UtilitySpec<Context> {
  readonly options: readonly UtilityOption<Context>[];
  /** By default, `pickHighest()`. */
  readonly pick?: Picker;
  /** A rival must gain this share of the running option's score on it, to take over. By default, 0.2. */
  readonly commitment?: number;
  /** An option must score more than this. By default, 0; lower it for sums that can all be negative. */
  readonly floor?: number;
  /** How long an option that has failed is left out. By default, 1. */
  readonly retrySeconds?: number;
}

interface Candidate {
  readonly key: string;
  readonly option: number;
  readonly target: string;
  readonly rank: number;
  readonly score: number;
}

interface Choice extends Pick<Candidate, "key" | "option" | "target"> {
  /** How far behind the best it was when picked. A random pick is not undone for that. */
  readonly handicap: number;
}

// Its own slots: the running choice, and the options that are resting after a failure.
const CHOICE = 0;
const RESTING = 1;

/** Scores its options on every tick and runs one, until that succeeds. It fails when none is worth doing. */
export function utility<Context>(spec: UtilitySpec<Context>): Behavior<Context> {
  checkUtility(spec);
  const { options, pick = pickHighest(), commitment = 0.2, floor = 0, retrySeconds = 1 } = spec;
  const label = options.map(({ name }) => name).join(", ");
  const { shape, offsets } = layOut(
    "utility",
    label,
    2,
    options.map(({ does }) => does),
  );

  const abort: Behavior<Context>["abort"] = (run, at) => {
    const choice = run.state.slots[at + CHOICE] as Choice | 0;
    run.state.slots[at + CHOICE] = 0;
    if (choice) options[choice.option].does.abort(run, at + offsets[choice.option]);
  };

  function choose(run: Run<Context>, at: number, candidates: readonly Candidate[]): Choice {
    const rank = candidates.reduce((highest, candidate) => Math.max(highest, candidate.rank), -Infinity);
    const finalists = candidates.filter((candidate) => candidate.rank === rank);
    const best = finalists.reduce((highest, { score }) => Math.max(highest, score), -Infinity);
    const running = run.state.slots[at + CHOICE] as Choice | 0;
    const held = running && finalists.find(({ key }) => key === running.key);
    if (held && best - held.score <= running.handicap + commitment * Math.abs(held.score)) return running;

    const { key, option, target, score } =
      finalists[
        pick(
          finalists.map((finalist) => finalist.score),
          randomOf(run),
        )
      ];
    if (running && running.key !== key) abort(run, at);
    run.trace?.({ stage: "chose", part: "utility", label: key, values: { score, rank, best } });
    return (run.state.slots[at + CHOICE] = { key, option, target, handicap: best - score });
  }

  return {
    ...shape,
    isCheck: false,
    abort,
    tick(run, at) {
      const resting = restingKeys(run, at + RESTING);
      let candidates = weigh(run, options).filter(
        ({ key, score }) => score > floor && !resting.includes(key),
      );
      while (candidates.length > 0) {
        const { key, option, target } = choose(run, at, candidates);
        const status = tickAimed(options[option].does, run, at + offsets[option], target);
        if (status !== "running") run.state.slots[at + CHOICE] = 0;
        if (status !== "failure") return status;
        rest(run, at + RESTING, key, retrySeconds);
        candidates = candidates.filter((candidate) => candidate.key !== key);
      }
      abort(run, at);
      return "failure";
    },
  };
}

function weigh<Context>(run: Run<Context>, options: readonly UtilityOption<Context>[]): Candidate[] {
  return options.flatMap(
    ({ name, considerations = [], combine = product, weight = 1, rank = 0, targets }, option) => {
      // An option with no targets of its own passes on the one that it was given from above.
      const ids = targets ? targets(run.context) : [run.target];
      if (targets) checkTexts(`The targets of ${quote(name)}`, ids);
      return ids.map((target) => {
        const key = targets ? `${name}: ${target}` : name;
        const { score, parts } = scoreBy(key, considerations, combine, run.context, target);
        run.trace?.({
          stage: "weighed",
          part: "utility",
          label: key,
          values: {
            ...Object.fromEntries(considerations.map((each, i) => [each.name, parts[i]])),
            rank,
            score: score * weight,
          },
        });
        return { key, option, target, rank, score: score * weight };
      });
    },
  );
}

function checkUtility<Context>(spec: UtilitySpec<Context>): void {
  checkObject("A utility", spec);
  checkFields("field of a utility", spec, ["options", "pick", "commitment", "floor", "retrySeconds"]);
  if (spec.pick !== undefined) checkFunction("pick", spec.pick);
  checkNumber("commitment", spec.commitment ?? 0, 0);
  checkNumber("retrySeconds", spec.retrySeconds ?? 0, 0);
  if (spec.floor !== -Infinity) checkNumber("floor", spec.floor ?? 0);
  checkList("options", spec.options);
  for (const option of spec.options) checkObject("An option", option);
  checkUniqueNames("option", spec.options);
  for (const option of spec.options) {
    const place = `option ${quote(option.name)}`;
    checkFields(`field of ${place}`, option, [
      "name",
      "does",
      "considerations",
      "combine",
      "weight",
      "rank",
      "targets",
    ]);
    checkNumber(`The weight of ${place}`, option.weight ?? 1);
    checkNumber(`The rank of ${place}`, option.rank ?? 0);
    for (const consideration of option.considerations ?? []) {
      checkText(`The name of a consideration of ${place}`, consideration?.name);
      checkFields(`field of consideration ${quote(consideration.name)}`, consideration, [
        "name",
        "measure",
        "curve",
        "weight",
      ]);
      checkFunction(`The measure of ${quote(consideration.name)}`, consideration.measure);
      checkNumber(`The weight of ${quote(consideration.name)}`, consideration.weight ?? 1);
    }
  }
}
