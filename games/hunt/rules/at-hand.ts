// One button uses whatever is nearest, and the screen says what that would be.
import { canSee, cellAt, centreOf, distance, type Point } from "earshot";
import type { World } from "../world.js";
import { swingDoor } from "./doors.js";

export interface Usable {
  readonly verb: "open" | "close" | "locked" | "climb";
  readonly position: Point;
  use(world: World): void;
}

const DOOR_REACH = 1.6;

export function atHand(world: World): Usable | undefined {
  const away = ({ position }: Usable): number => distance(world.state.player.position, position);
  return [...doorsAtHand(world), ...linksAtHand(world)].sort((a, b) => away(a) - away(b))[0];
}

function doorsAtHand({ grid, state: { player } }: World): Usable[] {
  const isNear = (cell: Point): boolean =>
    distance(player.position, cell) < DOOR_REACH && canSee(grid, player.position, cell);
  return grid.doors
    .filter(({ cells }) => cells.some(isNear))
    .map((door) => ({
      verb: door.open ? "close" : door.locked ? "locked" : "open",
      position: door.cells.find(isNear)!,
      use: (world) => swingDoor(world, door),
    }));
}

function linksAtHand({ grid, state: { player } }: World): Usable[] {
  const here = cellAt(grid, player.position);
  return (grid.exits.get(here) ?? []).map(({ cell }) => ({
    verb: "climb",
    position: centreOf(grid, here),
    use: ({ state }) => void (state.player.position = centreOf(grid, cell)),
  }));
}
