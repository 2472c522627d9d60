// Ends all that is pending about one target, and leaves everything else as it is.
import { checkText } from "../core/checks.js";
import { simulatedTime } from "../core/clock.js";
import { refuse } from "../core/input-error.js";
import type { Disturbance, News } from "../core/percept.js";
import type { TimedQueue } from "../core/timed-queue.js";
import { abortBehavior } from "../decide/behavior.js";
import type { Ladder } from "../sense/alert-ladder.js";
import { createMeter } from "../sense/awareness.js";
import type { Word } from "../sense/word.js";
import { checkAtRest } from "./at-rest.js";
import { contextOf } from "./bystanders/context.js";
import { type Crowd, type CrowdInbox, updateViews } from "./bystanders/crowd.js";
import type { EventDetails } from "./event-details.js";
import { isHunting } from "./guards/beliefs/knowledge.js";
import { SHARED } from "./guards/causes.js";
import { forgetTrack } from "./guards/forget-track.js";
import { updateGuardView } from "./guards/guard-view.js";
import type { Squad } from "./guards/squad.js";
import type { GuardState, Knowledge, Track } from "./guards/state.js";
import type { SecurityCamera } from "./security-camera.js";
import { TICK_SECONDS } from "./tick.js";

/** For a target that has been caught or has respawned. Call it for each squad, crowd and camera that may know of it. */
export function forgetTarget<Data>(npcs: Squad<Data> | Crowd<Data> | SecurityCamera, id: string): void {
  const isA = (field: string): boolean => field in Object(npcs);
  if (!["footage", "bystanders", "guards"].some(isA))
    refuse("forgetTarget's first argument", "a squad, a crowd or a security camera", npcs);
  if (!isA("footage")) checkAtRest(isA("bystanders") ? "Crowd" : "Squad", npcs as Squad, "forgetTarget");
  checkText("The target's id", id);
  if ("footage" in npcs) forgetInCamera(npcs, id);
  else if ("bystanders" in npcs) forgetInCrowd(npcs, id);
  else forgetInSquad(npcs, id);
}

function forgetInCamera(camera: SecurityCamera, id: string): void {
  const { memory, meter } = camera;
  if (camera.footage?.target === id) camera.footage = null;
  if (!memory) return;
  memory.trails = memory.trails.filter((trail) => trail.id !== id);
  if (!memory.shares.some(({ target }) => target === id)) return;
  memory.shares = memory.shares.filter(({ target }) => target !== id);
  const { level, hold } = memory.shares.reduce((a, b) => (b.level > a.level ? b : a), createMeter());
  Object.assign(meter, { level, hold });
}

function forgetInCrowd<Data>(crowd: Crowd<Data>, id: string): void {
  forgetInInbox(crowd.inbox, id);
  const { team } = crowd;
  team.state.events = eventsWithout(team.state.events, id);
  for (const body of team.state.bystanders) {
    // A response outlasts the crisis that began it.
    if (body.ladder.lastSeen?.target === id && (body.isHurried || body.ladder.level === "crisis")) {
      const context = contextOf(team, body, crowd.onTrace);
      abortBehavior(team.tree, body.behavior, context, context.trace);
    }
    forgetInLadder(body.ladder, id, false);
    body.sees = body.sees.filter((target) => target !== id);
  }
  updateViews(crowd);
}

function forgetInSquad<Data>(squad: Squad<Data>, id: string): void {
  const { inbox, team } = squad;
  const { state } = team;
  forgetInInbox(inbox, id);
  keepOnly(inbox.reports, ({ target }) => target !== id);
  state.calls = state.calls.flatMap((word) => withoutTarget(word, id) ?? []);
  forgetEchoes(squad, id);
  state.events = eventsWithout(state.events, id);

  for (const knowledge of [state.knowledge, ...state.guards.flatMap((guard) => guard.knowledge ?? [])]) {
    const holders = state.guards.filter((guard) => (guard.knowledge ?? state.knowledge) === knowledge);
    const holder = knowledge === state.knowledge ? SHARED : holders[0].serial;
    const causes = inbox.causes[holder] ?? [];
    const ended = forgetTrack(team, knowledge, causes, id);
    if (causes.length > 0) inbox.causes[holder] = causes.filter(({ source }) => source !== id);
    for (const guard of holders) forgetInGuard(guard, knowledge, ended, id);
    const hasSeenAnother = knowledge.tracks.some(({ spottedAt }) => spottedAt > -Infinity);
    forgetInLadder(knowledge.ladder, id, hasSeenAnother);
  }
  state.guards.forEach((guard, i) => {
    guard.isHunting &&= isHunting(guard.knowledge ?? state.knowledge);
    updateGuardView(squad.guards[i], guard, state.clock);
  });
}

/** A noise with no source is nobody's, unless guards who share a belief have already put it down to this target. */
function forgetEchoes<Data>({ inbox, team: { state } }: Squad<Data>, id: string): void {
  inbox.echoes = inbox.echoes.filter(({ noise }) => noise.source !== id);
  if (!isOnlyQuarry(state.knowledge, id)) return;
  for (const echo of inbox.echoes) {
    const madeAfter = simulatedTime(state.clock) - (echo.age - 0.5) * TICK_SECONDS;
    if (echo.noise.source === undefined && state.guards.some(({ heardAt }) => heardAt > madeAfter))
      echo.isExplained = true;
  }
}

/** `ended` are the tracks that its knowledge has just lost. */
function forgetInGuard<Data>(
  guard: GuardState<Data>,
  { tracks }: Knowledge,
  ended: readonly Track[],
  id: string,
): void {
  const isOver = (aim: { readonly target: string | null } | null): boolean =>
    aim?.target === id || ended.some(({ target }) => target === aim?.target);
  // Whatever made it uneasy was put down to the one whom it was hunting, or was that one's noise.
  if (tracks.length === 0 && ended.some(({ target, isHunted }) => isHunted || target === null))
    Object.assign(guard.unease, { level: 0, hold: 0 });
  if (ended.length > 0 && (tracks.length === 0 || isOver(guard.claim))) guard.stations = [];
  if (isOver(guard.lead)) guard.lead = null;
  if (isOver(guard.claim)) guard.claim = null;
  guard.contacts = guard.contacts.filter(({ target }) => target !== id);
  guard.sees = guard.sees.filter((target) => target !== id);
}

function isOnlyQuarry({ tracks }: Knowledge, id: string): boolean {
  return tracks.length === 1 && tracks[0].target === id && tracks[0].isHunted;
}

function forgetInInbox({ noises, words, buffer }: CrowdInbox, id: string): void {
  keepOnly(noises, ({ source }) => source !== id);
  const rest = words.flatMap(({ item, flicks }) => {
    const word = withoutTarget(item, id);
    return word ? { item: word, flicks } : [];
  });
  words.splice(0, Infinity, ...rest);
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
function eventsWithout<Event extends EventDetails>(events: readonly Event[], id: string): Event[] {
  return events.flatMap((event) => {
    const word = event.word && withoutTarget(event.word, id);
    if (event.target === id || word === null) return [];
    return word ? { ...event, word } : event;
  });
}

/** Null if it was about this target and nothing else. */
function withoutTarget(word: Word, id: string): Word | null {
  const { lastSeen, disturbances } = word.news;
  if (lastSeen?.target !== id && !disturbances.some((found) => isActOf(found, id))) return word;
  const news = { ...word.news, ...memoriesWithout(word.news, id) };
  return news.lastSeen || news.disturbances.length > 0 ? { ...word, news } : null;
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
