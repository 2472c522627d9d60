// What the steps of restoring a world share.
import type { Grid } from "../../space/grid/grid.js";
import type { LevelMatch } from "../../space/grid/level-stamp.js";
import type { Naming } from "../engine.js";
import type { Definition } from "../kind.js";
import type { AgentState, Inbox, Knowledge, WorldState } from "../state.js";
import type { SavedState, Writable } from "./body.js";

export interface Restoration {
  readonly naming: Naming;
  readonly grid: Grid;
  readonly match: LevelMatch;
  readonly definitions: ReadonlyMap<string, Definition>;
  /** As it was read. It has the shape that a save must have, and `state` is made from its parts. */
  readonly saved: SavedState;
  readonly state: Writable<Omit<WorldState, "agents">> & { agents: Writable<AgentState>[] };
  readonly inbox: Inbox;
  /** The agents whose memory has been made afresh, which is done at most once. */
  readonly refreshed: Set<AgentState>;
  /** A sentence for each cause. One that applies to many agents is therefore said once. */
  readonly restarted: Set<string>;
}

export function allKnowledge({ state }: Restoration): Knowledge[] {
  return [...state.factions, ...state.agents].flatMap(({ knowledge }) => knowledge ?? []);
}

export function mapById<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}
