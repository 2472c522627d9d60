// The form in which a level reaches a thread or another machine.
import { readSave, writeSave } from "earshot";
import type { Level } from "earshot/levels";
import { type LevelData, packLevel, unpackLevel } from "earshot/playtest";
import { bakeOpenerFor } from "../../../bake-opener.js";

const FORMAT = { name: "earshot-playtest-level", version: 1 };

/** Threads are handed this with every job, and none of them copies it. */
export interface SharedLevel {
  readonly id: string;
  readonly bytes: SharedArrayBuffer;
}

export function levelToText(level: Level | undefined): string {
  return writeSave(FORMAT, level && packLevel(level));
}

export async function levelFromText(text: string): Promise<Level | undefined> {
  const data = readSave<LevelData | undefined>(FORMAT, text);
  return data && unpackLevel(data, await bakeOpenerFor(data));
}

export function shareLevel(text: string): SharedLevel {
  const bytes = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(bytes).write(text);
  return { id: crypto.randomUUID(), bytes };
}

export function openLevel({ bytes }: SharedLevel): Promise<Level | undefined> {
  return levelFromText(Buffer.from(bytes).toString());
}
