// The stops of a route in a level file: the corners of a line, markers that are listed or chained, and their orders.
import { checkNumber } from "../../core/checks.js";
import { InputError, quote, within } from "../../core/input-error.js";
import { clamp } from "../../core/maths.js";
import { distance, type Point, pointBetween } from "../../core/point.js";
import { LONGEST_WAIT, ordersOf, type RouteStop, type StopOrders } from "../../space/paths/route-stop.js";
import { describeMarker } from "../markers/describe-marker.js";
import { isStopKind, roleOf } from "../markers/kinds.js";
import type { Marker } from "../level.js";
import { findMarker, type MarkerIndex } from "../markers/marker-index.js";
import { angleOf, numberOf, propertyOf, textOf } from "../markers/properties.js";
import { isFigureName } from "../walls/vocabulary.js";

export const STOP_PROPERTIES = ["wait", "facing", "action"];

/** In cells. A stop belongs to a line's corner, or else to one of its legs, that is nearer than this. */
export const STOP_REACH = 1;

/** Whether a marker gives its orders to any line that passes it. A point with no class does so only if it has a `wait`. */
export function isLooseStop(marker: Marker): boolean {
  const { kind, name, points } = marker;
  const has = (property: string): boolean => propertyOf(marker, property) !== undefined;
  if (points.length > 0) return false;
  if (isStopKind(kind)) return STOP_PROPERTIES.some(has);
  const hasNoClass =
    marker.editorId !== undefined && (kind === "object" || kind === name.trim().toLowerCase());
  return hasNoClass && mayHaveOrders(marker) && has("wait");
}

/** A guard, a door or another character may be a point of a route too, but its `facing` is its own. */
function mayHaveOrders({ kind }: Marker): boolean {
  return roleOf(kind) === "route" || (!roleOf(kind) && !isFigureName(kind));
}

export function ordersOn(marker: Marker): StopOrders {
  const wait = numberOf(marker, "wait");
  if (wait !== undefined) checkNumber('"wait", in seconds,', wait, 0, LONGEST_WAIT);
  return ordersOf({ wait, facing: angleOf(marker, "facing"), action: textOf(marker, "action") });
}

/** The markers that `next` leads through from this one. A chain that ends is walked there and back. */
export function followChain(first: Marker, index: MarkerIndex): Marker[] {
  const chain = new Set([first]);
  for (const marker of chain) {
    const isLink = marker.points.length === 0 && mayHaveOrders(marker);
    const next = within(`The ${describeMarker(marker)}`, () => {
      const reference = isLink ? textOf(marker, "next") : undefined;
      return reference === undefined ? undefined : findMarker(index, reference);
    });
    if (!next) return thereAndBack([...chain]);
    if (next !== first && chain.has(next)) {
      throw new InputError(
        `The "next" of the ${describeMarker(marker)} leads back into the middle of the chain. ` +
          `Lead it to ${quote(first.id)} for a loop, or remove it to walk there and back.`,
      );
    }
    chain.add(next);
  }
  return [...chain];
}

/** An open line is walked there and back, unless its author drew it back to its start. */
export function loopOf(marker: Marker, looseStops: readonly Marker[] = []): RouteStop[] {
  const { position, points, closed } = marker;
  if (points.length < 2) return [mayHaveOrders(marker) ? stopAt(position, marker) : position];
  const isDrawnBack = !closed && distance(points[0], points.at(-1)!) === 0;
  const isLoop = closed || isDrawnBack;
  const stops = withStops(isDrawnBack ? points.slice(0, -1) : points, isLoop, looseStops);
  return isLoop ? stops : thereAndBack(stops);
}

function thereAndBack<Item>(items: readonly Item[]): Item[] {
  return [...items, ...items.slice(1, -1).reverse()];
}

function stopAt(point: Point, marker: Marker): RouteStop {
  return { ...point, ...within(`The ${describeMarker(marker)}`, () => ordersOn(marker)) };
}

/** Several stops at one corner are made in the order of the file. */
function withStops(corners: readonly Point[], isLoop: boolean, looseStops: readonly Marker[]): RouteStop[] {
  const atCorner = corners.map((): Marker[] => []);
  const onLeg = corners.map((): Marker[] => []);
  const legs = isLoop ? corners : corners.slice(0, -1);
  for (const stop of looseStops) {
    const corner = nearestWithinReach(corners.map((point) => distance(point, stop.position)));
    const leg = nearestWithinReach(
      legs.map((from, i) => distanceToLeg(stop.position, from, corners[(i + 1) % corners.length])),
    );
    if (corner >= 0) atCorner[corner].push(stop);
    else if (leg >= 0) onLeg[leg].push(stop);
  }
  return corners.flatMap((corner, i) => [
    ...(atCorner[i].length > 0 ? atCorner[i].map((stop) => stopAt(corner, stop)) : [corner]),
    ...onLeg[i]
      .sort((a, b) => distance(corner, a.position) - distance(corner, b.position))
      .map((stop) => stopAt(stop.position, stop)),
  ]);
}

function nearestWithinReach(gaps: readonly number[]): number {
  return gaps.reduce((best, gap, i) => (gap < (gaps[best] ?? STOP_REACH) ? i : best), -1);
}

/** How near a loop passes to a point. */
export function distanceToLoop(point: Point, loop: readonly Point[]): number {
  return loop.reduce(
    (least, from, i) => Math.min(least, distanceToLeg(point, from, loop[(i + 1) % loop.length])),
    Infinity,
  );
}

function distanceToLeg(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, pointBetween(from, to, clamp(share, 0, 1)));
}
