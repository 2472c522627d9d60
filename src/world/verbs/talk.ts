// Telling others. Words reach allies by ear, and reports reach them by radio.
import { checkFields, checkNumber, checkObject, checkPoint, checkText, findById } from "../../core/checks.js";
import { tickTime } from "../../core/clock.js";
import { refuseUnknown } from "../../core/input-error.js";
import { copyData } from "../../core/plain-data.js";
import { copyPoint, type Point } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { ageLadder, beginCrisis, newsOf } from "../../sense/alert-ladder.js";
import type { Word } from "../../sense/word.js";
import { pointOn } from "../../space/grid/cells.js";
import { routeSounds } from "../../space/sound/acoustics.js";
import { ladderOf, RUNGS } from "../beliefs/knowledge.js";
import { queueReport, type Report } from "../beliefs/reports.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { hasFactions } from "../engine.js";
import { PLAYER, trusts } from "../factions.js";
import type { Concern } from "../state.js";
import { emit, queueNoise } from "./act.js";

/** The details of a shout, for `callOut`. */
export interface Call {
  /** The faction that it is about. By default, that of `concernOf`. */
  readonly about?: string;
  /** A place that those who hear it should look into. */
  readonly lead?: Point;
  /** The words, for the event. */
  readonly text?: string;
}

/** Its ladder for the faction that alarms it most. Of equals, one whose member it has seen, and then one that it fears. */
export function concernOf({ knowledge }: AgentContext): Readonly<Concern> {
  const rank = ({ level, lastSeen }: Concern): number => 2 * RUNGS.indexOf(level) + Number(lastSeen !== null);
  return knowledge.ladders.reduce((most, ladder) => (rank(ladder) > rank(most) ? ladder : most));
}

/** Puts it in a crisis that has no culprit, as a corpse does. This moves its first ladder, which then cools as usual. */
export function panic(context: AgentContext): void {
  const { knowledge, archetype } = inside(context);
  beginCrisis(knowledge.ladders[0], archetype.kind.options);
}

/** Whether its faction fears that one. A kind with a ladder and no belief also fears one that hunts its own. */
export function fears(context: AgentContext, faction: string): boolean {
  return inside(context).archetype.fears.includes(faction);
}

/** When it last called out about a faction. */
export function calledAt({ agent }: AgentContext, faction: string): number {
  return agent.calls.find((call) => call.faction === faction)?.time ?? -Infinity;
}

/** Shouts what it knows, and how old that is. Allies within `range` by ear learn it, and to others it is a noise. */
export function callOut(context: AgentContext, range: number, call: Call = {}): void {
  checkObject("The call", call);
  checkFields("field of the call", call, ["about", "lead", "text"]);
  const own = inside(context);
  const { agent, knowledge, engine, time } = own;
  const { about = concernOf(context).faction, lead, text } = call;
  if (lead !== undefined) checkPoint("lead", lead);
  const heeded = knowledge.ladders.map(({ faction }) => faction);
  const word = utter(
    own,
    range,
    ladderOf(knowledge, about) ?? refuseUnknown("faction", about, heeded),
    true,
    lead,
  );
  agent.calls = [...agent.calls.filter(({ faction }) => faction !== about), { faction: about, time }];
  if (range > 0 && hasFactions(engine)) queueNoise(context, "call", range);
  emit(context, "called", { position: agent.position, word, ...(text && { text }) });
}

/** Says something. If it knows of anything amiss, allies within `range` by ear learn of that. */
export function say(context: AgentContext, text: string, range = 0): void {
  checkText("text", text);
  const concern = concernOf(context);
  const isGossip = range !== 0 && concern.level !== "unaware";
  emit(context, "said", isGossip ? { text, word: utter(inside(context), range, concern, false) } : { text });
}

export function utter(
  speaker: Context,
  range: number,
  concern: Concern,
  isCall: boolean,
  lead?: Point,
): Word {
  checkNumber("range", range, 0);
  const { agent, time } = speaker;
  const { faction } = concern;
  const subject = {
    speaker: agent.id,
    ...(faction !== PLAYER && { faction }),
    ...(lead && { lead: copyPoint(lead) }),
  };
  // Listeners take it in on the next tick, when it is that much older.
  const later = { ...concern };
  ageLadder(later, TICK_SECONDS);
  const told = { ...newsOf(later, isCall), ...subject };
  for (const { agent: other, knowledge } of alliesInEarshot(speaker, range)) {
    other.told = [...other.told, told];
    // At once, and not on the next tick, so that of ten who see the same thing only the first calls.
    const ladder = ladderOf(knowledge, faction);
    if (isCall && ladder) ladder.helpedAt = time;
  }
  return copyData({ position: agent.position, range, news: { ...newsOf(concern, isCall), ...subject } });
}

/** A sound's route is the same both ways, so one search from the speaker serves all the listeners of a kind. */
export function alliesInEarshot({ agent, engine }: Context, range: number): Context[] {
  const reached = new Set<Context>();
  for (const archetype of engine.archetypes) {
    if (!archetype.has.hearing || !trusts(archetype.faction, agent.faction)) continue;
    const allies = engine.contexts.filter(
      (other) => other.archetype === archetype && other.agent !== agent && !other.agent.suspended,
    );
    const places = allies.map(({ agent: { position } }) => ({ position, range }));
    const routes = routeSounds(engine.grid, places, agent.position, archetype.kind.options);
    for (const [i, ally] of allies.entries()) if (routes[i]) reached.add(ally);
  }
  return engine.contexts.filter((other) => reached.has(other));
}

/** Sends a report by radio to every faction that trusts its own. `age` is how many seconds ago it was so. */
export function sendReport(
  context: AgentContext,
  report: Pick<Report, "position" | "confidence" | "target" | "about"> & { readonly age?: number },
): void {
  const { agent, engine } = inside(context);
  const { clock, factions: all } = engine.state;
  const { position, confidence = 1, target, about = PLAYER, age = 0 } = report;
  checkPoint("position", position);
  checkNumber("confidence", confidence, 0, 1);
  checkNumber("age", age, 0);
  findById("faction", all, about);
  const factions = all.filter((faction) => trusts(faction, agent.faction)).map(({ id }) => id);
  queueReport(engine, {
    position: pointOn(engine.grid, position),
    time: tickTime(clock) - age,
    confidence,
    target,
    about,
    from: agent.id,
    factions,
  });
}
