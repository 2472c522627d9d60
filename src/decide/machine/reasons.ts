// A transition in words, for the trace.
import type { Status } from "../behavior.js";
import type { Transition } from "./chart.js";

/** Why it fired. */
export function reasonFor<Context>(
  { because, on, after, when }: Transition<Context, string>,
  ending?: Status,
): string {
  const plain = when ? "its condition held" : after === undefined ? "it always does" : "its time was up";
  return because ?? on ?? ending ?? plain;
}

/** What it would take to fire. */
export function awaited<Context>({ because, on, onEnd, after, when }: Transition<Context, string>): string {
  const cues = [
    on && `"${on}" happens`,
    onEnd && "what it is doing ends",
    after && `${after} s have passed`,
    when && "its condition holds",
  ];
  return because ?? (cues.filter(Boolean).join(" and ") || "the next tick");
}
