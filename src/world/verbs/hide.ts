// Getting into a hiding place. One who is inside is sensed as a hidden target is, and takes up no room.
import { findById } from "../../core/checks.js";
import type { Status } from "../../decide/behavior.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { trusts } from "../factions.js";
import { walkTo } from "../movement/walk-to.js";
import { emit } from "./act.js";

/** It gets in from this many cells beyond its radius. */
const REACH = 0.3;

/**
 * Walks to a hiding place and gets in. Call it on every tick until it is no longer "running". It fails if it cannot get
 * there, or finds somebody inside. It then stays in until it walks anywhere, or `leaveHidingPlace` is called.
 */
export function hideIn(given: AgentContext, id: string, speed = given.agent.options.speed): Status {
  const context = inside(given);
  const { agent, engine } = context;
  const { position } = findById("hiding place", engine.grid.hidingPlaces, id);
  if (agent.hidingPlace === id) return "success";
  const status = walkTo(context, position, { speed, within: agent.options.radius + REACH });
  if (status !== "success") return status;
  if (isOccupied(context, id)) return "failure";
  Object.assign(agent, { hidingPlace: id, path: null });
  engine.active = null;
  emit(context, "hid", { hidingPlace: id, position });
  return "success";
}

/** This is the truth, which it finds out only by opening the place. */
function isOccupied({ engine }: Context, id: string): boolean {
  return [...engine.state.agents, ...engine.scene.targets].some(({ hidingPlace }) => hidingPlace === id);
}

/** Whether an agent whom it does not trust has opened the hiding place that it is in. */
export function isFound(context: AgentContext): boolean {
  const { agent, engine, archetype } = inside(context);
  return (
    agent.hidingPlace !== null &&
    engine.state.agents.some(
      ({ lookingInto, faction }) => lookingInto === agent.hidingPlace && !trusts(archetype.faction, faction),
    )
  );
}
