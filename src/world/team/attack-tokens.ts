// Only so many attack one target at once. An agent counts its team-mates by radio, and other allies by seeing them.
import { checkText } from "../../core/checks.js";
import { isUnbroken } from "../../core/stepper.js";
import { type Behavior, checkBehavior } from "../../decide/behavior.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { inView } from "../verbs/colleagues.js";

const ATTACKS = new WeakSet<object>();

/**
 * Marks a branch as an attack, and returns it. `shoot`, `charge` and `attackByEar` are marked already. In a world that
 * declares no factions, a kind with an attack in its tree hunts the monster, and a kind with none fears it.
 */
export function asAttack<Of>(branch: Behavior<Of>): Behavior<Of> {
  checkBehavior("The branch", branch);
  ATTACKS.add(branch);
  return branch;
}

export function hasAttack<Of>(tree: Behavior<Of>): boolean {
  return ATTACKS.has(tree) || tree.children.some(hasAttack);
}

/**
 * Asks for an attack token, and returns whether the agent may attack this target in this tick. At most `attackers`
 * agents hold a token for one target.
 *
 * Call it on every tick of your own attack, and do not start while it returns false. An agent keeps its token for as
 * long as it asks on every tick. It counts the attackers who share its belief, and any others that it can see.
 */
export function claimAttack(given: AgentContext, target: string): boolean {
  const context = inside(given);
  const { agent, knowledge, engine, archetype, time } = context;
  checkText("target", target);
  const isAttacking = ({ agent: { attack } }: Context): boolean =>
    attack !== null && attack.target === target && isUnbroken(attack.lastAt, time);
  if (!isAttacking(context)) {
    const mates = engine.contexts.filter((other) => other.knowledge === knowledge && isAttacking(other));
    const { attackers } = archetype.kind.options;
    if (mates.length >= attackers) return false;
    const others = inView(context, (other) => other.knowledge !== knowledge && isAttacking(other));
    if (mates.length + others.length >= attackers) return false;
  }
  agent.attack = { target, lastAt: time };
  return true;
}
