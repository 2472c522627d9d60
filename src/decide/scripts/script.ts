import { checkChoice, checkList, checkObject, checkSpelling, checkText } from "../../core/checks.js";
import { InputError, nearestName, quote, refuseUnknown, within } from "../../core/input-error.js";
import { type Behavior, checkBehavior, tickChild } from "../behavior.js";
import { subtree } from "../tree/decorators.js";
import { checklist, resumingSequence } from "../tree/sequence.js";

/** One line of a script, as data. One key names the instruction: `{ say: "Cheers!", seconds: 2 }`. */
export type Line = Readonly<Record<string, unknown>>;

/** By name, how to turn a line into a behaviour. Each runs once, when the script is defined, and may refuse the line. */
export type Instructions<Context> = Readonly<Record<string, (line: Line) => Behavior<Context>>>;

/** A script as data: a name and a list of lines. */
export interface ScriptSpec {
  readonly name: string;
  readonly lines: readonly Line[];
  /** After an interruption, start the interrupted line again rather than the first. */
  readonly resumes?: boolean;
}

/**
 * Creates a behaviour that performs some lines in order, and fails when one does. A bad line throws an `InputError`
 * now, with the line's number.
 */
export function script<Context>(instructions: Instructions<Context>, spec: ScriptSpec): Behavior<Context> {
  checkObject("instructions", instructions);
  checkObject("A script", spec);
  const { name, lines, resumes = false } = spec;
  checkText("A script's name", name);
  checkSpelling(`field of ${quote(name)}`, spec, ["name", "lines", "resumes"]);
  checkChoice(`"resumes" of ${quote(name)}`, resumes, [true, false]);
  checkList(`The lines of ${quote(name)}`, lines);
  if (lines.length === 0) throw new InputError(`${quote(name)} needs at least one line.`);
  const steps = lines.map((line, i) =>
    within(`Line ${i + 1} of ${quote(name)}`, () => traced(name, i + 1, compile(instructions, line))),
  );
  return { ...(resumes ? checklist : resumingSequence)(...steps), kind: "script", name };
}

function compile<Context>(instructions: Instructions<Context>, line: Line): Behavior<Context> {
  checkObject("A line", line);
  const [keys, known] = [Object.keys(line), Object.keys(instructions)];
  const [instruction, second] = keys.filter((key) => known.includes(key));
  if (instruction === undefined)
    refuseUnknown("instruction", keys.find((key) => nearestName(key, known)) ?? keys[0], known);
  if (second !== undefined)
    throw new InputError(`It has both ${instruction} and ${second}. Give each a line of its own.`);
  const step = instructions[instruction](line);
  checkBehavior(`What instruction ${quote(instruction)} gives`, step);
  return step;
}

function traced<Context>(label: string, line: number, step: Behavior<Context>): Behavior<Context> {
  return {
    ...subtree(`line ${line}`, step),
    tick(run, at) {
      const status = tickChild(step, run, at);
      if (status !== "running")
        run.trace?.({ stage: "chose", part: "script", label, values: { line, status } });
      return status;
    },
  };
}
