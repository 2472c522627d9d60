// Which of the things that it knows of it plans with. The work of planning grows with the square of their number.
import { clamp } from "../../core/maths.js";
import { distance } from "../../core/point.js";
import type { CompanionContext, KnownThing } from "./state.js";

export interface Heeded extends Pick<KnownThing, "id" | "kind"> {
  /** Where it is in the list of known things. */
  readonly index: number;
}

/** It heeds every thing while it knows of no more than this many. */
const FEW = 48;
/** Of things that look alike, it then heeds up to so many of the nearest, and at least one. Of all the rest, it heeds so many more in each second, in turn. */
const HEEDED = { nearest: 8, inTurn: 8 };

/** In the order in which they are known. What its goal and its plan are about is always among them. */
export function thingsToHeed({ agent: { memory, position }, time }: CompanionContext): Heeded[] {
  const all = memory.known.map(({ id, kind }, index) => ({ id, kind, index }));
  if (all.length <= FEW) return all;
  const away = memory.known.map((thing) => distance(thing.position, position));
  const byLook = new Map<string, Heeded[]>();
  for (const each of all.toSorted((a, b) => away[a.index] - away[b.index])) {
    const { facts } = memory.known[each.index];
    const look = [each.kind, ...Object.keys(facts).filter((fact) => facts[fact])].join(":");
    if (!byLook.has(look)) byLook.set(look, []);
    byLook.get(look)!.push(each);
  }
  const deepest = clamp(Math.floor(FEW / byLook.size), 1, HEEDED.nearest);
  const chosen = new Set([...byLook.values()].flatMap((alike) => alike.slice(0, deepest)));
  for (let i = 0; i < HEEDED.inTurn; i++)
    chosen.add(all[(Math.floor(time) * HEEDED.inTurn + i) % all.length]);
  const targets = [memory.goal, ...memory.plan].map((aim) => aim?.target);
  return all.filter((each) => chosen.has(each) || targets.includes(each.id));
}
