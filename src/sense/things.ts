// Things are what a creature can use or must avoid: trees, ponds, fruit, monsters. The truth about them stops here.
import {
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkText,
  checkUniqueIds,
  isPoint,
} from "../core/checks.js";
import { refuse, refuseUnknown } from "../core/input-error.js";
import { checkNearMisses, nearMissIn } from "../core/near-miss.js";
import { distance, type Point } from "../core/point.js";
import { pointOn } from "../space/grid/cells.js";
import { type Acoustics, routeSound } from "../space/sound/acoustics.js";
import { clarityAt, type Eye } from "./sight.js";
import { touchPoint } from "./touch.js";

/**
 * An object in your game that a planning companion can use or must avoid, such as a tree or a monster.
 *
 * A companion senses a thing by sight, by touch or within its `heardWithin`. One frame is enough. The companion
 * remembers the thing as it last sensed it.
 */
export interface Thing {
  /** Must be unique among the things, and stay the same from frame to frame. */
  readonly id: string;
  /** One of the `kinds` in the companion's definition. A thing that changes kind is forgotten and noticed again. */
  readonly kind: string;
  readonly position: Point;
  /** What a companion learns by sensing the thing, such as `{ ripe: true }`. A missing fact is false. */
  readonly facts?: Readonly<Record<string, boolean>>;
  /** Set this while the thing makes a sound: how far the sound carries, in cells. Walls and doors muffle it. */
  readonly heardWithin?: number;
}

/** A thing as it is sensed. It shares nothing with the game's own object. */
export type Glimpse = Required<Omit<Thing, "heardWithin">>;

const FIELDS = ["id", "kind", "position", "facts", "heardWithin"];

/**
 * In order of id, since the order of the game's list may depend on what is not sensed. `earlier` are glimpses from
 * frames since the last tick, which count unless the thing is sensed again.
 */
export function senseThings(
  eye: Eye,
  acoustics: Acoustics,
  things: readonly Thing[],
  earlier: readonly Glimpse[],
): Glimpse[] {
  const glimpses: Glimpse[] = [];
  for (const thing of things) if (isSensed(eye, acoustics, thing)) glimpses.push(glimpseOf(eye, thing));
  const fresh = new Set(glimpses.map(({ id }) => id));
  for (const glimpse of earlier) if (!fresh.has(glimpse.id)) glimpses.push(glimpse);
  return glimpses.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Adds to `glimpses` whatever is sensed and `isNew`. */
export function glimpseThings(
  eye: Eye,
  acoustics: Acoustics,
  things: readonly Thing[],
  isNew: (id: string) => boolean,
  glimpses: Glimpse[],
): void {
  for (const thing of things) {
    const isNear =
      distance(eye.position, thing.position) <= Math.max(eye.sight.sightRange, thing.heardWithin ?? 0);
    if (isNear && isNew(thing.id) && isSensed(eye, acoustics, thing)) glimpses.push(glimpseOf(eye, thing));
  }
}

function isSensed(eye: Eye, acoustics: Acoustics, { position, heardWithin = 0 }: Thing): boolean {
  return (
    clarityAt(eye, position) > 0 ||
    (heardWithin > 0 && routeSound(eye.grid, position, eye.position, heardWithin, acoustics) !== null) ||
    touchPoint(eye.grid, eye.position, eye.sight, { position }) !== null
  );
}

function glimpseOf({ grid }: Eye, { id, kind, position, facts }: Thing): Glimpse {
  return { id, kind, position: pointOn(grid, position), facts: { ...facts } };
}

/** `passed` is the last list of ids to pass, kept by the caller: most frames bring the same one again. */
export function checkThings(things: readonly Thing[], kinds: ReadonlySet<string>, passed: string[]): void {
  checkList("things", things);
  let hasSameIds = things.length === passed.length;
  for (let i = 0; i < things.length; i++) {
    if (!isSound(things[i], kinds)) explainThing(`things[${i}]`, things[i], kinds);
    hasSameIds &&= things[i].id === passed[i];
  }
  if (hasSameIds) return;
  checkUniqueIds("thing", things);
  passed.length = 0;
  for (const { id } of things) passed.push(id);
}

/** Runs on every thing of every frame, so it builds no message. */
function isSound(thing: Thing, kinds: ReadonlySet<string>): boolean {
  if (!kinds.has(thing?.kind) || nearMissIn(thing, FIELDS)) return false;
  const { position, facts, heardWithin = 0 } = thing;
  if (facts !== undefined) {
    if (typeof facts !== "object" || facts === null || Array.isArray(facts)) return false;
    for (const fact in facts) if (typeof facts[fact] !== "boolean") return false;
  }
  return isPoint(position) && Number.isFinite(heardWithin) && heardWithin >= 0;
}

function explainThing(name: string, thing: Thing, kinds: ReadonlySet<string>): void {
  checkObject(name, thing);
  checkNearMisses(name, thing, FIELDS);
  const { kind, position, facts = {}, heardWithin = 0 } = thing;
  checkText(`${name}.kind`, kind);
  if (!kinds.has(kind)) refuseUnknown(`kind of ${name}:`, kind, [...kinds.keys()]);
  checkPoint(`${name}.position`, position);
  checkNumber(`${name}.heardWithin`, heardWithin, 0);
  checkObject(`${name}.facts`, facts);
  for (const fact in facts)
    if (typeof facts[fact] !== "boolean") refuse(`${name}.facts.${fact}`, "true or false", facts[fact]);
}
