import { Option } from "commander";
import { type NumberOption, parseOption } from "earshot";

/** Reads a flag's value as its declaration says, and names the flag if it will not do. */
export function numberFlag(flag: string, declared: NumberOption): (text: string) => number {
  return (text) => Number(parseOption({ [flag]: declared }, flag, text));
}

/** A flag for a number, with its declaration's help and default. */
export function declaredFlag(flag: string, declared: NumberOption): Option {
  return new Option(`${flag} <number>`, declared.about)
    .argParser(numberFlag(flag, declared))
    .default(declared.default);
}

/** Gathers the values of a flag that may be given more than once. */
export function repeatedFlag(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}
