import { type Random, randomIndex } from "../../core/random.js";
import { spotOf, widthOf } from "../../space/rooms/house.js";
import { deal } from "../shuffle.js";
import type { DirectorItem, HouseDirector } from "../state.js";
import { doorRulesOf } from "./door-rules.js";

export const ITEM_NAMES = ["candle", "skull", "book", "dagger", "chalice", "bell", "mirror", "doll"];

/** One to a room while rooms last, half way between two slots so that no door is behind one. */
export function scatterItems(
  built: Pick<HouseDirector, "house" | "isHandMade">,
  names: readonly string[],
  random: Random,
): DirectorItem[] {
  const { house, isHandMade } = built;
  const rules = doorRulesOf(built);
  const rooms = house.rooms.filter(({ id }) => id !== house.start);
  return deal(random, rooms, names.length).map((room, i) => {
    const slots = rules.slotsOf(room.id).map((slot) => spotOf(room, slot).x);
    const gaps = slots.length - 1;
    const gap = randomIndex(random, gaps);
    const x = isHandMade ? (slots[gap] + slots[gap + 1]) / 2 : (widthOf(room) * (gap + 0.5)) / gaps;
    return { id: `item-${i}`, name: names[i], place: { room: room.id, x }, isPlaced: false };
  });
}
