import { pow } from "../core/maths.js";
import { type Random, randomIndex, randomWeighted } from "../core/random.js";
import type { Tracer } from "../core/trace.js";
import { createRoomGraph } from "../space/rooms/create-room-graph.js";
import { middleOf, routeBetween } from "../space/rooms/room-graph.js";
import type { PlannedHouse } from "./house/planned-house.js";
import { deal } from "./shuffle.js";
import type { Director, DirectorItem } from "./state.js";

export const ITEM_NAMES = ["candle", "skull", "book", "dagger", "chalice", "bell", "mirror", "doll"];

/** One to a room while rooms last, half way between two slots so that no door ever opens behind one. */
export function scatterItems(house: PlannedHouse, names: readonly string[], random: Random): DirectorItem[] {
  const rooms = house.rooms.filter(({ id }) => id !== house.start);
  return deal(random, rooms, names.length).map(({ id, width, doorSlots }, i) => {
    const gaps = doorSlots - 1;
    const place = { room: id, x: (width * (randomIndex(random, gaps) + 0.5)) / gaps };
    return { id: `item-${i}`, name: names[i], place, isPlaced: false };
  });
}

export function chooseWanted(director: Director, trace?: Tracer): void {
  const { house, items, options, random, unlocked } = director;
  const candidates = items.filter(({ isPlaced, place }) => !isPlaced && unlocked.includes(place.room));
  const graph = createRoomGraph(house);
  const centre = middleOf(graph, house.start);
  const weights = candidates.map(({ id, place }) => {
    const { distance } = routeBetween(graph, place, centre);
    const weight = pow(distance, options.distancePower);
    trace?.({ stage: "weighed", part: "director", label: id, values: { distance, weight } });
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
