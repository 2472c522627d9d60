// Plays a game and records it.
import { checkNumber, checkObject } from "../../core/checks.js";
import { createHasher, type Hasher, hashJson } from "../../core/hash.js";
import { InputError, quote, refuseUnknown } from "../../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../../core/options.js";
import { checkTunedValues, withChanges } from "../../core/tuning.js";
import type { Level } from "../../levels/level.js";
import { type Rules, GAME_TICKS_PER_SECOND, type Setup } from "../game.js";
import { packLevel } from "../level-data.js";
import { refusePromises } from "../refuse-promises.js";
import { takeSnapshot } from "../snapshot.js";
import { inputJson } from "./input-json.js";
import { takePulse } from "./pulse.js";
import { bytesOf, type Changes, lastTick, type Recording, type Reel, reelAt } from "./recording.js";

/** A run of a game that is being recorded or replayed. `createRecorder` and `openRecording` return one. */
export interface Recorder<World = unknown> {
  readonly game: Rules<World>;
  readonly level: Level | undefined;
  readonly recording: Recording;
  /** The game's world after `tick` ticks. Rewinding replaces the object, so read this field each time. */
  world: World;
  /** How many ticks have been played to reach `world`. */
  tick: number;
  /** The current value of each of the game's options. */
  settings: Settings<Options>;
  /** Changes from `recordTuning` that the next recorded tick will apply. Rewinding keeps them. */
  pending: Changes | null;
  /** The first replayed tick that differed from the recording, or null if none has differed. */
  differsAt: number | null;
  /** Called after a keyframe has replaced `world`, before that world is stepped. Call `inspector.refresh()` here. */
  onRestore?: (() => void) | undefined;
  /** The memory that the recording may use, in bytes. */
  readonly budget: number;
  /** Scratch state for checking ticks. Do not use it. */
  readonly hasher: Hasher;
}

export const USUAL_BUDGET = 64 * 1024 * 1024;
/** Going back costs up to this much play. */
const USUAL_KEYFRAME_SECONDS = 10;
/** Sizes are estimates, so only this share of a budget is spent. */
const SPENT = 0.95;

/**
 * Starts a new run of a game, and records it. Play the run with `recordTick`, and read the game's state from
 * `recorder.world`.
 *
 * An option that `setup.settings` leaves out has its default. A world that is not plain data needs the game's
 * `save` and `restore`.
 *
 * `budget` is in bytes, and the default is 64 MB. When it is full, the oldest keyframe and its inputs are dropped. The
 * rest of the recording still seeks and replays. The latest complete keyframe interval is always kept.
 */
export function createRecorder<World>(
  rules: Rules<World>,
  setup: Setup,
  budget = USUAL_BUDGET,
): Recorder<World> {
  const game = refusePromises(rules);
  if (budget !== Infinity) checkNumber("budget", budget, 0);
  const { seed, level, memory = null } = setup;
  const settings = resolveOptions(game.options, setup.settings);
  const recorder: Recorder<World> = {
    game,
    level,
    recording: {
      game: game.name,
      seed,
      level: level ? packLevel(level) : null,
      memory,
      reels: [],
      outcome: null,
    },
    world: game.create({ ...setup, settings: { ...settings } }),
    tick: 0,
    settings,
    pending: null,
    differsAt: null,
    budget,
    hasher: createHasher(),
  };
  if (game.keyframeSeconds)
    checkNumber("The game's keyframeSeconds", game.keyframeSeconds(recorder.world), 1);
  recorder.recording.reels.push(freshReel(recorder));
  return recorder;
}

/**
 * Steps the game by one tick, and records the input. After a rewind, it first discards the later ticks, as
 * `forgetFuture` does.
 */
export function recordTick<World>(recorder: Recorder<World>, input: unknown): void {
  const { game, recording, world, tick, pending } = recorder;
  const json = inputJson(input, recording.reels.at(-1)!.inputs.at(-1));
  forgetFuture(recorder);
  const reel = recording.reels.at(-1)!;
  if (pending) {
    recorder.pending = null;
    tune(recorder, pending);
    reel.tunings = [...reel.tunings, { tick, changes: pending }];
  }

  playTick(recorder, input);
  recording.outcome = game.outcome(world);
  reel.inputs.push(json);
  reel.pulses.push(takePulse(game, world, recorder.hasher));
  const seconds = game.keyframeSeconds?.(world) ?? USUAL_KEYFRAME_SECONDS;
  if (reel.inputs.length < seconds * GAME_TICKS_PER_SECOND) return;
  recording.reels.push(freshReel(recorder));
  if (recorder.budget < Infinity) keepToBudget(recorder, reel);
}

