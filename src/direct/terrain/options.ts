import type { Options, Settings } from "../../core/options.js";

/** The options of `generateTerrain`. The defaults shown are those of the "open" preset. */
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

/** A value for each option in `TERRAIN_OPTIONS`. */
export type TerrainOptions = Settings<typeof TERRAIN_OPTIONS>;

/**
 * The option values behind each `preset` of `generateTerrain`.
 *
 * - `open`: a plain with scattered outcrops, and 15% rock.
 * - `mazy`: narrow, twisting lanes with many dead ends, and 47% rock.
 * - `cavern`: wide chambers between thick walls, and 52% rock.
 */
export const TERRAIN_PRESETS = {
  open: {},
  mazy: { featureSize: 5, layers: 2, roughness: 0.15, rock: 0.47 },
  cavern: { featureSize: 12, layers: 3, roughness: 0.45, rock: 0.52 },
} satisfies Record<string, Partial<TerrainOptions>>;
