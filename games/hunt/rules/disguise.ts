// How the player looks, and what each guard makes of that.
import { type Target, tracksOf } from "earshot";
import { toSeconds } from "../../clock.js";
import { GAITS } from "../../kit/stealth/prowler.js";
import { type Badge, suspicion } from "../npcs.js";
import type { Deed, HuntState, World } from "../state.js";

export const PLAYER_ID = "player";
/** A deed shows for this long. */
const DEED_SECONDS = 1;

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
