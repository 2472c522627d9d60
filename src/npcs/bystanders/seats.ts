// A place with a capacity of three has three cells to stand on. Who holds which is known to all, as the level is.
import { InputError, quote } from "../../core/input-error.js";
import { distance, type Point } from "../../core/point.js";
import { randomWeighted } from "../../core/random.js";
import { areaAt } from "../../space/grid/areas.js";
import { centreOf, isBlocked } from "../../space/grid/cells.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import type { Grid } from "../../space/grid/grid.js";
import { fieldOfView } from "../../space/sight/field-of-view.js";
import type { BystanderContext } from "./context.js";
import { isInPassage } from "./passages.js";
import type { Place } from "./programme.js";
import type { Seat } from "./state.js";

/** A seat is within this many cells of its place, and further for a place that holds many. */
const NEAR = 2.5;
/** A seat in a passage counts as this many cells further off. */
const PASSAGE_PENALTY = 1.5;
/** A seat this many cells off is half as likely to be chosen as one at hand. */
const HALF_AS_APPEALING = 8;
/** A place that could not be reached is not tried again for this many seconds. */
const SHUN_SECONDS = 60;

/** `guests` says which side of a wall a painting hangs on: the nearer of those that they can walk to. */
export function laySeats(grid: Grid, places: readonly Place[], guests: readonly Point[]): Seat[] {
  const areas = new Set(guests.map((position) => areaAt(grid, position)));
  const isReachable = (point: Point): number => Number(areas.has(areaAt(grid, point)));
  const seats: Seat[] = [];
  const isFree = (point: Point): boolean =>
    !isBlocked(grid, point) &&
    !doorAt(grid, point) &&
    seats.every(({ position }) => distance(position, point) > 0);
  const freeInView = (from: Point, range: number): Point[] =>
    fieldOfView(grid, from, range)
      .sort((a, b) => a - b)
      .map((cell) => centreOf(grid, cell))
      .filter(isFree);

  for (const [place, { kind, position, capacity = 1 }] of places.entries()) {
    const reach = NEAR + Math.sqrt(capacity);
    const away = (point: Point): number => distance(position, point);
    const cost = (point: Point): number => away(point) + (isInPassage(grid, point) ? PASSAGE_PENALTY : 0);
    // The nearest floor is its front. Every seat is in view of that, so none is round the back of its wall.
    const front = freeInView(position, reach)
      .sort((a, b) => isReachable(b) - isReachable(a) || away(a) - away(b))
      .at(0);
    const spots = (front ? freeInView(front, 2 * reach) : [])
      .filter((spot) => away(spot) <= reach && areaAt(grid, spot) === areaAt(grid, front!))
      .sort((a, b) => cost(a) - cost(b));
    if (spots.length < capacity) {
      throw new InputError(
        `The ${quote(kind)} at (${position.x}, ${position.y}) has a capacity of ${capacity}, but free floor for ` +
          `${spots.length}. Lower its capacity, or move it into the open.`,
      );
    }
    for (const spot of spots.slice(0, capacity)) seats.push({ place, position: spot, holder: null });
  }
  return seats;
}

/** Those that it might walk to. It finds out about locked doors by trying. */
export function freeSeats({ body, grid, team: { state }, time }: BystanderContext, kind: string): Seat[] {
  const area = areaAt(grid, body.position);
  return state.seats.filter(
    ({ place, position, holder }) =>
      holder === null &&
      state.programme.places[place].kind === kind &&
      areaAt(grid, position) === area &&
      !body.shunned.some((shunned) => shunned.place === place && time < shunned.until),
  );
}

export function shunPlace({ body, time }: BystanderContext, place: number): void {
  body.shunned = [...body.shunned.filter(({ until }) => time < until), { place, until: time + SHUN_SECONDS }];
}

/** The nearer the likelier, or, in a hurry, the nearest. There must be one. */
export function takeSeat(context: BystanderContext, kind: string): void {
  const { body } = context;
  const seats = freeSeats(context, kind);
  const appeals = seats.map(
    ({ position }) => 1 / (1 + distance(body.position, position) / HALF_AS_APPEALING),
  );
  seats[
    body.isHurried ? appeals.indexOf(Math.max(...appeals)) : randomWeighted(body.random, appeals)
  ].holder = body.id;
}

export function seatAt({ body, team: { state } }: BystanderContext, kind: string): Seat | undefined {
  return state.seats.find(
    ({ place, holder }) => holder === body.id && state.programme.places[place].kind === kind,
  );
}

export function leaveSeats(seats: readonly Seat[], holder: string): void {
  for (const seat of seats) if (seat.holder === holder) seat.holder = null;
}
