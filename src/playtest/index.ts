export {
  type Bot,
  type Game,
  GAME_TICKS_PER_SECOND,
  type Landmark,
  type Lookout,
  type Outcome,
  type Rules,
  type Setup,
  type WatchedPlayer,
  type Watcher,
} from "./game.js";
export type { GameDisplay } from "./game-display.js";
export { DEFAULT_BOT, PLAYTEST_OPTIONS } from "./options.js";
export { type OnTick, playRun, recordRun, type Run } from "./play-run.js";
export { playtest, type Playtest, type PlaytestSpec } from "./playtest.js";
export type { RunSpec } from "./prepare-run.js";
export type { Interval, Spread } from "./statistics.js";
export { summarizeRuns, type Summary, type SweepRow } from "./summary.js";
export type { Sweep, Variant } from "./sweep.js";
export type { Figures } from "./totals.js";
export {
  type BakeData,
  type BakeOpener,
  type GridData,
  isBakeData,
  type LevelData,
  packLevel,
  unpackLevel,
} from "./level-data.js";
export {
  createRecorder,
  forgetFuture,
  type Recorder,
  recordTick,
  recordTuning,
} from "./recording/recorder.js";
export { readRecording, saveRecording } from "./recording/recording-file.js";
export { type Changes, firstTick, lastTick, type Recording, type Reel } from "./recording/recording.js";
export { openRecording, type Replay, replayRecording, seekTick } from "./recording/replay.js";
export type { Trend } from "./tuning/curve.js";
export type { Vary } from "./tuning/line.js";
export { TUNE_OPTIONS } from "./tuning/plan.js";
export type { Tuned, TunePoint, TuneResult, TuneStatus } from "./tuning/results.js";
export { tune, type TuneSpec } from "./tuning/tune.js";
