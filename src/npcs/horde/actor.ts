import { checkText } from "../../core/checks.js";
import { scramble } from "../../core/hash.js";
import { InputError } from "../../core/input-error.js";
import { clamp } from "../../core/maths.js";
import { isMarked } from "../../space/bitboard.js";
import { EAST, NORTH, SOUTH, STILL, WEST } from "../../space/compass.js";
import { firstIn } from "../../space/register.js";
import { NOWHERE, type Square, squareAt, squareX, squareY } from "../../space/square.js";
import { kindIndex } from "./kind-index.js";
import type { HordeOptions } from "./options.js";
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
    this.options = turn.state.options;
  }

  get id(): number {
    return this.#turn.id;
  }

  get square(): Square {
    return squareAt(this.#turn.x, this.#turn.y);
  }

  /** `EAST`, `SOUTH`, `WEST` or `NORTH`: the way of its last step. */
  get heading(): number {
    return this.#turn.state.actors.heading[this.#turn.id];
  }

  /** From 0 to 255. It falls by one after each tick in which no rule sets it. */
  get fear(): number {
    return this.#turn.state.actors.fear[this.#turn.id];
  }

  set fear(ticks: number) {
    this.#turn.state.actors.fear[this.#turn.id] = clamp(ticks, 0, 255);
    this.#turn.isFrightened = true;
  }

  /** A square that it remembers, or `NOWHERE`. */
  get goal(): Square {
    return this.#turn.state.actors.goal[this.#turn.id];
  }

  set goal(square: Square) {
    this.#turn.state.actors.goal[this.#turn.id] = square;
  }

  /** A 32-bit whole number for your own rules. It starts at 0, and is saved. */
  get memory(): number {
    return this.#turn.state.actors.memory[this.#turn.id];
  }

  set memory(value: number) {
    this.#turn.state.actors.memory[this.#turn.id] = value;
  }

  step(heading: number): boolean {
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
      square !== NOWHERE && this.#stepAlong(squareX(square) - this.#turn.x, squareY(square) - this.#turn.y)
    );
  }

  /** A step directly away. */
  retreat(square: Square): boolean {
    return (
      square !== NOWHERE && this.#stepAlong(this.#turn.x - squareX(square), this.#turn.y - squareY(square))
    );
  }

  /** Any open way, each as likely, other than `except`. */
  stepAtRandom(except: number = STILL): boolean {
    let ways = this.#turn.ways & ~(1 << except);
    if (ways === 0) return false;
    const count = (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + (ways >> 3);
    for (let skip = this.draw(count); skip > 0; skip--) ways &= ways - 1;
    return this.step(31 - Math.clz32(ways & -ways));
  }

  /** Makes an actor of this kind on that square its quarry, if it senses one there. */
  target(kind: string, square: Square): boolean {
    const turn = this.#turn;
    const index = kindIndex(turn.kinds, kind);
    const register = turn.census.kinds[index];
    const x = squareX(square);
    const y = squareY(square);
    if (square === NOWHERE || !isInRange(turn, x, y) || !isMarked(register, x, y)) return false;
    turn.state.actors.quarry[turn.id] = firstIn(register, turn.census.actors, x, y);
    turn.state.actors.quarryKind[turn.id] = index;
    return true;
  }

  /** Those who have it in their range can hear this in the next tick. Of several in one tick, the last counts. */
  cry(name: string, about: Square = NOWHERE): void {
    const { id, state } = this.#turn;
    state.actors.cry[id] = state.cries.indexOf(name) + 1 || addCry(state.cries, name);
    state.actors.cryAbout[id] = about;
  }

  chance(probability: number): boolean {
    return this.#roll() < probability * (1 << DRAW_BITS);
  }

  /** A whole number from 0 to `count` - 1. No actor's draws depend on any other's. */
  draw(count: number): number {
    return this.#roll() % count;
  }

  #roll(): number {
    const turn = this.#turn;
    return (
      scramble(turn.salt + Math.imul(turn.id, 0x9e3779b1) + Math.imul(++turn.rolls, 0x632be5ab)) >>>
      (32 - DRAW_BITS)
    );
  }

  #stepAlong(dx: number, dy: number): boolean {
    const across = dx > 0 ? EAST : dx < 0 ? WEST : STILL;
    const upright = dy > 0 ? SOUTH : dy < 0 ? NORTH : STILL;
    return 2 * (Math.abs(dx) - Math.abs(dy)) + this.#turn.lean > 0
      ? this.step(across) || this.step(upright)
      : this.step(upright) || this.step(across);
  }
}

function addCry(cries: string[], name: string): number {
  checkText("A cry's name", name);
  if (cries.length < MOST_CRIES) return cries.push(name);
  throw new InputError(
    `A horde has at most ${MOST_CRIES} kinds of cry. Put what varies in the square that a cry is about.`,
  );
}
