import { bearing } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { NOISE_KINDS } from "../noises.js";
import type { GalaState, Valuable, World } from "../state.js";

export const ALARMED_WORTH = 2;

export function worthOf(valuables: readonly Valuable[]): number {
  return valuables.reduce((sum, { isAlarmed }) => sum + (isAlarmed ? ALARMED_WORTH : 1), 0);
}

/** One tick's work on a valuable. */
export function lift({ settings, state }: World, valuable: Valuable): void {
  const { player } = state;
  const { progress = 0, wasSeen = false } = player.theft ?? {};
  player.facing = bearing(player.position, valuable.position);
  player.theft = { progress: progress + TICK_SECONDS / settings.liftSeconds, wasSeen };
  if (player.theft.progress >= 1) pocket(state, valuable);
}

export function noteWitnesses({ npcs, state: { player, metrics } }: World): void {
  if (!player.theft || player.theft.wasSeen) return;
  if (npcs.agents.every(({ sees }) => sees.length === 0)) return;
  player.theft = { ...player.theft, wasSeen: true };
  metrics.theftsSeen++;
}

function pocket(state: GalaState, valuable: Valuable): void {
  const { position, isAlarmed } = valuable;
  state.player.theft = null;
  state.valuables = state.valuables.map((other) =>
    other === valuable ? { ...other, isTaken: true } : other,
  );
  state.metrics.haul += worthOf([valuable]);
  if (!isAlarmed) return;
  const { range } = NOISE_KINDS.alarm;
  state.voices = [...state.voices, { kind: "alarm", speaker: null, position, range, tick: state.tick }];
  state.metrics.alarmsRung++;
}
