import { hypot } from "earshot";
import type { StealthInput } from "../../kit/stealth/input.js";
import { moveProwler, type Prowler } from "../../kit/stealth/prowler.js";
import type { World } from "../state.js";
import { makeNoise } from "./noise.js";

const FOOTFALLS = { sneak: null, walk: "creak", run: "footsteps" } as const;
/** With less breath than this, a sprint is heard as panting. From rest, that is after two seconds. */
const SHORT_OF_BREATH = 0.6;
/** The share of their speed that is left to somebody who has run out of breath. */
const STAGGER = 0.6;

export function movePlayer({ grid, state }: World, { move, gait }: StealthInput): void {
  const { player } = state;
  const share = player.isWinded ? STAGGER / Math.max(1, hypot(move.x, move.y)) : 1;
  if (!moveProwler(grid, player, { move: { x: move.x * share, y: move.y * share }, gait })) return;
  const noise = isPanting(player) ? "panting" : FOOTFALLS[player.gait];
  if (noise) makeNoise(state, noise, player.position);
}

export function isPanting({ gait, breath, isWinded }: Prowler): boolean {
  return isWinded || (gait === "run" && breath < SHORT_OF_BREATH);
}
