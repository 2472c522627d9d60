// The rules of sound in a house. Hearing applies them to the truth, and the tracker reasons back through them.
import { checkChoice, checkNumber } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import { log } from "../../core/maths.js";
import type { Options, Settings } from "../../core/options.js";
import type { Spot } from "./house.js";
import type { RoomGraph } from "./room-graph.js";

const RANGE = { min: 0, max: 1000, unit: "metres" };
const GAP = { min: 0.05, max: 1_000_000, unit: "seconds" };

/**
 * The options for sound in a house. `createStalker` and `createRoomTracker` take any of them. `hearInHouse`,
 * `houseNoisesUntil` and `rangeOfNoise` need all of them, as `resolveOptions(ROOM_ACOUSTICS_OPTIONS)` returns.
 */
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

/** A value for each of `ROOM_ACOUSTICS_OPTIONS`. You can pass a stalker's `options` as one. */
export type RoomAcoustics = Settings<typeof ROOM_ACOUSTICS_OPTIONS>;

const RANGE_OPTIONS = {
  walk: "walkRange",
  run: "runRange",
  door: "doorRange",
  item: "itemRange",
  zap: "zapRange",
  house: "houseRangeMax",
} as const;

/**
 * What made a noise in a house: a step (`"walk"` or `"run"`), a `"door"`, picking up an `"item"`, the `"zap"` of a
 * wrong item, or the `"house"` itself. The kind sets how far the noise carries.
 */
export type RoomNoiseKind = keyof typeof RANGE_OPTIONS;

/**
 * A noise that is made in a house. Your game makes one for each `stride` that the player moves, and one for each door
 * that the player opens. A listener gets only a `RoomSound` from it.
 */
export interface RoomNoise {
  /** Where the noise is made. For a door, this is the side that the door is opened from. */
  readonly spot: Spot;
  readonly kind: RoomNoiseKind;
  /** How far the noise carries, in metres. The default is `rangeOfNoise` for its kind. */
  readonly range?: number;
  /**
   * When the noise is made, in seconds. `stepStalker` uses the current frame by default. For `hearInHouse`, give each
   * noise its time, or repeats in one place all get the same hearing error.
   */
  readonly time?: number;
}

/**
 * What a listener hears of a noise in a house: only a door and a volume. A walk next door and a run far away can
 * therefore sound the same.
 */
export interface RoomSound {
  /** The id of the door that the sound came through, or null if the noise was made in the listener's room. */
  readonly door: string | null;
  /** The volume as a multiple of the faintest audible sound, so it is 1 or more. */
  readonly volume: number;
}

/** The inverse-square law has no limit at the source, so nothing counts as nearer than this. */
const NEAREST = 0.5;

/** Returns how far a kind of noise carries, in metres. For `"house"`, this is `houseRangeMax`. */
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
