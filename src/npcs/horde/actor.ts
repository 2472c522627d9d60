import { checkNumber, checkText, checkWholeNumber } from "../../core/checks.js";
import { scramble } from "../../core/hash.js";
import { InputError, refuse } from "../../core/input-error.js";
import { clamp } from "../../core/maths.js";
import { isMarked } from "../../space/bits/bitboard.js";
import { countWays, nthWay, STILL, wayTowards } from "../../space/bits/compass.js";
import { firstIn } from "../../space/bits/register.js";
import { NOWHERE, type Square, squareAt, squareX, squareY } from "../../space/bits/square.js";
import { kindIndex } from "./kind-index.js";
import { type HordeOptions, MOST_FEAR } from "./options.js";
import { isInRange, type Turn } from "./turn.js";

/** Each kind of cry has a board of its own. */
const MOST_CRIES = 16;
/** A draw has this many bits, few enough that no engine boxes it. */
const DRAW_BITS = 30;

/**
 * The actor whose turn it is: what it remembers, and what it can do. Each way of moving says whether it could,
 * and only chooses the step, which is taken once everybody has decided.
 */
export class Actor {
  readonly options: HordeOptions;
  readonly #turn: Turn;

  constructor(turn: Turn) {
    this.#turn = turn;
    this.options = keepBoxed(turn.state.options);
  }

  get id(): number {
    return this.#turn.id;
  }

  get square(): Square {
    return squareAt(this.#turn.x, this.#turn.y);
  }

  /** `EAST`, `SOUTH`, `WEST` or `NORTH`: the way of its last step. */
  get heading(): number {
    return this.#turn.heading;
  }

  /** From 0 to 255. It falls by one after each tick in which no rule sets it. */
  get fear(): number {
    return this.#turn.fear;
  }

  set fear(ticks: number) {
    checkNumber("fear", ticks);
    this.#turn.fear = clamp(ticks, 0, MOST_FEAR) | 0;
    this.#turn.fading = 0;
  }

  /** A square that it remembers, or `NOWHERE`. */
  get goal(): Square {
    return this.#turn.goal;
  }

  set goal(square: Square) {
    this.#turn.goal = isSomewhere(square) ? square : NOWHERE;
  }

  /** A 32-bit whole number for your own rules. It starts at 0, and is saved. */
  get memory(): number {
    return this.#turn.state.actors.memory[this.#turn.id];
  }

  set memory(value: number) {
    if (!isInt32(value)) refuse("memory", "a whole number that fits in 32 bits, with its sign", value);
    this.#turn.state.actors.memory[this.#turn.id] = value;
  }

  step(heading: number): boolean {
    checkHeading(heading);
    const turn = this.#turn;
    if ((turn.ways & (1 << heading)) === 0) return false;
    turn.step = heading;
    return true;
  }

  stay(): true {
    this.#turn.step = STILL;
    return true;
  }

  /** A step that brings it closer, along the axis on which it has further to go if that is open. */
  approach(square: Square): boolean {
    return (
      isSomewhere(square) && this.#stepAlong(squareX(square) - this.#turn.x, squareY(square) - this.#turn.y)
    );
  }

  /** A step directly away. */
  retreat(square: Square): boolean {
    return (
      isSomewhere(square) && this.#stepAlong(this.#turn.x - squareX(square), this.#turn.y - squareY(square))
    );
  }

  /** Any open way, each as likely, other than `except`. */
  stepAtRandom(except: number = STILL): boolean {
    if (except !== STILL) checkHeading(except);
    const ways = this.#turn.ways & ~(1 << except);
    return ways !== 0 && this.#take(nthWay(ways, this.#roll() % countWays(ways)));
  }

  /** Makes an actor of this kind on that square its quarry, if it senses one there. */
  target(kind: string, square: Square): boolean {
    const turn = this.#turn;
    const index = kindIndex(turn.kinds, kind);
    const register = turn.census.kinds[index];
    if (!isSomewhere(square)) return false;
    const x = squareX(square);
    const y = squareY(square);
    if (!isInRange(turn, x, y) || !isMarked(register.board, x, y)) return false;
    turn.quarry = square;
    turn.state.actors.quarry[turn.id] = firstIn(register, turn.census.actors, x, y);
    turn.state.actors.quarryKind[turn.id] = index;
    return true;
  }

  /** Those who have it in their range can hear this in the next tick. Of several in one tick, the last counts. */
  cry(name: string, about: Square = NOWHERE): void {
    const { id, state } = this.#turn;
    const known = state.cries.indexOf(name);
    state.actors.cryAbout[id] = isSomewhere(about) ? about : NOWHERE;
    state.actors.cry[id] = known >= 0 ? known : addCry(state.cries, name);
  }

  chance(probability: number): boolean {
    checkNumber("A chance", probability, 0, 1);
    return this.#roll() < probability * (1 << DRAW_BITS);
  }

  /** A whole number from 0 to `count` - 1. No actor's draws depend on any other's. */
  draw(count: number): number {
    checkWholeNumber("The count to draw from", count, 1, 1 << DRAW_BITS);
    return this.#roll() % count;
  }

  /** The two large odd factors keep one actor's run of draws from overlapping its neighbour's. */
  #roll(): number {
    const turn = this.#turn;
    const word = turn.salt + Math.imul(turn.id, 0x9e3779b1) + Math.imul(++turn.rolls, 0x632be5ab);
    return scramble(word | 0) >>> (32 - DRAW_BITS);
  }

  #stepAlong(dx: number, dy: number): boolean {
    return this.#take(wayTowards(this.#turn.ways, dx, dy, this.#turn.lean));
  }

  #take(way: number): boolean {
    if (way === STILL) return false;
    this.#turn.step = way;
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

/** A square past the north or west edge is as good as `NOWHERE`. */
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
