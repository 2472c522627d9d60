import { findById } from "../../core/checks.js";
import { frightFelt } from "../../sense/fear.js";
import { checkNoiseKind, noiseKindOf } from "../../sense/noise-kinds.js";
import { exposure } from "./senses/feel.js";
import type { Squad } from "./squad.js";

/** How much fear a noise of this kind would add if the guard heard it now, for a HUD or a bot. It may pass 1. */
export function frightOf<Data>({ team: { state } }: Squad<Data>, id: string, kind: string): number {
  checkNoiseKind("kind", kind, state.noiseKinds);
  const { fear, isHunting, options, suspended } = findById("guard", state.guards, id);
  const { fright } = noiseKindOf(state.noiseKinds, kind);
  return suspended ? 0 : frightFelt(fear, kind, fright * exposure(options, isHunting), options);
}
