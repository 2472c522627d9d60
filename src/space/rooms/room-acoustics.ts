// The rules of sound in a house. Hearing applies them to the truth, and the tracker reasons back through them.
import { checkChoice, checkNumber } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import { log } from "../../core/maths.js";
import type { Options, Settings } from "../../core/options.js";
import type { Spot } from "./house.js";
import type { RoomGraph } from "./room-graph.js";

const RANGE = { min: 0, max: 1000, unit: "metres" };
const GAP = { min: 0.05, max: 1_000_000, unit: "seconds" };

export const ROOM_ACOUSTICS_OPTIONS = {
  walkRange: { ...RANGE, default: 7.5, about: "How far a walking step carries." },
  runRange: { ...RANGE, default: 30, about: "How far a running step carries." },
  doorRange: { ...RANGE, default: 11.5, about: "How far the opening of a door carries." },
  itemRange: { ...RANGE, default: 11.5, about: "How far picking up an item carries." },
  zapRange: { ...RANGE, default: 30, about: "How far the zap of a wrong item carries." },
  stride: { default: 0.8, min: 0.1, max: 10, unit: "metres", about: "The distance between footsteps." },
  hearingError: {
    default: 0.3,
    min: 0,
    max: 3,
    unit: "",
    about: "The standard deviation of the logarithm of a heard volume.",
  },
  houseGapMin: { ...GAP, default: 0.5, about: "The shortest wait between the house's own noises." },
  houseGapMax: { ...GAP, default: 5, about: "The longest wait between the house's own noises." },
  houseRangeMin: { ...RANGE, default: 7.5, about: "How far the house's quietest noise carries." },
  houseRangeMax: { ...RANGE, default: 30, about: "How far the house's loudest noise carries." },
} satisfies Options;

export type RoomAcoustics = Settings<typeof ROOM_ACOUSTICS_OPTIONS>;

const RANGE_OPTIONS = {
  walk: "walkRange",
  run: "runRange",
  door: "doorRange",
  item: "itemRange",
  zap: "zapRange",
  house: "houseRangeMax",
} as const;

export type RoomNoiseKind = keyof typeof RANGE_OPTIONS;

/** A noise as it was made. This is the truth, which only `sense/` may read. */
export interface RoomNoise {
  /** For a door, the side that it is opened from. */
  readonly spot: Spot;
  readonly kind: RoomNoiseKind;
  /** How far it carries. By default, as far as its kind does. */
  readonly range?: number;
  readonly time?: number;
}

/** A noise as it is heard. It says neither what was done, nor where, nor by whom. */
export interface RoomSound {
  /** The id of the door that it came through, or null if it was made in the listener's room. */
  readonly door: string | null;
  /** As a multiple of the faintest that can be heard, so 1 or more. */
  readonly volume: number;
}

/** The inverse-square law has no limit at the source, so nothing counts as nearer than this. */
const NEAREST = 0.5;

export function rangeOfNoise(kind: RoomNoiseKind, settings: RoomAcoustics): number {
  if (!Object.hasOwn(RANGE_OPTIONS, kind)) checkChoice("A noise's kind", kind, Object.keys(RANGE_OPTIONS));
  return acousticSetting(settings, RANGE_OPTIONS[kind]);
}

/** Checks only the one setting, because this is called for every footstep. */
export function acousticSetting(settings: RoomAcoustics, name: keyof RoomAcoustics): number {
  if (settings?.[name] === undefined)
    throw new InputError(
      `The settings have no ${name}. Make them with resolveOptions(ROOM_ACOUSTICS_OPTIONS).`,
    );
  checkNumber(name, settings[name], ROOM_ACOUSTICS_OPTIONS[name].min, ROOM_ACOUSTICS_OPTIONS[name].max);
  return settings[name];
}

/** The logarithm of a noise's volume after it has come some way: 0 at the end of its range. */
export function levelAt(distance: number, range: number): number {
  return 2 * log(range / Math.max(distance, NEAREST));
}

export function checkSoundGraph({ avoid }: RoomGraph): void {
  if (avoid.length === 0) return;
  throw new InputError(
    `This graph avoids ${quote(avoid[0])}, but sound avoids no room. Make one without "avoid" to listen with.`,
  );
}
