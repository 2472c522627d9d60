import { checkNumber, checkText, checkWholeNumber } from "../../core/checks.js";
import { scramble } from "../../core/hash.js";
import { InputError, refuse } from "../../core/input-error.js";
import { clamp } from "../../core/maths.js";
import { isMarked, markedWays } from "../../space/bits/bitboard.js";
import { ALL_WAYS, countWays, nthWay, STILL, wayTowards } from "../../space/bits/compass.js";
import { firstIn } from "../../space/bits/spatial-index.js";
import { NOWHERE, type Square, squareAt, squareX, squareY } from "../../space/bits/square.js";
import { type Cursor, isInRange } from "./cursor.js";
import { waysTo } from "./flow-fields.js";
import { kindIndex } from "./kinds.js";
import { type HordeOptions, MOST_FEAR } from "./options.js";
import { outsiderInReach } from "./outsiders.js";

/** Each kind of cry needs a spatial index of its own. */
export const MOST_CRIES = 16;
/** A draw has this many bits, few enough that no engine boxes it. */
const DRAW_BITS = 30;
/** The chance that a walker waits for a tick when it shares its cell, or has no empty one to step to. */
const GIVE_WAY = 0.5;

/**
 * The `self` argument of a `HordeRule`: the deciding actor's memory, and the moves that it can choose.
 *
 * A movement method only chooses a step, and returns whether the step is possible. All actors move after all have
 * decided. An actor that changes kind loses its target, `goal`, `lastSeen`, `fear` and `memory`.
 *
 * Ties alternate so that a horde does not drift. When its id plus the tick number is even, an actor prefers south and
 * east, and steps east or west on a diagonal. When the sum is odd, it does the opposite.
 */
