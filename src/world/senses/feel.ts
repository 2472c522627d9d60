import { checkNumber, checkText } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import type { Sound } from "../../core/percept.js";
import { engineOf, TICK_SECONDS } from "../../core/stepper.js";
import { percent } from "../../core/trace.js";
import { frighten, frightFelt, isParalysed, noveltyOf, stepFear } from "../../sense/fear.js";
import { checkNoiseKind, noiseKindOf } from "../../sense/noise-kinds.js";
import { updateAgentView } from "../agent-view.js";
import { isHunting } from "../beliefs/knowledge.js";
import type { Context } from "../context.js";
import { beginTurn, contextById, type Engine, idleEngine } from "../engine.js";
import type { AgentOptions } from "../options.js";
import { emit } from "../verbs/act.js";
import type { World } from "../world.js";

/** Fear ebbs, and what it has just heard raises it. */
export function feel(context: Context, sounds: readonly Sound[]): void {
  const { agent, engine, archetype } = context;
  if (!archetype.has.fear) return;
  const { fear, options } = agent;
  const wasParalysed = isParalysed(fear);
  stepFear(fear, TICK_SECONDS, options);
  if (wasParalysed && !isParalysed(fear)) emit(context, "recovered");

  for (const { kind } of sounds) {
    const { fright } = noiseKindOf(engine.state.noiseKinds, kind);
    if (kind !== null && fright > 0) takeFright(context, kind, fright);
  }
}

/** Frightens an agent by something that is no noise, such as a wound. Repeats of one `kind` wear off, as a noise's do. */
export function frightenAgent(world: World, id: string, kind: string, fright: number): void {
  const context = beginTurn(contextById(idleEngine(world, "frightenAgent"), id), world.onTrace);
  checkText("kind", kind);
  checkNumber("fright", fright, 0);
  if (!context.archetype.has.fear)
    throw new InputError(`${quote(id)} cannot be frightened. Add "fear" to the parts of its kind.`);
  if (!context.agent.suspended) takeFright(context, kind, fright);
  updateAgentView(context);
}

function takeFright(context: Context, kind: string, fright: number): void {
  const {
    agent: { fear, options },
    knowledge,
  } = context;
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

/** How much fear a noise of this kind would add if the agent heard it now, for a HUD or a bot. It may pass 1. */
export function frightOf(world: World, id: string, kind: string): number {
  const engine = engineOf<Engine>("World", world, "frightOf");
  const { noiseKinds } = engine.state;
  checkNoiseKind("kind", kind, noiseKinds);
  const { agent, archetype } = contextById(engine, id);
  const { fear, isHunting, options, suspended } = agent;
  const { fright } = noiseKindOf(noiseKinds, kind);
  return suspended || !archetype.has.fear
    ? 0
    : frightFelt(fear, kind, fright * exposure(options, isHunting), options);
}

/** The share of a fright that gets past its resolve. */
function exposure({ resolve }: AgentOptions, isOnTheHunt: boolean): number {
  return isOnTheHunt ? 1 - resolve : 1;
}
