import { checkFields, checkList, checkObject, checkText, checkUniqueIds } from "../core/checks.js";
import { quote } from "../core/input-error.js";
import { pow } from "../core/maths.js";
import { randomIndex, randomWeighted } from "../core/random.js";
import type { Tracer } from "../core/trace.js";
import type { Layout } from "./layout.js";
import type { BaseDirector, BaseItem } from "./state.js";

/** Checks the items that a game lists. `readPlace` is given each with its name for errors, and reads its `field`. */
export function readItems<Given extends { readonly id: string; readonly name?: string }, Place>(
  given: readonly Given[],
  field: string,
  readPlace: (item: Given, label: string) => Place,
): (BaseItem & Place)[] {
  checkList("items", given);
  for (const item of given) checkObject("An item", item);
  checkUniqueIds("item", given);
  return given.map((item) => {
    const { id, name = id } = item;
    checkFields(`field of item ${quote(id)}`, item, ["id", "name", field]);
    checkText(`The name of item ${quote(id)}`, name);
    return { id, name, ...readPlace(item, `The ${field} of item ${quote(id)}`), isPlaced: false };
  });
}

export function chooseWanted(director: BaseDirector, layout: Layout, trace?: Tracer): void {
  const { items, options, random } = director;
  const unplaced = items.filter(({ isPlaced }) => !isPlaced);
  const open = unplaced.filter((item) => layout.isOpen(item));
  // On a level, the game's own locks may keep the player from all that is left.
  const candidates = open.length > 0 ? open : unplaced;
  const weights = layout.distancesOf(candidates).map((distance, i) => {
    const weight = pow(distance, options.distancePower);
    trace?.({ stage: "weighed", part: "director", label: candidates[i].id, values: { distance, weight } });
    return weight;
  });
  // Items dropped on the very centre weigh nothing, and may be all that is left.
  const drawn = weights.some((weight) => weight > 0)
    ? randomWeighted(random, weights)
    : randomIndex(random, weights.length);
  const item = candidates.at(drawn)?.id ?? null;
  director.wanted = item;
  trace?.({ stage: "chose", part: "director", label: `want ${item ?? "nothing"}`, values: { item } });
}
