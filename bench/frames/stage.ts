// Sets up one run of the frames benchmark from plain data, which can be sent to another process or to a page.
import { createGrid, type Grid } from "earshot";
import { parseBakedLevel } from "earshot/mesh";
import { generateBuilding } from "./building.js";
import type { Play } from "./scene.js";
import { GUARD_SCENES } from "./scenes/guards.js";
import { OTHER_SCENES } from "./scenes/others.js";
import { NAVCAT_SCENE } from "./scenes/peers.js";

export const SCENES = [...GUARD_SCENES, ...OTHER_SCENES, NAVCAT_SCENE];

export interface Job {
  readonly scene: string;
  readonly size: number;
  readonly seed: number;
  readonly level: SentLevel;
}

/** The side of a generated building, a flat map with "#" for each wall, or a saved bake in base64. */
export type SentLevel = number | { readonly rows: readonly string[] } | { readonly bake: string };

export function stage({ scene, size, seed, level }: Job): () => Play {
  return SCENES.find(({ name }) => name === scene)!.stage(gridOf(level, seed), size, seed);
}

function gridOf(level: SentLevel, seed: number): Grid {
  if (typeof level === "number") return generateBuilding(level, seed);
  if ("bake" in level)
    return parseBakedLevel(Uint8Array.from(atob(level.bake), (byte) => byte.charCodeAt(0))).grid;
  const { rows } = level;
  return createGrid({ width: rows[0].length, height: rows.length, blocked: (x, y) => rows[y][x] === "#" });
}
