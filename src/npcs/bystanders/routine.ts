// A bystander's day: which shift it is keeping, and what that leaves it free to do.
import { randomFloat } from "../../core/random.js";
import { hourNow } from "../../world/index.js";
import type { Pastime, Shift } from "./programme.js";
import type { BystanderContext } from "./state.js";

/** A need that has reached this level is worth a break. */
const PRESSING = 0.75;

/** Follows the clock. It moves on to a new shift after a random delay, so that a room does not empty all at once. */
export function keepTime(context: BystanderContext): void {
  const { agent, time } = context;
  const { memory } = agent;
  const routine = routineOf(context);
  if (routine.length === 0) return;
  const due = shiftAt(routine, hourNow(context));
  if (memory.shift !== null && due !== memory.shift) {
    memory.movesOnAt ??= time + agent.options.lateSeconds * randomFloat(agent.random);
    if (time < memory.movesOnAt) return;
  }
  memory.hasMovedOn ||= due !== memory.shift;
  memory.shift = due;
  memory.movesOnAt = null;
}

function routineOf({ agent, common }: BystanderContext): readonly Shift[] {
  return agent.memory.routine ?? common.programme.routine ?? [];
}

/** The index of the one that began last, which may have been yesterday. */
function shiftAt(routine: readonly Shift[], hour: number): number {
  const since = ({ from }: Shift): number => (hour >= from ? hour - from : hour - from + 24);
  let latest = 0;
  for (let i = 1; i < routine.length; i++) if (since(routine[i]) < since(routine[latest])) latest = i;
  return latest;
}

export function shiftOf(context: BystanderContext): Shift | undefined {
  const { shift } = context.agent.memory;
  return shift === null ? undefined : routineOf(context)[shift];
}

/** The activity that its routine calls for now. */
export function dutyOf(context: BystanderContext): Pastime | undefined {
  const name = shiftOf(context)?.do;
  return name === undefined
    ? undefined
    : context.common.programme.activities.find((each) => each.name === name);
}

/** Whether its shift leaves room for an activity besides the duty. */
export function isBreakAllowed(context: BystanderContext, { name }: Pastime): boolean {
  const { do: duty, breaks = false } = shiftOf(context) ?? {};
  return (
    duty === undefined || (name !== duty && (typeof breaks === "boolean" ? breaks : breaks.includes(name)))
  );
}

/** Whether its shift leaves room for an activity, and a need that this would satisfy is pressing. */
export function isBreakDue(context: BystanderContext, activity: Pastime): boolean {
  const { needs } = context.agent.memory;
  return (
    isBreakAllowed(context, activity) &&
    Object.keys(activity.satisfies ?? {}).some((need) => needs[need] >= PRESSING)
  );
}
