import {
  checkChoice,
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkUniqueNames,
  checkWholeNumber,
} from "../../core/checks.js";
import { quote, refuse, refuseUnknown, within } from "../../core/input-error.js";
import { createDisc, type Disc, LONGEST_RANGE } from "../../space/bits/disc.js";
import type { Actor } from "./actor.js";
import { SURVIVOR_RULES } from "./rules/survivor.js";
import { ZOMBIE_RULES } from "./rules/zombie.js";
import type { Senses } from "./senses.js";
import type { HordeState } from "./state.js";

const SWITCHES = ["groans", "screams", "pointing", "noises", "targets"] as const;

/**
 * One rule of a horde actor. On each tick, an actor tries its rules in order until one acts.
 *
 * A rule that reads only its two arguments cannot cheat. State that it keeps in `self` is saved with the horde.
 */
export interface HordeRule {
  /** Must be unique among the rules of a kind. */
  readonly name: string;
  /** Returns true if the rule acted, or false to try the next rule. Both arguments are valid only during the call. */
  readonly act: (self: Actor, senses: Senses) => boolean;
  /** Returns why the rule did or did not act. It is called after `act` while tracing, and must change nothing. */
  readonly explain?: (self: Actor, senses: Senses, hasActed: boolean) => string | undefined;
  /**
   * The switch that must be on for this rule to be tried. "groans", "screams" and "pointing" are options. "noises" and
   * "targets" turn on when a step is first given that input, even as an empty list.
   */
  readonly needs?: (typeof SWITCHES)[number];
}

/** Defines a kind of horde actor: how far it senses, its rules, and what happens when it meets other actors. */
export interface ActorKind {
  /** How far it senses, in whole cells from 0 to 31. A noise is heard within the noise's own range instead. */
  readonly range: number;
  /** Its rules, highest priority first. There may be up to 255. */
  readonly rules: readonly HordeRule[];
  /** What it turns other kinds into when it shares or swaps cells with them, such as `{ survivor: "zombie" }`. */
  readonly catches?: Readonly<Record<string, string>>;
  /** Whether the vehicle rescues it. By default, only survivors board. */
  readonly boards?: boolean;
  /** Its attack range against an `Outsider`, in cells from its centre to the edge of that body. By default, 1. */
  readonly reach?: number;
}

/**
 * The kinds of actor in a horde, by name. "zombie" and "survivor" always exist, and keep their defaults for the fields
 * that you leave out. A kind of your own needs `range` and `rules`.
 */
export type GivenKinds = Readonly<Record<string, Partial<ActorKind>>>;

/** A kind, checked and made ready for the tick. */
export interface CompiledKind {
  readonly name: string;
  readonly disc: Disc;
  readonly reach: number;
  /** Without the rules that are switched off. */
  readonly rules: readonly HordeRule[];
  readonly boards: boolean;
  readonly hunts: boolean;
  /** The kinds that catch it, in order of priority, and the kind that each turns it into. */
  readonly predators: readonly { readonly hunter: number; readonly becomes: number }[];
}

const MOST = { kinds: 32, rules: 255 };

export function compileKinds(
  given: GivenKinds,
  { options, noises, pursuit }: Pick<HordeState, "options" | "noises" | "pursuit">,
): CompiledKind[] {
  const switches = { ...options, noises: noises !== undefined, targets: pursuit !== undefined };
  checkObject("kinds", given);
  const defaults = new Map<string, Partial<ActorKind>>([
    ["zombie", { range: options.zombieRange, rules: ZOMBIE_RULES, catches: { survivor: "zombie" } }],
    ["survivor", { range: options.survivorRange, rules: SURVIVOR_RULES, boards: true }],
  ]);
  // Sorted, so that the order in which a game lists its kinds is no part of a save.
  const names = [...new Set([...defaults.keys(), ...Object.keys(given).sort()])];
  if (names.length > MOST.kinds) refuse("The number of kinds", `at most ${MOST.kinds}`, names.length);
  const kinds = names.map((name) =>
    within(`Kind ${quote(name)}`, () =>
      resolveKind(name, defaults.get(name), Object.hasOwn(given, name) ? given[name] : {}, names),
    ),
  );

  return kinds.map(({ range, rules, catches, boards, reach }, i) => ({
    name: names[i],
    disc: createDisc(range),
    reach,
    rules: rules.filter(({ needs }) => needs === undefined || switches[needs]),
    boards,
    hunts: Object.keys(catches).length > 0,
    predators: kinds.flatMap(({ catches }, hunter) =>
      Object.hasOwn(catches, names[i]) ? [{ hunter, becomes: names.indexOf(catches[names[i]]) }] : [],
    ),
  }));
}

/** There are only a few kinds, so this loop is quicker than a map. */
export function kindIndex(names: readonly string[], name: string): number {
  for (let i = 0; i < names.length; i++) if (names[i] === name) return i;
  return refuseUnknown("kind of actor", name, names);
}

/** Tuning compiles the kinds again, and by then the game may have changed its own objects. */
export function copyKinds(given: GivenKinds): GivenKinds {
  const copies = Object.entries(given).map(([name, kind]) => {
    const { rules, catches } = kind;
    return [name, { ...kind, rules: rules?.slice(), catches: catches && { ...catches } }];
  });
  return Object.fromEntries(copies);
}

function resolveKind(
  own: string,
  defaults: Partial<ActorKind> = {},
  given: Partial<ActorKind>,
  names: readonly string[],
): Required<ActorKind> {
  checkObject("It", given);
  checkFields("field", given, ["range", "rules", "catches", "boards", "reach"]);
  const {
    range = defaults.range!,
    rules = defaults.rules!,
    catches = defaults.catches ?? {},
    boards = defaults.boards ?? false,
    reach = 1,
  } = given;
  checkWholeNumber("range", range, 0, LONGEST_RANGE);
  checkList("rules", rules);
  checkWholeNumber("The number of rules", rules.length, 0, MOST.rules);
  for (const [i, rule] of rules.entries()) {
    checkObject(`rules[${i}]`, rule);
    checkFields(`field of rules[${i}]`, rule, ["name", "act", "explain", "needs"]);
    checkFunction(`rules[${i}].act`, rule.act);
    if (rule.explain !== undefined) checkFunction(`rules[${i}].explain`, rule.explain);
    if (rule.needs !== undefined) checkChoice(`rules[${i}].needs`, rule.needs, SWITCHES);
  }
  checkUniqueNames("rule", rules);
  checkObject("catches", catches);
  for (const name of Object.entries(catches).flat()) kindIndex(names, name);
  if (Object.hasOwn(catches, own)) refuse("What it catches", "other kinds than its own", own);
  checkChoice("boards", boards, [true, false]);
  checkNumber("reach", reach, 0, LONGEST_RANGE);
  return { range, rules, catches, boards, reach };
}
