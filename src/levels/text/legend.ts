import { checkFields, checkNumber } from "../../core/checks.js";
import { nearestName, quote, within } from "../../core/input-error.js";
import { type KindOf, PROPERTIES_BY_ROLE, roleOf } from "../markers/kinds.js";
import { placeInText, refuseAt } from "../files/place.js";
import { numberOf } from "../markers/properties.js";
import { isDecimal, plainWord } from "../markers/words.js";

/** What one character of the picture stands for. */
export interface Meaning {
  readonly kind: string;
  /** What its markers are called, before they are numbered. */
  readonly id: string;
  /** Its `id` property, if it has one. */
  readonly statedId?: string | undefined;
  readonly name: string;
  readonly properties: Readonly<Record<string, unknown>>;
  /** Its line of the legend, unless it is built in. */
  readonly place?: string;
}

export interface Legend {
  readonly meanings: ReadonlyMap<string, Meaning>;
  readonly ambient: number;
}

/** The light on dark floor. Not quite none, so that a guard still notices someone an arm's length away. */
const DARK = 0.1;

const BUILT_IN: Readonly<Record<string, string>> = {
  "#": "wall",
  " ": "wall",
  ".": "floor",
  ",": "floor",
  "=": "low wall",
  "+": "door",
  "/": "door",
  P: "player",
  G: "guard",
  $: "loot",
  E: "exit",
  H: "hiding place",
  "*": "light",
};

/** These hold names, which stay as typed even when they look like numbers. */
const NAMING = ["id", "name", "key", "keys", "needs", "passes"];

/** Reads the lines from `start` on. */
export function readLegend(file: string, lines: readonly string[], start: number, kindOf: KindOf): Legend {
  const given = new Map<string, Meaning>();
  let ambient: number | undefined;
  for (let row = start; row < lines.length; row++) {
    const line = lines[row];
    if (isFiller(line) || isComment(line)) continue;
    const at = (column: number) => placeInText(file, row, column);
    const place = at(line.search(/\S/));
    const head = /^\s*(ambient|[^\s:])\s*:\s*/iu.exec(line);
    if (!head) {
      refuseAt(
        place,
        `${quote(line.trim())} is not a line of the legend, such as "k: key id=brass" or "ambient: 0.3". ` +
          "The picture ends at the first line with a colon.",
      );
    }
    const [{ length }, subject] = head;
    const isAmbient = subject.toLowerCase() === "ambient";
    if (isAmbient ? ambient !== undefined : given.has(subject)) {
      refuseAt(place, `${quote(subject)} is in the legend twice. Remove one.`);
    }
    if (isAmbient) ambient = within(at(length), () => readAmbient(line.slice(length).split("//")[0]));
    else given.set(subject, { ...readMeaning(subject, line, length, at, kindOf), place });
  }
  ambient ??= 1;
  return { meanings: new Map([...builtInMeanings(ambient), ...given]), ambient };
}

/** The space keeps a comment apart from a row that starts with an open double door. */
export function isComment(line: string): boolean {
  return /^\s*\/\/\s/.test(line);
}

/** A blank line, or the bare slashes that space out a comment. Within the picture, either is a row. */
export function isFiller(line: string): boolean {
  return /^\s*(\/{2,})?$/.test(line);
}

function builtInMeanings(ambient: number): [string, Meaning][] {
  const properties: Record<string, Meaning["properties"]> = {
    ",": { light: Math.min(DARK, ambient) },
    "/": { open: true },
  };
  return Object.entries(BUILT_IN).map(([character, kind]) => [
    character,
    { kind, id: kind.replace(" ", "-"), name: "", properties: properties[character] ?? {} },
  ]);
}

function readAmbient(text: string): number {
  const ambient = numberOf({ properties: { ambient: text } }, "ambient") ?? NaN;
  checkNumber('"ambient"', ambient, 0, 1);
  return ambient;
}

function readMeaning(
  character: string,
  line: string,
  start: number,
  at: (column: number) => string,
  kindOf: KindOf,
): Meaning {
  const rest = line.slice(start);
  const word = /^(hiding place|low wall|[\p{L}\p{N}_-]+)(\s+|$)/iu.exec(rest);
  if (!word) refuseAt(at(start), `Expected a kind, such as guard, door or floor, but found ${quote(rest)}.`);
  const kind = kindOf(word[1]);
  const { id, name, ...properties } = readProperties(kind, line, start + word[0].length, at);
  if (["floor", "wall", "low wall"].includes(kind)) {
    const known = kind === "floor" ? ["cost", "light"] : [];
    within(at(start), () => checkFields(`property of ${kind}`, properties, known));
  }
  const usualId = BUILT_IN[character] === kind ? kind.replace(" ", "-") : character;
  return {
    kind,
    id: typeof id === "string" ? id : usualId,
    statedId: typeof id === "string" ? id : undefined,
    name: typeof name === "string" ? name : character,
    properties,
  };
}

function readProperties(
  kind: string,
  line: string,
  start: number,
  at: (column: number) => string,
): Record<string, unknown> {
  const role = roleOf(kind);
  const known = role ? PROPERTIES_BY_ROLE[role] : [];
  const properties = new Map<string, unknown>();
  const pattern =
    /([\p{L}_][\p{L}\p{N}_-]*)(?:\s*=\s*("[^"]+"|'[^']+'|“[^”]+”|([^\s",=]+(?:,\s*[^\s",=]+)*)))?(?:\s+|$)/uy;
  for (let column = start; column < line.length; column = pattern.lastIndex) {
    pattern.lastIndex = column;
    const match = pattern.exec(line);
    if (!match) {
      if (isComment(line.slice(column))) break;
      refuseAt(
        at(column),
        `Expected a property, such as radius=4, keys=brass,iron or note="two words", ` +
          `but found ${quote(line.slice(column))}.`,
      );
    }
    const [, typed, value, bare] = match;
    const own = [...known, ...NAMING, "cost", "light"].find((name) => plainWord(name) === plainWord(typed));
    const name = own ?? typed;
    // A game's own "pause", "paces" or "phases" is no slip for "passes".
    const meanable = known.filter((word) => word !== "passes" || /^pas/i.test(name));
    const nearest = nearestName(name, meanable) ?? name;
    if (nearest !== name)
      refuseAt(at(column), `A ${kind} has no ${quote(typed)}. Did you mean ${quote(nearest)}?`);
    if (properties.has(name)) refuseAt(at(column), `${quote(name)} is given twice. Remove one.`);
    const isNaming = NAMING.includes(name);
    if (isNaming && !value) refuseAt(at(column), `${quote(name)} needs a value, as in ${name}=brass.`);
    if (value && !bare) properties.set(name, value.slice(1, -1));
    else properties.set(name, isNaming ? bare : valueOf(bare));
  }
  return Object.fromEntries(properties);
}

/** A name with no value is a flag that is set. */
function valueOf(text = "true"): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return isDecimal(text) ? Number(text) : text;
}
