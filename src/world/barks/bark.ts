// An agent asks to say something. Whether and when it does is decided at the end of the tick, in `speak.ts`.
import { checkFields, checkObject, checkText } from "../../core/checks.js";
import { refuseUnknown } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { zoningToName } from "../../space/zones/zones.js";
import { zoneIn } from "../../space/zones/zoning.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { type BarkMeaning, barkRuleOf, meaningsOf } from "./bark-rules.js";

/** The details of a bark: whom it is for and what it is about. A slot is absent when its value is not known. */
export interface BarkSlots {
  /** The id of the agent who is spoken to. */
  readonly listener?: string;
  /** The id of the zone that the bark is about. It is absent on a level that is all one room. */
  readonly zone?: string;
  /** The id of the zone that the listener is sent to. */
  readonly listenerZone?: string;
  /** The id of the target that the bark is about. */
  readonly target?: string;
  /**
   * The kind of a noise or of an object, or a built-in cause such as "noise", "glimpse", "door", "light", "missing",
   * "report" or "word".
   */
  readonly cause?: string;
}

/** A bark that is waiting for its turn. */
export interface PendingBark {
  readonly meaning: string;
  readonly slots: BarkSlots;
  readonly until: number;
  /** The speaker's state at the end of the tick in which it asked. */
  state: string | null;
}

/** What has been said, by those who share a belief or within their hearing. */
export interface Speech {
  /** The bark that ends last. */
  current: { readonly speaker: string; readonly priority: number; readonly until: number } | null;
  /** For each meaning: when it was last said, and how many times it has been. */
  said: readonly { readonly meaning: string; readonly time: number; readonly count: number }[];
}

const SLOTS = ["listener", "zone", "listenerZone", "target", "cause"];

/**
 * Asks for an agent to say a bark. Call it once from an action. The `bark` event follows when the agent gets its turn
 * to speak, if the meaning's rule allows it. An agent keeps only its highest-priority bark waiting.
 *
 * A meaning of your own must be listed in `barkRules`, or this throws an `InputError`. A kind from `defineKind` that
 * has a belief is silent until you give it `barks: true`.
 */
export function bark(given: AgentContext, meaning: BarkMeaning | (string & {}), slots: BarkSlots = {}): void {
  const context = inside(given);
  const { agent, archetype, time } = context;
  const { barkRules } = archetype.kind;
  if (!meaningsOf(barkRules).includes(meaning)) refuseUnknown("bark", meaning, meaningsOf(barkRules));
  checkObject("A bark's slots", slots);
  checkFields("slot", slots, SLOTS);
  const filled = Object.entries(slots).filter(([, value]) => value !== undefined);
  for (const [name, value] of filled) checkText(name, value);

  const { priority, patience } = barkRuleOf(barkRules, meaning);
  const rival = agent.bark && barkRuleOf(barkRules, agent.bark.meaning).priority;
  if (archetype.kind.options.barks && priority > 0 && priority >= (rival ?? 0) && !isStale(context, meaning))
    agent.bark = { meaning, slots: Object.fromEntries(filled), until: time + patience, state: null };
}

/** Whether a bark would be said in this tick, unless a more urgent one is. */
export function isFreeToSay(context: Context, meaning: string): boolean {
  const { agent, knowledge, archetype, time } = context;
  const { current } = knowledge.speech;
  if (!archetype.kind.options.barks || isStale(context, meaning)) return false;
  if (!current || time >= current.until) return true;
  const { interrupts, priority } = barkRuleOf(archetype.kind.barkRules, meaning);
  return interrupts && current.speaker === agent.id && priority > current.priority;
}

function isStale({ knowledge, archetype, time }: Context, meaning: string): boolean {
  const last = knowledge.speech.said.find((said) => said.meaning === meaning);
  return last !== undefined && time < last.time + barkRuleOf(archetype.kind.barkRules, meaning).cooldown;
}

/**
 * Returns the id of the zone at a place, for the `zone` slot of a bark. It returns undefined if the place is in no
 * zone, or if the level is all one room.
 */
export function zoneToSay(context: AgentContext, place: Point): string | undefined {
  const { grid } = inside(context).engine;
  return zoneIn(grid, zoningToName(grid), place)?.id;
}
