// Guards who have hunted a player before, against guards who meet it for the first time.
import { forgetTarget, type Grid, habitsOf, setHabits, type TargetHabits } from "earshot";
import { LOCKERS, playPaired } from "./compare.js";
import { type Contender, playUntilFound, type Scenario, startEpisode, stepEpisode } from "./episode.js";
import { generateHouse } from "./house.js";
import type { Habit } from "./players.js";

export const HUNTS = 5;
/** The habits that are learnt in a house serve for so many episodes there, each of which starts from them afresh. */
const EPISODES_A_HOUSE = 5;
/** Each house has this many seeds for its earlier hunts, and as many again for its episodes. */
const SEEDS = 50;
export const SECONDS = 60;
/** From spotting the player to catching it. */
const CATCH_SECONDS = 0.5;

/** By episode, the seconds to find the player: at a first meeting, and after hunts of each earlier habit. */
export interface Rematch {
  readonly first: number[];
  readonly after: number[][];
}

/** By house and habit. The same earlier hunts serve every row that needs them. */
export type Histories = Map<string, TargetHabits[]>;

/** An episode is kept only if the player gets away from the guard of every column. */
export function playRematches(
  habit: Habit,
  earlier: readonly Habit[],
  hasLockers: boolean,
  {
    count,
    seed,
    histories,
  }: { readonly count: number; readonly seed: number; readonly histories: Histories },
): Rematch {
  const columns: number[][] = [[], ...earlier.map(() => [])];
  for (let house = seed; columns[0].length < count; house += 2 * SEEDS) {
    const grid = generateHouse(house, hasLockers ? LOCKERS : 0);
    const veterans = earlier.map((old) => {
      const key = `${house} ${hasLockers} ${old}`;
      if (!histories.has(key)) histories.set(key, habitsAfterHunts(grid, house, old));
      return knowing(histories.get(key)!);
    });
    const enough = Math.min(count, columns[0].length + EPISODES_A_HOUSE);
    for (let i = SEEDS; i < 2 * SEEDS && columns[0].length < enough; i++)
      playPaired(grid, house + i, scenarioOf(habit), [{}, ...veterans])?.forEach((seconds, j) =>
        columns[j].push(seconds),
      );
  }
  return { first: columns[0], after: columns.slice(1) };
}

/** A hunt counts if the player got away. It goes on until the guard spots the player again or gives up. */
function habitsAfterHunts(grid: Grid, firstSeed: number, habit: Habit): TargetHabits[] {
  let habits: TargetHabits[] = [];
  for (let seed = firstSeed, hunts = 0; hunts < HUNTS && seed < firstSeed + SEEDS; seed++) {
    const episode = startEpisode(grid, seed, scenarioOf(habit), knowing(habits));
    if (!episode || playUntilFound(episode) === null) continue;
    const { squad } = episode;
    const [guard] = squad.guards;
    while (guard.state === "search") stepEpisode(episode);
    for (const caughtAt = squad.time + CATCH_SECONDS; squad.time < caughtAt;) stepEpisode(episode);
    forgetTarget(squad, "player");
    habits = habitsOf(squad);
    hunts++;
  }
  return habits;
}

function knowing(habits: readonly TargetHabits[]): Contender {
  return { prepare: (squad) => setHabits(squad, habits) };
}

function scenarioOf(habit: Habit): Scenario {
  return { habit, guards: 1, seconds: SECONDS };
}
