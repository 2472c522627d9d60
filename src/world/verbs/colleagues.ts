// What an agent may know of other agents: team-mates tell it by radio, and other allies have to be in view.
import { InputError, quote } from "../../core/input-error.js";
import { distance, type Point } from "../../core/point.js";
import { clarityAt, createEye, type Eye } from "../../sense/sight.js";
import { pointOn } from "../../space/grid/cells.js";
import { type AgentContext, type Ally, type Context, inside, type Peer, type TeamMate } from "../context.js";
import { trusts } from "../factions.js";
import type { AgentState, Claim } from "../state.js";

/** The other active agents who share its belief. Each one's `claim` and `path` say where it is going. */
export function teamMates(context: AgentContext): TeamMate[] {
  return matesOf(inside(context));
}

/** How many share its belief, itself included. */
export function teamSize(context: AgentContext): number {
  const own = inside(context);
  return own.engine.active && !own.agent.suspended ? own.budget.members.length : matesOf(own).length + 1;
}

export function matesOf({ agent, engine }: Context): AgentState[] {
  if (agent.knowledge) return [];
  return engine.state.agents.filter(
    (other) => !other.knowledge && other.faction === agent.faction && other !== agent && !other.suspended,
  );
}

/** Returns the `count` nearest agents who share this agent's belief, nearest first. */
export function nearestTeamMates(context: AgentContext, count: number): TeamMate[] {
  const nearest: TeamMate[] = [];
  const gaps: number[] = [];
  for (const mate of teamMates(context)) {
    const gap = distance(mate.position, context.agent.position);
    let rank = nearest.length;
    for (; rank > 0 && gaps[rank - 1] > gap; rank--) {
      nearest[rank] = nearest[rank - 1];
      gaps[rank] = gaps[rank - 1];
    }
    nearest[rank] = mate;
    gaps[rank] = gap;
    if (nearest.length > count) nearest.pop();
  }
  return nearest;
}

/** Tells team-mates whom it is after and where it is going to look, until it says otherwise. */
export function claim(context: AgentContext, aim: Claim | null): void {
  inside(context).agent.claim = aim;
}

/** The allies whom it would see by turning its head. */
export function alliesInView(context: AgentContext): Ally[] {
  return inView(inside(context), () => true).map(appearanceOf);
}

/** Returns the allies in view whose kind has a belief, and who can therefore search. */
export function huntersInView(context: AgentContext): Ally[] {
  return inView(inside(context), ({ archetype }) => archetype.has.belief).map(appearanceOf);
}

/** Where it would see the `watchmen`, who are the guards of another world, by turning its head. The nearest is first. */
export function watchmenInView(context: AgentContext): Point[] {
  const { agent, engine, archetype } = inside(context);
  if (engine.watchmen.length === 0) return [];
  const eye = createEye(engine.grid, agent.position, null, agent.options, archetype.lineOfSight);
  return engine.watchmen
    .filter(({ position }) => clarityAt(eye, position) > 0)
    .map(({ position }) => pointOn(engine.grid, position))
    .sort((a, b) => distance(agent.position, a) - distance(agent.position, b) || a.x - b.x || a.y - b.y);
}

/** Returns the allies in view who are of the agent's own kind. */
export function peersInView<Memory>(context: AgentContext<unknown, Memory>): Peer<Memory>[] {
  const own = inside(context);
  const { visible = [] } = own.archetype.definition.spec;
  return inView(own, ({ agent }) => agent.kind === own.agent.kind).map((peer) => {
    const memory: Partial<Memory> = {};
    for (const field of visible as readonly (keyof Memory)[]) memory[field] = (peer.memory as Memory)[field];
    return Object.assign(appearanceOf(peer), { memory });
  });
}

function appearanceOf({
  id,
  kind,
  faction,
  position,
  facing,
  velocity,
  state,
  alert,
  partner,
}: AgentState): Ally {
  return { id, kind, faction, position, facing, velocity, state, alert, partner };
}

export function inView(context: Context, passes: (other: Context) => boolean): AgentState[] {
  const { agent, engine, archetype } = context;
  let eye: Eye | undefined;
  const isSeen = ({ position, hidingPlace }: AgentState): boolean =>
    hidingPlace === null &&
    clarityAt(
      (eye ??= createEye(engine.grid, agent.position, null, agent.options, archetype.lineOfSight)),
      position,
    ) > 0;
  return engine.contexts
    .filter(
      (other) => other !== context && !other.agent.suspended && other.archetype.has.body && passes(other),
    )
    .map((other) => other.agent)
    .filter((other) => trusts(archetype.faction, other.faction) && isSeen(other));
}

/** The posts and the stops of the allied hunters who were there when the world began. They may have gone since. */
export function knownPosts(context: AgentContext): Point[] {
  const { agent, engine, archetype } = inside(context);
  return engine.state.factions
    .filter(({ id }) => trusts(archetype.faction, id))
    .flatMap(({ posts }) => posts.flatMap((post) => (post.agent === agent.id ? [] : post.places)));
}

/** Pairs it with a peer in view who has no partner, as for a conversation. Either may then act for the other. */
export function pairWith(context: AgentContext, id: string): void {
  const { agent } = inside(context);
  const [peer] = inView(
    inside(context),
    ({ agent: other }) => other.id === id && other.kind === agent.kind && other.partner === null,
  );
  if (!peer)
    throw new InputError(
      `${quote(id)} is not a peer in view who has no partner. Choose one from peersInView().`,
    );
  unpair(context);
  agent.partner = id;
  peer.partner = agent.id;
}

/** Returns the context of the agent's partner, if `pairWith` has given it one. */
export function partnerOf<Own extends AgentContext>(context: Own): Own | undefined {
  const { agent, engine } = inside(context);
  return agent.partner === null ? undefined : (engine.byId.get(agent.partner) as AgentContext as Own);
}

/** Ends the pairing that `pairWith` began, for both agents. */
export function unpair(context: AgentContext): void {
  const own = inside(context);
  for (const each of [partnerOf(own), own]) if (each) each.agent.partner = null;
}
