// A place with a capacity of three has three cells to stand on. Who holds which is known to all, as the level is.
import { InputError, quote } from "../../core/input-error.js";
import { distance, type Point } from "../../core/point.js";
import { randomWeighted } from "../../core/random.js";
import { areaAt } from "../../space/areas.js";
import { centreOf, isBlocked } from "../../space/cells.js";
import { fieldOfView } from "../../space/field-of-view.js";
import type { Grid } from "../../space/grid.js";
import type { BystanderContext } from "./context.js";
import type { Place } from "./programme.js";
import type { Seat } from "./state.js";

/** A seat is within this many cells of its place, and further for a place that holds many. */
const NEAR = 2.5;
/** A seat this many cells off is half as likely to be chosen as one at hand. */
const HALF_AS_APPEALING = 8;

/** `guests` says which side of a wall a painting hangs on: the one that they can walk to. */
export function laySeats(grid: Grid, places: readonly Place[], guests: readonly Point[]): Seat[] {
  const areas = new Set(guests.map((position) => areaAt(grid, position)));
  const taken = new Set<number>();
  return places.flatMap(({ kind, position, capacity = 1 }, place) => {
    const isFree = (cell: number): boolean =>
      !taken.has(cell) && !grid.doorIndex.has(cell) && !isBlocked(grid, centreOf(grid, cell));
    const isReachable = (cell: number): number => Number(areas.has(areaAt(grid, centreOf(grid, cell))));
    const away = (cell: number): number => distance(position, centreOf(grid, cell));
    const cells = fieldOfView(grid, position, NEAR + Math.sqrt(capacity))
      .filter(isFree)
      .sort((a, b) => isReachable(b) - isReachable(a) || away(a) - away(b) || a - b)
      .slice(0, capacity);
    if (cells.length < capacity) {
      throw new InputError(
        `The ${quote(kind)} at (${position.x}, ${position.y}) has a capacity of ${capacity}, but free floor for ` +
          `${cells.length}. Lower its capacity, or move it into the open.`,
      );
    }
    for (const cell of cells) taken.add(cell);
    return cells.map((cell) => ({ place, position: centreOf(grid, cell), holder: null }));
  });
}

export function freeSeats({ body, grid, team: { state } }: BystanderContext, kind: string): Seat[] {
  const area = areaAt(grid, body.position);
  return state.seats.filter(
    ({ place, position, holder }) =>
      holder === null && state.programme.places[place].kind === kind && areaAt(grid, position) === area,
  );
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

export function leaveSeats({ body, team }: BystanderContext): void {
  for (const seat of team.state.seats) if (seat.holder === body.id) seat.holder = null;
}
