// A save cannot hold a user's functions, so it holds their names, and restoring takes the same ones again.
import { InputError } from "../core/input-error.js";

export function namesOfGiven(functions: object): string[] {
  return Object.entries(functions)
    .flatMap(([name, given]) => (given === undefined ? [] : [name]))
    .sort();
}

export function checkSameFunctions(
  kind: "Squad" | "Crowd",
  saved: readonly string[],
  functions: object,
): void {
  const given = namesOfGiven(functions);
  const missing = saved.find((name) => !given.includes(name));
  const extra = given.find((name) => !saved.includes(name));
  const opening = `This ${kind.toLowerCase()} was saved`;
  if (missing !== undefined)
    throw new InputError(
      `${opening} with a custom ${missing}. Pass it again: restore${kind}(grid, text, { ${missing} }).`,
    );
  if (extra !== undefined)
    throw new InputError(
      `${opening} without a custom ${extra}. Leave ${extra} out of restore${kind}'s third argument.`,
    );
}
