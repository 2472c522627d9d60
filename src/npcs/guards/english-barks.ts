// Words for barks. A game that has its own imports none of this.
import type { Grid } from "../../space/grid/grid.js";
import { zonesOf } from "../../space/zones/zones.js";
import type { BarkMeaning, BarkSlots } from "../../world/index.js";

/**
 * The text of barks for `barkText`, as a list of lines for each meaning.
 *
 * A key such as "found-evidence:door" holds the lines for one cause, and is tried before the plain meaning. In a line,
 * `{zone}` and `{listenerZone}` become the names of zones. `{speaker}`, `{listener}`, `{target}` and `{cause}` become
 * the values of those slots.
 */
export type BarkLines = Readonly<Record<string, readonly string[]>>;

/** The fields of a `bark` event that `barkText` needs to choose a line. */
export interface Bark extends BarkSlots {
  /** A `BarkMeaning`, or a meaning that you added in `barkRules`. */
  readonly meaning: string;
  /** The id of the agent who speaks. */
  readonly speaker: string;
  /** How many times this meaning has been said before. It selects the line. */
  readonly take: number;
}

/** English lines for every built-in bark. `barkText` uses them by default. */
export const ENGLISH_BARKS: BarkLines = {
  spotted: ["There! In {zone}!", "Intruder in {zone}!", "There! Stop!", "I see you!", "Hey! You!"],
  lost: ["Lost them in {zone}!", "Where did they go?", "I've lost them!", "They were just here."],
  "found-evidence": ["Somebody's been in {zone}!", "What happened here?", "We've got an intruder!"],
  "found-evidence:body": ["There's a body in {zone}!", "Somebody's down!", "We've got a body here!"],
  "found-evidence:door": [
    "Somebody's been at this door.",
    "That door wasn't like that.",
    "Who touched this door?",
  ],
  "found-evidence:light": ["Who's been at the lights in {zone}?", "That light wasn't like that."],
  "found-evidence:missing": ["Nobody's on watch in {zone}!", "This post is empty. Something's wrong."],
  "miss-colleague": ["Who's meant to be on watch here?", "Hello? Where have you got to?"],
  "shut-door": ["This should be shut.", "I'd better close this."],
  "work-switch": ["I'll see to the lights.", "Where's that switch?"],
  alarm: ["That came from {zone}!", "Something's wrong. Move!", "Trouble!"],
  "alarm:gunshot": ["Shots in {zone}!", "That was a shot!", "Shots fired!"],
  "alarm:report": ["Somebody's been seen in {zone}!", "That's the alarm. Move!"],
  "alarm:word": ["I'm coming!", "On my way!"],
  "check-noise": [
    "I heard something. I'll check {zone}.",
    "What was that? I'll take a look.",
    "Who's there?",
  ],
  "check-glimpse": ["Is somebody in {zone}?", "I saw something move.", "Hello? Who's that?"],
  "look-for-thrower": [
    "That's no accident. Who's there?",
    "Not again. Who's doing that?",
    "Nice try. Where are you?",
  ],
  "ignore-noise": ["That noise again. It's nothing.", "I'm not going over there again."],
  "all-clear": ["Nothing in {zone}.", "It was nothing.", "I must be imagining things."],
  "split-up": ["Check {listenerZone}, I'll take {zone}.", "You take {listenerZone}. I've got {zone}."],
  "follow-me": ["With me.", "Watch my back.", "Stay close."],
  "cover-exit": ["I'll cover the way out of {zone}!", "I've got the exit!", "Nobody's leaving!"],
  flank: ["I'll go round!", "I'll cut them off!", "Keep on them, I'm going round!"],
  "check-hiding-place": ["Anybody in here?", "Let's see what's in here.", "Come out!"],
  "stand-down": ["I'm going back.", "I'll leave it to you."],
  "give-up": ["They're gone. Stay sharp.", "No sign of them.", "I'm calling it. Keep your eyes open."],
} satisfies Record<BarkMeaning | `${string}:${string}`, readonly string[]>;

const SLOT = /\{(speaker|listener|zone|listenerZone|target|cause)\}/g;

/**
 * Returns a line of text for a `bark` event, or null if no line fits. It uses a meaning's lines in turn, and skips any
 * line that needs a slot which the bark lacks.
 */
export function barkText(grid: Grid, bark: Bark, lines: BarkLines = ENGLISH_BARKS): string | null {
  const wordFor = (slot: string): string | undefined => {
    const value = bark[slot as keyof BarkSlots | "speaker"];
    return /zone/i.test(slot) ? zonesOf(grid).find(({ id }) => id === value)?.name : value;
  };
  const isFilled = (line: string): boolean => [...line.matchAll(SLOT)].every(([, slot]) => wordFor(slot));
  const usable = [`${bark.meaning}:${bark.cause}`, bark.meaning]
    .map((key) => (Object.hasOwn(lines, key) ? lines[key].filter(isFilled) : []))
    .find(({ length }) => length > 0);
  return usable?.[bark.take % usable.length].replace(SLOT, (_, slot: string) => wordFor(slot)!) ?? null;
}
