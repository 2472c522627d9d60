// What went wrong in a game's code, as plain data that can leave its thread.
import { inspect } from "node:util";
import { isRefusal } from "../../is-refusal.js";
import { printable } from "../printable.js";

export interface Fault {
  readonly kind: "crash" | "hang";
  readonly message: string;
  readonly stack?: string;
}

/** What came of a thread's task. `isRefusal` is true if it threw an InputError. */
export type Attempt<Value> =
  { readonly value: Value } | { readonly fault: Fault; readonly isRefusal?: boolean };

/** A fault outside any run, which ends the command. Its message is ready to print. */
export class GameFault extends Error {}

export function crashOf(thrown: unknown): Attempt<never> {
  if (!(thrown instanceof Error))
    return { fault: { kind: "crash", message: `It threw ${inspect(thrown)}.` } };
  const { name, message, stack } = thrown;
  if (isRefusal(thrown)) return { fault: { kind: "crash", message }, isRefusal: true };
  return { fault: { kind: "crash", message: `${name}: ${message}`, stack } };
}

export function framesOf({ stack = "" }: Fault): string {
  return stack.match(/\n +at .*/g)?.join("") ?? "";
}

/** For a terminal. `subject` names the run or the module. */
export function describeFault(subject: string, { kind, message }: Fault, frames: string): string {
  const text = `${subject} ${kind === "hang" ? "hung" : "crashed"}: ${message}${frames}`;
  return text.split("\n").map(printable).join("\n");
}
