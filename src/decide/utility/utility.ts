import { checkFields, checkFunction, checkNumber, checkObject, checkWholeNumber } from "../../core/checks.js";
import { type Behavior, randomOf, type Run, type Status, tickAimed } from "../behavior.js";
import { keysOnCooldown, startCooldown } from "../failure-cooldown.js";
import { behaviorOf, layOut } from "../layout.js";
import {
  type Candidate,
  checkOptions,
  describeChoice,
  type UtilityOption,
  weighOptions,
} from "./candidates.js";
import { type Picker, pickHighest } from "./pickers.js";

/** The definition of a `utility` decider. */
export interface UtilitySpec<Context> {
  readonly options: readonly UtilityOption<Context>[];
  /** By default, `pickHighest()`. */
  readonly pick?: Picker;
  /**
   * To take over, a rival must beat the running option's score by this share. The default is 0.2. It holds only while
   * the option returns "running", and never against a higher rank.
   */
  readonly commitment?: number;
  /** An option must score more than this. By default, 0; lower it for sums that can all be negative. */
  readonly floor?: number;
  /** How long an option that has failed is left out. By default, 1. */
  readonly retrySeconds?: number;
}

interface Choice extends Pick<Candidate, "key" | "option" | "target"> {
  /** The least that it has been behind the best since it was picked. A random pick is not undone for that. */
  readonly handicap: number;
}

// Its own slots: the running choice, and the options that are on cooldown after a failure.
const CHOICE = 0;
const COOLDOWNS = 1;

/**
 * Creates a utility AI, which scores its options on every tick and runs one. It succeeds when the running option does,
 * and fails when no option is worth doing.
 *
 * When an option fails, the next is tried in the same tick. An option that fails without starting an action does not
 * interrupt another.
 */
export function utility<Context>(spec: UtilitySpec<Context>): Behavior<Context> {
  checkObject("A utility", spec);
  checkFields("field of a utility", spec, ["options", "pick", "commitment", "floor", "retrySeconds"]);
  const { options, pick = pickHighest(), commitment = 0.2, floor = 0, retrySeconds = 1 } = spec;
  checkOptions(options);
  checkFunction("pick", pick);
  checkNumber("commitment", commitment, 0);
  if (floor !== -Infinity) checkNumber("floor", floor);
  checkNumber("retrySeconds", retrySeconds, 0);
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

  function choose(run: Run<Context>, running: Choice | 0, candidates: readonly Candidate[]): Choice {
    const rank = candidates.reduce((highest, candidate) => Math.max(highest, candidate.rank), -Infinity);
    const finalists = candidates.filter((candidate) => candidate.rank === rank);
    const scores = finalists.map(({ score }) => score);
    const best = scores.reduce((highest, score) => Math.max(highest, score));
    const held = running && finalists.find(({ key }) => key === running.key);
    if (held && best - held.score <= running.handicap + commitment * Math.abs(held.score)) {
      run.trace?.(describeChoice(held, best, true));
      return { ...running, handicap: Math.min(running.handicap, best - held.score) };
    }

    const picked = pick(scores, randomOf(run));
    checkWholeNumber("The index that pick gives", picked, 0, scores.length - 1);
    const { key, option, target, score } = finalists[picked];
    run.trace?.(describeChoice(finalists[picked], best, false));
    return { key, option, target, handicap: best - score };
  }

  /** As in a selector, a rival that fails without starting anything leaves the running option alone. */
  function attempt(run: Run<Context>, at: number, running: Choice | 0, choice: Choice): Status {
    const outer = run.yielding;
    const isRival = running !== 0 && running.option !== choice.option;
    if (isRival)
      run.yielding = { behavior: options[running.option].does, at: at + offsets[running.option], outer };
    // One option's targets share its slots, so there the old one must go first.
    else if (running && running.key !== choice.key) abort(run, at);
    const { yielding } = run;
    const { does } = options[choice.option];
    let status: Status;
    try {
      status = tickAimed(does, run, at + offsets[choice.option], choice.target);
    } catch (error) {
      // The option that threw is the running one from here on, unless the one that was running still is.
      if (!isRival || yielding!.hasYielded) run.state.slots[at + CHOICE] = choice;
      else does.abort(run, at + offsets[choice.option]);
      throw error;
    }
    run.yielding = outer;
    if (isRival && status === "failure") return status;
    if (isRival) abort(run, at);
    run.state.slots[at + CHOICE] = status === "running" ? choice : 0;
    return status;
  }

  return behaviorOf(shape, {
    isCheck: false,
    abort,
    tick(run, at) {
      let candidates = weighOptions(run, options, floor, keysOnCooldown(run, at + COOLDOWNS));
      while (candidates.length > 0) {
        const running = run.state.slots[at + CHOICE] as Choice | 0;
        const choice = choose(run, running, candidates);
        const status = attempt(run, at, running, choice);
        if (status !== "failure") return status;
        startCooldown(run, at + COOLDOWNS, choice.key, retrySeconds);
        candidates = candidates.filter(({ key }) => key !== choice.key);
      }
      abort(run, at);
      return "failure";
    },
  });
}
