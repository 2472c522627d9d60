// What a node's name and properties say that it is. A wrong guess about a mesh changes the level, and one about an
// empty does not, so the rules for meshes are stricter.
import { createKindOf, isZoneKind, roleOf } from "../../levels/markers/kinds.js";
import { flagOf, propertyOf, textOf } from "../../levels/markers/properties.js";
import { plainWord } from "../../levels/markers/words.js";
import type { MeshNode } from "../scene.js";

/** What `markers` may give instead of a kind. */
export const IGNORE = "ignore";
export const SEE_THROUGH = "seethrough";

/** The kinds that only 3D levels have, and their other words for the usual kinds. */
const KINDS_BY_WORD: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ladder: "ladder",
    drop: "drop",
    switch: "switch",
    lightswitch: "switch",
    lamp: "light",
    pointlight: "light",
    spotlight: "light",
    locker: "locker",
    hidingplace: "locker",
    playerstart: "player",
    playerspawn: "player",
    guardstart: "guard",
    guardspawn: "guard",
    ignore: IGNORE,
    seethrough: SEE_THROUGH,
  }),
);

const LONGEST_KIND_IN_WORDS = 4;
/** A mesh of these kinds may have more words in its name, as "Door_Kitchen" has. "Guard_Tower" is no guard. */
const QUALIFIED_KINDS: readonly string[] = ["door", "locker", "ladder", "loot"];
/** What surrounds a door, and so stays when it opens. */
const SURROUND =
  /^(frame|jamb|lintel|wall|arch|archway|trim|casing|sill|threshold|surround|opening|hole|way)s?$/;
/** After a kind, these make the name of another thing, as in "Door_Mat" and "Locker_Room". */
const OTHER_THING =
  /^(handle|knob|hinge|mat|bell|sign|step|stop|post|key|lock|room|floor|ceiling|shaft|table)s?$/;
const SEE_THROUGH_WORD =
  /^(glass|fences?|railings?|handrails?|banisters?|balustrades?|bars|grates?|grilles?)$/;
/** "Glass_House" has more in it than glass. */
const BUILDING = /^(house|room|building|tower)$/;
const IGNORED_NAME = /^(sky|skybox|skydome|skysphere|navmesh|navigationmesh)$/;

/** A group counts as a mesh if it has one anywhere under it. */
export type Form = "mesh" | "group" | "empty";

export interface Naming {
  /** The kind that a node's properties give it. */
  readonly statedKind: (node: MeshNode) => string | undefined;
  /** The kind that a name gives, if it is one of Earshot's or is in `markers`. */
  readonly namedKind: (name: string, form: Form) => string | undefined;
  /** The game's own kind, for an empty whose name gives no other. */
  readonly ownKind: (name: string) => string | undefined;
}

/** `seen` gathers the names of nodes, and the words in them that were matched. */
export function createNaming(markers: Readonly<Record<string, string>>, seen: Set<string>): Naming {
  const kindOf = createKindOf(markers, seen);
  const mapped = new Set(Object.keys(markers).map(plainWord));
  const resolve = (word: string): string => knownKind(kindOf(word)) ?? kindOf(word);
  const isKind = (word: string): boolean => mapped.has(plainWord(word)) || knownKind(word) !== undefined;

  function statedKind(node: MeshNode): string | undefined {
    const others = [propertyOf(node, "type"), propertyOf(node, "class")];
    const word =
      textOf(node, "kind") ?? others.find((word): word is string => typeof word === "string" && isKind(word));
    return word === undefined ? undefined : resolve(word);
  }

  function namedKind(name: string, form: Form): string | undefined {
    seen.add(name);
    if (mapped.has(plainWord(name))) return resolve(name);
    const words = wordsOf(name);
    for (let length = Math.min(words.length, LONGEST_KIND_IN_WORDS); length > 0; length--) {
      const word = words.slice(0, length).join("");
      const rest = words.slice(length).filter((word) => !isCounter(word));
      if (mapped.has(word)) return form === "mesh" && isAnotherThing(rest) ? undefined : resolve(word);
      // In 3D, stairs are walked on like any other floor.
      const kind = word === "stairs" ? undefined : knownKind(word);
      if (kind === undefined || kind === IGNORE || kind === SEE_THROUGH) continue;
      if (kind === "zone") return word === "zone" || form === "empty" ? kind : undefined;
      // Even an empty door changes the level, since it can be closed.
      if (form !== "mesh" && kind !== "door") return kind;
      const isPlain = rest.length === 0 || (QUALIFIED_KINDS.includes(kind) && !isAnotherThing(rest));
      return isPlain && kind !== "link" ? kind : undefined;
    }
    return undefined;
  }

  function ownKind(name: string): string | undefined {
    const stem = name.replace(/(?<![\s._\d-])[\s._\d-]+$/, "") || name;
    return stem.trim() === "" || roleOf(stem) ? undefined : kindOf(stem);
  }
  return { statedKind, namedKind, ownKind };
}

export function isIgnored(node: MeshNode): boolean {
  const stem = wordsOf(node.name).filter((word) => !isCounter(word));
  return (
    flagOf(node, "ignore") ?? (IGNORED_NAME.test(stem.join("")) || /^(skybox|skydome)$/.test(stem[0] ?? ""))
  );
}

/** Undefined if the node does not say, and so is as its parent is. */
export function isSeeThrough(node: MeshNode): boolean | undefined {
  const words = wordsOf(node.name).filter((word) => !isCounter(word));
  const isNamed =
    !BUILDING.test(words[1] ?? "") &&
    [words[0], words.at(-1)].some((word) => SEE_THROUGH_WORD.test(word ?? ""));
  return flagOf(node, "seeThrough") ?? (isNamed || undefined);
}

export function isDoorSurround(name: string): boolean {
  return wordsOf(name).some((word) => SURROUND.test(word.replace(/^door/, "")));
}

/** "Zone_Pantry" is "Pantry". "Zone.001" stays as it is. */
export function zoneNameOf(name: string): string {
  return /^(?:[Zz]one|ZONE|[Rr]oom|ROOM)(?:[\s._:-]+(?=\p{L})|(?=\p{Lu}))(.+)$/u.exec(name)?.[1] ?? name;
}

/** "Stop2" comes before "Stop10". It does not depend on the locale, which differs between machines. */
export function compareNames(a: string, b: string): number {
  const [first, second] = [a, b].map((name) =>
    wordsOf(name)
      .map((word) => (/^\d/.test(word) ? word.padStart(16, "0") : word))
      .join(" "),
  );
  return first < second ? -1 : first > second ? 1 : 0;
}

function knownKind(word: string): string | undefined {
  return KINDS_BY_WORD.get(plainWord(word)) ?? (isZoneKind(word) ? "zone" : roleOf(word));
}

/** In lower case. "PlayerStart.001", "player_start_001" and "Player Start001" have the same three. */
function wordsOf(name: string): string[] {
  const spaced = name.normalize("NFKC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

/** A number or a single letter, which only tells copies apart. */
function isCounter(word: string): boolean {
  return /^(\d+|[a-z])$/.test(word);
}

function isAnotherThing(rest: readonly string[]): boolean {
  return OTHER_THING.test(rest[0] ?? "") || rest.some((word) => SURROUND.test(word));
}
