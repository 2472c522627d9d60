import type { Options, Settings } from "../core/options.js";

/** The options that decide which floor of a 3D level can be walked on. */
export const BAKE_OPTIONS = {
  scale: {
    default: 1,
    min: 1e-6,
    max: 1e6,
    unit: "metres",
    about: "The length of one unit of the file. Scale your own scene by the same.",
  },
  radius: {
    default: 0.3,
    min: 0.1,
    max: 0.5,
    unit: "metres",
    about: "That of the narrowest body. Floor that it cannot get to is left out.",
  },
  headroom: {
    default: 1.5,
    min: 1,
    max: 5,
    unit: "metres",
    about:
      "The least space above a floor that can be walked on. It is below a person's height, because voxels understate it on stairs.",
  },
  stepHeight: {
    default: 0.5,
    min: 0.1,
    max: 1,
    unit: "metres",
    about:
      "The most that the floor may rise from one quarter of a metre to the next. It must be under half the headroom.",
  },
  steepestSlope: {
    default: (50 * Math.PI) / 180,
    min: 0.01,
    max: 1.1,
    unit: "radians",
    about: "The steepest ramp that can be walked on.",
  },
} satisfies Options;

export type BakeSettings = Settings<typeof BAKE_OPTIONS>;

/** How to bake a 3D level: any of `BAKE_OPTIONS`, and how to read the file. */
export interface BakeOptions extends Partial<BakeSettings> {
  /** The axis of the file that points up. By default, "y". */
  readonly up?: "y" | "z";
  /** From the author's own words to kinds of marker, as in `{ Enemy: "guard" }`, or to "ignore" or "seeThrough". */
  readonly markers?: Readonly<Record<string, string>>;
  /** The file's name, which names the level and appears in messages. */
  readonly file?: string;
}
