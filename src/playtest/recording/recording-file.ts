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

/** One JSON text that holds the level and options too. It ends on a keyframe, so the last tick is checked in full. */
export function saveRecording<World>(recorder: Recorder<World>): string {
  return writeSave(FORMAT, storedOf(recorder));
}

/** The same, for a run that one bot played from start to end. */
export function saveRecordingBy<World>(bot: string, recorder: Recorder<World>): string {
  return writeSave(FORMAT, { ...storedOf(recorder), bot });
}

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
