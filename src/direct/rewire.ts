import type { Tracer } from "../core/trace.js";
import type { Layout } from "./layout.js";
import { cheapestFirst, shuffled } from "./shuffle.js";
import { type BaseChange, type BaseDirector, countPlaced } from "./state.js";

/** Alters the doors that the player relies on most, passing over any that nothing can be done to. */
export function rewire(director: BaseDirector, layout: Layout, trace?: Tracer): BaseChange[] {
  const uses = director.doorUses;
  const ranked = rankDoors(director, layout);
  const quota = Math.min(doorsToAlter(director), ranked.filter((id) => uses[id] > 0).length || Infinity);
  const changes: BaseChange[] = [];
  for (const id of ranked) {
    if (changes.length >= quota) break;
    const change = layout.alter(id, changes);
    const values = { uses: uses[id], canBeAltered: change !== null };
    trace?.({ stage: "weighed", part: "director", label: id, values });
    if (!change) continue;
    changes.push(change);
    const { kind } = change;
    trace?.({ stage: "chose", part: "director", label: `${kind} ${id}`, values: { kind, door: id } });
    if ("opened" in change && typeof change.opened === "string")
      traceOpened(change.opened, `${id} was ${kind}`, trace);
  }
  const usesOf = (id: string): number => (changes.some(({ door }) => door === id) ? 0 : (uses[id] ?? 0));
  director.doorUses = Object.fromEntries(layout.doors().map(({ id }) => [id, usesOf(id)]));
  return changes;
}

export function traceOpened(door: string, because: string, trace?: Tracer): void {
  trace?.({
    stage: "chose",
    part: "director",
    label: `opened ${door}`,
    values: { kind: "opened", door, because },
  });
}

function doorsToAlter(director: BaseDirector): number {
  const { mostAltered } = director.options;
  const progress = countPlaced(director) / Math.max(1, director.items.length - 1);
  return Math.min(mostAltered, 1 + Math.floor(progress * mostAltered));
}

/** The ids of the doors that the player has used or could use: most used first, and equals by lot. */
function rankDoors({ doorUses, random }: BaseDirector, layout: Layout): string[] {
  const known = layout.doors().filter(({ id, isOpen }) => doorUses[id] > 0 || isOpen);
  return cheapestFirst(shuffled(random, known), ({ id }) => -doorUses[id]).map(({ id }) => id);
}
