import { canOpen, canTouch, distance, type Grid, type Point, setDoor } from "earshot";
import { PLAYER } from "../../kit/placement/territory.js";
import { doorAhead, LOCKED } from "../../kit/stealth/doors.js";
import { moveProwler } from "../../kit/stealth/prowler.js";
import { linksAtHand, type UsableAs, useOrRefuse, whyNoLink } from "../../kit/stealth/usable.js";
import { refuse } from "../../refusal.js";
import { type GalaInput, NO_INPUT } from "../input.js";
import type { Valuable, World } from "../state.js";
import { lift } from "./theft.js";

export type Usable = UsableAs<"lift" | "climb" | "crawl">;

/** In cells. A stand can be reached from any of the eight cells round it. */
const REACH = 1.5;

export function canReach(grid: Grid, from: Point, { position }: Valuable): boolean {
  return distance(from, position) < REACH && canTouch(grid, from, position);
}

/** What the button would do. */
export function atHand(world: World): Usable | undefined {
  const { grid, state } = world;
  const valuable = state.valuables.find(
    (each) => !each.isTaken && canReach(grid, state.player.position, each),
  );
  if (!valuable) return linksAtHand(grid, state.player).at(0);
  return { verb: "lift", position: valuable.position, use: () => lift(world, valuable) };
}

/** A theft takes both hands and holds the player still. Letting go loses all its progress. */
export function stepPlayer(world: World, input: GalaInput): void {
  const { state } = world;
  const { player } = state;
  const used = input.use ? atHand(world) : undefined;
  const isLifting = used?.verb === "lift";
  if (player.theft && !isLifting) {
    player.theft = null;
    refuse(state, "You let go too soon. Keep holding.");
  }
  if (isLifting || (input.use && !player.isUsing)) useOrRefuse(state, used, () => whyNothingAtHand(world));
  player.isUsing = input.use;

  const walk = isLifting ? NO_INPUT : input;
  moveProwler(world.grid, player, walk);
  pushDoor(world, walk.move);
}

function whyNothingAtHand({ grid, state: { player, valuables } }: World): string {
  const isAtStand = valuables.some((each) => canReach(grid, player.position, each));
  return isAtStand ? "You have emptied this stand already." : whyNoLink(grid, player);
}

function pushDoor(world: World, move: Point): void {
  const door = doorAhead(world, move);
  if (!door || door.open) return;
  if (canOpen(door, PLAYER)) setDoor(world.grid, door.id, { open: true });
  else refuse(world.state, LOCKED);
}
