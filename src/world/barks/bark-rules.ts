// What agents can say, and when. The words are the game's.
import { checkObject, checkText } from "../../core/checks.js";
import { quote, within } from "../../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../../core/options.js";

/**
 * The options of one bark's rule, for the `barkRules` of a squad or a kind, as in `{ spotted: { cooldown: 8 } }`. Set
 * `seconds` to the length of your audio. The defaults below apply to meanings that you add. Each built-in meaning has
 * its own priority, and most have their own timing.
 *
 * Among agents who share a belief or can hear each other, one speaks at a time. By default a guard who spots a target
 * interrupts its own sentence, so stop a speaker's audio when it barks again. A waiting bark is dropped when the
 * speaker's state changes, or when the role that the bark is about changes.
 */
export const BARK_OPTIONS = {
  priority: {
    default: 1,
    min: 0,
    max: 100,
    unit: "",
    about: "The waiting bark with the highest priority is said first. At 0 it is never said.",
  },
  cooldown: {
    default: 20,
    min: 0,
    max: 86400,
    unit: "seconds",
    about: "The wait before the speaker or a listener may say it again.",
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

/** The priority and timing of one meaning of bark: a value for each of `BARK_OPTIONS`. */
export type BarkRule = Settings<typeof BARK_OPTIONS>;
/** Changes to the rules of barks, by meaning. A key that is not a `BarkMeaning` adds a meaning of your own. */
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

/**
 * What a built-in `bark` event means. Your game supplies the words or the audio, or calls `barkText`.
 *
 * | Meaning | The speaker | Slots | Priority |
 * | --- | --- | --- | --- |
 * | `spotted` | Spots a target that nobody was chasing | `target`, `zone` | 9 |
 * | `found-evidence` | Finds a body, an empty post, or a changed door or lamp | `cause`, `zone` | 8 |
 * | `alarm` | Sets off after a gunshot, a report or a shout | `cause`, `zone`, `target` | 8 |
 * | `cover-exit` | Is on its way to an exit | `zone`, `target` | 6 |
 * | `flank` | Takes another way round | `target` | 6 |
 * | `lost` | Has lost sight of the target | `target`, `zone` | 5 |
 * | `check-glimpse` | Sets off to look at a glimpse | `target`, `zone`, `cause` | 5 |
 * | `look-for-thrower` | Takes a noise for a decoy | `cause` | 5 |
 * | `check-noise` | Sets off to look into a noise | `cause`, `zone` | 4 |
 * | `split-up` | Takes one zone and gives the listener another | `zone`, `listener`, `listenerZone`, `target` | 4 |
 * | `follow-me` | Is given a partner | `listener` | 3 |
 * | `give-up` | Is the last to leave a search, or leaves one with no shared belief | `target` | 3 |
 * | `stand-down` | Leaves a search that others continue | `target` | 2 |
 * | `check-hiding-place` | Is about to open a hiding place | | 2 |
 * | `miss-colleague` | Sees an empty post, and calls to its holder | `listener`, `zone` | 2 |
 * | `all-clear` | Has found nothing | `cause`, `zone` | 2 |
 * | `shut-door`, `work-switch` | Sets off to put a door or a lamp right | `zone` | 1 |
 * | `ignore-noise` | Ignores a noise that was a false alarm too often | `cause` | 1 |
 *
 * A bark carries `barkRange` cells as a sound, to allies only. Allies with `sharedBelief: false` learn from three
 * barks. `spotted` tells them where the target is, `found-evidence` gives them a place to check, and `check-noise`
 * keeps them at their posts. The first two carry a `word` for other worlds. A bark that is held back by its rule tells
 * nobody anything. For a shout that does not depend on those rules, set `callRange`.
 */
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
