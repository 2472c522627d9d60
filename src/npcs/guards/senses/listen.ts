import type { Sound } from "../../../core/percept.js";
import { raiseMeter } from "../../../sense/awareness.js";
import { hearNoise, tuneOutAllies } from "../../../sense/hearing.js";
import { noiseKindOf } from "../../../sense/noise-kinds.js";
import type { Noise } from "../../../sense/truth.js";
import { emit } from "../../movement/context.js";
import { searchEnd } from "../beliefs/believe.js";
import type { GuardContext } from "../context.js";
import { mishear } from "../skill.js";
import type { TeamState } from "../state.js";

/** The noises that any of the guards might heed. */
export function strangeNoises({ allies, guards, noiseKinds }: TeamState, noises: readonly Noise[]): Noise[] {
  const isAlly = (source: string): boolean =>
    allies.includes(source) || guards.some(({ id }) => id === source);
  return tuneOutAllies(noises, isAlly, noiseKinds);
}

/** All that reaches its ears. Those of a kind that has any alarm also put it on edge. */
export function listen<Data>(context: GuardContext<Data>, noises: readonly Noise[]): Sound[] {
  if (noises.length === 0) return [];
  const { grid, guard, team, trace } = context;
  const { noiseKinds, options } = team.state;
  const ear = { id: guard.id, position: guard.position, trace };
  const sounds: Sound[] = [];
  for (const noise of noises) {
    const sound = hearNoise(grid, ear, noise, options, noiseKinds);
    if (sound) sounds.push(heed(context, sound, noise));
  }
  return sounds;
}

function heed<Data>(context: GuardContext<Data>, heard: Sound, { source }: Noise): Sound {
  const { guard, team, time } = context;
  const { kind, place } = heard;
  const { alarm } = noiseKindOf(team.state.noiseKinds, kind);
  if (alarm === 0) return heard;
  const direction = place ? heard.direction : mishear(guard, heard.direction);
  raiseMeter(guard.unease, alarm, guard.options);
  guard.heardAt = time;
  emit(context, "heard", kind === null ? { direction } : { direction, kind });
  const sound = { ...heard, direction };
  team.noteCause(guard, { position: guard.position, sound, source, endsAt: searchEnd(context, alarm === 1) });
  return sound;
}
