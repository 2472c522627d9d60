// Ends all that is pending about one target, and leaves everything else as it is.
import { checkText } from "../core/checks.js";
import { simulatedTime } from "../core/clock.js";
import type { Disturbance, News } from "../core/percept.js";
import { TICK_SECONDS } from "../core/stepper.js";
import type { TimedQueue } from "../core/timed-queue.js";
import type { Ladder } from "../sense/alert-ladder.js";
import type { Word } from "../sense/word.js";
import { updateAgentView } from "./agent-view.js";
import { forgetTrack } from "./beliefs/forget-track.js";
import { isHunting } from "./beliefs/knowledge.js";
import { beginTurn, type Engine, idleEngine } from "./engine.js";
import type { RecordedEvent } from "./events.js";
import { abortTree } from "./roster.js";
import type { AgentState, Inbox, Knowledge, Track } from "./state.js";
import type { World } from "./world.js";

/** Makes every agent of a world forget a target, or another agent, that has been caught or has respawned. */
export function forgetInWorld(world: World, id: string): void {
  const engine = idleEngine(world, "forgetTarget");
  const { inbox, state, contexts } = engine;
  checkText("The target's id", id);
  for (const context of contexts)
    if (context.archetype.definition.spec.forget?.(beginTurn(context), id)) abortTree(context);
  forgetInInbox(inbox, id);
  explainNoises(engine, id);
  state.events = eventsWithout(state.events, id);

  const ended = new Map<Knowledge, Track[]>();
  for (const { knowledge } of [...state.factions, ...state.agents]) {
    if (!knowledge) continue;
    const causes = inbox.causes[knowledge.owner] ?? [];
    ended.set(knowledge, forgetTrack(engine, knowledge, causes, id));
    if (causes.length > 0) inbox.causes[knowledge.owner] = causes.filter(({ source }) => source !== id);
    for (const ladder of knowledge.ladders) {
      const hasSeenAnother = knowledge.tracks.some(
        ({ faction, spottedAt }) => faction === ladder.faction && spottedAt > -Infinity,
      );
      forgetInLadder(ladder, id, hasSeenAnother);
    }
  }
  for (const { agent, knowledge } of contexts) forgetInAgent(agent, knowledge, ended.get(knowledge)!, id);
  contexts.forEach(updateAgentView);
}

/** A noise with no source is nobody's, unless agents who share a belief have already put it down to this target. */
function explainNoises({ inbox, state }: Engine, id: string): void {
  for (const { id: faction, knowledge } of state.factions) {
    const tracks = knowledge?.tracks ?? [];
    if (tracks.length !== 1 || tracks[0].target !== id || !tracks[0].isHunted) continue;
    const holders = state.agents.filter((agent) => agent.faction === faction && !agent.knowledge);
    for (const deferred of inbox.deferredNoises) {
      const madeAfter = simulatedTime(state.clock) - (deferred.age - 0.5) * TICK_SECONDS;
      if (deferred.noise.source === undefined && holders.some(({ heardAt }) => heardAt > madeAfter))
        deferred.explainedFor = [...deferred.explainedFor, faction];
    }
  }
}

/** `ended` are the tracks that its knowledge has just lost. */
function forgetInAgent(agent: AgentState, knowledge: Knowledge, ended: readonly Track[], id: string): void {
  const { tracks } = knowledge;
  const isOver = (aim: { readonly target: string | null } | null): boolean =>
    aim?.target === id || ended.some(({ target }) => target === aim?.target);
  // Whatever made it uneasy was put down to the one whom it was hunting, or was that one's noise.
  if (tracks.length === 0 && ended.some(({ target, isHunted }) => isHunted || target === null))
    Object.assign(agent.unease, { level: 0, hold: 0 });
  if (ended.length > 0 && (tracks.length === 0 || isOver(agent.claim))) agent.stations = [];
  if (isOver(agent.lead)) agent.lead = null;
  if (isOver(agent.claim)) agent.claim = null;
  if (agent.bark?.slots.target === id) agent.bark = null;
  if (agent.attack?.target === id) agent.attack = null;
  agent.contacts = agent.contacts.filter(({ target }) => target !== id);
  agent.sees = agent.sees.filter((target) => target !== id);
  agent.told = agent.told.flatMap((news) => newsWithout(news, id) ?? []);
  agent.isHunting &&= isHunting(knowledge);
}

function forgetInInbox(inbox: Inbox, id: string): void {
  const { noises, reports, words, buffer } = inbox;
  keepOnly(noises, ({ source }) => source !== id);
  keepOnly(reports, ({ target }) => target !== id);
  const rest = words.flatMap(({ item, flicks }) => {
    const word = wordWithout(item, id);
    return word ? { item: word, flicks } : [];
  });
  words.splice(0, Infinity, ...rest);
  inbox.deferredNoises = inbox.deferredNoises.filter(({ noise }) => noise.source !== id);
  buffer.targets = buffer.targets.filter((target) => target.id !== id);
  buffer.trails = buffer.trails.filter((trail) => trail.id !== id);
}

/** A crisis over this target cools at once, and as ever no lower than alert. */
function forgetInLadder(ladder: Ladder, id: string, hasOtherCause: boolean): void {
  if (ladder.level === "crisis" && ladder.lastSeen?.target === id && !hasOtherCause)
    Object.assign(ladder, { level: "alert", cooldown: 0 });
  Object.assign(ladder, memoriesWithout(ladder, id));
  ladder.culprits = ladder.culprits.filter((culprit) => culprit !== id);
}

/** Events wait for the next step if a user's function has thrown. */
function eventsWithout(events: readonly RecordedEvent[], id: string): RecordedEvent[] {
  return events.flatMap((event) => {
    const word = event.word && wordWithout(event.word, id);
    if (event.target === id || word === null) return [];
    return word ? { ...event, word } : event;
  });
}

function wordWithout(word: Word, id: string): Word | null {
  const news = newsWithout(word.news, id);
  return news && { ...word, news };
}

/** Null if it was about this target and nothing else. */
function newsWithout(news: News, id: string): News | null {
  if (news.lastSeen?.target !== id && !news.disturbances.some((found) => isActOf(found, id))) return news;
  const rest = { ...news, ...memoriesWithout(news, id) };
  return rest.lastSeen || rest.lead || rest.disturbances.length > 0 ? rest : null;
}

type Memories = Pick<News, "disturbances" | "lastSeen">;

function memoriesWithout({ disturbances, lastSeen }: Memories, id: string): Memories {
  return {
    disturbances: disturbances.filter((found) => !isActOf(found, id)),
    lastSeen: lastSeen?.target === id ? null : lastSeen,
  };
}

function isActOf({ source, subject }: Disturbance, id: string): boolean {
  return source === "act" && subject === id;
}

function keepOnly<Item>(queue: TimedQueue<Item>, passes: (item: Item) => boolean): void {
  queue.splice(0, Infinity, ...queue.filter(({ item }) => passes(item)));
}
