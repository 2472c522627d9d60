// An agent's torch is a lamp of the real grid, so it lights what everybody sees. No memory of the level has it.
import { putTorch } from "../../space/grid/grid-changes.js";
import type { Context } from "../context.js";

/** Brings an agent's torch to where the agent is. One who is suspended or hiding has none. */
export function carryTorch(context: Context): void {
  const { agent, engine } = context;
  const radius = agent.suspended || agent.hidingPlace ? 0 : agent.options.torch;
  if (radius === 0 && !context.hasTorch) return;
  context.hasTorch = radius > 0;
  putTorch(engine.grid, agent.id, agent.position, radius);
}
