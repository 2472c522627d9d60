// How the player looks, and what each guard makes of that.
import { type Onlooker, type Sighting, type Target, tracksOf } from "earshot";
import { toSeconds } from "../../clock.js";
import { GAITS } from "../../kit/stealth/prowler.js";
import type { HuntState, World } from "../world.js";

/** What the game keeps in each guard's `data`. */
export interface Badge {
  readonly isCaptain: boolean;
  readonly keys: readonly string[];
  /** Cells covered since its last footfall. */
  stride: number;
}

export type Deed = "stealing" | "attacking";

export const PLAYER_ID = "player";
/** How suspicious each act is, where an intruder who does nothing is 1. */
const ACTS: Readonly<Record<string, number>> = { carrying: 0.5, running: 1, stealing: 2, attacking: 3 };
/** A deed shows for this long. */
const DEED_SECONDS = 1;

export function suspicion(
  { tags, acts }: Pick<Sighting, "tags" | "acts">,
  { data, isHunting }: Pick<Onlooker<Badge>, "data" | "isHunting">,
): number {
  const belongs = tags.includes("uniform") && !data.isCaptain && !isHunting;
  return Math.max(belongs ? 0 : 1, ...acts.map((act) => ACTS[act]));
}

export function commit({ player, tick }: HuntState, deed: Deed): void {
  player.deed = { name: deed, tick };
}

export function appearanceOf({ player, tick }: HuntState): Required<Omit<Target, "faction" | "radius">> {
  const { position, gait, deed, isDisguised, isLaden, hidingPlace } = player;
  const acts = isLaden ? ["carrying"] : [];
  if (gait === "run") acts.push("running");
  if (deed && toSeconds(tick - deed.tick) < DEED_SECONDS) acts.push(deed.name);
  const tags = isDisguised ? ["uniform"] : [];
  const { visibility, height } = GAITS[gait];
  return { id: PLAYER_ID, position, visibility, height, tags, acts, hidingPlace };
}

/** Whether a guard would take the player for one of the staff just now. */
export function fools({ npcs, state }: World, data: Badge): boolean {
  if (!state.player.isDisguised) return false;
  const isHunting = tracksOf(npcs).some(({ target, isHunted }) => target === PLAYER_ID && isHunted);
  return suspicion(appearanceOf(state), { data, isHunting }) === 0;
}
