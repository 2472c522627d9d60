import { simulatedTime, tickTime } from "../../core/clock.js";
import { distance, type Point } from "../../core/point.js";
import type { Tracer } from "../../core/trace.js";
import type { Facts } from "../../decide/planning/planner.js";
import type { Grid } from "../../space/grid/grid.js";
import type { Aim, CompanionEvent, CompanionState, KnownThing } from "./state.js";

/** All that a definition's functions are shown: the level, the companion itself, and what it remembers. */
export interface Mind {
  readonly grid: Grid;
  readonly position: Point;
  /** Seconds lived. */
  readonly time: number;
  readonly needs: Readonly<Record<string, number>>;
  readonly facts: Facts;
  readonly known: readonly KnownThing[];
  /** What it is pursuing, so that a goal can be harder to start than to keep. */
  readonly goal: Aim | null;
  readonly state: CompanionState;
  readonly trace: Tracer | undefined;
}

export function mindOf(grid: Grid, state: CompanionState, trace: Tracer | undefined): Mind {
  const { position, clock, needs, facts, known, goal } = state;
  return { grid, position, time: simulatedTime(clock), needs, facts, known, goal, state, trace };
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

export function emit(state: CompanionState, type: CompanionEvent["type"], { name, target }: Aim): void {
  state.events.push({ type, name, target, time: tickTime(state.clock) });
}
