import { clamp } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import type { Facts } from "../../decide/planning/planner.js";
import { emit } from "../../world/index.js";
import type { Aim, CompanionContext, CompanionMemory, DeedEvent, KnownThing } from "./state.js";

/**
 * What the functions in a companion's `Blueprint` can read: the companion's own state, its memory, the `grid` and the
 * `time`. A mind is also an agent's context, so you can pass it to verbs such as `walkTo`.
 */
export interface Mind extends CompanionContext {
  readonly position: Point;
  readonly needs: Readonly<Record<string, number>>;
  readonly facts: Facts;
  /** The things that the companion senses or remembers. */
  readonly known: readonly KnownThing[];
  /** The current goal, or null. Read it in a `score` to make a goal easier to keep than to start. */
  readonly goal: Aim | null;
}

/** Brings the mind's fields up to date, on the context itself. */
export function mindOf(context: CompanionContext): Mind {
  const { position, memory } = context.agent;
  const { needs, facts, known, goal } = memory;
  return Object.assign(context, { position, needs, facts, known, goal });
}

/**
 * Returns the known thing of a kind that is nearest in a straight line to `to`, or undefined if there is none. By
 * default, `to` is the companion's position.
 */
export function nearestKnown(mind: Mind, kind: string, to = mind.position): KnownThing | undefined {
  let nearest: KnownThing | undefined;
  for (const thing of mind.known) {
    if (thing.kind !== kind) continue;
    if (!nearest || distance(to, thing.position) < distance(to, nearest.position)) nearest = thing;
  }
  return nearest;
}

export function announce(context: CompanionContext, type: DeedEvent["type"], { name, target }: Aim): void {
  emit(context, type, { name, target });
}

export function changeNeeds(memory: CompanionMemory, changes: Readonly<Record<string, number>>): void {
  const needs = { ...memory.needs };
  for (const name in changes) needs[name] = clamp(needs[name] + changes[name], 0, 1);
  memory.needs = needs;
}
