import type { Sound } from "../../../core/percept.js";
import { raiseMeter } from "../../../sense/awareness.js";
import { hearNoises, tuneOutAllies } from "../../../sense/hearing.js";
import { noiseKindOf } from "../../../sense/noise-kinds.js";
import type { Noise } from "../../../sense/truth.js";
import { emit } from "../../movement/context.js";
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
  return hearNoises(grid, ear, noises, options, noiseKinds).map((sound) => {
    const { kind, place } = sound;
    const { alarm } = noiseKindOf(noiseKinds, kind);
    if (alarm === 0) return sound;
    const direction = place ? sound.direction : mishear(guard, sound.direction);
    raiseMeter(guard.unease, alarm, guard.options);
    guard.heardAt = context.time;
    emit(context, "heard", kind === null ? { direction } : { direction, kind });
    return { ...sound, direction };
  });
}
