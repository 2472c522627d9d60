import { createPlanner, findPlan } from "earshot";
import { announce } from "../announce.js";
import type { Flags } from "../flags.js";
import { race } from "../racing/race.js";
import { checkLead, rowsOf } from "../racing/verdicts.js";
import { CASTAWAY } from "./castaway.js";
import { onAStar } from "./rival.js";

const TARGET = 50;
const PLANS = 10;

/** Prints what the cheapest plan costs to find, beside a general A*, and says whether the target was met. */
export function benchPlans({ count = 40 }: Flags): boolean {
  const { actions, state, goal } = CASTAWAY;
  const planner = createPlanner(actions);
  const [ours, theirs] = race(
    [
      { name: "Earshot", run: () => findPlan(planner, { state, goal }) },
      { name: "a-star", run: onAStar(CASTAWAY) },
    ],
    PLANS,
    count,
  );

  const [{ steps, cost }] = ours.answers;
  console.log(
    `${count} rounds of ${PLANS} plans, each of ${steps.length} steps from ${actions.length} actions.`,
  );
  console.table(rowsOf([ours, theirs], "plan"));
  return announce([
    [`Both find a plan that costs ${cost}`, theirs.answers.every((answer) => answer === cost)],
    checkLead(TARGET, ours, theirs),
  ]);
}
