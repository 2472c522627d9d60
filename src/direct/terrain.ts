// Rock and open ground from layered noise: the highest cells are rock, however many of them were asked for.
import { checkFields, checkNumber, checkObject, checkWholeNumber } from "../core/checks.js";
import { hashText, scramble } from "../core/hash.js";
import { refuse, refuseUnknown } from "../core/input-error.js";
import { lerp } from "../core/maths.js";
import { type Options, resolveOptions, type Settings } from "../core/options.js";
import { createGrid, type Grid, MOST_CELLS } from "../space/grid.js";
import { digTunnels } from "./tunnels.js";

export const TERRAIN_OPTIONS = {
  featureSize: {
    default: 12,
    min: 2,
    max: 1024,
    unit: "cells",
    about: "How far apart the largest hills are.",
  },
  layers: {
    default: 3,
    min: 1,
    max: 8,
    unit: "",
    whole: true,
    about: "How many layers of noise, each twice as fine.",
  },
  roughness: {
    default: 0.5,
    min: 0,
    max: 1,
    unit: "",
    about: "How strong each layer is, against the one before.",
  },
  rock: {
    default: 0.15,
    min: 0,
    max: 0.9,
    unit: "",
    about: "The share of cells that are rock, before any tunnels are dug.",
  },
  winding: {
    default: false,
    about: "Whether the rock follows the contour between hills and hollows, which makes long winding walls.",
  },
  connected: {
    default: true,
    about: "Whether tunnels are dug to pockets that are cut off.",
  },
} satisfies Options;

export type TerrainOptions = Settings<typeof TERRAIN_OPTIONS>;

export const TERRAIN_PRESETS = {
  open: {},
  mazy: { featureSize: 5, layers: 2, roughness: 0.15, rock: 0.47 },
  cavern: { featureSize: 12, layers: 3, roughness: 0.45, rock: 0.52 },
} satisfies Record<string, Partial<TerrainOptions>>;

export interface TerrainSpec extends Partial<TerrainOptions> {
  readonly width: number;
  readonly height: number;
  readonly seed?: number;
  /** What the options that are left out are taken from. By default, "open". */
  readonly preset?: keyof typeof TERRAIN_PRESETS;
}

/** The threshold is read off this many cells, at most. */
const SAMPLE = 65_521;

export function generateTerrain(spec: TerrainSpec): Grid {
  checkObject("generateTerrain's argument", spec);
  checkFields("option", spec, ["width", "height", "seed", "preset", ...Object.keys(TERRAIN_OPTIONS)]);
  const { width, height, seed = 0, preset = "open", ...given } = spec;
  checkWholeNumber("width", width, 1, MOST_CELLS);
  checkWholeNumber("height", height, 1, MOST_CELLS);
  if (width * height > MOST_CELLS) refuse("width × height", `at most ${MOST_CELLS} cells`, width * height);
  checkNumber("seed", seed);
  if (!Object.hasOwn(TERRAIN_PRESETS, preset)) refuseUnknown("preset", preset, Object.keys(TERRAIN_PRESETS));
  const options = resolveOptions(TERRAIN_OPTIONS, given, TERRAIN_PRESETS[preset]);

  const heights = raiseGround(width, height, seed, options);
  const threshold = heightAbove(heights, options.rock);
  const isRock = new Uint8Array(heights.length).map((_, cell) => Number(heights[cell] > threshold));
  if (options.connected) digTunnels({ width, height }, isRock);
  return createGrid({ width, height, blocked: (x, y) => isRock[y * width + x] === 1 });
}

function raiseGround(width: number, height: number, seed: number, options: TerrainOptions): Float32Array {
  const heights = new Float32Array(width * height);
  for (let layer = 0, size = options.featureSize, strength = 1; layer < options.layers; layer++) {
    const salt = hashText(`${seed}/terrain`, layer);
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        heights[cell++] += strength * noiseAt(salt, (x + 0.5) / size, (y + 0.5) / size);
    }
    size /= 2;
    strength *= options.roughness;
  }
  return options.winding ? heights.map((level) => -Math.abs(level)) : heights;
}

/** Gradient noise: each lattice point has a slope of its own, and the four round a place are blended smoothly. */
function noiseAt(salt: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  return lerp(
    lerp(slopeFrom(salt, left, top, x, y), slopeFrom(salt, left + 1, top, x, y), across),
    lerp(slopeFrom(salt, left, top + 1, x, y), slopeFrom(salt, left + 1, top + 1, x, y), across),
    ease(y - top),
  );
}

function slopeFrom(salt: number, column: number, row: number, x: number, y: number): number {
  const bits = scramble(scramble(salt + column) + row) | 0;
  return (((bits << 16) >> 16) * (x - column) + (bits >> 16) * (y - row)) / 32768;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

function heightAbove(heights: Float32Array, share: number): number {
  const count = Math.min(SAMPLE, heights.length);
  const sample = Float32Array.from(
    { length: count },
    (_, i) => heights[Math.floor((i * heights.length) / count)],
  ).sort();
  return share === 0 ? Infinity : sample[Math.max(0, Math.ceil(count * (1 - share)) - 1)];
}
