import {
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkUniqueNames,
} from "./checks.js";
import type { Curve } from "./curves.js";
import { quote, within } from "./input-error.js";
import { pow } from "./maths.js";

/** One thing that matters to a choice. `Subject` is whatever is being scored: a target's id, a door, a cell. */
export interface Consideration<Context, Subject = string> {
  readonly name: string;
  /** Measures the subject, for example as a distance or a share of health. */
  readonly measure: (context: Context, subject: Subject) => number;
  /** Without one, the measurement is the score. */
  readonly curve?: Curve;
  /** By default, 1. In a `weightedSum` it may be negative. */
  readonly weight?: number;
}

/** Makes one score of several. */
export type Combiner = (scores: readonly number[], weights: readonly number[]) => number;

/** Multiplies the scores, with each weight as an exponent. One score of 0 or less vetoes the option. */
export const product: Combiner = (scores, weights) =>
  scores.reduce((all, score, i) => (score > 0 ? all * pow(score, weights[i]) : 0), 1);

/** Adds up each score times its weight. Weights may be negative. */
export const weightedSum: Combiner = (scores, weights) =>
  scores.reduce((sum, score, i) => sum + score * weights[i], 0);

/** Takes the lowest of the scores, each times its weight. */
export const lowest: Combiner = (scores, weights) =>
  scores.length === 0 ? 1 : Math.min(...scores.map((score, i) => score * weights[i]));

/** The result of `scoreBy`. */
export interface Scored {
  readonly score: number;
  /** Each consideration's own score, in order. */
  readonly parts: readonly number[];
}

/**
 * Scores one subject by some considerations. It works on anything, such as doors or cells. A NaN score throws an
 * `InputError` that mentions `name` and the consideration.
 */
export function scoreBy<Context, Subject>(
  name: string,
  considerations: readonly Consideration<Context, Subject>[],
  combine: Combiner,
  context: Context,
  subject: Subject,
): Scored {
  const parts = considerations.map((consideration) => {
    const measured = consideration.measure(context, subject);
    // A curve may level off Infinity, but must not hide NaN.
    const isNumber = typeof measured === "number" && !Number.isNaN(measured);
    const part = consideration.curve && isNumber ? consideration.curve(measured) : measured;
    if (!Number.isFinite(part))
      checkNumber(`The score of ${quote(consideration.name)} for ${quote(name)}`, part);
    return part;
  });
  const score = combine(
    parts,
    considerations.map(({ weight = 1 }) => weight),
  );
  if (!Number.isFinite(score)) checkNumber(`The score of ${quote(name)}`, score);
  return { score, parts };
}

/** `owner` is what an error calls the thing that has them. */
export function checkConsiderations<Context, Subject>(
  owner: string,
  considerations: readonly Consideration<Context, Subject>[],
): void {
  checkList(`The considerations of ${owner}`, considerations);
  for (const consideration of considerations) checkObject(`A consideration of ${owner}`, consideration);
  within(`In ${owner}`, () => checkUniqueNames("consideration", considerations));
  for (const consideration of considerations) {
    const { name, measure, curve, weight = 1 } = consideration;
    const place = `consideration ${quote(name)} of ${owner}`;
    checkFields(`field of ${place}`, consideration, ["name", "measure", "curve", "weight"]);
    checkFunction(`The measure of ${place}`, measure);
    if (curve !== undefined) checkFunction(`The curve of ${place}`, curve);
    checkNumber(`The weight of ${place}`, weight);
  }
}
