// From markers to agents, for both `squadOf` and `worldOf`.
import { InputError, refuse, within } from "../core/input-error.js";
import { type Options, parseOption, type Settings } from "../core/options.js";
import { addAgent, addAgents, type AgentSpec, type World } from "../world/index.js";
import { placeOf } from "./describe-marker.js";
import { PROPERTIES_BY_ROLE } from "./kinds.js";
import type { Level, Marker } from "./level.js";
import { flagOf, propertyOf } from "./properties.js";
import { plainWord } from "./words.js";

/** The properties of an agent's marker that mean nothing to Earshot. */
export type MarkerData = Record<string, unknown>;

export interface MarkedAgent {
  readonly marker: Marker;
  readonly spec: AgentSpec;
}

/** The values that a marker gives to any of some options. */
export function optionsOn<Declared extends Options>(
  marker: Marker,
  declared: Declared,
): Partial<Settings<Declared>> {
  const given = Object.entries(declared).flatMap(([name, option]) => {
    const value = typeof option.default === "boolean" ? flagOf(marker, name) : propertyOf(marker, name);
    if (value === undefined) return [];
    const isPlain = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    return [[name, parseOption(declared, name, isPlain ? String(value) : refuse(name, "one value", value))]];
  });
  return Object.fromEntries(given);
}

/** A marker's options, and as `data` its other properties, apart from a route's and those that were `read` already. */
export function settingsOn(
  marker: Marker,
  declared: Options,
  read: readonly string[] = [],
): { data: MarkerData } {
  const taken = new Set([...PROPERTIES_BY_ROLE.guard, ...Object.keys(declared), ...read].map(plainWord));
  const data = Object.entries(marker.properties).filter(([name]) => !taken.has(plainWord(name)));
  return { ...optionsOn(marker, declared), data: Object.fromEntries(data) };
}

/**
 * Gives `create` all the agents at once, because a kind's `setUp` goes by where they start. If that is refused, they
 * are added one at a time, so that the error names the marker.
 */
export function populate<Made extends World>(
  level: Level,
  marked: readonly MarkedAgent[],
  others: readonly AgentSpec[],
  create: (agents: readonly AgentSpec[]) => Made,
): Made {
  try {
    return create([...marked.map(({ spec }) => spec), ...others]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const world = create([]);
    for (const { marker, spec } of marked) within(placeOf(level, marker), () => addAgent(world, spec));
    addAgents(world, others);
    throw error;
  }
}
