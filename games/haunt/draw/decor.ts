// What makes each room look like itself.
import type { Colour } from "../../kit/palette.js";
import type { FURNITURE } from "./furniture.js";

export interface Decor {
  readonly wall: Colour;
  readonly pattern: "stripes" | "diamonds" | "bricks" | "tiles" | "planks";
  /** The most telling first, since a room with many doors has space for few. */
  readonly pieces: readonly (keyof typeof FURNITURE)[];
}

/** By the room's name. */
// prettier-ignore
export const DECOR: Readonly<Record<string, Decor>> = {
  "ritual room": { wall: [66, 44, 88], pattern: "bricks", pieces: ["candelabrum", "candelabrum"] },
  pantry: { wall: [92, 76, 50], pattern: "planks", pieces: ["shelves", "barrels", "shelves"] },
  bathroom: { wall: [58, 98, 104], pattern: "tiles", pieces: ["mirror", "bath", "window"] },
  attic: { wall: [74, 60, 54], pattern: "planks", pieces: ["shroud", "telescope", "crates", "window"] },
  nursery: { wall: [112, 76, 96], pattern: "stripes", pieces: ["cot", "horse", "window", "armchair"] },
  scullery: { wall: [72, 86, 88], pattern: "tiles", pieces: ["washing", "shelves"] },
  study: { wall: [44, 80, 66], pattern: "stripes", pieces: ["desk", "bookcase", "antlers", "clock"] },
  bedroom: { wall: [72, 62, 112], pattern: "diamonds", pieces: ["bed", "window", "mirror"] },
  chapel: { wall: [76, 80, 104], pattern: "bricks", pieces: ["altar", "window", "coffin", "candelabrum"] },
  cellar: { wall: [54, 62, 60], pattern: "bricks", pieces: ["barrels", "crates", "coffin", "barrels"] },
  kitchen: { wall: [104, 92, 66], pattern: "tiles", pieces: ["stove", "shelves", "table", "window"] },
  parlour: { wall: [104, 58, 56], pattern: "diamonds", pieces: ["fireplace", "armchair", "clock", "portrait"] },
  "music room": { wall: [56, 78, 120], pattern: "stripes", pieces: ["piano", "candelabrum", "window", "armchair"] },
  conservatory: { wall: [42, 78, 84], pattern: "tiles", pieces: ["plant", "window", "plant", "window", "plant", "window"] },
  library: { wall: [80, 60, 42], pattern: "diamonds", pieces: ["bookcase", "bookcase", "bookcase", "armchair", "bookcase"] },
  "dining room": { wall: [96, 48, 72], pattern: "stripes", pieces: ["table", "portrait", "window", "table"] },
  landing: { wall: [78, 84, 56], pattern: "diamonds", pieces: ["clock", "window", "plant", "mirror"] },
  gallery: { wall: [88, 44, 48], pattern: "stripes", pieces: ["portrait", "portrait", "shroud", "portrait", "portrait", "portrait"] },
  hall: { wall: [60, 68, 92], pattern: "planks", pieces: ["armour", "antlers", "armour", "clock"] },
};
