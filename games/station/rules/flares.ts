import { canSee, distance, driveOff, type Point } from "earshot";
import { toSeconds } from "../../clock.js";
import { FLIGHT_SECONDS, hasLanded, landingOf } from "../../kit/stealth/pebble.js";
import { clearRefusal, refuse } from "../../refusal.js";
import type { World } from "../state.js";
import { makeNoise } from "./noise.js";

/** A flare burns for so many `seconds`. The monster will not stay within so many `cells` of one that it can see. */
export const FLARE = { seconds: 4, cells: 4.5, fleeSeconds: 3 };

export function throwFlare({ grid, state }: World, aim: Point): void {
  const { player, tick } = state;
  if (player.flares === 0) return refuse(state, "You have no flares left.");
  clearRefusal(state);
  player.flares--;
  state.metrics.flaresThrown++;
  state.flares = [
    ...state.flares,
    { from: player.position, to: landingOf(grid, player.position, aim), tick },
  ];
}

export function burnFlares({ grid, npcs, state }: World): void {
  if (state.flares.length === 0) return;
  state.flares = state.flares.filter(
    ({ tick }) => toSeconds(state.tick - tick) < FLIGHT_SECONDS + FLARE.seconds,
  );
  for (const flare of state.flares.filter((each) => hasLanded(each, state.tick))) {
    if (!hasLanded(flare, state.tick - 1)) makeNoise(state, "flare", flare.to);
    for (const { id, kind, position } of npcs.agents)
      if (
        kind === "monster" &&
        distance(position, flare.to) < FLARE.cells &&
        canSee(grid, position, flare.to)
      )
        driveOff(npcs, id, { from: flare.to, seconds: FLARE.fleeSeconds });
  }
}
