import { checkChoice, checkNumber } from "../core/checks.js";
import { hashData } from "../core/hash.js";
import type { Options, Settings } from "../core/options.js";
import { type Game, GAME_TICKS_PER_SECOND, type Outcome, type Setup } from "./game.js";
import { LONGEST_RUN_SECONDS } from "./options.js";
import { checkGame, prepareRun, type RunSpec } from "./prepare-run.js";
import { createRecorder, recordTick } from "./recording/recorder.js";
import { saveRecordingBy } from "./recording/recording-file.js";

/** The result of one run of a game, as plain data. */
export interface Run {
  /** The seed that the game and the bot were given. */
  readonly seed: number;
  /** The value of each of the game's options in this run. */
  readonly settings: Settings<Options>;
  /** How the run ended. A run that reaches 3,600 seconds of game time is stopped as a "timeout". */
  readonly outcome: Outcome;
  /** The run's length in game time. */
  readonly seconds: number;
  /** A hash of the final state, as 16 hex digits. Compare hashes to check that two runs ended identically. */
  readonly hash: string;
  /** The seconds spent in each state, added up over all NPCs. The names are in lower case. */
  readonly states: Readonly<Record<string, number>>;
  /** The game's metrics at the end of the run. */
  readonly metrics: Readonly<Record<string, number>>;
}

/** A callback that receives the world at the start of a run and after every tick. It must not change the world. */
export type OnTick<World> = (world: World, tick: number) => void;

const MOST_TICKS = LONGEST_RUN_SECONDS * GAME_TICKS_PER_SECOND;

/** Has a bot play one run of a game to its end, and returns the result. The same spec always gives the same run. */
export function playRun<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  spec: RunSpec<Declared> = {},
  onTick?: OnTick<World>,
): Run {
  const checked = checkGame(game);
  const { bot, ...setup } = prepareRun(checked, spec);
  const world = checked.create({ ...setup, settings: { ...setup.settings } });
  return play(checked, world, setup, bot, (input) => checked.step(world, input), onTick);
}

/**
 * Plays one run as `playRun` does, and also returns the text of its recording. `readRecording` and `earshot replay`
 * read that text.
 */
export function recordRun<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  spec: RunSpec<Declared> = {},
  onTick?: OnTick<World>,
): { readonly run: Run; readonly recording: string } {
  const checked = checkGame(game);
  const { bot, ...setup } = prepareRun(checked, spec);
  const recorder = createRecorder(game, setup, Infinity);
  const run = play(checked, recorder.world, setup, bot, (input) => recordTick(recorder, input), onTick);
  return { run, recording: saveRecordingBy(bot, recorder) };
}

function play<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  world: World,
  { seed, settings }: Setup<Declared>,
  bot: string,
  step: (input: Input) => void,
  onTick: OnTick<World> = () => {},
): Run {
  const press = game.bots[bot](seed);
  const ticksIn = new Map<string, number>();
  const tally = (state: string, count: number): void => {
    const name = state.toLowerCase();
    if (count > 0) ticksIn.set(name, (ticksIn.get(name) ?? 0) + count);
  };
  let ticks = 0;
  onTick(world, ticks);
  for (; game.outcome(world) === null && ticks < MOST_TICKS; ticks++) {
    step(press(game.view(world)));
    onTick(world, ticks + 1);
    const states = game.states?.(world) ?? [];
    if (Array.isArray(states)) for (const state of states) tally(state, 1);
    else for (const [state, count] of Object.entries(states)) tally(state, count);
  }

  const outcome = game.outcome(world);
  const metrics = { ...game.metrics(world) };
  checkChoice("The game's outcome", outcome, ["won", "lost", "timeout", null]);
  // JSON has no NaN or Infinity, and one of them would spoil the mean of every run.
  for (const [name, value] of Object.entries(metrics)) checkNumber(`The game's metric "${name}"`, value);
  return {
    seed,
    settings,
    outcome: outcome ?? "timeout",
    seconds: ticks / GAME_TICKS_PER_SECOND,
    hash: hashData(game.save?.(world) ?? world),
    states: Object.fromEntries([...ticksIn].map(([name, count]) => [name, count / GAME_TICKS_PER_SECOND])),
    metrics,
  };
}
