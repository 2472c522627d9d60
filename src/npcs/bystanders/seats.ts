// A place with a capacity of three has three cells to stand on. A bystander learns who holds one by seeing them.
import { InputError, quote, quotePoint } from "../../core/input-error.js";
import { distance, type Point } from "../../core/point.js";
import { randomWeighted } from "../../core/random.js";
import { areaAt, largestArea } from "../../space/grid/areas.js";
import { centreOf, isBlocked } from "../../space/grid/cells.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import type { Grid } from "../../space/grid/grid.js";
import { walkOver } from "../../space/paths/body.js";
import { fieldOfView } from "../../space/sight/field-of-view.js";
import { checkOnMap, peersInView } from "../../world/index.js";
import { isNearHazard } from "./dangers.js";
import type { Place } from "./programme.js";
import type { BystanderContext, Seat, Venue } from "./state.js";

/** A seat is within this many cells of its place, and further for a place that holds many. */
const NEAR = 2.5;
/** A seat in a passage counts as this many cells further off. */
const PASSAGE_PENALTY = 1.5;
/** A seat this many cells off is half as likely to be chosen as one at hand. */
const HALF_AS_APPEALING = 8;
/** A place that could not be reached is not tried again for this many seconds. */
const SHUN_SECONDS = 60;

/** `guests` says which side of a wall a painting hangs on: the nearer of those that they can walk to. With none, the largest area does. */
export function laySeats(grid: Grid, places: readonly Place[], guests: readonly Point[]): Seat[] {
  places.forEach(({ position }, i) => checkOnMap(grid, `places[${i}].position`, position));
  const inLargest = (): Point[] =>
    largestArea(grid)
      .slice(0, 1)
      .map((cell) => centreOf(grid, cell));
  const starts = guests.length > 0 || places.length === 0 ? guests : inLargest();
  const areas = new Set(starts.map((position) => areaAt(grid, position)));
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
        `The ${quote(kind)} at ${quotePoint(position)} has a capacity of ${capacity}, but free floor for ` +
          `${spots.length}. Lower its capacity, or move it into the open.`,
      );
    }
    for (const spot of spots.slice(0, capacity)) seats.push({ place, position: spot });
  }
  return seats;
}

/** Gives a newcomer the nearest unowned seat of each kind in `ownPlaces`, unless a place of that kind names it as owner. */
export function dealPlaces(context: BystanderContext): void {
  if (context.agent.memory.isDealt) return;
  const { agent, grid, common } = context;
  agent.memory.isDealt = true;
  const start = agent.post.position;
  const away = (seat: number): number => distance(start, common.seats[seat].position);
  for (const kind of common.programme.ownPlaces ?? []) {
    const all = seatsOfKind(common, kind);
    if (all.some((seat) => ownerOf(common, seat) === agent.id)) continue;
    const seat = all
      .filter(
        (each) => !ownerOf(common, each) && areaAt(grid, common.seats[each].position) === areaAt(grid, start),
      )
      .sort((a, b) => away(a) - away(b))
      .at(0);
    if (seat !== undefined) common.dealt.push({ seat, owner: agent.id });
  }
}

function seatsOfKind({ seats, programme }: Venue, kind: string): number[] {
  return seats.flatMap(({ place }, seat) => (programme.places[place].kind === kind ? seat : []));
}

function ownerOf({ seats, programme, dealt }: Venue, seat: number): string | undefined {
  return programme.places[seats[seat].place].owner ?? dealt.find((each) => each.seat === seat)?.owner;
}

/** The indices of its own seats of a kind, or, if it has none, of those that nobody owns. */
export function seatsOpenTo({ agent, common }: BystanderContext, kind: string): number[] {
  const all = seatsOfKind(common, kind);
  const own = all.filter((seat) => ownerOf(common, seat) === agent.id);
  return own.length > 0 ? own : all.filter((seat) => !ownerOf(common, seat));
}

/** The indices of those that it might walk to and sees nobody holding. It finds out about locked doors by trying. */
export function freeSeats(context: BystanderContext, kind: string): number[] {
  const { agent, grid, common, time } = context;
  const area = areaAt(grid, agent.position);
  const taken = peersInView(context).flatMap(({ memory }) => memory.seats!);
  const isShunned = (place: number): boolean =>
    agent.memory.shunned.some((old) => old.place === place && time < old.until);
  return seatsOpenTo(context, kind).filter((seat) => {
    const { place, position } = common.seats[seat];
    return (
      areaAt(grid, position) === area &&
      !taken.includes(seat) &&
      !isShunned(place) &&
      !isNearHazard(context, position)
    );
  });
}

export function shunPlace({ agent: { memory }, time }: BystanderContext, place: number): void {
  memory.shunned = [
    ...memory.shunned.filter(({ until }) => time < until),
    { place, until: time + SHUN_SECONDS },
  ];
}

/** Takes a seat of this kind in place of any that it holds. The nearer the likelier, or, in a hurry, the nearest. */
export function takeSeat(context: BystanderContext, kind: string): void {
  const { agent, common } = context;
  const [free, held] = [freeSeats(context, kind), seatHeld(context, kind)];
  const appeals = free.map(
    (seat) => 1 / (1 + distance(agent.position, common.seats[seat].position) / HALF_AS_APPEALING),
  );
  const chosen = agent.memory.isHurried
    ? appeals.indexOf(Math.max(...appeals))
    : randomWeighted(agent.random, appeals);
  agent.memory.seats = [
    ...agent.memory.seats.filter((seat) => seat !== held),
    ...(chosen < 0 ? [] : [free[chosen]]),
  ];
}

export function seatHeld({ agent, common }: BystanderContext, kind: string): number | undefined {
  return agent.memory.seats.find((seat) => common.programme.places[common.seats[seat].place].kind === kind);
}

/** Whether it sees somebody who holds the same seat, and is nearer to it. */
export function isSeatLost(context: BystanderContext, seat: number): boolean {
  const { id, position } = context.agent;
  const place = context.common.seats[seat].position;
  const lead = (other: Point): number => distance(position, place) - distance(other, place);
  return peersInView(context).some(
    (rival) => rival.memory.seats!.includes(seat) && (lead(rival.position) || (rival.id < id ? 1 : -1)) > 0,
  );
}

/** Whether a point is in a doorway or a gap one cell wide, or just before one. */
export function isInPassage(grid: Grid, point: Point): boolean {
  const isWall = (from: Point, dx: number, dy: number): boolean =>
    isBlocked(grid, walkOver(grid, from, dx, dy));
  const isNarrow = (place: Point): boolean =>
    doorAt(grid, place) !== undefined ||
    (!isBlocked(grid, place) &&
      ((isWall(place, -1, 0) && isWall(place, 1, 0)) || (isWall(place, 0, -1) && isWall(place, 0, 1))));
  return (
    isNarrow(point) ||
    [-1, 1].some(
      (step) => isNarrow(walkOver(grid, point, step, 0)) || isNarrow(walkOver(grid, point, 0, step)),
    )
  );
}
