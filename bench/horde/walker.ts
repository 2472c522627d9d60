// How the rival's actors pick a step, with the horde's own tie-breaks and dice, so that both end alike.
import {
  type Actors,
  COMPASS_X,
  COMPASS_Y,
  EAST,
  type Grid,
  isBlocked,
  NORTH,
  SOUTH,
  squareX,
  squareY,
  STILL,
  WEST,
} from "earshot";

/** Stands for one actor at a time, so that a tick allocates nothing. */
export class Walker {
  id = 0;
  readonly #x: Actors["x"];
  readonly #y: Actors["y"];
  /** By cell, a bit for each way that is open. */
  readonly #waysOut: Uint8Array;
  readonly #width: number;
  #ways = 0;
  #lean = 1;
  #roll = 0;

  constructor(grid: Grid, { x, y }: Pick<Actors, "x" | "y">) {
    this.#x = x;
    this.#y = y;
    this.#width = grid.width;
    this.#waysOut = new Uint8Array(grid.width * grid.height).map((_, cell) => {
      const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
      let ways = 0;
      for (let way = 0; way < STILL; way++)
        if (!isBlocked(grid, { x: x + COMPASS_X[way], y: y + COMPASS_Y[way] })) ways |= 1 << way;
      return ways;
    });
  }

  begin(id: number, tick: number, salt: number): number {
    this.id = id;
    this.#ways = this.#waysOut[this.#y[id] * this.#width + this.#x[id]];
    this.#lean = (id + tick) & 1 ? -1 : 1;
    this.#roll = (salt + Math.imul(id, 0x9e3779b1)) | 0;
    return id;
  }

  /** Lower is nearer, with the horde's tie-breaks. */
  rank(x: number, y: number): number {
    const dx = x - this.#x[this.id];
    const dy = y - this.#y[this.id];
    const against = (dy * this.#lean < 0 ? 2 : 0) + (dx * this.#lean < 0 ? 1 : 0);
    return ((dx * dx + dy * dy) << 7) + (Math.abs(dy) << 2) + against;
  }

  isWithin(x: number, y: number, range: number): boolean {
    const dx = x - this.#x[this.id];
    const dy = y - this.#y[this.id];
    return dx * dx + dy * dy <= range * range;
  }

  towardsSquare(square: number): number {
    return this.towards(squareX(square), squareY(square));
  }

  towards(x: number, y: number): number {
    const dx = x - this.#x[this.id];
    const dy = y - this.#y[this.id];
    const across = dx > 0 ? EAST : dx < 0 ? WEST : STILL;
    const upright = dy > 0 ? SOUTH : dy < 0 ? NORTH : STILL;
    if (!this.isOpen(upright)) return this.isOpen(across) ? across : STILL;
    return this.isOpen(across) && 2 * (Math.abs(dx) - Math.abs(dy)) + this.#lean > 0 ? across : upright;
  }

  isOpen(way: number): boolean {
    return (this.#ways & (1 << way)) !== 0;
  }

  atRandom(except: number): number {
    let ways = this.#ways & ~(1 << except);
    if (ways === 0) return STILL;
    const count = (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + (ways >> 3);
    for (let skip = this.draw(count); skip > 0; skip--) ways &= ways - 1;
    return 31 - Math.clz32(ways & -ways);
  }

  chance(probability: number): boolean {
    return this.#next() < probability * (1 << 30);
  }

  draw(count: number): number {
    return this.#next() % count;
  }

  #next(): number {
    this.#roll = (this.#roll + 0x632be5ab) | 0;
    return scramble(this.#roll) >>> 2;
  }
}

export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}
