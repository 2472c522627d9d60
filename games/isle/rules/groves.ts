// It takes both of them to restore a grove: only the player can clear thorns, and only the creature can carry water.
import { TICK_SECONDS } from "../../clock.js";
import type { Grove, IsleState } from "../state.js";
import { announce } from "./news.js";
import { isNear } from "./player.js";

export const GROVE = { radius: 1.4, clearSeconds: 3, waterings: 2 };

export function isGreen({ water }: Grove): boolean {
  return water >= GROVE.waterings;
}

export function clearThorns(state: IsleState): void {
  const grove = state.groves.find(
    ({ position, thorns }) => thorns > 0 && isNear(state, position, GROVE.radius),
  );
  if (!grove) return;
  const thorns = Math.max(0, grove.thorns - TICK_SECONDS / GROVE.clearSeconds);
  state.groves = state.groves.map((other) => (other === grove ? { ...grove, thorns } : other));
  if (thorns === 0) announce(state, "cleared", grove.position);
}

export function waterGrove(state: IsleState, id: string | null): void {
  const grove = state.groves.find((grove) => grove.id === id)!;
  state.groves = state.groves.map((other) =>
    other === grove ? { ...grove, water: grove.water + 1 } : other,
  );
  state.metrics.waterings++;
  announce(state, "watered", grove.position);
}
