// The kinds of marker that mean something to Earshot. Any other kind is the game's own.
import { plainWord } from "./words.js";

export type Role = keyof typeof PROPERTIES_BY_ROLE;

/** Those that the reader itself acts on. A guard may also have any option of a guard. */
export const PROPERTIES_BY_ROLE = {
  guard: ["route", "facing", "keys", "passes"],
  route: ["facing", "keys", "passes"],
  door: ["key", "needs", "shouldBe", "open", "locked"],
  light: ["radius", "shouldBe", "on", "switch"],
  link: ["length", "playerOnly", "needs", "oneWay", "to"],
  "hiding place": [],
  player: [],
  loot: [],
  exit: [],
} as const;

const ROLES_BY_WORD: ReadonlyMap<string, Role> = new Map<string, Role>([
  ...(Object.keys(PROPERTIES_BY_ROLE) as Role[]).map((role) => [plainWord(role), role] as const),
  ["patrol", "route"],
  ["patrolroute", "route"],
  ["patrolpath", "route"],
  ["guardroute", "route"],
  ["guardpath", "route"],
  ["stairs", "link"],
  ["locker", "hiding place"],
]);

/** Kinds of two words, which LDtk and most programmers join in some other way. */
const SPELLINGS: ReadonlyMap<string, string> = new Map(
  ["hiding place", "low wall"].map((kind) => [plainWord(kind), kind]),
);

export const ZONE_KINDS: readonly string[] = ["zone", "room"];

const STOP_KINDS = /^(patrol|route|guard)?(stop|waypoint)$|^(patrol|route)point$/;

/** A stop has no role either. It may be in a wall, and on no route. */
export function isStopKind(kind: string): boolean {
  return STOP_KINDS.test(plainWord(kind));
}

export function roleOf(kind: string): Role | undefined {
  return ROLES_BY_WORD.get(plainWord(kind));
}

/** A zone has no role, since it changes nothing about walls, figures or the checks on a marker. */
export function isZoneKind(kind: string): boolean {
  return ZONE_KINDS.includes(plainWord(kind));
}

/** From what an object is called, its class first, to its kind. That is "" if it is called nothing. */
export type KindOf = (...words: string[]) => string;

/** `markers` maps an author's own words to kinds. Every word that is asked about is added to `seen`. */
export function createKindOf(markers: Readonly<Record<string, string>>, seen?: Set<string>): KindOf {
  const kinds = new Map(Object.entries(markers).map(([word, kind]) => [plainWord(word), kind]));
  return (...words) => {
    const given = words.filter((word) => word.trim() !== "");
    for (const word of given) seen?.add(word);
    const mapped = given.flatMap((word) => kinds.get(plainWord(word)) ?? []);
    const word = mapped[0] ?? given[0] ?? "";
    // Earshot's own kinds may be typed in full-width letters. The game's are kept as they are.
    const spelt = roleOf(word) || isZoneKind(word) ? word.normalize("NFKC") : word;
    return SPELLINGS.get(plainWord(word)) ?? spelt.trim().toLowerCase();
  };
}
