import { clamp } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import type { Facts } from "../../decide/planning/planner.js";
import { emit } from "../../world/index.js";
import type { Aim, CompanionContext, CompanionMemory, DeedEvent, KnownThing } from "./state.js";

/** All that a definition's functions are shown: the level, the companion itself, and what it remembers. Any verb takes it. */
export interface Mind extends CompanionContext {
  readonly position: Point;
  readonly needs: Readonly<Record<string, number>>;
  readonly facts: Facts;
  readonly known: readonly KnownThing[];
  /** What it is pursuing, so that a goal can be harder to start than to keep. */
  readonly goal: Aim | null;
}

/** Brings the mind's fields up to date, on the context itself. */
export function mindOf(context: CompanionContext): Mind {
  const { position, memory } = context.agent;
  const { needs, facts, known, goal } = memory;
  return Object.assign(context, { position, needs, facts, known, goal });
}

/** The known thing of a kind that is nearest in a straight line, by default to the companion. */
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
