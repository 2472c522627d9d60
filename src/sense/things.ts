// Things are what a creature can use or must avoid: trees, ponds, fruit, monsters. The truth about them stops here.
import {
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkSpelling,
  checkText,
  checkUniqueIds,
} from "../core/checks.js";
import { quote, refuse, refuseUnknown } from "../core/input-error.js";
import { copyPoint, distance, type Point } from "../core/point.js";
import { clarityAt, type Eye } from "./sight.js";

/** Something in the world, as the game states it. */
export interface Thing {
  readonly id: string;
  readonly kind: string;
  readonly position: Point;
  /** What anybody who senses it can tell, such as `{ ripe: true }`. A missing fact is false. */
  readonly facts?: Readonly<Record<string, boolean>>;
  /** While it calls out, it is sensed from this many cells away, in sight or not. */
  readonly heardWithin?: number;
}

/** A thing as it is sensed. It shares nothing with the game's own object. */
export type Glimpse = Required<Omit<Thing, "heardWithin">>;

const FIELDS = ["id", "kind", "position", "facts", "heardWithin"];

/** In order of id, since the order of the game's list may depend on what is not sensed. */
export function senseThings(eye: Eye, things: readonly Thing[]): Glimpse[] {
  const glimpses: Glimpse[] = [];
  for (const { id, kind, position, facts, heardWithin = 0 } of things) {
    if (clarityAt(eye, position) > 0 || (heardWithin > 0 && distance(eye.position, position) <= heardWithin))
      glimpses.push({ id, kind, position: copyPoint(position), facts: { ...facts } });
  }
  return glimpses.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** `passed` is the last list of ids to pass, kept by the caller: most frames bring the same one again. */
export function checkThings(
  things: readonly Thing[],
  kinds: ReadonlyMap<string, unknown>,
  passed: string[],
): void {
  checkList("things", things);
  let hasSameIds = things.length === passed.length;
  for (let i = 0; i < things.length; i++) {
    if (!isSound(things[i], kinds)) explainThing(`things[${i}]`, things[i], kinds);
    hasSameIds &&= things[i].id === passed[i];
  }
  if (hasSameIds) return;
  checkUniqueIds("thing", things);
  for (const thing of things) checkSpelling(`field of thing ${quote(thing.id)}`, thing, FIELDS);
  passed.length = 0;
  for (const { id } of things) passed.push(id);
}

/** Runs on every thing of every frame, so it builds no message. */
function isSound(thing: Thing, kinds: ReadonlyMap<string, unknown>): boolean {
  if (!kinds.has(thing?.kind)) return false;
  const { position, facts, heardWithin = 0 } = thing;
  if (facts !== undefined) {
    if (typeof facts !== "object" || facts === null || Array.isArray(facts)) return false;
    for (const fact in facts) if (typeof facts[fact] !== "boolean") return false;
  }
  return (
    Number.isFinite(position?.x) &&
    Number.isFinite(position.y) &&
    Number.isFinite(heardWithin) &&
    heardWithin >= 0
  );
}

function explainThing(name: string, thing: Thing, kinds: ReadonlyMap<string, unknown>): void {
  checkObject(name, thing);
  const { kind, position, facts = {}, heardWithin = 0 } = thing;
  checkText(`${name}.kind`, kind);
  if (!kinds.has(kind)) refuseUnknown(`kind of ${name}:`, kind, [...kinds.keys()]);
  checkPoint(`${name}.position`, position);
  checkNumber(`${name}.heardWithin`, heardWithin, 0);
  checkObject(`${name}.facts`, facts);
  for (const fact in facts)
    if (typeof facts[fact] !== "boolean") refuse(`${name}.facts.${fact}`, "true or false", facts[fact]);
}
