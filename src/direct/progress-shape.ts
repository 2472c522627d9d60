import { RANDOM_SHAPE } from "../core/saved-parts.js";
import { allOf, orNull, type Shape } from "../core/shape.js";
import type { BaseDirector } from "./state.js";

/** The part of a save that every director has. `place` gives the fields that say where an item lies. */
export function progressShape({ items }: BaseDirector, room: Shape, place: Record<string, Shape>): Shape {
  return {
    random: RANDOM_SHAPE,
    unlocked: allOf([room], (ids: string[]) => new Set(ids).size === ids.length),
    items: allOf(
      [{ id: "text", name: "text", ...place, isPlaced: "flag" }],
      () => new Set(items.map(({ id }) => id)).size === items.length,
    ),
    wanted: orNull((wanted) => items.some(({ id, isPlaced }) => id === wanted && !isPlaced)),
    doorUses: { "*": "count" },
  };
}
