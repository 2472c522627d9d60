import { clarityAt, createEye, distance, type Grid, type Point } from "earshot";
import type { StealthView, Watcher } from "../stealth/view.js";

/** As the crow flies, or by the stairs or a vent: somebody on another storey may be a few steps away. */
export function awayFrom({ grid, player }: StealthView, place: Point): number {
  let least = distance(player.position, place);
  for (const { from, to, length } of grid.links) {
    const up = distance(player.position, from) + distance(to, place);
    const down = distance(player.position, to) + distance(from, place);
    least = Math.min(least, length + Math.min(up, down));
  }
  return least;
}

export function isInView(grid: Grid, { position, facing, sight }: Watcher, place: Point): boolean {
  return clarityAt(createEye(grid, position, facing, sight), place) > 0;
}
