// Says the barks that have their turn. Those who share a belief hear each other by radio, and other allies by ear.
import { distance } from "../../core/point.js";
import type { Word } from "../../sense/word.js";
import { ladderOf } from "../beliefs/knowledge.js";
import { SAME_MATTER } from "../beliefs/signs.js";
import type { Context } from "../context.js";
import type { Knowledge } from "../state.js";
import { assign } from "../team/roles.js";
import { emit } from "../verbs/act.js";
import { quarryOf } from "../verbs/quarry.js";
import { alliesInEarshot, concernOf, utter } from "../verbs/talk.js";
import { barkRuleOf } from "./bark-rules.js";
import { isFreeToSay } from "./bark.js";

export function speak(waiting: Context[]): void {
  const priorityOf = ({ agent, archetype }: Context): number =>
    barkRuleOf(archetype.kind.barkRules, agent.bark!.meaning).priority;
  for (const context of waiting.sort(
    (a, b) => priorityOf(b) - priorityOf(a) || remotenessOf(a) - remotenessOf(b),
  )) {
    const { agent, time } = context;
    // What was said just before may have taken it back.
    if (!agent.bark) continue;
    const isStillTrue = (agent.bark.state ??= agent.state) === agent.state && !hasLostPartner(context);
    if (isStillTrue && isFreeToSay(context, agent.bark.meaning)) say(context);
    else if (!isStillTrue || time >= agent.bark.until) agent.bark = null;
  }
}

/** Whether it is waiting to call a partner who has since been given other work, suspended or removed. */
function hasLostPartner({ agent, engine }: Context): boolean {
  const { meaning, slots } = agent.bark!;
  if (meaning !== "follow-me" || slots.listener === undefined) return false;
  return engine.byId.get(slots.listener)?.agent.assignment?.leader !== agent.id;
}

/** Of those with equally urgent things to say, the nearest to the latest sign speaks. */
function remotenessOf({ agent, knowledge }: Context): number {
  return distance(agent.position, knowledge.signs.at(-1)?.position ?? agent.position);
}

function say(speaker: Context): void {
  const { agent, knowledge, archetype, time } = speaker;
  const { meaning, slots } = agent.bark!;
  const { priority, seconds } = barkRuleOf(archetype.kind.barkRules, meaning);
  const take = timesSaid(knowledge, meaning);
  agent.bark = null;
  const listeners = alliesInEarshot(speaker, archetype.kind.options.barkRange).filter(
    (other) => other.archetype.has.belief,
  );
  for (const known of new Set([knowledge, ...listeners.map((other) => other.knowledge)])) {
    const { speech } = known;
    const count = Math.max(take, timesSaid(known, meaning)) + 1;
    speech.said = [...speech.said.filter((said) => said.meaning !== meaning), { meaning, time, count }];
    const isLast =
      !speech.current || speech.current.speaker === agent.id || speech.current.until < time + seconds;
    if (isLast) speech.current = { speaker: agent.id, priority, until: time + seconds };
  }
  const word = agent.knowledge && passOn(speaker, meaning, listeners);
  emit(speaker, "bark", {
    meaning,
    speaker: agent.id,
    ...slots,
    priority,
    seconds,
    take,
    ...(word && { word }),
  });
}

function timesSaid({ speech }: Knowledge, meaning: string): number {
  return speech.said.find((said) => said.meaning === meaning)?.count ?? 0;
}

/** Without a radio, a bark is how the others learn what the speaker knows, and what it will do. */
function passOn(speaker: Context, meaning: string, listeners: readonly Context[]): Word | undefined {
  const { agent, knowledge, archetype } = speaker;
  const { barkRange } = archetype.kind.options;
  if (meaning === "spotted") {
    const faction = quarryOf(speaker)?.faction;
    const concern = faction === undefined ? undefined : ladderOf(knowledge, faction);
    return concern && utter(speaker, barkRange, concern, true);
  }
  if (meaning === "found-evidence")
    return utter(speaker, barkRange, concernOf(speaker), false, knowledge.signs.at(-1)?.position);
  const { lead } = agent;
  if (meaning !== "check-noise" || !lead) return undefined;
  for (const listener of listeners) {
    const theirs = listener.agent.knowledge && listener.agent.lead;
    const isSame = theirs?.target === null && distance(theirs.position, lead.position) < SAME_MATTER;
    if (isSame && theirs.reachedAt === null && !listener.agent.assignment) assign(listener, "sentry");
  }
  return undefined;
}
