// Fits a save's factions, and what their members know, to new relations and to kinds whose parts have changed.
import { quote } from "../../core/input-error.js";
import { copyData } from "../../core/plain-data.js";
import { createFear } from "../../sense/fear.js";
import { mergeHabits } from "../beliefs/habits.js";
import { alertOf, createKnowledge, isHunting, ladderOf, trackOf } from "../beliefs/knowledge.js";
import { factionOf, type FactionSpec, readFactions } from "../factions.js";
import type { Part } from "../options.js";
import type { AgentState, FactionState, Knowledge } from "../state.js";
import { startFaction, usualFactions } from "../build.js";
import type { Writable } from "./body.js";
import { mapById, type Restoration } from "./restoration.js";

type FactionSpecs = Readonly<Record<string, FactionSpec>>;

/** A saved faction is never dropped, because tracks, reports and memories may name it. */
export function fitFactions(restoration: Restoration, declared?: FactionSpecs): void {
  const { grid, saved, state, restarted } = restoration;
  const specs = declared === undefined ? usualFactionsNow(restoration) : declared;
  if (specs === undefined) return;
  if (declared) delete state.hasUsualFactions;
  const given = mapById(readFactions(grid, specs));
  const kept = saved.factions.map((old) => {
    const hasMembers = saved.agents.some(({ faction }) => faction === old.id);
    if (!given.has(old.id) && hasMembers) {
      restarted.add(
        `The faction ${quote(old.id)} was not given. It has members, so it keeps its saved relations.`,
      );
      return old;
    }
    const faction = given.get(old.id) ?? factionOf(old.id);
    given.delete(old.id);
    // The keys are state, because `setTargetKeys` changes them.
    return { ...old, ...faction, profile: { ...faction.profile, keys: old.profile.keys } };
  });
  state.factions = [...kept, ...[...given.values()].map(startFaction)];
}

/** The factions that a new world would have, if the saved one declared none. A patch may have added or armed a kind. */
function usualFactionsNow({ definitions, saved }: Restoration): FactionSpecs | undefined {
  if (!saved.hasUsualFactions) return undefined;
  const factions = mapById(saved.factions);
  const usual = Object.entries(usualFactions(definitions)).map(([id, spec]) => [
    id,
    { ...spec, sharedBelief: factions.get(id)?.sharedBelief ?? spec.sharedBelief },
  ]);
  return Object.fromEntries(usual);
}

/** Afterwards each agent shares a belief or not as its faction says, and has a ladder for each faction that it heeds. */
export function fitKnowledge(restoration: Restoration): void {
  const { definitions, state } = restoration;
  const factions = mapById(state.factions);
  for (const agent of state.agents) fitSharing(restoration, agent, factions.get(agent.faction)!);
  for (const faction of state.factions) {
    const { knowledge } = faction;
    if (!knowledge) continue;
    if (!definitions.get(knowledge.kind)?.has.belief) {
      const heir = state.agents.find((agent) => agent.faction === faction.id && !agent.knowledge);
      faction.knowledge = heir ? { ...knowledge, kind: heir.kind } : null;
    }
    if (faction.knowledge) fitConcerns(restoration, faction.knowledge, faction);
  }
  for (const agent of state.agents) {
    const faction = factions.get(agent.faction)!;
    const { has, things } = definitions.get(agent.kind)!;
    if (agent.knowledge) fitConcerns(restoration, agent.knowledge, faction);
    const knowledge = agent.knowledge ?? faction.knowledge!;
    agent.contacts = agent.contacts.filter(
      (contact) => has.awareness && ladderOf(knowledge, contact.faction),
    );
    agent.things = things ? (agent.things ?? { sensed: [], glimpses: [] }) : null;
    if (hasChangedPart(restoration, agent.kind, "fear")) agent.fear = createFear();
    if (hasChangedPart(restoration, agent.kind, "ladder")) agent.alert = alertOf(knowledge);
    if (hasChangedPart(restoration, agent.kind, "belief")) agent.isHunting = isHunting(knowledge);
  }
}

/** One who stops sharing takes a copy of what all knew, and one who starts brings its tracks. */
function fitSharing(restoration: Restoration, agent: Writable<AgentState>, faction: FactionState): void {
  const { definitions, inbox, restarted } = restoration;
  const own = agent.knowledge;
  const isSharing = definitions.get(agent.kind)!.has.belief && (faction.sharedBelief ?? own === null);
  if (isSharing === (own === null)) return;
  restarted.add(
    `Members of the faction ${quote(faction.id)} have ${own ? "begun" : "ceased"} to share a belief.`,
  );
  if (own) {
    const shared = (faction.knowledge ??= { ...own, owner: `faction ${faction.id}`, tracks: [] });
    shared.tracks.push(...own.tracks.filter(({ target }) => !trackOf(shared, target)));
    shared.habits = mergeHabits([shared.habits, own.habits]);
    inbox.causes[shared.owner] = [...(inbox.causes[shared.owner] ?? []), ...(inbox.causes[own.owner] ?? [])];
    delete inbox.causes[own.owner];
    agent.knowledge = null;
  } else {
    const shared = faction.knowledge!;
    agent.knowledge = { ...copyData(shared), owner: `agent ${agent.id}`, kind: agent.kind };
    inbox.causes[agent.knowledge.owner] = [...(inbox.causes[shared.owner] ?? [])];
  }
}

/** It keeps its ladder for each faction that it still heeds, and its tracks of each that it still hunts. */
function fitConcerns(restoration: Restoration, knowledge: Writable<Knowledge>, faction: FactionState): void {
  const { definitions, saved, state, restarted } = restoration;
  const { has } = definitions.get(knowledge.kind)!;
  const kind = state.kinds.find(({ id }) => id === knowledge.kind)!;
  // A kind without the ladder is always alert, which says nothing of what it has seen.
  const isRebased = hasChangedPart(restoration, kind.id, "ladder");
  knowledge.ladders = createKnowledge(knowledge.owner, state, kind, faction, has).ladders.map((fresh) => {
    const old = ladderOf(knowledge, fresh.faction);
    return old && (!isRebased || old.lastSeen) ? old : fresh;
  });
  const { hunts } = saved.factions.find(({ id }) => id === faction.id)!;
  knowledge.tracks = knowledge.tracks.filter(({ faction: quarry }) => {
    if (has.belief && (faction.hunts.includes(quarry) || !hunts.includes(quarry))) return true;
    const who = has.belief ? `faction ${quote(faction.id)}` : `kind ${quote(kind.id)}`;
    restarted.add(`The ${who} no longer hunts ${quote(quarry)}, so its searches for them have ended.`);
    return false;
  });
}

function hasChangedPart({ definitions, saved }: Restoration, kind: string, part: Part): boolean {
  const old = saved.kinds.find(({ id }) => id === kind);
  return old !== undefined && old.parts.includes(part) !== definitions.get(kind)!.has[part];
}
