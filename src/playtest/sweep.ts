import { checkFields, checkList, checkObject } from "../core/checks.js";
import { InputError, quote } from "../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../core/options.js";

/**
 * The values that a playtest compares, as a list for each option. Every combination is played on the same seeds, up to
 * 1,000 combinations.
 */
export type Sweep<Declared extends Options = Options> = {
  readonly [Name in keyof Declared]?: readonly Settings<Declared>[Name][];
};

/** One value for each swept option. */
export type Variant = Settings<Options>;

export interface Variants {
  /** The names of the swept options. */
  readonly swept: readonly string[];
  /** The last option changes fastest. With nothing swept there is one, which is empty. */
  readonly variants: readonly Variant[];
}

const MOST_VARIANTS = 1000;

export function expandSweep(declared: Options, sweep: Sweep, fixed: Partial<Variant>): Variants {
  checkObject("sweep", sweep);
  checkFields("option", sweep, Object.keys(declared));
  let variants: Variant[] = [{}];
  for (const [name, values = []] of Object.entries(sweep)) {
    checkList(`The sweep of ${name}`, values);
    if (fixed[name] !== undefined)
      throw new InputError(`${name} is both set and swept. Leave out one of the two.`);
    if (values.length === 0)
      throw new InputError(`The sweep of ${name} has no values. Give it at least one.`);
    if (variants.length * values.length > MOST_VARIANTS) {
      throw new InputError(
        `The sweep has over ${MOST_VARIANTS} combinations. Sweep fewer options or values.`,
      );
    }
    const checked = values.map((value) => resolveOptions(declared, { [name]: value })[name]);
    const repeated = checked.find((value, i) => checked.indexOf(value) < i);
    if (repeated !== undefined) {
      throw new InputError(`The sweep of ${name} has ${quote(repeated)} twice. Give each value once.`);
    }
    variants = variants.flatMap((variant) => checked.map((value) => ({ ...variant, [name]: value })));
  }
  return { swept: Object.keys(sweep), variants };
}

/** The same for any settings that agree on the named options. */
export function keyOf(settings: Variant, names: readonly string[]): string {
  return JSON.stringify(names.map((name) => settings[name]));
}
