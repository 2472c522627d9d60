import { huntUntil, searchEnd, tracksOfAnyone } from "../beliefs/knowledge.js";
import { type AgentContext, inside } from "../context.js";

/**
 * Whether hearing has made it sure that somebody is there: its meter is full, and the last sound that it placed was of
 * one of these kinds and came within `seconds`. If so, it hunts whoever made the sound.
 */
export function huntByEar(given: AgentContext, noises: readonly string[], seconds: number): boolean {
  const context = inside(given);
  const { agent, knowledge, time } = context;
  const { pondered, unease } = agent;
  if (unease.level < 1 || !pondered || pondered.isIgnored || time - pondered.at > seconds) return false;
  const { kind, at } = pondered;
  const track = tracksOfAnyone(knowledge).at(0);
  if (!track || kind === null || !noises.includes(kind)) return false;
  huntUntil(track, searchEnd(context, true) - (time - at), kind, true);
  return true;
}
