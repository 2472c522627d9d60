// The game passes targets and objects on every frame, but at a high frame rate most frames hold no tick. What is new in
// such a frame is kept for the next tick. A frame with nothing new in it costs no memory.
import { copyPoint } from "../core/point.js";
import type { Stride } from "./touch.js";
import type { Evidence, Target } from "./truth.js";

/** Plain data. It is truth, so it is kept apart from the state of any NPC. */
export interface InputBuffer {
  /** What the last tick was shown, in the game's order. */
  trails: Trail[];
  objectIds: string[];
  /** Copies of what frames have brought since then. */
  targets: Target[];
  objects: Evidence[];
}

/** A target as the last tick was shown it, and the stride that brought it there. */
export interface Trail {
  readonly id: string;
  x: number;
  y: number;
  fromX: number;
  fromY: number;
  isHidden: boolean;
  acts: readonly string[];
}

/** What one tick is shown. The strides are in the order of the targets. */
export interface Scene {
  readonly targets: readonly Target[];
  readonly strides: readonly Stride[];
  readonly objects: readonly Evidence[];
}

/** On a copy that stands in for a target, this is the game's own object. */
export const ORIGINAL = Symbol("original");
export type StandIn = Target & { readonly [ORIGINAL]?: Target };

const NONE: readonly string[] = [];

export function createInputBuffer(): InputBuffer {
  return { trails: [], objectIds: [], targets: [], objects: [] };
}

/** Keeps what is new in a frame that held no tick. While a game is paused, merely being there is not new. */
export function bufferFrame(
  buffer: InputBuffer,
  targets: readonly Target[],
  objects: readonly Evidence[],
  isPaused: boolean,
): void {
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    const trail = buffer.trails[indexOfId(buffer.trails, target.id, i)];
    if ((trail || isPaused) && hasActsOf(trail, target)) continue;
    const at = indexOfId(buffer.targets, target.id, 0);
    const kept = buffer.targets[at];
    if (!kept || !hasActsOf(kept, target)) buffer.targets[at] = copyTarget(target, kept);
  }
  let last = -1;
  for (const object of objects) {
    // The list is nearly always in the order that it had, so the search starts where the last one ended.
    last = buffer.objectIds.indexOf(object.id, last + 1);
    if (last >= 0 || buffer.objectIds.includes(object.id)) continue;
    const { id, position, kind, visibility } = object;
    buffer.objects[indexOfId(buffer.objects, id, 0)] = {
      id,
      position: copyPoint(position),
      kind,
      visibility,
    };
  }
}

/** Starts a tick: this frame's targets and objects, with whatever came and went since the last tick. */
export function takeScene(buffer: InputBuffer, given: readonly Target[], lying: readonly Evidence[]): Scene {
  const targets = merge(given, buffer.targets, standIn);
  const objects = merge(lying, buffer.objects);
  followTargets(buffer.trails, targets);
  buffer.objectIds.length = objects.length;
  for (let i = 0; i < objects.length; i++) buffer.objectIds[i] = objects[i].id;
  return { targets, strides: buffer.trails, objects };
}

/** Moves each trail on to where its target is, in place, and puts them in the order of the targets. */
export function followTargets(trails: Trail[], targets: readonly Target[]): void {
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    const { id, position, acts = NONE, hidingPlace = null } = target;
    const { x, y } = position;
    const at = indexOfId(trails, id, i);
    const trail = trails[at] ?? { id, x, y, fromX: x, fromY: y, isHidden: false, acts: [] };
    trails[at] = trails[i] ?? trail;
    trails[i] = trail;
    // The position that a game gives for somebody in hiding means nothing.
    trail.fromX = trail.isHidden ? x : trail.x;
    trail.fromY = trail.isHidden ? y : trail.y;
    trail.x = x;
    trail.y = y;
    trail.isHidden = hidingPlace !== null;
    if (acts.length !== trail.acts.length || !hasActsOf(trail, target)) trail.acts = [...acts];
  }
  trails.length = targets.length;
}

/** Empties `kept`. Of two with one id, the current one stands unless `choose` says otherwise. */
function merge<Item extends { readonly id: string }>(
  given: readonly Item[],
  kept: Item[],
  choose?: (current: Item, kept: Item) => Item,
): readonly Item[] {
  if (kept.length === 0) return given;
  const items = new Map(given.map((item) => [item.id, item]));
  for (const item of kept.splice(0)) {
    const current = items.get(item.id);
    items.set(item.id, current ? (choose?.(current, item) ?? current) : item);
  }
  return [...items.values()];
}

/** An act that has ended is shown where it was done, and as the target then looked. */
function standIn(target: Target, kept: Target): StandIn {
  return hasActsOf(target, kept) ? target : { ...copyTarget(kept, target), [ORIGINAL]: target };
}

/** The length of the list if it is not there. */
function indexOfId(items: readonly { readonly id: string }[], id: string, likeliest: number): number {
  if (items[likeliest]?.id === id) return likeliest;
  let at = 0;
  while (at < items.length && items[at].id !== id) at++;
  return at;
}

function hasActsOf(doer: Pick<Target, "acts"> | undefined, { acts = NONE }: Target): boolean {
  for (const act of acts) if (!doer?.acts?.includes(act)) return false;
  return true;
}

/** With the acts of `other` too. */
function copyTarget(
  { id, position, visibility, tags, acts = NONE, hidingPlace }: Target,
  other?: Target,
): Target {
  const allActs = [...new Set([...acts, ...(other?.acts ?? NONE)])];
  return { id, position: copyPoint(position), visibility, tags: tags?.slice(), acts: allActs, hidingPlace };
}
