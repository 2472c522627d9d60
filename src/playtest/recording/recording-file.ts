import type { Json } from "../../core/plain-data.js";
import { readSave, writeSave } from "../../core/save.js";
import { freshReel, type Recorder } from "./recorder.js";
import { recordingShape, type StoredReel } from "./recording-shape.js";
import { bytesOf, lastTick, type Recording, type Reel } from "./recording.js";
import { seekTick } from "./replay.js";

const FORMAT = { name: "earshot-recording", version: 1 };

interface StoredRecording extends Omit<Recording, "reels"> {
  readonly reels: readonly StoredReel[];
  /** Only the file has it, since a person can take over a recording that is open. */
  readonly bot?: string;
}

/** All that decides how a run goes, besides the game's code. */
export interface Origin extends Pick<StoredRecording, "game" | "seed" | "level" | "bot"> {
  readonly settings: Reel["settings"];
}

/**
 * Returns a recording as JSON text, for `readRecording` or `earshot replay`. The text includes the level and the
 * settings, but no code and no paths.
 *
 * The format is `{ format: "earshot-recording", version: 1, checksum, body }`. Values that JSON cannot hold, such as
 * typed arrays, are written as `{ "$": kind, value }`. The body is a `Recording`, with these differences:
 *
 * - A reel's `inputs` are one string, with a line of JSON for each tick. An empty line repeats the previous input.
 * - The last reel has no inputs. Its keyframe lets a replay check the final state in full.
 * - `bot` names the bot that played, if `recordRun` or `--record` made the recording.
 */
export function saveRecording<World>(recorder: Recorder<World>): string {
  return writeSave(FORMAT, storedOf(recorder));
}

/** The same, for a run that one bot played from start to end. */
export function saveRecordingBy<World>(bot: string, recorder: Recorder<World>): string {
  return writeSave(FORMAT, { ...storedOf(recorder), bot });
}

/**
 * Parses and validates the text that `saveRecording` returned.
 *
 * It throws an `InputError` with the cause if the text is cut short, was edited, has an invalid field, has another
 * version, or is not a recording. Indenting the text does no harm. The checksum detects accidents, but it is not a
 * signature.
 */
export function readRecording(text: string): Recording {
  const { bot: _, ...stored } = readSave<StoredRecording>(FORMAT, text, recordingShape());
  return { ...stored, reels: stored.reels.map(unpack) };
}

export function readOrigin(text: string): Origin {
  const { game, seed, level, bot, reels } = readSave<StoredRecording>(FORMAT, text, recordingShape());
  return { game, seed, level, bot, settings: reels[0].settings };
}

function storedOf<World>(recorder: Recorder<World>): StoredRecording {
  const { recording } = recorder;
  const ending = recording.reels.at(-1)!.inputs.length > 0 ? [freshReel(atTheEnd(recorder))] : [];
  return { ...recording, reels: [...recording.reels, ...ending].map(pack) };
}

/** A recorder that has gone back is left where it is. */
function atTheEnd<World>(recorder: Recorder<World>): Recorder<World> {
  const last = lastTick(recorder.recording);
  if (recorder.tick === last) return recorder;
  const copy = { ...recorder, tick: Infinity, onRestore: undefined };
  seekTick(copy, last);
  return copy;
}

function pack({ tick, settings, keyframe, hash, inputs, pulses, tunings }: Reel): StoredReel {
  const lines = inputs.map((input, i) => (input === inputs[i - 1] ? "" : JSON.stringify(input)));
  return {
    tick,
    settings,
    keyframe,
    hash,
    inputs: lines.join("\n"),
    pulses: Uint16Array.from(pulses),
    tunings,
  };
}

function unpack(reel: StoredReel): Reel {
  const lines = reel.inputs.split("\n");
  let held: Json = null;
  const inputs = Array.from(reel.pulses, (_, i): Json => (lines[i] ? (held = JSON.parse(lines[i])) : held));
  return { ...reel, inputs, pulses: [...reel.pulses], bytes: bytesOf({ ...reel, inputs }) };
}
