import type { Point } from "earshot";
import type { StealthInput } from "../../kit/stealth/input.js";
import { createProwler, moveProwler, type Prowler } from "../../kit/stealth/prowler.js";
import type { World } from "../world.js";
import type { Deed } from "./disguise.js";
import { makeOwnNoise } from "./noise.js";

export interface Player extends Prowler {
  pebbles: number;
  keys: readonly string[];
  isDisguised: boolean;
  /** Whether they hold a jewel from under glass, which is too big for a pocket. */
  isLaden: boolean;
  /** The id of the locker that they are in. */
  hidingPlace: string | null;
  /** The last thing that they did that no servant would. */
  deed: { readonly name: Deed; readonly tick: number } | null;
}

const FOOTFALLS = { sneak: null, walk: "footstep", run: "running" } as const;

export function createPlayer(position: Point, pebbles: number): Player {
  return {
    ...createProwler(position),
    pebbles,
    keys: [],
    isDisguised: false,
    isLaden: false,
    hidingPlace: null,
    deed: null,
  };
}

export function movePlayer({ grid, state }: World, input: StealthInput): void {
  const noise = moveProwler(grid, state.player, input) && FOOTFALLS[state.player.gait];
  if (noise) makeOwnNoise(state, noise);
}
