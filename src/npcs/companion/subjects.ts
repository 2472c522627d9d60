// What actions are aimed at: each known thing, and each thing that an action on one would yield.
import { distance } from "../../core/point.js";
import type { Heeded } from "./attention.js";
import type { Affordances, Blueprint } from "./blueprint.js";
import { type Mind, nearestKnown } from "./mind.js";
import type { KnownThing } from "./state.js";

export interface Subject {
  readonly id: string;
  readonly kind: string;
  /** Where in the list of known things it is, or that which would yield it. */
  readonly index: number;
  readonly isYield: boolean;
}

/** A thing this near to what yields its kind is taken to have come from it. In cells. */
const BESIDE = 3;

/** Things and the companion itself are treated alike once a definition is checked: the companion's own "it" is undefined. */
export type It = KnownThing | undefined;

export function affordancesOf(blueprint: Blueprint, kind: string | null): Affordances<It> {
  return (kind === null ? blueprint : blueprint.kinds[kind]) as Affordances<It>;
}

export function yieldId(kind: string, source: string): string {
  return `${kind} from ${source}`;
}

export function subjectsOf({ kinds }: Blueprint, heeded: readonly Heeded[]): Subject[] {
  return heeded.flatMap(({ id, kind, index }) => {
    const yielded = new Set(Object.values(kinds[kind].actions ?? {}).flatMap(({ yields }) => yields ?? []));
    return [
      { id, kind, index, isYield: false },
      ...[...yielded].map((kind) => ({ id: yieldId(kind, id), kind, index, isYield: true })),
    ];
  });
}

/** Undefined for a yield that is not there yet. */
export function thingOf(mind: Mind, { kind, index, isYield }: Subject): KnownThing | undefined {
  const thing = mind.known[index];
  if (!isYield) return thing;
  const nearest = nearestKnown(mind, kind, thing.position);
  return nearest && distance(nearest.position, thing.position) <= BESIDE ? nearest : undefined;
}
