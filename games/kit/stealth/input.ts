import { InputError, type Point } from "earshot";

const GAIT_NAMES = ["sneak", "walk", "run"] as const;
export type Gait = (typeof GAIT_NAMES)[number];

/** What the player does for one tick. */
export interface StealthInput {
  /** The way to go. Anything longer than 1 counts as 1. */
  readonly move: Point;
  readonly gait: Gait;
  /** Whether to use whatever is at hand. */
  readonly use: boolean;
  /** Where to throw a pebble, if anywhere. */
  readonly throwAt: Point | null;
}

export const NO_INPUT: StealthInput = { move: { x: 0, y: 0 }, gait: "walk", use: false, throwAt: null };

/** A user's own bot may send anything. */
export function checkInput(input: StealthInput): void {
  const isPoint = (point: Point): boolean => Number.isFinite(point?.x) && Number.isFinite(point?.y);
  const refuse = (field: keyof StealthInput, expected: string): never => {
    const given = JSON.stringify(input?.[field], (_, value) =>
      typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
    );
    throw new InputError(`The input's ${field} must be ${expected}, but is ${given}.`);
  };
  if (!isPoint(input?.move)) refuse("move", "a point of finite numbers");
  if (!GAIT_NAMES.includes(input.gait)) refuse("gait", `one of ${GAIT_NAMES.join(", ")}`);
  if (typeof input.use !== "boolean") refuse("use", "true or false");
  if (input.throwAt !== null && !isPoint(input.throwAt))
    refuse("throwAt", "a point of finite numbers, or null");
}
