// Decides which agents go on with their saved tree and memory, and starts the others afresh.
import { InputError, quote } from "../../core/input-error.js";
import { copyData } from "../../core/plain-data.js";
import { createRandom, randomIndex } from "../../core/random.js";
import { fitsShape, isRecord } from "../../core/shape.js";
import { createBehaviorState } from "../../decide/behavior.js";
import { fitBehaviorState } from "../../decide/fit-state.js";
import type { AgentState } from "../state.js";
import { restingState, statesOf } from "../verbs/act.js";
import type { Writable } from "./body.js";
import { mapById, type Restoration } from "./restoration.js";

/** `renewed` are the ids of the kinds that have changed. The trees of the `outdated` refer to something that is gone. */
export function fitAgents(
  restoration: Restoration,
  renewed: ReadonlySet<string>,
  outdated: readonly AgentState[],
): void {
  const { definitions, saved, state, restarted } = restoration;
  const [kinds, factions] = [mapById(saved.kinds), mapById(state.factions)];
  const stopped = new Set(outdated);
  for (const agent of state.agents) {
    const { tree, spec } = definitions.get(agent.kind)!;
    const heeded = (agent.knowledge ?? factions.get(agent.faction)!.knowledge!).ladders.map(
      ({ faction }) => faction,
    );
    const misfit = (what: string): void => {
      restarted.add(`Agents of the kind ${quote(agent.kind)} whose saved ${what} does not fit start afresh.`);
    };
    const isRenewed = renewed.has(agent.kind);
    if (
      isRenewed ||
      !hasShape(restoration, agent) ||
      spec.shapes?.canResume?.(agent.memory, heeded) === false
    ) {
      if (!isRenewed) misfit("memory");
      renewMemory(restoration, agent);
      stopped.add(agent);
    } else if (!fitBehaviorState(tree, kinds.get(agent.kind)!.tree, agent.behavior)) {
      misfit("behaviour");
      stopped.add(agent);
    }
  }
  for (const agent of stopped) restartTree(restoration, agent);
}

/** Its partner's tree starts afresh too, because either may have been acting for the other. */
export function restartTree(restoration: Restoration, agent: Writable<AgentState>): void {
  const { definitions, state } = restoration;
  const definition = definitions.get(agent.kind)!;
  const partner = agent.partner === null ? undefined : state.agents.find(({ id }) => id === agent.partner);
  // Nothing was aborted, so the kind must clear what its actions had under way.
  if (definition.spec.carryOver) renewMemory(restoration, agent);
  agent.behavior = createBehaviorState(definition.tree, randomIndex(agent.random, 1 << 30));
  agent.claim = agent.partner = agent.path = agent.opening = agent.action = null;
  if (!agent.suspended && !statesOf(definition.tree).includes(agent.state))
    agent.state = restingState(definition);
  if (partner?.partner === agent.id) restartTree(restoration, partner);
}

function hasShape(restoration: Restoration, agent: AgentState, memory = agent.memory): boolean {
  const shape = restoration.definitions.get(agent.kind)!.spec.shapes?.memory;
  if (shape !== undefined) return fitsShape(memory, shape);
  const fresh = newMemory(restoration, agent)?.memory;
  if (!isRecord(fresh)) return fresh === undefined || memory !== undefined;
  return isRecord(memory) && Object.keys(fresh).every((field) => field in memory);
}

function renewMemory(restoration: Restoration, agent: AgentState): void {
  if (restoration.refreshed.has(agent)) return;
  restoration.refreshed.add(agent);
  const { spec } = restoration.definitions.get(agent.kind)!;
  const made = newMemory(restoration, agent);
  if (!made && hasShape(restoration, agent)) return;
  if (!made) {
    throw new InputError(
      `The saved memory of ${quote(agent.id)} does not fit the kind ${quote(agent.kind)}, and memory() refuses to ` +
        "make another without the agent's description. Give each of the kind's fields a default.",
    );
  }
  const fresh = made.memory;
  // A field that a patch has added is filled in, so that `carryOver` can keep the others.
  const old = isRecord(fresh) && isRecord(agent.memory) ? { ...fresh, ...agent.memory } : agent.memory;
  const memory = spec.carryOver && hasShape(restoration, agent, old) ? spec.carryOver(old, fresh) : fresh;
  agent.memory = copyData(memory, `The memory of ${quote(agent.id)}`);
}

/**
 * What `memory` makes for this agent, or null if it throws. A description is not saved, so each of the kind's `fields`
 * is taken from the saved memory's field of that name. If those are refused, it is given none.
 */
function newMemory({ definitions, state }: Restoration, agent: AgentState): { memory: unknown } | null {
  const { name, spec } = definitions.get(agent.kind)!;
  const { id, kind, faction, post, memory } = agent;
  const { common } = state.kinds.find((each) => each.id === kind)!;
  const remembered = Object.entries(isRecord(memory) ? memory : {}).filter(([key]) =>
    spec.fields?.includes(key),
  );
  for (const fields of [remembered, []]) {
    const description = { id, kind, faction, ...post, ...Object.fromEntries(fields) };
    const random = createRandom(state.seed, `${name} ${id}`);
    try {
      return {
        memory: spec.memory?.({ name: id, position: post.position, spec: description, random, common }),
      };
    } catch {
      continue;
    }
  }
  return null;
}
