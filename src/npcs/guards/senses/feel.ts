import type { Sound } from "../../../core/percept.js";
import { percent } from "../../../core/trace.js";
import { frighten, isParalysed, noveltyOf, stepFear } from "../../../sense/fear.js";
import { noiseKindOf } from "../../../sense/noise-kinds.js";
import { emit } from "../../movement/context.js";
import { TICK_SECONDS } from "../../tick.js";
import { isHunting } from "../beliefs/knowledge.js";
import type { GuardContext } from "../context.js";
import type { GuardOptions } from "../options.js";

/** Fear ebbs, and what it has just heard raises it. */
export function feel<Data>(context: GuardContext<Data>, sounds: readonly Sound[]): void {
  const { guard, knowledge, team } = context;
  const { fear, options } = guard;
  const wasParalysed = isParalysed(fear);
  stepFear(fear, TICK_SECONDS, options);
  if (wasParalysed && !isParalysed(fear)) emit(context, "recovered");

  for (const { kind } of sounds) {
    const { fright } = noiseKindOf(team.state.noiseKinds, kind);
    if (kind === null || fright === 0) continue;
    const [couldMove, novelty] = [!isParalysed(fear), noveltyOf(fear, kind)];
    const rise = frighten(fear, kind, fright * exposure(options, isHunting(knowledge)), options);
    context.trace?.({
      stage: "sensed",
      part: "fear",
      label: kind,
      says: `took fright (${kind}), up to ${percent(fear.level)}`,
      values: { rise, novelty, fear: fear.level },
    });
    if (rise > 0) emit(context, "frightened", { kind });
    if (couldMove && isParalysed(fear)) emit(context, "paralysed", { kind });
  }
}

/** The share of a fright that gets past its resolve. */
export function exposure({ resolve }: GuardOptions, isOnTheHunt: boolean): number {
  return isOnTheHunt ? 1 - resolve : 1;
}
