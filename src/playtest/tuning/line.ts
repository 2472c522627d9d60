// The line along which `tune` looks: every varied option moves together, from its first value to its second.
import { checkFields, checkObject } from "../../core/checks.js";
import { InputError, refuse } from "../../core/input-error.js";
import { lerp } from "../../core/maths.js";
import { type Options, resolveOptions } from "../../core/options.js";
import type { Variant } from "../sweep.js";

/**
 * The options that `tune` varies, each with its first and second value, as in `{ speed: [3, 5] }`. All the options move
 * together, and either value may be the larger.
 *
 * Only numbers can be varied. A whole-number option is rounded, and any other option moves in 200 to 2,000 steps.
 */
export type Vary<Declared extends Options = Options> = {
  readonly [Name in keyof Declared]?: readonly [number, number];
};

/** A line has at most this many steps. Its values are rounded to as few digits as that needs. */
const STEPS = 2000;

/** The settings along the line, in order. No two are the same. */
export function layLine(declared: Options, vary: Vary, fixed: Partial<Variant>): Variant[] {
  checkObject("vary", vary);
  checkFields("option", vary, Object.keys(declared));
  const scales = Object.entries(vary).map(([name, ends]) => {
    if (fixed[name] !== undefined)
      throw new InputError(`${name} is both set and varied. Leave out one of the two.`);
    return [name, scaleOf(declared, name, ends)] as const;
  });
  if (scales.length === 0)
    throw new InputError("Nothing is varied. Name an option, and the two ends of its range.");
  const line = new Map<string, Variant>();
  for (let step = 0; step <= STEPS; step++) {
    const settings = Object.fromEntries(scales.map(([name, valueAt]) => [name, valueAt(step / STEPS)]));
    line.set(JSON.stringify(settings), settings);
  }
  return [...line.values()];
}

/** Gives an option's value at a share of the way along. */
function scaleOf(declared: Options, name: string, ends: Vary[string]): (share: number) => number {
  const option = declared[name];
  if (!("min" in option))
    throw new InputError(
      `${name} is not a number, so it cannot be varied along a line. Sweep it in a playtest instead.`,
    );
  if (!Array.isArray(ends) || ends.length !== 2 || ends.some((end) => typeof end !== "number"))
    refuse(`The range of ${name}`, "two numbers, as in [2, 5]", ends);
  const [from, to] = ends.map((end: number) => Number(resolveOptions(declared, { [name]: end })[name]));
  if (from === to)
    throw new InputError(
      `The range of ${name} starts and ends at ${from}. Widen it, or set ${name} instead.`,
    );
  const magnitude = Number((Math.abs(to - from) / STEPS).toExponential().split("e")[1]);
  const decimals = option.whole ? 0 : Math.min(100, Math.max(0, -magnitude - 1));
  return (share) => {
    const value = Number(lerp(from, to, share).toFixed(decimals)) + 0;
    // Rounding must not carry a value past an end, which may be the option's limit.
    return share === 0
      ? from
      : share === 1
        ? to
        : Math.min(Math.max(value, Math.min(from, to)), Math.max(from, to));
  };
}
