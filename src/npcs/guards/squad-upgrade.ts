// Opens version 1 of a squad's save.
import type { Behavior } from "../../decide/behavior.js";
import type { Grid } from "../../space/grid/grid.js";
import {
  type AgentContext,
  type FirstAgent,
  type FirstSave,
  upgradeFirstVersion,
} from "../../world/index.js";
import { upgradeTree } from "./tree-upgrade.js";

interface SquadSave extends Pick<FirstSave, "level" | "functions" | "tree" | "inbox"> {
  readonly squad: Omit<FirstSave, "events"> & {
    readonly guardOptions: FirstSave["options"];
    readonly guards: readonly FirstAgent[];
    readonly hired: number;
    readonly events: readonly { readonly type: string; readonly guard: string; readonly time: number }[];
  };
}

export function upgradeFirstSquad(
  grid: Grid,
  { level, functions, tree, squad, inbox }: SquadSave,
  todaysTree: Behavior<AgentContext>,
): unknown {
  const sharedBelief = squad.options.sharedBelief === true;
  return upgradeFirstVersion(grid, {
    ...squad,
    level,
    functions,
    ...upgradeTree(todaysTree, { tree, agents: squad.guards }),
    inbox,
    kind: "guard",
    parts: ["body", "sight", "hearing", "awareness", "belief", "fear", "ladder"],
    faction: { hunts: ["player"], sharedBelief },
    options: { ...squad.guardOptions, ...squad.options },
    spawned: squad.hired,
    knowledge: sharedBelief ? squad.knowledge : null,
    events: squad.events.map(({ guard, ...event }) => ({ ...event, agent: guard })),
  });
}
