import { checkList, checkObject, checkText } from "../../core/checks.js";
import { InputError, quote, refuseUnknown } from "../../core/input-error.js";
import type { Behavior } from "../behavior.js";
import { checklist, resumingSequence } from "../tree/sequence.js";

/** One line of a script, as data. One key names the instruction: `{ say: "Cheers!", seconds: 2 }`. */
export type Line = Readonly<Record<string, unknown>>;

/** By name, how to turn a line into a behaviour. Each runs once, when the script is defined, and may refuse the line. */
export type Instructions<Context> = Readonly<Record<string, (line: Line) => Behavior<Context>>>;

export interface ScriptSpec {
  readonly name: string;
  readonly lines: readonly Line[];
  /** After an interruption, start the interrupted line again rather than the first. */
  readonly resumes?: boolean;
}

/** Performs its lines in order, and fails when one does. */
export function script<Context>(
  instructions: Instructions<Context>,
  { name, lines, resumes }: ScriptSpec,
): Behavior<Context> {
  checkText("A script's name", name);
  checkList(`The lines of ${quote(name)}`, lines);
  if (lines.length === 0) throw new InputError(`${quote(name)} needs at least one line.`);
  const steps = lines.map((line, i) => {
    try {
      return compile(instructions, line);
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`Line ${i + 1} of ${quote(name)}: ${error.message}`)
        : error;
    }
  });
  return { ...(resumes ? checklist : resumingSequence)(...steps), kind: "script", name };
}

function compile<Context>(instructions: Instructions<Context>, line: Line): Behavior<Context> {
  checkObject("A line", line);
  const keys = Object.keys(line);
  const [instruction, second] = keys.filter((key) => Object.hasOwn(instructions, key));
  if (instruction === undefined) refuseUnknown("instruction", keys[0], Object.keys(instructions));
  if (second !== undefined)
    throw new InputError(`It has both ${instruction} and ${second}. Give each a line of its own.`);
  return instructions[instruction](line);
}