/**
 * Changes options from the next tick on, and records the change. Each option must be in the game's `tuning.live` or its
 * `npcTuning`.
 */
export function recordTuning<World>(recorder: Recorder<World>, changes: Changes): void {
  const { game, world } = recorder;
  checkObject("changes", changes);
  const { ofGame, ofNpcs } = sortChanges(game, changes);
  resolveOptions(game.options, ofGame, recorder.settings);
  const live = game.tuning?.live ?? [];
  for (const name of Object.keys(ofGame))
    if (!live.includes(name)) refuseUnknown("option that can change during a run:", name, live);
  if (Object.keys(ofNpcs).length > 0) checkTunedValues(game.npcTuning!(world), ofNpcs);
  recorder.pending = withChanges(recorder.pending ?? {}, changes);
}

/** Discards everything that was recorded after the recorder's current tick. Use it to play on after `seekTick`. */
export function forgetFuture<World>(recorder: Recorder<World>): void {
  const { game, recording, world, tick, differsAt } = recorder;
  if (tick === lastTick(recording)) return;
  const reel = reelAt(recording, tick);
  recording.reels.length = recording.reels.indexOf(reel) + 1;
  reel.inputs.length = reel.pulses.length = tick - reel.tick;
  reel.tunings = reel.tunings.filter((tuning) => tuning.tick < tick);
  recording.outcome = game.outcome(world);
  if (differsAt !== null && differsAt > tick) recorder.differsAt = null;
}

/** The tick is counted first, so that whoever is tracing the step dates its notes by the tick that first shows them. */
export function playTick<World>(recorder: Recorder<World>, input: unknown): void {
  recorder.tick++;
  try {
    recorder.game.step(recorder.world, input);
  } catch (error) {
    recorder.tick--;
    throw error;
  }
}

export function freshReel<World>({ game, world, tick, settings }: Recorder<World>): Reel {
  const snapshot = takeSnapshot(game, world);
  return {
    tick,
    settings,
    keyframe: JSON.stringify(snapshot),
    hash: hashJson(snapshot),
    inputs: [],
    pulses: [],
    tunings: [],
    bytes: 0,
  };
}

export function tune<World>(recorder: Recorder<World>, changes: Changes): void {
  const { game, world, settings } = recorder;
  const { ofGame, ofNpcs } = sortChanges(game, changes);
  if (Object.keys(ofGame).length > 0) {
    if (!game.tuning) throw new InputError(`The game ${quote(game.name)} cannot be tuned during a run.`);
    recorder.settings = resolveOptions(game.options, ofGame, settings);
    game.tuning.apply(world, ofGame);
  }
  if (Object.keys(ofNpcs).length > 0) game.npcTuning!(world).tune(ofNpcs as Record<string, never>);
}

/** A name that the game does not declare is one of its NPCs', if they can be tuned. */
function sortChanges<World>(game: Rules<World>, changes: Changes): { ofGame: Changes; ofNpcs: Changes } {
  const isOfNpcs = (name: string): boolean => !!game.npcTuning && !Object.hasOwn(game.options, name);
  const entries = Object.entries(changes);
  return {
    ofGame: Object.fromEntries(entries.filter(([name]) => !isOfNpcs(name))),
    ofNpcs: Object.fromEntries(entries.filter(([name]) => isOfNpcs(name))),
  };
}

function keepToBudget<World>({ recording: { reels }, budget }: Recorder<World>, full: Reel): void {
  full.bytes = bytesOf(full);
  // The reel that is about to be played is taken to be like the last.
  reels.at(-1)!.bytes = full.bytes;
  let bytes = reels.reduce((sum, reel) => sum + reel.bytes, 0);
  while (bytes > budget * SPENT && reels.length > 2) bytes -= reels.shift()!.bytes;
}
