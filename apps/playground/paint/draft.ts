// A sketch with its undo history and the levels that it stands for, and the text that it is stored as.
import type { Level } from "earshot/levels";
import { hashJson, scramble } from "../../../src/core/hash.js";
import { readSave, writeSave } from "../../../src/core/save.js";
import { levelFingerprint } from "../../../src/space/grid/level-stamp.js";
import type { Sketch, Stroke, Tile } from "./sketch.js";

/** The level that a draft was begun from. Both are absent if the game on show had none. */
export interface Origin {
  readonly fingerprint?: string | undefined;
  /** The level's name, if `earshot play` served it. Unlike the fingerprint, it stays the same when the file is saved. */
  readonly served?: string | undefined;
}

export interface Draft {
  id: string;
  readonly sketch: Sketch;
  /** The latest is last. */
  readonly history: Stroke[];
  readonly origin: Origin;
  /** In milliseconds since 1970. */
  changedAt: number;
  /** The fingerprint of the level that it was last played as. */
  playedAs?: string | undefined;
  /** The fingerprint of the level that it was downloaded as, until the next stroke. */
  downloadedAs?: string | undefined;
}

/** Tiles are given by their index in the palette. */
interface Stored extends Omit<Draft, "id" | "sketch" | "history"> {
  readonly sketch: Omit<Sketch, "tiles">;
  readonly palette: Tile[];
  /** Row by row: a tile, how many times it repeats, the next tile, and so on. */
  readonly runs: number[];
  readonly history: [cell: number, tile: number][][];
}

// A text map would not do, because a sketch that is half painted may not be a legal one.
const FORMAT = { name: "earshot-draft", version: 1 };

export function fingerprintOf({ grid, markers }: Level): string {
  const ground = [grid.shade, grid.extraCost].map((values) =>
    values.reduce((hash, value) => scramble(hash + Math.round(value * 10_000) + 1), 0),
  );
  return hashJson([levelFingerprint(grid), ground, JSON.stringify(markers)]);
}

/** Whether the draft was begun from exactly this level, or was played or downloaded as it. */
export function standsFor({ origin, playedAs, downloadedAs }: Draft, { fingerprint }: Origin): boolean {
  if (fingerprint === undefined) return origin.fingerprint === undefined;
  return [origin.fingerprint, playedAs, downloadedAs].includes(fingerprint);
}

export function writeDraft(draft: Draft): string {
  const { origin, changedAt, playedAs, downloadedAs, history } = draft;
  const { tiles, ...sketch } = draft.sketch;
  const palette: Tile[] = [];
  const indices = new Map<Tile, number>();
  const indexOf = (tile: Tile): number => {
    if (!indices.has(tile)) indices.set(tile, palette.push(tile) - 1);
    return indices.get(tile)!;
  };
  const runs: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (cell > 0 && tiles[cell] === tiles[cell - 1]) runs[runs.length - 1]++;
    else runs.push(indexOf(tiles[cell]), 1);
  }
  const strokes: Stored["history"] = history.map((stroke) =>
    stroke.map(([cell, tile]) => [cell, indexOf(tile)]),
  );
  const stored: Stored = {
    origin,
    changedAt,
    playedAs,
    downloadedAs,
    sketch,
    palette,
    runs,
    history: strokes,
  };
  return writeSave(FORMAT, stored);
}

/** Throws an InputError for a text that is damaged, or is from a later version. */
export function readDraft(id: string, text: string): Draft {
  const { sketch, palette, runs, history, ...rest } = readSave<Stored>(FORMAT, text);
  const tiles: Tile[] = [];
  for (let i = 0; i < runs.length; i += 2)
    for (let count = runs[i + 1]; count > 0; count--) tiles.push(palette[runs[i]]);
  return {
    ...rest,
    id,
    sketch: { ...sketch, tiles },
    history: history.map((stroke) => stroke.map(([cell, tile]) => [cell, palette[tile]])),
  };
}
