// What is worth doing in passing.
import { distance, doorAt, type Point } from "earshot";
import { isInView } from "../../kit/bots/nearness.js";
import type { HuntView } from "../view.js";
import { witnessOf } from "./ambush.js";
import type { Errand } from "./errand.js";

export function isWorthUsing(view: HuntView, course: readonly Point[], errand: Errand): boolean {
  const { atHand, cameras, grid, guards, player } = view;
  switch (atHand?.verb) {
    case "knock out": {
      const victim = guards.find(({ position }) => distance(position, atHand.position) === 0)!;
      const isWatched = guards.some((guard) => guard !== victim && isInView(grid, guard, player.position));
      return !isWatched && (!victim.isFooled || witnessOf(view, [victim], errand) !== undefined);
    }
    case "switch off":
      // Only a camera is worth the risk that the dark is noticed.
      return cameras.some(
        ({ position, sight }) => distance(position, player.position) < 2 * sight.sightRange,
      );
    case "close": {
      const door = doorAt(grid, atHand.position)!;
      const isBehind = [player.position, ...course].every((place) => doorAt(grid, place) !== door);
      return door.shouldBe === "closed" && isBehind;
    }
    default:
      return false;
  }
}
