// The game passes targets and objects on every frame, but at a high frame rate most frames hold no tick. What is new in
// such a frame is kept for the next tick, and is sensed there as it was. A frame with nothing new in it costs no memory.
import { copyPoint, planDistance, type Point } from "../core/point.js";
import { BODY_HEIGHT } from "../space/sight/heights.js";
import type { Stride } from "./touch.js";
import type { Evidence, Target } from "./truth.js";

/** Plain data. It is truth, so it is kept apart from the state of any NPC. */
export interface InputBuffer {
  /** What the last tick was shown, in the game's order. */
  trails: Trail[];
  lying: Evidence[];
  /** Copies of what frames have brought since then, oldest first. */
  targets: Target[];
  objects: Evidence[];
}

/** A target as the last tick was shown it, and the stride that brought it there. */
export interface Trail {
  readonly id: string;
  position: Point;
  from: Point;
  height?: number;
  visibility?: number;
  hidingPlace?: string | null;
  acts?: readonly string[];
}

/**
 * What one tick is shown. Each list has this frame's items, and then those kept from earlier frames, so an id may occur
 * more than once. The strides are those of this frame's targets, in their order.
 */
export interface Scene {
  readonly targets: readonly Target[];
  readonly strides: readonly Stride[];
  readonly objects: readonly Evidence[];
}

const NONE: readonly string[] = [];
/** A move of up to this many cells between two ticks is only a step on the way, and is not kept. */
const STEP = 1;
/** In cells a second. A faster move is a teleport, which touches nobody on the way. */
const TOP_SPEED = 50;

export function createInputBuffer(): InputBuffer {
  return { trails: [], lying: [], targets: [], objects: [] };
}

/** Keeps what is new in a frame that held no tick. A pause can last for ever, so less is new in one. */
export function bufferFrame(
  buffer: InputBuffer,
  targets: readonly Target[],
  objects: readonly Evidence[],
  isPaused: boolean,
): void {
  const leeway = isPaused ? STEP : 0;
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    const trail = buffer.trails[indexOfId(buffer.trails, target.id, i)];
    if (isPaused ? hasActsOf(trail, target) : coversTarget(trail, target, STEP)) continue;
    if (!isAmong(buffer.targets, target, leeway, coversTarget)) buffer.targets.push(copyTarget(target));
  }
  for (let i = 0; i < objects.length; i++) {
    const object = objects[i];
    if (covers(buffer.lying[i], object, 0) || isAmong(buffer.lying, object, 0)) continue;
    if (!isAmong(buffer.objects, object, leeway)) buffer.objects.push(copyObject(object));
  }
}

/** Starts a tick. `seconds` is the most that can have passed since the targets were last shown. */
export function takeScene(
  buffer: InputBuffer,
  targets: readonly Target[],
  objects: readonly Evidence[],
  seconds: number,
): Scene {
  const { trails, lying } = buffer;
  followTargets(trails, targets, seconds);
  for (let i = 0; i < objects.length; i++)
    if (!covers(lying[i], objects[i], 0) || lying[i].visibility !== objects[i].visibility)
      lying[i] = copyObject(objects[i]);
  lying.length = objects.length;
  return {
    targets: withKept(targets, buffer.targets),
    strides: trails,
    objects: withKept(objects, buffer.objects),
  };
}

/** Moves each trail on to where its target is after so many seconds, in place, and puts them in the order of the targets. */
export function followTargets(trails: Trail[], targets: readonly Target[], seconds: number): void {
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    const { id, position, visibility = 1, acts = NONE, hidingPlace = null } = target;
    const at = indexOfId(trails, id, i);
    const trail = trails[at] ?? { id, position: copyPoint(position), from: copyPoint(position) };
    trails[at] = trails[i] ?? trail;
    trails[i] = trail;
    // The position that a game gives for somebody in hiding means nothing.
    const isJump = trail.hidingPlace || planDistance(trail.position, position) > TOP_SPEED * seconds;
    const now = copyPoint(position);
    trail.from = isJump ? now : trail.position;
    trail.position = now;
    trail.visibility = visibility;
    trail.hidingPlace = hidingPlace;
    if (position.z !== undefined) trail.height = heightOf(target);
    if (acts.length !== trail.acts?.length || !hasActsOf(trail, target)) trail.acts = [...acts];
  }
  trails.length = targets.length;
}

/** Empties `kept`. */
function withKept<Item>(given: readonly Item[], kept: Item[]): readonly Item[] {
  return kept.length === 0 ? given : [...given, ...kept.splice(0)];
}

/** The length of the list if it is not there. */
export function indexOfId(items: readonly { readonly id: string }[], id: string, likeliest: number): number {
  if (items[likeliest]?.id === id) return likeliest;
  let at = 0;
  while (at < items.length && items[at].id !== id) at++;
  return at;
}

function isAmong<Item extends Evidence>(
  items: readonly Item[],
  item: Item,
  leeway: number,
  test: (old: Item, item: Item, leeway: number) => boolean = covers,
): boolean {
  return items.some((old) => test(old, item, leeway));
}

/** Whether `old` is the same thing, within `leeway` cells of the same place, and at least as plain to see. */
function covers(
  old: Evidence | undefined,
  { id, position, visibility = 1 }: Evidence,
  leeway: number,
): boolean {
  return (
    old?.id === id && (old.visibility ?? 1) >= visibility && planDistance(old.position, position) <= leeway
  );
}

function coversTarget(old: Target | undefined, target: Target, leeway: number): boolean {
  const isAsOpen = !old?.hidingPlace || old.hidingPlace === target.hidingPlace;
  const isAsTall = old?.height === undefined || old.height >= heightOf(target);
  return covers(old, target, leeway) && isAsOpen && isAsTall && hasActsOf(old, target);
}

export function hasActsOf(
  doer: Pick<Target, "acts"> | undefined,
  { acts = NONE }: Pick<Target, "acts">,
): boolean {
  for (const act of acts) if (!doer?.acts?.includes(act)) return false;
  return true;
}

/** On a flat level, `height` is not checked, and a sprite may mean anything by it. */
function heightOf({ height }: Target): number {
  return Number.isFinite(height) ? height! : BODY_HEIGHT;
}

function copyTarget(target: Target): Target {
  const { id, faction, position, radius, visibility, tags, acts, hidingPlace } = target;
  return {
    id,
    // A sprite may have a `faction` of its own that is not plain data.
    faction: typeof faction === "string" ? faction : undefined,
    position: copyPoint(position),
    radius,
    visibility,
    tags: tags?.slice(),
    acts: acts?.slice(),
    hidingPlace,
    ...(position.z !== undefined && { height: heightOf(target) }),
  };
}

function copyObject({ id, position, kind, visibility }: Evidence): Evidence {
  return { id, position: copyPoint(position), kind, visibility };
}
