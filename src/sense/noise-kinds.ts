// A game declares its kinds of noise once: a knock, a radio, a gunshot. After that an event is a kind and a place.
import { checkNumber, checkObject, checkText } from "../core/checks.js";
import { InputError, quote, refuseUnknown, within } from "../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../core/options.js";

export const NOISE_KIND_OPTIONS = {
  range: {
    default: 0,
    min: 0,
    max: 10000,
    unit: "cells",
    about:
      "Its reach: how far it carries unless the noise says otherwise. Listeners judge its distance by this. 0 means unknown.",
  },
  routed: {
    default: true,
    about:
      "Whether it travels as sound does, round corners and muffled. If not, it reaches everybody within range through anything, and they know where it was.",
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

export type NoiseKind = Settings<typeof NOISE_KIND_OPTIONS>;
export type NoiseKinds = Readonly<Record<string, NoiseKind>>;
export type GivenNoiseKinds = Readonly<Record<string, Partial<NoiseKind>>>;

const PLAIN_NOISE: NoiseKind = {
  range: NOISE_KIND_OPTIONS.range.default,
  routed: NOISE_KIND_OPTIONS.routed.default,
  alarm: NOISE_KIND_OPTIONS.alarm.default,
  fright: NOISE_KIND_OPTIONS.fright.default,
};
/** Every game has this kind, declared or not. */
const GUNSHOT: NoiseKind = { ...PLAIN_NOISE, alarm: 1, range: 30 };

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
