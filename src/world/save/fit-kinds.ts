// Fits a save's kinds, options and kinds of noise to the definitions that it is restored with.
import { checkObject } from "../../core/checks.js";
import { InputError, quote, within } from "../../core/input-error.js";
import { changesTo, type Options, pickOptions } from "../../core/options.js";
import { allowsOption } from "../../core/saved-parts.js";
import { fitsShape } from "../../core/shape.js";
import { type GivenNoiseKinds, noiseKindOf, resolveNoiseKinds } from "../../sense/noise-kinds.js";
import type { LineOfSight } from "../../sense/sight.js";
import type { Noise } from "../../sense/truth.js";
import { isInside } from "../../space/grid/cells.js";
import { WORLD_NAMING } from "../engine.js";
import type { Definition } from "../kind.js";
import { AGENT_OPTIONS, type AgentOptions, WORLD_OPTIONS, type WorldOptions } from "../options.js";
import { ownOptionsOf } from "../spawn.js";
import { startKind } from "../build.js";
import { functionsOf, outlinesOf, type SavedKind, type SavedOptions } from "./body.js";
import { mapById, type Restoration } from "./restoration.js";

/** Gives the state its kinds and its agents. Returns the ids of the kinds whose agents must all start afresh. */
export function fitKinds(restoration: Restoration, lineOfSight: LineOfSight | undefined): Set<string> {
  const { grid, definitions, saved, state } = restoration;
  for (const kind of saved.kinds) checkGiven(restoration, kind, lineOfSight);
  const savedKinds = mapById(saved.kinds);
  const renewed = new Set<string>();
  state.kinds = [...definitions].map(([id, definition]) => {
    const old = savedKinds.get(id);
    if (!old)
      return within(`kinds.${id}`, () => startKind(grid, id, definition, worldOptionsIn(saved.kinds), []));
    const { common, cause } = fitCommon(restoration, old, definition);
    const change = cause ?? (old.tree !== outlinesOf(definition).tree ? "has another tree" : null);
    if (change) renewed.add(id);
    if (change && (cause || saved.agents.some(({ kind }) => kind === id)))
      restoration.restarted.add(`The kind ${quote(id)} ${change}, so its agents start afresh.`);
    const { options, ...given } = startKind(grid, id, withoutSetUp(definition), {}, []);
    Object.assign(options, keptOptions(restoration, id, definition.options, old.options));
    const { ladderRules, allies, spawned } = old;
    const exits = definition.settings.exits ? given.exits : old.exits.filter((exit) => isInside(grid, exit));
    const barkRules = { ...old.barkRules, ...given.barkRules };
    return { id, options, ladderRules, allies, exits, barkRules, common, spawned };
  });

  const kinds = mapById(state.kinds);
  state.agents = saved.agents.map((agent) => {
    const declared = ownOptionsOf(definitions.get(agent.kind)!);
    const usual = pickOptions({ ...AGENT_OPTIONS, ...declared }, kinds.get(agent.kind)!.options);
    const own = keptOptions(restoration, agent.kind, declared, agent.options);
    return { ...agent, options: { ...usual, ...own } as AgentOptions };
  });
  return renewed;
}

/** Code cannot be saved, so the game must give again all that the agents were running. */
function checkGiven(
  { naming, definitions, saved, restarted }: Restoration,
  { id, functions }: SavedKind,
  lineOfSight: LineOfSight | undefined,
): void {
  const definition = definitions.get(id);
  if (!definition && saved.agents.some(({ kind }) => kind === id)) {
    throw new InputError(
      `This world has agents of the kind ${quote(id)}, which is not among the kinds. ` +
        "Pass it again: restoreWorld(grid, text, { kinds }).",
    );
  }
  if (!definition) return void restarted.add(`The kind ${quote(id)} is gone. It had no agents.`);
  const missing = functions.find((name) => !functionsOf(definition, lineOfSight).includes(name));
  if (!missing) return;
  const remedy =
    naming === WORLD_NAMING
      ? `Give it to the kind ${quote(id)} again${missing === "lineOfSight" ? ", or to restoreWorld" : ""}`
      : `Pass it again: restore${naming.world}(grid, text, { ${missing} })`;
  throw new InputError(`This ${naming.world.toLowerCase()} was saved with a custom ${missing}. ${remedy}.`);
}

/** `cause` is null if the saved state goes on. */
function fitCommon(
  { grid, match, saved }: Restoration,
  { id, common, outline }: SavedKind,
  definition: Definition,
): { common: unknown; cause: string | null } {
  const { setUp, shapes = {} } = definition.spec;
  const starts = saved.agents.flatMap(({ kind, post }) => (kind === id ? post : []));
  const afresh = (): unknown =>
    within(`kinds.${id}`, () => startKind(grid, id, definition, {}, starts).common);
  if (outline !== outlinesOf(definition).outline) return { common: afresh(), cause: "has changed" };
  if (!fitsShape(common, shapes.common ?? "any"))
    return { common: afresh(), cause: "does not fit its saved common state" };
  if (common === undefined && setUp) {
    const made = afresh();
    return { common: made, cause: made === undefined ? null : "has changed" };
  }
  if (match.level === "identical" || (shapes.suitsLevel?.(common, grid) ?? true))
    return { common, cause: null };
  try {
    return { common: afresh(), cause: "was set up again on the patched level" };
  } catch (error) {
    // A crowd's places come from its save, so the game could do nothing about a refusal.
    if (error instanceof InputError) return { common, cause: null };
    throw error;
  }
}

function withoutSetUp(definition: Definition): Definition {
  return { ...definition, spec: { ...definition.spec, setUp: undefined } };
}

/** The saved values that are still declared, and are within their ranges. */
function keptOptions(
  { restarted }: Restoration,
  kind: string,
  declared: Options,
  saved: SavedOptions,
): SavedOptions {
  const kept = Object.entries(changesTo(declared, saved)).filter(([name, value]) => {
    if (allowsOption(declared, name, value)) return true;
    restarted.add(
      `A saved value of the option ${name} is not valid for the kind ${quote(kind)}, and was reset.`,
    );
    return false;
  });
  return Object.fromEntries(kept);
}

/** A world gives its options to its kinds, so those on which the saved kinds agree are taken to be the world's. */
function worldOptionsIn(kinds: readonly SavedKind[]): Partial<WorldOptions> {
  const shared = Object.entries(changesTo(WORLD_OPTIONS, kinds.at(0)?.options ?? {})).filter(
    ([name, value]) =>
      allowsOption(WORLD_OPTIONS, name, value) && kinds.every(({ options }) => options[name] === value),
  );
  return Object.fromEntries(shared);
}

/** Those that are given, to the world or to a kind, are added to the saved ones, and replace any of the same name. */
export function fitNoiseKinds(
  { definitions, state, inbox, restarted }: Restoration,
  given: GivenNoiseKinds = {},
): void {
  checkObject("noiseKinds", given);
  const ofKinds = [...definitions.values()].map(({ settings }) => settings.noiseKinds);
  state.noiseKinds = resolveNoiseKinds(Object.assign({}, state.noiseKinds, given, ...ofKinds));
  const carries = ({ range, kind }: Noise): boolean => {
    if (range !== undefined || noiseKindOf(state.noiseKinds, kind ?? null).range > 0) return true;
    restarted.add("A noise that was waiting to be heard has no range, and was dropped.");
    return false;
  };
  Object.assign(inbox, {
    noises: inbox.noises.filter(({ item }) => carries(item)),
    deferredNoises: inbox.deferredNoises.filter(({ noise }) => carries(noise)),
  });
}
