import type { Options, Settings } from "../core/options.js";

const MOST_ALTERED = {
  default: 4,
  min: 0,
  max: 16,
  unit: "doors",
  whole: true,
  about: "The most doors that are altered at once. The number rises to this from 1 as items are placed.",
} as const;

const DISTANCE_POWER = {
  default: 3,
  min: 0,
  max: 8,
  unit: "",
  about: "An item's chance of being wanted is proportional to its distance raised to this power.",
} as const;

/** The options of `createLevelDirector`, and of `createDirector` when it is given a `house`. */
export const LEVEL_DIRECTOR_OPTIONS = {
  mostAltered: MOST_ALTERED,
  distancePower: DISTANCE_POWER,
} as const satisfies Options;

/** A value for each of `LEVEL_DIRECTOR_OPTIONS`. */
export type LevelDirectorOptions = Settings<typeof LEVEL_DIRECTOR_OPTIONS>;

/** The options of `createDirector` when it generates the house. */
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
  mostAltered: MOST_ALTERED,
  distancePower: DISTANCE_POWER,
} as const satisfies Options;

/** A value for each of `DIRECTOR_OPTIONS`. */
export type DirectorOptions = Settings<typeof DIRECTOR_OPTIONS>;
