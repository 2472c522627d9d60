import type { Sound } from "../../../core/percept.js";
import { raiseMeter } from "../../../sense/awareness.js";
import { hearNoises } from "../../../sense/hearing.js";
import { noiseKindOf } from "../../../sense/noise-kinds.js";
import type { Noise } from "../../../sense/truth.js";
import { emit } from "../../movement/context.js";
import type { GuardContext } from "../context.js";
import { mishear } from "../skill.js";

/** All that reaches its ears. Those of a kind that has any alarm also put it on edge. */
export function listen<Data>(context: GuardContext<Data>, noises: readonly Noise[]): Sound[] {
  if (noises.length === 0) return [];
  const { grid, guard, team, trace } = context;
  const { allies, guards, noiseKinds, options } = team.state;
  const isAlly = (id: string): boolean => allies.includes(id) || guards.some((other) => other.id === id);
  const ignores = (source: string, kind: string | null): boolean =>
    source === guard.id || (isAlly(source) && noiseKindOf(noiseKinds, kind).alarm < 1);

  return hearNoises(grid, { position: guard.position, ignores, trace }, noises, options, noiseKinds).map(
    (sound) => {
      const { kind, place } = sound;
      const { alarm } = noiseKindOf(noiseKinds, kind);
      if (alarm === 0) return sound;
      const direction = place ? sound.direction : mishear(guard, sound.direction);
      raiseMeter(guard.unease, alarm, guard.options);
      guard.heardAt = context.time;
      emit(context, "heard", kind === null ? { direction } : { direction, kind });
      return { ...sound, direction };
    },
  );
}
