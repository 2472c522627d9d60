import type { Point } from "earshot";
import type { StealthInput } from "../../kit/stealth/input.js";
import { createProwler, moveProwler } from "../../kit/stealth/prowler.js";
import type { Player, World } from "../state.js";
import { makeOwnNoise } from "./noise.js";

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
