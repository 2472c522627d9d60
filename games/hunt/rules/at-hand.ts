// One button uses whatever is nearest, and the screen says what that would be.
import { canOpen, canTouch, distance, type Door, type Point } from "earshot";
import { isObstructed } from "../../kit/stealth/doors.js";
import { walkerOf } from "../../kit/stealth/prowler.js";
import { linksAtHand, type UsableAs, whyNoLink } from "../../kit/stealth/usable.js";
import type { Player, World } from "../state.js";
import { isInUse, swingDoor } from "./doors.js";
import { canKnockOut, isBeside, knockOut } from "./knockouts.js";
import { flip, isOn } from "./lights.js";

export type Verb =
  | ("open" | "close" | "unlock" | "locked")
  | ("climb" | "crawl")
  | ("hide" | "come out")
  | ("switch on" | "switch off")
  | "knock out";

export type Usable = UsableAs<Verb>;

/** In cells. */
const REACH = { door: 1.6, locker: 1, switch: 1.2 };

/** A guard's back comes before anything else, since that chance does not last. */
export function atHand(world: World): Usable | undefined {
  const { player } = world.state;
  if (player.hidingPlace !== null)
    return { verb: "come out", position: player.position, use: () => void (player.hidingPlace = null) };
  const away = ({ position }: Usable): number => distance(player.position, position);
  const nearest = (usables: Usable[]): Usable | undefined => usables.sort((a, b) => away(a) - away(b))[0];
  return (
    nearest(backsAtHand(world)) ??
    nearest(
      doorsAtHand(world).concat(linksAtHand(world.grid, player), lockersAtHand(world), switchesAtHand(world)),
    )
  );
}

export function whyNothingAtHand(world: World): string {
  const { grid, guards, state } = world;
  const guard = guards.find((each) => isBeside(world, each));
  if (guard?.suspended) return "That guard is out cold already.";
  if (guard)
    return guard.state === "chase"
      ? "You cannot knock out a guard in a chase."
      : "Get behind the guard first.";
  const door = grid.doors.find(({ cells }) => cells.some((cell) => isWithin(world, REACH.door, cell)));
  if (!door) return whyNoLink(grid, state.player);
  return isObstructed(door, [state.player])
    ? "Step out of the doorway to close it."
    : "Somebody is in the doorway.";
}

function isWithin({ grid, state: { player } }: World, reach: number, place: Point): boolean {
  return distance(player.position, place) < reach && canTouch(grid, player.position, place);
}

function backsAtHand(world: World): Usable[] {
  return world.guards
    .filter((guard) => canKnockOut(world, guard))
    .map((guard) => ({ verb: "knock out", position: guard.position, use: () => knockOut(world, guard) }));
}

function doorsAtHand(world: World): Usable[] {
  const isNear = (cell: Point): boolean => isWithin(world, REACH.door, cell);
  return world.grid.doors
    .filter((door) => door.cells.some(isNear) && !(door.open && isInUse(world, door)))
    .map((door) => ({
      verb: verbFor(door, world.state.player),
      position: door.cells.find(isNear)!,
      use: () => swingDoor(world, door),
    }));
}

function verbFor(door: Door, player: Player): Verb {
  if (door.open) return "close";
  if (!door.locked) return "open";
  return canOpen(door, walkerOf(player)) ? "unlock" : "locked";
}

function lockersAtHand(world: World): Usable[] {
  const { player } = world.state;
  return world.grid.hidingPlaces
    .filter(({ position }) => isWithin(world, REACH.locker, position))
    .map(({ id, position }) => ({
      verb: "hide",
      position,
      use: () => void Object.assign(player, { position, hidingPlace: id }),
    }));
}

function switchesAtHand(world: World): Usable[] {
  const { grid, state } = world;
  return state.switches
    .filter(({ position }) => isWithin(world, REACH.switch, position))
    .map((lightSwitch) => ({
      verb: isOn(grid, lightSwitch) ? "switch off" : "switch on",
      position: lightSwitch.position,
      use: () => flip(grid, lightSwitch),
    }));
}
