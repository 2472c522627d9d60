export { type Bot, type Game, GAME_TICKS_PER_SECOND, type Outcome, type Setup } from "./game.js";
export { DEFAULT_BOT, LONGEST_RUN_SECONDS, PLAYTEST_OPTIONS } from "./options.js";
export { playRun, type Run } from "./play-run.js";
export { playtest, type Playtest, type PlaytestSpec } from "./playtest.js";
export type { RunSpec } from "./prepare-run.js";
export type { Interval, Spread } from "./statistics.js";
export { summarizeRuns, type Summary } from "./summary.js";
