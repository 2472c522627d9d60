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

/** The argument of `generateTerrain`: the map's size, its seed, a preset and any of `TERRAIN_OPTIONS`. */
export interface TerrainSpec extends Partial<TerrainOptions> {
  /** In cells. `width` × `height` may be at most 16,777,216. */
  readonly width: number;
  readonly height: number;
  /** The same seed gives the same map in every JavaScript engine. By default, 0. */
  readonly seed?: number;
  /** The entry in `TERRAIN_PRESETS` that supplies the options that you leave out. By default, "open". */
  readonly preset?: keyof typeof TERRAIN_PRESETS;
  /** Named places, as `createGrid` takes them. */
  readonly zones?: readonly ZoneSpec[];
}

/** The threshold is read off this many cells, at most. */
const SAMPLE = 65_521;

/**
 * Generates a grid of rock and open ground from layered gradient (Perlin) noise. The highest cells become rock.
 *
 * The height threshold is chosen for each map, so the share of `rock` is right to within one cell on maps of up to
 * 65,521 cells. Larger maps use a sample of that many cells.
 *
 * Unless `connected` is false, tunnels one cell wide are then dug through the thinnest rock. Every open cell can then
 * be reached by steps north, south, east and west. The map has no wall round its edge.
 */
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
