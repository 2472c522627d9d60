// Changing options while a world runs.
import { findById } from "../core/checks.js";
import { changesTo, type Options, resolveOptions, type Settings } from "../core/options.js";
import { engineOf } from "../core/stepper.js";
import {
  checkTunedValues,
  nameForAgent,
  splitTunedName,
  type TunedValues,
  type Tuning,
} from "../core/tuning.js";
import { contextById, type Engine, idleEngine } from "./engine.js";
import { type AgentOptions, FIXED_OPTIONS, type KindOptions, optionsWithout } from "./options.js";
import { carryTorch } from "./senses/torch.js";
import { ownOptionsOf } from "./spawn.js";
import type { KindState } from "./state.js";
import type { Kinds, TypesOf, World } from "./world.js";

type Changes<Of extends Kinds, Id extends keyof Of> = Partial<AgentOptions & TypesOf<Of[Id]>["options"]>;
type LiveKindOptions = Omit<KindOptions, (typeof FIXED_OPTIONS)[number]>;

/** Changes options for one agent. */
export function tuneAgent<Of extends Kinds>(
  world: World<Of>,
  id: string,
  changes: Changes<Of, keyof Of>,
): void {
  const context = contextById(idleEngine(world, "tuneAgent"), id);
  const { agent, archetype } = context;
  Object.assign(agent.options, resolveOptions(ownOptionsOf(archetype.definition), changes, agent.options));
  carryTorch(context);
}

/** Changes options for a kind and all its agents, whatever each had of its own. Returns the kind's, as they then are. */
export function tuneKind<Of extends Kinds, Id extends keyof Of & string>(
  world: World<Of>,
  id: Id,
  changes: Changes<Of, Id> & Partial<LiveKindOptions> = {},
): Settings<Options> {
  const engine = idleEngine(world, "tuneKind");
  const kind = findById("kind", engine.state.kinds, id);
  const declared = liveOptionsOf(engine, kind);
  const tuned = resolveOptions(declared, changes, kind.options);
  const checked = changesTo(declared, changes);
  if (Object.keys(checked).length === 0) return tuned;
  Object.assign(kind.options, checked);
  const own = changesTo(ownOptionsOf(engine.definitions.get(id)!), checked);
  for (const agent of engine.state.agents) if (agent.kind === id) Object.assign(agent.options, own);
  engine.contexts.forEach(carryTorch);
  engine.models.delete(id);
  return tuned;
}

/** The values of a kind's options. The object stays the same, and shows what tuning does. */
export function optionsOfKind(world: World, id: string): KindOptions & AgentOptions {
  return findById("kind", engineOf<Engine>("World", world, "optionsOfKind").state.kinds, id).options;
}

/**
 * Returns the options of every kind for the inspector's sliders, and a `tune` function that changes them. An option is
 * named as in "guard.speed" for a kind, or "guard.speed@ada" for one agent.
 */
export function tuningOf(world: World): Required<Omit<Tuning, "tune">> & {
  /** Applies any changes, and returns every value as it then is. */
  readonly tune: (changes?: Partial<TunedValues>) => TunedValues;
} {
  const engine = engineOf<Engine>("World", world, "tuningOf");
  const { state, definitions, byId } = engine;
  const prefixed = <Value>(
    valuesOf: (kind: KindState) => Readonly<Record<string, Value>>,
  ): Record<string, Value> =>
    Object.fromEntries(
      state.kinds.flatMap((kind) =>
        Object.entries(valuesOf(kind)).map(([name, value]) => [`${kind.id}.${name}`, value]),
      ),
    );
  const options = prefixed((kind) => liveOptionsOf(engine, kind));
  const ownOptions = (agent: string): string[] => {
    const kind = byId.get(agent)?.agent.kind;
    if (kind === undefined) return [];
    const names = Object.keys(ownOptionsOf(definitions.get(kind)!)).map((name) => `${kind}.${name}`);
    return names.filter((name) => Object.hasOwn(options, name));
  };
  const tune = (changes: Partial<TunedValues> = {}): TunedValues => {
    checkTunedValues({ options, ownOptionsOf: ownOptions }, changes);
    const ofKinds = prefixed((kind) => {
      const names = Object.keys(liveOptionsOf(engine, kind));
      return tuneKind(
        world,
        kind.id,
        Object.fromEntries(names.map((name) => [name, changes[`${kind.id}.${name}`]])),
      );
    });
    for (const [name, value] of Object.entries(changes)) {
      const { option, agent } = splitTunedName(name);
      if (agent !== null) tuneAgent(world, agent, { [option.slice(option.lastIndexOf(".") + 1)]: value });
    }
    return { ...ofKinds, ...overridesIn(engine) };
  };
  return { options, tune, ownOptionsOf: ownOptions, fixed: prefixed((kind) => fixedValuesOf(engine, kind)) };
}

/** Each value in which an agent differs from its kind. */
function overridesIn({ contexts }: Engine): TunedValues {
  const overrides: Record<string, TunedValues[string]> = {};
  for (const { agent, archetype } of contexts) {
    const usual: TunedValues = archetype.kind.options;
    for (const [name, value] of Object.entries(agent.options))
      if (value !== usual[name] && Object.hasOwn(archetype.definition.options, name))
        overrides[nameForAgent(`${agent.kind}.${name}`, agent.id)] = value;
  }
  return overrides;
}

function fixedValuesOf({ definitions }: Engine, { id, options }: KindState): TunedValues {
  const declared = definitions.get(id)!.options;
  const names = FIXED_OPTIONS.filter((name) => name in declared && options[name] !== declared[name].default);
  return Object.fromEntries(names.map((name) => [name, options[name]]));
}

function liveOptionsOf({ definitions }: Engine, { id }: KindState): Options {
  return optionsWithout(definitions.get(id)!.options, FIXED_OPTIONS);
}
