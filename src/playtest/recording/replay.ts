// Plays again what was recorded: to go back in time, and to check that it still comes out the same.
import { checkNumber } from "../../core/checks.js";
import { createHasher, hashJson } from "../../core/hash.js";
import { InputError, quote, within } from "../../core/input-error.js";
import { clamp } from "../../core/maths.js";
import { resolveOptions } from "../../core/options.js";
import { fromJson } from "../../core/plain-data.js";
import type { Rules, Setup } from "../game.js";
import { type BakeOpener, checkOpener, unpackLevel } from "../level-data.js";
import { checkTakesLevel } from "../prepare-run.js";
import { refusePromises } from "../refuse-promises.js";
import { restoreSnapshot, takeSnapshot } from "../snapshot.js";
import { takePulse } from "./pulse.js";
import { playTick, type Recorder, tune, USUAL_BUDGET } from "./recorder.js";
import { firstTick, lastTick, type Recording, type Reel, reelAt } from "./recording.js";

/** The result of `replayRecording`: whether the run came out the same, and which ticks the recording covers. */
export interface Replay {
  /** The first tick that differed, counted from the start of the run. Null if the replay matched. */
  readonly differsAt: number | null;
  /** The recording's first tick. */
  readonly from: number;
  /** The recording's last tick. */
  readonly to: number;
}

/** A keyframe that is no further ahead than this is played up to, which also checks it, and is not restored. */
const NEAR_TICKS = 300;

/**
 * Returns a recorder at the first keyframe of a recording. Move through the run with `seekTick`, or play on with
 * `recordTick`, which changes the recording.
 *
 * It throws if the recording is of another game. For a 3D level, pass `parseBakedLevel` as `openBake`. `budget` is the
 * same as for `createRecorder`.
 */
export function openRecording<World>(
  game: Rules<World>,
  recording: Recording,
  budget = USUAL_BUDGET,
  openBake?: BakeOpener,
): Recorder<World> {
  if (recording.game !== game.name)
    throw new InputError(`This is a recording of ${quote(recording.game)}, and not of ${quote(game.name)}.`);
  checkOpener(recording.level, openBake, "openRecording(game, recording, undefined, parseBakedLevel)");
  const checked = refusePromises(game);
  return refusingCrashes(recording.reels[0], () =>
    within("This recording does not fit the game", () => {
      const level = recording.level ? unpackLevel(recording.level, openBake) : undefined;
      if (level) checkTakesLevel(game, level);
      const fixed = {
        game: checked,
        level,
        recording,
        pending: null,
        differsAt: null,
        budget,
        hasher: createHasher(),
      };
      return { ...fixed, ...keyframeOf(fixed, recording.reels[0]) };
    }),
  );
}

/**
 * Replays a whole recording, and reports the first tick that differs. It starts from a new game if the recording begins
 * at tick 0, or else from the first keyframe.
 *
 * The game's `pulse` is checked on every tick, and the whole world is checked at every keyframe. A difference that the
 * pulse does not show is therefore found at the next keyframe.
 *
 * If the game throws, this throws an `InputError` that names the tick. For a 3D level, pass `parseBakedLevel` as
 * `openBake`.
 */
export function replayRecording<World>(
  game: Rules<World>,
  recording: Recording,
  openBake?: BakeOpener,
): Replay {
  checkOpener(recording.level, openBake, "replayRecording(game, recording, parseBakedLevel)");
  const recorder = openRecording(game, recording, USUAL_BUDGET, openBake);
  const [from, to] = [firstTick(recording), lastTick(recording)];
  refusingCrashes(recorder, () => {
    if (from === 0) {
      recorder.world = recorder.game.create(setupOf(recorder, recording.reels[0]));
      checkKeyframe(recorder, recording.reels[0]);
    }
    while (recorder.tick < to && recorder.differsAt === null) replayTick(recorder);
  });
  return { differsAt: recorder.differsAt, from, to };
}

/**
 * Rewinds or advances a recorder to a tick, by replaying from an earlier keyframe. The tick is rounded, and clamped to
 * the recording.
 *
 * If the game's rules have changed, each keyframe puts the run back as it was recorded. That works for as long as the
 * game can restore its old saves.
 */
export function seekTick<World>(recorder: Recorder<World>, wanted: number): void {
  checkNumber("tick", wanted);
  const { recording } = recorder;
  const tick = clamp(Math.round(wanted), firstTick(recording), lastTick(recording));
  const reel = reelAt(recording, tick);
  refusingCrashes(recorder, () => {
    if (tick < recorder.tick || recorder.tick < reel.tick - NEAR_TICKS) restoreReel(recorder, reel);
    while (recorder.tick < tick) replayTick(recorder);
  });
}

/** The game got through all that was recorded. If it throws now, then the recording or the game has changed. */
function refusingCrashes<Result>(place: { readonly tick: number }, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `This recording was edited, or the game has changed: after tick ${place.tick}, the game threw ${String(error)}`,
      { cause: error },
    );
  }
}

function restoreReel<World>(recorder: Recorder<World>, reel: Reel): void {
  Object.assign(recorder, keyframeOf(recorder, reel));
  recorder.onRestore?.();
}

function replayTick<World>(recorder: Recorder<World>): void {
  const { game, recording, world, tick, hasher } = recorder;
  const reel = reelAt(recording, tick);
  for (const tuning of reel.tunings) if (tuning.tick === tick) tune(recorder, tuning.changes);
  // A run that has come out otherwise may be over before its recording is.
  if (recorder.differsAt !== null && game.outcome(world) !== null) recorder.tick++;
  else playTick(recorder, fromJson(reel.inputs[tick - reel.tick]));
  if (takePulse(game, world, hasher) !== reel.pulses[tick - reel.tick]) noteDifference(recorder);

  const next = reelAt(recording, recorder.tick);
  // Each keyframe puts right a run that has strayed.
  if (next !== reel && !checkKeyframe(recorder, next)) restoreReel(recorder, next);
}

function checkKeyframe<World>(recorder: Recorder<World>, { hash }: Reel): boolean {
  const isSame = hashJson(takeSnapshot(recorder.game, recorder.world)) === hash;
  if (!isSame) noteDifference(recorder);
  return isSame;
}

function noteDifference<World>(recorder: Recorder<World>): void {
  recorder.differsAt = Math.min(recorder.differsAt ?? Infinity, recorder.tick);
}

type Fixed<World> = Pick<Recorder<World>, "game" | "level" | "recording">;

function keyframeOf<World>(
  fixed: Fixed<World>,
  reel: Reel,
): Pick<Recorder<World>, "world" | "tick" | "settings"> {
  const setup = setupOf(fixed, reel);
  const settings = { ...setup.settings };
  return {
    world: restoreSnapshot(fixed.game, JSON.parse(reel.keyframe), setup),
    tick: reel.tick,
    settings,
  };
}

function setupOf<World>({ game, level, recording: { seed, memory } }: Fixed<World>, reel: Reel): Setup {
  return { seed, settings: resolveOptions(game.options, reel.settings), level, memory: memory ?? undefined };
}
