// One button uses whatever is nearest, and the screen says what that would be.
import { canSee, distance, type Point } from "earshot";
import type { World } from "../world.js";
import { swingDoor } from "./doors.js";

export interface Usable {
  readonly verb: "open" | "close" | "locked" | "climb";
  readonly position: Point;
  use(world: World): void;
}

const DOOR_REACH = 1.6;
const LINK_REACH = 0.7;

export function atHand(world: World): Usable | undefined {
  const away = ({ position }: Usable): number => distance(world.state.player.position, position);
  return [...doorsAtHand(world), ...linksAtHand(world)].sort((a, b) => away(a) - away(b))[0];
}

function* doorsAtHand({ grid, state: { player } }: World): Iterable<Usable> {
  for (const door of grid.doors) {
    for (const position of door.cells) {
      if (distance(player.position, position) > DOOR_REACH || !canSee(grid, player.position, position))
        continue;
      const verb = door.open ? "close" : door.locked ? "locked" : "open";
      yield { verb, position, use: (world) => swingDoor(world, door) };
    }
  }
}

function* linksAtHand({ grid, state: { player } }: World): Iterable<Usable> {
  for (const { from, to } of grid.links) {
    for (const [position, farEnd] of [
      [from, to],
      [to, from],
    ]) {
      if (distance(player.position, position) > LINK_REACH) continue;
      yield { verb: "climb", position, use: ({ state }) => void (state.player.position = farEnd) };
    }
  }
}
