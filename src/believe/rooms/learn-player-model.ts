import { checkList, checkObject } from "../../core/checks.js";
import { clamp } from "../../core/maths.js";
import type { PlayerLog } from "./player-log.js";
import { checkPlayerModel, type Gait, type Habits, type PlayerModel } from "./player-model.js";
import { dot, planChances } from "./visits.js";

/** The most weight that the past can have, so that the model follows a player who changes. */
const MEMORY = { seconds: 1800, visits: 300 };
/** The mean square of the metres that each habit adds to a visit, and so how firmly a past visit holds it in place. */
const WEIGHT_OF_A_VISIT = { explore: 70, tryItem: 12 };
const FITTING_ROUNDS = 50;

/**
 * Returns a new player model that blends the old model with a log. Start a new log afterwards, or the old log counts
 * twice.
 *
 * Learn only at a death or a new game. A model that changed during a life would tell the monster about the present.
 *
 * `shares` and `goOn` are counted. `explore` and `tryItem` are fitted to the distances walked, by least squares.
 * `tryItem` is the least certain, because an item on the way to a door adds no distance.
 */
export function learnPlayerModel(model: PlayerModel, log: PlayerLog): PlayerModel {
  checkPlayerModel(model);
  checkObject("The log", log);
  checkList("The log's planByPlan", log.planByPlan);
  const seconds = model.seconds + log.seconds.stand + log.seconds.walk + log.seconds.run;
  const share = (gait: Gait): number => (model.shares[gait] * model.seconds + log.seconds[gait]) / seconds;
  return {
    shares: { stand: share("stand"), walk: share("walk"), run: share("run") },
    ...fitHabits(model, log),
    goOn: (model.goOn * model.visits + log.wentOn) / (model.visits + log.wentOn + log.wentBack),
    seconds: Math.min(seconds, MEMORY.seconds),
    visits: Math.min(model.visits + log.visits, MEMORY.visits),
  };
}

/**
 * Least squares between the distances expected and those walked, with a pull towards the old habits.
 * The expected distance is linear in either chance, so each in turn can go straight to its best value.
 */
function fitHabits(old: PlayerModel, { planByPlan, planByWalked }: PlayerLog): Omit<Habits, "goOn"> {
  const habits = { explore: old.explore, tryItem: old.tryItem };
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const habit of ["explore", "tryItem"] as const) {
      const pull = old.visits * WEIGHT_OF_A_VISIT[habit];
      const never = planChances({ ...habits, [habit]: 0 });
      const slope = planChances({ ...habits, [habit]: 1 }).map((always, plan) => always - never[plan]);
      const bySlope = planByPlan.map((row) => dot(row, slope));
      const unexplained = dot(slope, planByWalked) - dot(never, bySlope);
      habits[habit] = clamp((unexplained + pull * old[habit]) / (dot(slope, bySlope) + pull), 0, 1);
    }
  }
  return habits;
}
