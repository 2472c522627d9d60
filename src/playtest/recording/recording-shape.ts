// What a recording's file must hold. What is inside a keyframe or an input is for the game to check.
import { checkDepth, fromJson } from "../../core/plain-data.js";
import { isInt32 } from "../../core/saved-parts.js";
import { allOf, orNull, passing, type Shape, wholeBetween } from "../../core/shape.js";
import { FITTING_FIELDS } from "../../space/grid/fittings.js";
import { isCellEntry } from "../../space/grid/grid-save.js";
import { MOST_CELLS } from "../../space/grid/grid.js";
import { type GridData, isBakeData, type LevelData } from "../level-data.js";
import type { Reel } from "./recording.js";

export interface StoredReel extends Omit<Reel, "inputs" | "pulses" | "bytes"> {
  /** A line for each tick, which is empty if the input is as it was. JSON has no line breaks of its own. */
  readonly inputs: string;
  readonly pulses: Uint16Array;
}

/** Ten million ticks are 46 hours of play. The tunings are those of one reel, and the fittings those of one kind. */
const MOST = { ticks: 10_000_000, tunings: 10_000, fittings: 65_536 };

/** The bake is checked when it is opened. */
const BAKE_SHAPE: Shape = { name: "text", bake: (bytes: unknown) => bytes instanceof Uint8Array };

export function recordingShape(): Shape {
  return {
    game: "text",
    seed: Number.isFinite,
    level: orNull((level: LevelData) => (isBakeData(level) ? BAKE_SHAPE : gridShape())),
    memory: orNull("text"),
    reels: allOf([reelShape()], isUnbroken),
    outcome: orNull("text"),
    "bot?": "text",
  };
}

/** `createGrid` checks the fittings, zones, costs and lights when the level is unpacked. */
function gridShape(): Shape {
  const point = { x: Number.isFinite, y: Number.isFinite };
  const marker = {
    id: "text",
    kind: "text",
    name: "text",
    position: point,
    bounds: { ...point, width: Number.isFinite, height: Number.isFinite },
    points: [point],
    closed: "flag",
    properties: {},
  } as const;
  const side = wholeBetween(1, MOST_CELLS);
  return allOf({ name: "text", width: side, height: side }, ({ width, height }: GridData): Shape => {
    const cells = width * height;
    const floats = orNull((values: unknown) => values instanceof Float32Array && values.length === cells);
    return {
      terrain: (values: unknown) => values instanceof Uint8Array && values.length === cells,
      extraCost: floats,
      shade: floats,
      fittings: allOf({ "*": ["any", MOST.fittings] }, (fittings) =>
        Object.keys(fittings).every((name) => FITTING_FIELDS.includes(name)),
      ),
      "zones?": ["any", MOST.fittings],
      signature: isInt32,
      originals: [allOf(isCellEntry, ([cell]: number[]) => cell < cells), cells],
      markers: [marker],
      wallRule: "text",
      frame: allOf([point], (points: unknown[]) => points.length === 3),
    };
  });
}

/** The game's options check the settings and the tunings when they are applied. */
function reelShape(): Shape {
  return allOf(
    {
      tick: "count",
      settings: {},
      keyframe: allOf("text", passing(readJson)),
      hash: "text",
      pulses: (pulses: unknown) => pulses instanceof Uint16Array && pulses.length <= MOST.ticks,
    },
    ({ tick, pulses: { length } }: StoredReel): Shape => ({
      inputs: allOf("text", (inputs: string) => hasInputsFor(length, inputs)),
      tunings: [{ tick: wholeBetween(tick, tick + length), changes: {} }, MOST.tunings],
    }),
  );
}

/** It has a line for each tick. An empty line repeats the input before it, so the first is not empty. */
function hasInputsFor(ticks: number, inputs: string): boolean {
  if (ticks === 0) return inputs === "";
  const lines = inputs.split("\n", ticks + 1);
  for (const line of lines) if (line !== "") readJson(line);
  return lines.length === ticks && lines[0] !== "";
}

function readJson(text: string): void {
  const json = JSON.parse(text);
  checkDepth(json);
  fromJson(json);
}

/** Each reel starts where the one before it ends. A replay would play through any gap, however long. */
function isUnbroken(reels: readonly StoredReel[]): boolean {
  const endOf = ({ tick, pulses }: StoredReel): number => tick + pulses.length;
  return (
    reels.every(({ tick }, i) => i === 0 || tick === endOf(reels[i - 1])) &&
    endOf(reels.at(-1)!) <= Math.min(reels[0].tick + MOST.ticks, Number.MAX_SAFE_INTEGER)
  );
}
