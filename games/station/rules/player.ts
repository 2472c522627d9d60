import { canTouch, distance, type Point, type Target } from "earshot";
import { toSeconds } from "../../clock.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { GAITS, moveProwler } from "../../kit/stealth/prowler.js";
import { linksAtHand, type UsableAs, whyNoLink } from "../../kit/stealth/usable.js";
import { PLAYER_ID } from "../names.js";
import type { StationState, World } from "../state.js";
import { makeNoise } from "./noise.js";

export type Usable = UsableAs<"hide" | "come out" | "climb" | "crawl">;

const FOOTFALLS = { sneak: null, walk: "footstep", run: "running" } as const;
/** A locker is got into from this many cells away. */
const LOCKER_REACH = 1;
/** After a wound, they can take no other for this many seconds. */
const GRACE_SECONDS = 1.5;

export function movePlayer({ grid, state }: World, input: StealthInput): void {
  const { player } = state;
  const noise = moveProwler(grid, player, input) && FOOTFALLS[player.gait];
  if (noise) makeNoise(state, noise, player.position, PLAYER_ID);
}

export function targetOf({ player: { position, gait, hidingPlace } }: StationState): Target {
  return { id: PLAYER_ID, position, hidingPlace, visibility: GAITS[gait].visibility };
}

/** What the use button would do. A locker that somebody else is in will not open. */
export function atHand(world: World): Usable | undefined {
  const { grid, npcs, state } = world;
  const { player } = state;
  if (player.hidingPlace !== null)
    return { verb: "come out", position: player.position, use: () => void (player.hidingPlace = null) };
  const locker = grid.hidingPlaces.find(
    ({ id, position }) =>
      isAtLocker(world, position) && !npcs.agents.some(({ hidingPlace }) => hidingPlace === id),
  );
  const [vent] = linksAtHand(grid, player);
  if (vent) return { ...vent, use: () => (vent.use(), makeNoise(state, "vent", player.position, PLAYER_ID)) };
  return (
    locker && {
      verb: "hide",
      position: locker.position,
      use: () => void Object.assign(player, { position: locker.position, hidingPlace: locker.id }),
    }
  );
}

/** The player can feel that a locker is held, but not by whom. */
export function whyNothingAtHand(world: World): string {
  const { grid, state } = world;
  const isOccupied = grid.hidingPlaces.some(({ position }) => isAtLocker(world, position));
  return isOccupied ? "Somebody is holding this locker shut." : whyNoLink(grid, state.player);
}

function isAtLocker({ grid, state: { player } }: World, locker: Point): boolean {
  return distance(player.position, locker) < LOCKER_REACH && canTouch(grid, player.position, locker);
}

/** A wound drags them out of any locker, and gives them their breath back. */
export function wound({ settings, state }: World): void {
  const { player, tick } = state;
  if (player.hurtAt !== null && toSeconds(tick - player.hurtAt) < GRACE_SECONDS) return;
  Object.assign(player, { hurtAt: tick, hidingPlace: null, work: 0, breath: 1, isWinded: false });
  if (!settings.harmless) player.health--;
  state.metrics.wounds++;
}
