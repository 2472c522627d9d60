// Rock and open ground from layered noise: the highest cells are rock, however many of them were asked for.
import { checkFields, checkNumber, checkObject, checkWholeNumber } from "../../core/checks.js";
import { hashText } from "../../core/hash.js";
import { refuse, refuseUnknown } from "../../core/input-error.js";
import { resolveOptions } from "../../core/options.js";
import { createGrid, type Grid, MOST_CELLS } from "../../space/grid/grid.js";
import type { ZoneSpec } from "../../space/zones/zoning.js";
import { noiseAt } from "./gradient-noise.js";
import { TERRAIN_OPTIONS, TERRAIN_PRESETS, type TerrainOptions } from "./options.js";
import { digTunnels } from "./tunnels.js";

export interface TerrainSpec extends Partial<TerrainOptions> {
  readonly width: number;
  readonly height: number;
  readonly seed?: number;
  /** What the options that are left out are taken from. By default, "open". */
  readonly preset?: keyof typeof TERRAIN_PRESETS;
  /** Named places, as `createGrid` takes them. */
  readonly zones?: readonly ZoneSpec[];
}

/** The threshold is read off this many cells, at most. */
const SAMPLE = 65_521;

export function generateTerrain(spec: TerrainSpec): Grid {
  checkObject("generateTerrain's argument", spec);
  checkFields("option", spec, [
    "width",
    "height",
    "seed",
    "preset",
    "zones",
    ...Object.keys(TERRAIN_OPTIONS),
  ]);
  const { width, height, seed = 0, preset = "open", zones, ...given } = spec;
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
  return createGrid({ width, height, zones, blocked: (x, y) => isRock[y * width + x] === 1 });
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

function heightAbove(heights: Float32Array, share: number): number {
  const count = Math.min(SAMPLE, heights.length);
  const sample = Float32Array.from(
    { length: count },
    (_, i) => heights[Math.floor((i * heights.length) / count)],
  ).sort();
  return share === 0 ? Infinity : sample[Math.max(0, Math.ceil(count * (1 - share)) - 1)];
}
