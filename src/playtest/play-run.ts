import { checkChoice, checkNumber } from "../core/checks.js";
import { hashData } from "../core/hash.js";
import type { Options } from "../core/options.js";
import { type Game, GAME_TICKS_PER_SECOND, type Outcome } from "./game.js";
import { LONGEST_RUN_SECONDS } from "./options.js";
import { prepareRun, type RunSpec } from "./prepare-run.js";

/** What came of one run, as plain data. */
export interface Run {
  readonly seed: number;
  readonly outcome: Outcome;
  /** Game time. */
  readonly seconds: number;
  /** Of the final state. */
  readonly hash: string;
  /** The seconds spent in each state, over all NPCs, by the state's lower-case name. */
  readonly states: Readonly<Record<string, number>>;
  readonly metrics: Readonly<Record<string, number>>;
}

const MOST_TICKS = LONGEST_RUN_SECONDS * GAME_TICKS_PER_SECOND;

/** Has a bot play one run to its end. The same spec always gives the same run. */
export function playRun<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  spec: RunSpec<Declared> = {},
): Run {
  const { bot, ...setup } = prepareRun(game, spec);
  const world = game.create(setup);
  const press = game.bots[bot](setup.seed);
  const ticksIn = new Map<string, number>();
  let ticks = 0;
  for (; game.outcome(world) === null && ticks < MOST_TICKS; ticks++) {
    game.step(world, press(game.view(world)));
    for (const state of game.states?.(world) ?? []) {
      const name = state.toLowerCase();
      ticksIn.set(name, (ticksIn.get(name) ?? 0) + 1);
    }
  }

  const outcome = game.outcome(world);
  const metrics = { ...game.metrics(world) };
  checkChoice("The game's outcome", outcome, ["won", "lost", "timeout", null]);
  // JSON has no NaN or Infinity, and one of them would spoil the mean of every run.
  for (const [name, value] of Object.entries(metrics)) checkNumber(`The game's metric "${name}"`, value);
  return {
    seed: setup.seed,
    outcome: outcome ?? "timeout",
    seconds: ticks / GAME_TICKS_PER_SECOND,
    hash: hashData(game.save?.(world) ?? world),
    states: Object.fromEntries([...ticksIn].map(([name, count]) => [name, count / GAME_TICKS_PER_SECOND])),
    metrics,
  };
}