export class Actor {
  /** The horde's current options. */
  readonly options: HordeOptions;
  readonly #cursor: Cursor;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
    this.options = keepBoxed(cursor.state.options);
  }

  /** The actor's index in the arrays of `horde.actors`. */
  get id(): number {
    return this.#cursor.id;
  }

  /** The cell that it stands in. */
  get square(): Square {
    return squareAt(this.#cursor.x, this.#cursor.y);
  }

  /** The direction that it faces: `EAST`, `SOUTH`, `WEST` or `NORTH`. */
  get heading(): number {
    return this.#cursor.heading;
  }

  /** The ticks of fear left, from 0 to 255. It falls by one after each tick in which no rule sets it. */
  get fear(): number {
    return this.#cursor.fear;
  }

  set fear(ticks: number) {
    checkNumber("fear", ticks);
    this.#cursor.fear = clamp(ticks, 0, MOST_FEAR) | 0;
    this.#cursor.fearDecay = 0;
  }

  /** A square that rules can set and read on later ticks, or `NOWHERE`. */
  get goal(): Square {
    return this.#cursor.goal;
  }

  set goal(square: Square) {
    this.#cursor.goal = isSomewhere(square) ? square : NOWHERE;
  }

  /** A signed 32-bit integer for your own rules. It starts at 0, and is saved. */
  get memory(): number {
    return this.#cursor.state.actors.memory[this.#cursor.id];
  }

  set memory(value: number) {
    if (!isInt32(value)) refuse("memory", "a whole number that fits in 32 bits, with its sign", value);
    this.#cursor.state.actors.memory[this.#cursor.id] = value;
  }

  /** The square where it last saw an `Outsider`. Rules can set it once the horde has been given `targets`. */
  get lastSeen(): Square {
    return this.#cursor.state.pursuit?.lastSeen[this.#cursor.id] ?? NOWHERE;
  }

  set lastSeen(square: Square) {
    const { id, state } = this.#cursor;
    const place = isSomewhere(square) ? square : NOWHERE;
    if (state.pursuit) state.pursuit.lastSeen[id] = place;
  }

  /** Chooses a step in a direction. Returns false if that way is blocked. */
  step(heading: number): boolean {
    checkHeading(heading);
    const cursor = this.#cursor;
    if ((cursor.ways & (1 << heading)) === 0) return false;
    cursor.step = heading;
    return true;
  }

  /** Chooses to stand still, and returns true. */
  stay(): true {
    this.#cursor.step = STILL;
    return true;
  }

  /**
   * Chooses a step closer to a square, along the axis with further to go if that is open. It never goes round walls.
   */
  approach(square: Square): boolean {
    return (
      isSomewhere(square) &&
      this.#stepAlong(squareX(square) - this.#cursor.x, squareY(square) - this.#cursor.y)
    );
  }

  /**
   * Chooses a step along the shortest route to a square, by a flow field that all actors going there share. If the
   * route is over 40 steps long, it acts like `approach`.
   *
   * The actor learns that a door is closed only on arriving there, and this then returns false. In a crowd, the actor
   * sometimes waits for a tick so that the crowd spreads out.
   */
  walkTo(square: Square): boolean {
    if (!isSomewhere(square)) return false;
    const { grid, flowFields, indexes, state, id, x, y, ways, lean } = this.#cursor;
    const shortest = waysTo(flowFields, grid, square, x, y);
    if (shortest === 0) return this.approach(square);
    const open = shortest & ways;
    if (open === 0) return false;
    const fellows = indexes.kinds[state.actors.kind[id]];
    const empty = open & ~markedWays(fellows.board, x, y);
    const isCrowded = empty === 0 || firstIn(fellows, indexes.actors, x, y) !== id;
    if (isCrowded && this.chance(GIVE_WAY)) return this.stay();
    const best = empty || open;
    const direct = wayTowards(best, squareX(square) - x, squareY(square) - y, lean);
    return this.#take(direct === STILL ? nthWay(best, 0) : direct);
  }

  /**
   * Stands still and attacks the nearest `Outsider` within the kind's `reach`, and returns whether there was one. The
   * attack is listed in `horde.reached`. An actor attacks at most once a tick, and never through a wall, window or
   * fence.
   */
  strike(): boolean {
    const cursor = this.#cursor;
    const outsider = outsiderInReach(cursor);
    if (!outsider) return false;
    const { id, x, y, lean, state, outsiders } = cursor;
    const { reached } = outsiders!;
    if (reached.at(-1)?.actor !== id) reached.push({ actor: id, target: outsider.id });
    const facing = wayTowards(ALL_WAYS, (outsider.position.x | 0) - x, (outsider.position.y | 0) - y, lean);
    if (facing !== STILL) state.actors.heading[id] = facing;
    return this.stay();
  }

  /** Chooses a step directly away from a square. */
  retreat(square: Square): boolean {
    return (
      isSomewhere(square) &&
      this.#stepAlong(this.#cursor.x - squareX(square), this.#cursor.y - squareY(square))
    );
  }

  /** Chooses a step in a random open direction other than `except`. */
  stepAtRandom(except: number = STILL): boolean {
    if (except !== STILL) checkHeading(except);
    const ways = this.#cursor.ways & ~(1 << except);
    return ways !== 0 && this.#take(nthWay(ways, this.#roll() % countWays(ways)));
  }

  /**
   * Makes an actor of this kind on that square its target, for `senses.quarry()`. Of several, it takes the lowest id.
   * Returns false if it senses none there.
   */
  target(kind: string, square: Square): boolean {
    const cursor = this.#cursor;
    const index = kindIndex(cursor.kinds, kind);
    const targets = cursor.indexes.kinds[index];
    if (!isSomewhere(square)) return false;
    const x = squareX(square);
    const y = squareY(square);
    if (!isInRange(cursor, x, y) || !isMarked(targets.board, x, y)) return false;
    cursor.quarry = square;
    cursor.state.actors.quarry[cursor.id] = firstIn(targets, cursor.indexes.actors, x, y);
    cursor.state.actors.quarryKind[cursor.id] = index;
    return true;
  }

  /**
   * Makes a named signal, optionally about a square. Actors that have this one in range sense the cry on the next tick,
   * with `senses.nearestCry`. Only an actor's last cry in a tick counts. A horde can use up to 16 names.
   */
  cry(name: string, about: Square = NOWHERE): void {
    const { id, state } = this.#cursor;
    const known = state.cries.indexOf(name);
    state.actors.cryAbout[id] = isSomewhere(about) ? about : NOWHERE;
    state.actors.cry[id] = known >= 0 ? known : addCry(state.cries, name);
  }

  /** Returns true with the given probability, from 0 to 1. The result is seeded, as for `draw`. */
  chance(probability: number): boolean {
    checkNumber("A chance", probability, 0, 1);
    return this.#roll() < probability * (1 << DRAW_BITS);
  }

  /**
   * Returns a random whole number from 0 to `count` - 1. It is a hash of the seed, the tick, the actor's id and its
   * number of draws in this tick, so no actor's draws depend on another's.
   */
  draw(count: number): number {
    checkWholeNumber("The count to draw from", count, 1, 1 << DRAW_BITS);
    return this.#roll() % count;
  }

  /** The two large odd factors keep the random sequences of consecutive ids from overlapping. */
  #roll(): number {
    const cursor = this.#cursor;
    const word = cursor.salt + Math.imul(cursor.id, 0x9e3779b1) + Math.imul(++cursor.rolls, 0x632be5ab);
    return scramble(word | 0) >>> (32 - DRAW_BITS);
  }

  #stepAlong(dx: number, dy: number): boolean {
    return this.#take(wayTowards(this.#cursor.ways, dx, dy, this.#cursor.lean));
  }

  #take(way: number): boolean {
    if (way === STILL) return false;
    this.#cursor.step = way;
    return true;
  }
}

/**
 * V8 boxes a fraction afresh whenever a rule passes one to a call that is not inlined, as `chance` may not be.
 * A field that has once held null keeps its box, so a tick makes no garbage.
 */
function keepBoxed(options: HordeOptions): HordeOptions {
  const nulls: object = Object.fromEntries(Object.keys(options).map((name) => [name, null]));
  return Object.assign(options, nulls, { ...options });
}

function isInt32(value: number): boolean {
  return typeof value === "number" && (value | 0) === value;
}

/** A square past the north or west edge counts as `NOWHERE`. */
function isSomewhere(square: Square): boolean {
  if (!isInt32(square))
    refuse("A square", "what the senses, squareAt(x, y) or squareUnder(point) give", square);
  return square >= 0;
}

function checkHeading(heading: number): void {
  if (typeof heading !== "number" || (heading & 3) !== heading)
    refuse("A heading", "EAST, SOUTH, WEST or NORTH", heading);
}

function addCry(cries: string[], name: string): number {
  checkText("A cry's name", name);
  if (cries.length < MOST_CRIES) return cries.push(name) - 1;
  throw new InputError(
    `A horde has at most ${MOST_CRIES} kinds of cry. Put what varies in the square that a cry is about.`,
  );
}
