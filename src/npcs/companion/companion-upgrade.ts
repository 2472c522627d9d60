// Opens version 1 of a companion's save, whose clock had one tick for each thought.
import { isSameData } from "../../core/plain-data.js";
import { outlineBehavior } from "../../decide/behavior.js";
import type { Grid } from "../../space/grid/grid.js";
import { type FirstAgent, type FirstSave, upgradeFirstVersion } from "../../world/index.js";
import type { CompanionDefinition } from "./definition.js";
import { TICKS_PER_THOUGHT } from "./options.js";
import type { CompanionMemory, CompanionShown, DeedEvent } from "./state.js";

interface CompanionSave {
  readonly level: string;
  /** The names in its definition, and then a line for each node of its tree, without the indent. */
  readonly outline: readonly string[];
  readonly state: CompanionShown &
    Pick<FirstSave, "options" | "clock"> &
    Pick<FirstAgent, "position" | "facing" | "random" | "behavior"> & {
      readonly events: readonly (DeedEvent & { readonly time: number })[];
    };
}

/** Its path is not kept, because it plans one again on its next thought. */
export function upgradeFirstCompanion(
  grid: Grid,
  { level, outline, state }: CompanionSave,
  { decider }: CompanionDefinition,
): unknown {
  const { options, clock, position, facing, random, behavior, events } = state;
  const { needs, facts, known, goal, plan, progress, candidates } = state;
  const shown = { needs, facts, known, goal, plan, progress, candidates };
  const memory: CompanionMemory = { ...shown, walk: null, gaze: null, approach: null };
  const things = {
    sensed: known.flatMap(({ id, secondsUnseen }) => (secondsUnseen === 0 ? id : [])),
    glimpses: [],
  };
  const agent = { id: "companion", position, facing, random, behavior, memory, things, knowledge: {} };

  const isNode = (line: string): boolean => line.startsWith('node "');
  const tree = outlineBehavior(decider);
  const nodes = tree.split("\n").map((node) => `node "${node.trim()}"`);
  return upgradeFirstVersion(grid, {
    level,
    kind: "companion",
    parts: ["body", "sight"],
    faction: { sharedBelief: true },
    tree: isSameData(nodes, outline.filter(isNode)) ? tree : "",
    outline: outline.filter((line) => !isNode(line)),
    options: { ...options, opensDoors: false, closesDoors: false },
    clock: { ...clock, step: clock.step / TICKS_PER_THOUGHT, tick: clock.tick * TICKS_PER_THOUGHT },
    spawned: 1,
    agents: [{ ...agent, state: goal?.name ?? "wander" }],
    events: events.map((event) => ({ ...event, agent: agent.id })),
  });
}
