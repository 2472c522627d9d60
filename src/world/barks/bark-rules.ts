// What agents can say, and when. The words are the game's.
import { checkObject, checkText } from "../../core/checks.js";
import { quote, within } from "../../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../../core/options.js";

export const BARK_OPTIONS = {
  priority: {
    default: 1,
    min: 0,
    max: 100,
    unit: "",
    about: "Of the barks that are waiting, the highest is said first. At 0 it is never said.",
  },
  cooldown: {
    default: 20,
    min: 0,
    max: 86400,
    unit: "seconds",
    about: "How long nobody who has said or heard it says it again.",
  },
  seconds: {
    default: 2,
    min: 0,
    max: 60,
    unit: "seconds",
    about: "How long it takes to say. Nobody who hears it speaks meanwhile.",
  },
  patience: {
    default: 2,
    min: 0,
    max: 60,
    unit: "seconds",
    about: "How long it waits for its turn. It is dropped sooner if the speaker's state changes.",
  },
  interrupts: {
    default: false,
    about:
      "Whether it cuts short a bark of lower priority that the same speaker is saying. Another speaker is never cut short.",
  },
} satisfies Options;

export type BarkRule = Settings<typeof BARK_OPTIONS>;
export type GivenBarkRules = Readonly<Record<string, Partial<BarkRule>>>;

const USUAL_RULES = {
  spotted: { priority: 9, seconds: 1.2, patience: 1.5, interrupts: true },
  "found-evidence": { priority: 8 },
  alarm: { priority: 8, seconds: 1.5 },
  "cover-exit": { priority: 6, seconds: 1.5, patience: 3 },
  flank: { priority: 6, seconds: 1.2 },
  lost: { priority: 5, seconds: 1.5, patience: 3 },
  "check-glimpse": { priority: 5, seconds: 1.5, patience: 1 },
  "look-for-thrower": { priority: 5 },
  "check-noise": { priority: 4, patience: 1 },
  "split-up": { priority: 4, seconds: 2.5, patience: 0 },
  "follow-me": { priority: 3, seconds: 1.2, patience: 3 },
  "give-up": { priority: 3, patience: 0 },
  "stand-down": { priority: 2, seconds: 1.2, patience: 0 },
  "check-hiding-place": { priority: 2, seconds: 1.2, patience: 0.5 },
  "miss-colleague": { priority: 2, patience: 0.5 },
  "shut-door": { priority: 1, seconds: 1.5, patience: 1 },
  "work-switch": { priority: 1, seconds: 1.5, patience: 1 },
  "all-clear": { priority: 2, seconds: 1.5, patience: 0 },
  "ignore-noise": { priority: 1, cooldown: 180, patience: 0 },
} satisfies GivenBarkRules;

/** Those that the ready-made branches and the coordinator say. */
export type BarkMeaning = keyof typeof USUAL_RULES;

export function checkBarkRules(given: GivenBarkRules): void {
  checkObject("barkRules", given);
  for (const [meaning, rule] of Object.entries(given)) {
    checkText("A bark's meaning", meaning);
    within(`Bark ${quote(meaning)}`, () => resolveOptions(BARK_OPTIONS, rule));
  }
}

export function meaningsOf(given: GivenBarkRules): string[] {
  return Object.keys({ ...USUAL_RULES, ...given });
}

const resolved = new WeakMap<GivenBarkRules, Map<string, BarkRule>>();

/** What is given for a meaning, over its usual rule. */
export function barkRuleOf(given: GivenBarkRules, meaning: string): BarkRule {
  if (!resolved.has(given)) resolved.set(given, new Map());
  const rules = resolved.get(given)!;
  if (!rules.has(meaning)) rules.set(meaning, resolveRule(given, meaning));
  return rules.get(meaning)!;
}

function resolveRule(given: GivenBarkRules, meaning: string): BarkRule {
  const [usual, own] = [USUAL_RULES, given].map((rules: GivenBarkRules) =>
    Object.hasOwn(rules, meaning) ? rules[meaning] : {},
  );
  return resolveOptions(BARK_OPTIONS, own, resolveOptions(BARK_OPTIONS, usual));
}
