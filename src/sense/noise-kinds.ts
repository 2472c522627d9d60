// A game declares its kinds of noise once: a knock, a radio, a gunshot. After that an event is a kind and a place.
import { checkNumber, checkObject, checkText } from "../core/checks.js";
import { InputError, quote, refuseUnknown, within } from "../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../core/options.js";

/** The options of each kind of noise that you declare in the `noiseKinds` of a squad or a world. */
export const NOISE_KIND_OPTIONS = {
  range: {
    default: 0,
    min: 0,
    max: 10000,
    unit: "cells",
    about:
      "How far it carries, unless the noise has its own range. Listeners judge its distance by this. 0 means unknown.",
  },
  routed: {
    default: true,
    about:
      "Whether it goes round corners and is muffled. If not, it passes through anything, and listeners know its place.",
  },
  alarm: {
    default: 0.35,
    min: 0,
    max: 1,
    unit: "",
    about:
      "What it adds to awareness. At 0 it is not looked into, and at 1 it starts a search, even if an ally made it.",
  },
  fright: { default: 0, min: 0, max: 1, unit: "", about: "What it adds to fear, the first time." },
} satisfies Options;

/**
 * How one kind of noise travels and what it does to a listener: a value for each of `NOISE_KIND_OPTIONS`.
 *
 * - A routed noise goes round corners and along links, and doors and walls muffle it. The listener knows only its
 *   direction and loudness, and walks to its best guess. With `routed: false`, the listener knows the exact place.
 * - Loudness falls from 1 at the source to 0 at the end of the range.
 * - A guard follows the noise with the highest `alarm`, and then the loudest. A later noise with the same `alarm` draws
 *   the guard away if it is as loud as what is left of the first, which fades over 3 seconds. Routed noises of one
 *   kind, from one direction and within half a second, count as one.
 * - A noise adds its `fright` however faintly it is heard, and even if the guard follows another noise. With an `alarm`
 *   of 0, it frightens without drawing anybody.
 */
export type NoiseKind = Settings<typeof NOISE_KIND_OPTIONS>;
/** Kinds of noise by name, with every default filled in, as returned by `resolveNoiseKinds`. */
export type NoiseKinds = Readonly<Record<string, NoiseKind>>;
/**
 * The kinds of noise that a game declares in `noiseKinds`, by name. Each takes any of `NOISE_KIND_OPTIONS`.
 *
 * Once you declare any kind, a noise of an undeclared kind throws an `InputError`. So does a noise that has no range,
 * either of its own or from its kind. "gunshot" is always declared, with a range of 30 and an alarm of 1.
 */
export type GivenNoiseKinds = Readonly<Record<string, Partial<NoiseKind>>>;

const PLAIN_NOISE: NoiseKind = {
  range: NOISE_KIND_OPTIONS.range.default,
  routed: NOISE_KIND_OPTIONS.routed.default,
  alarm: NOISE_KIND_OPTIONS.alarm.default,
  fright: NOISE_KIND_OPTIONS.fright.default,
};
/** Every game has this kind, declared or not. */
const GUNSHOT: NoiseKind = { ...PLAIN_NOISE, alarm: 1, range: 30 };

/**
 * Checks a game's kinds of noise and fills in their defaults. A squad or a world does this itself, so you need it only
 * when you use hearing alone.
 */
export function resolveNoiseKinds(given: GivenNoiseKinds): NoiseKinds {
  checkObject("noiseKinds", given);
  const kinds = Object.entries(given).map(([name, kind]) => {
    checkText("The name of a kind of noise", name);
    const base = name === "gunshot" ? GUNSHOT : PLAIN_NOISE;
    return [name, within(`Noise kind ${quote(name)}`, () => resolveOptions(NOISE_KIND_OPTIONS, kind, base))];
  });
  return Object.fromEntries(kinds);
}

export function noiseKindOf(kinds: NoiseKinds, name: string | null): NoiseKind {
  if (name !== null && Object.hasOwn(kinds, name)) return kinds[name];
  return name === "gunshot" ? GUNSHOT : PLAIN_NOISE;
}

/** A game that declares no kinds may use any word as a label. For one that does, another word is a slip. */
export function checkNoiseKind(name: string, kind: string, kinds: NoiseKinds): void {
  checkText(name, kind);
  const declared = Object.keys(kinds);
  if (declared.length > 0 && kind !== "gunshot" && !declared.includes(kind))
    within(name, () => refuseUnknown("kind of noise", kind, [...new Set([...declared, "gunshot"])]));
}

/** How far a noise carries: its own range, or else its kind's. `name` is what an error calls the noise. */
export function rangeOfNoise(
  name: string,
  { kind, range }: { readonly kind?: string; readonly range?: number },
  kinds: NoiseKinds,
): number {
  if (range !== undefined) {
    checkNumber(`${name}.range`, range, 0);
    return range;
  }
  const usual = noiseKindOf(kinds, kind ?? null).range;
  if (usual > 0) return usual;
  const remedy = kind === undefined ? "a kind that has one" : `declare one for ${quote(kind)} in noiseKinds`;
  throw new InputError(`${name}.range is missing. Give the noise a range in cells, or ${remedy}.`);
}
