import type { Options, Settings } from "../core/options.js";

export const DIRECTOR_OPTIONS = {
  rooms: {
    default: 16,
    min: 5,
    max: 100,
    unit: "rooms",
    whole: true,
    about: "The size of the house, counting the starting room.",
  },
  items: {
    default: 8,
    min: 1,
    max: 100,
    unit: "items",
    whole: true,
    about: "How many things there are to fetch.",
  },
  mostAltered: {
    default: 4,
    min: 0,
    max: 16,
    unit: "doors",
    whole: true,
    about: "The most doors that a death alters. The number rises to this from 1 as items are placed.",
  },
  distancePower: {
    default: 3,
    min: 0,
    max: 8,
    unit: "",
    about: "An item's chance of being wanted goes with its distance to this power.",
  },
} as const satisfies Options;

export type DirectorOptions = Settings<typeof DIRECTOR_OPTIONS>;
