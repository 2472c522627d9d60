// The horde's default rules on somebody else's index. It is given every advantage: typed arrays, rules written
// straight into the loop, an index for each kind, and at most one query an actor, which also finds the catches.
import {
  ABOARD,
  type Actors,
  COMPASS_X,
  COMPASS_Y,
  type Horde,
  type HordeOptions,
  NOWHERE,
  squareUnder,
  squareX,
  squareY,
  STILL,
} from "earshot";
import { hordeEngine } from "./engine.js";
import type { Index } from "./indexes.js";
import { scramble, Walker } from "./walker.js";

const [ZOMBIE, SURVIVOR] = [0, 1];
/** Two who are further apart than this cannot meet in one tick. */
const MEETING_SQUARED = 4;

export class Rival {
  readonly x: Actors["x"];
  readonly y: Actors["y"];
  readonly kind: Actors["kind"];
  readonly #heading: Uint8Array;
  readonly #step: Uint8Array;
  readonly #fear: Uint8Array;
  readonly #quarry: Int32Array;
  readonly #goal: Int32Array;
  readonly #ids: readonly Int32Array[];
  readonly #found: Int32Array;
  /** Pairs of a survivor and a zombie who may meet in this tick. */
  readonly #close: number[] = [];
  readonly #zombies: Index;
  readonly #survivors: Index;
  readonly #walker: Walker;
  readonly #options: HordeOptions;
  readonly #vehicle: number;
  readonly #beacons: Int32Array;
  readonly #parents: Int32Array;
  /** How far the furthest beacon is from the vehicle, along either axis. */
  readonly #chainSpan: number;
  readonly #salt: number;
  #tick = 0;

  /** It starts as a horde stands before its first tick. The vehicle is down, and every beacon points somewhere. */
  constructor(horde: Horde, createIndex: () => Index) {
    const { grid, actors, vehicle, beacons } = horde;
    const { state } = hordeEngine(horde).cursor;
    const count = actors.x.length;
    this.x = actors.x.slice();
    this.y = actors.y.slice();
    this.kind = actors.kind.slice();
    this.#heading = actors.heading.slice();
    this.#step = new Uint8Array(count);
    this.#fear = new Uint8Array(count);
    this.#quarry = new Int32Array(count).fill(-1);
    this.#goal = new Int32Array(count).fill(NOWHERE);
    this.#ids = [new Int32Array(count), new Int32Array(count)];
    this.#found = new Int32Array(count);
    this.#zombies = createIndex();
    this.#survivors = createIndex();
    this.#walker = new Walker(grid, this);
    this.#options = state.options;
    this.#salt = state.salt;
    this.#vehicle = squareUnder(vehicle!);
    this.#beacons = Int32Array.from(beacons, ({ position }) => squareUnder(position));
    this.#parents = Int32Array.from(beacons, ({ pointsTo }) => squareUnder(pointsTo!));
    this.#chainSpan = Math.max(
      ...beacons.flatMap(({ position: { x, y } }) => [Math.abs(x - vehicle!.x), Math.abs(y - vehicle!.y)]),
    );
  }

  tick(): void {
    const zombies = this.#enrol(ZOMBIE, this.#zombies);
    const survivors = this.#enrol(SURVIVOR, this.#survivors);
    const salt = scramble(this.#salt + ++this.#tick);
    this.#close.length = 0;
    for (let i = 0; i < zombies.length; i++)
      this.#step[zombies[i]] = this.#hunt(this.#walker.begin(zombies[i], this.#tick, salt));
    for (let i = 0; i < survivors.length; i++)
      this.#step[survivors[i]] = this.#survive(this.#walker.begin(survivors[i], this.#tick, salt));
    this.#settle();
  }

  #enrol(kind: number, index: Index): Int32Array {
    const ids = this.#ids[kind];
    let count = 0;
    for (let id = 0; id < this.kind.length; id++) if (this.kind[id] === kind) ids[count++] = id;
    const enrolled = ids.subarray(0, count);
    index.rebuild(enrolled, this.x, this.y);
    return enrolled;
  }

  #hunt(id: number): number {
    const { x, y } = this;
    const range = this.#options.zombieRange;
    let quarry = this.#quarry[id];
    if (
      quarry >= 0 &&
      (this.kind[quarry] !== SURVIVOR || !this.#walker.isWithin(x[quarry], y[quarry], range))
    )
      quarry = this.#quarry[id] = -1;

    let step = this.#toVehicle(range);
    if (step === STILL && quarry >= 0) step = this.#walker.towards(x[quarry], y[quarry]);
    if (step !== STILL) return step;

    let best = -1;
    let least = Infinity;
    for (let i = this.#survivors.within(x[id], y[id], range, this.#found) - 1; i >= 0; i--) {
      const other = this.#found[i];
      const rank = this.#walker.rank(x[other], y[other]);
      if (rank > least || (rank === least && other > best)) continue;
      if (this.#walker.towards(x[other], y[other]) === STILL) continue;
      best = other;
      least = rank;
    }
    if (best >= 0) return this.#walker.towards(x[(this.#quarry[id] = best)], y[best]);

    const beacon = this.#nearestBeacon(range, true);
    return beacon >= 0 ? this.#walker.towardsSquare(this.#beacons[beacon]) : this.#walker.atRandom(STILL);
  }

  #survive(id: number): number {
    const { survivorRange: range, mostFear, loseInterest, keepHeading } = this.#options;
    const heading = this.#heading[id];
    const seesZombie = this.#lookOut(id, range, heading);
    const fear = this.#fear[id];
    if (fear > 0) this.#fear[id]--;

    let step = this.#toVehicle(range);
    if (step !== STILL) return step;
    const beacon = this.#nearestBeacon(range, false);
    if (beacon >= 0) step = this.#walker.towardsSquare((this.#goal[id] = this.#parents[beacon]));
    if (step !== STILL) return step;
    if (seesZombie) {
      this.#fear[id] = fear + this.#walker.draw(mostFear - fear + 1);
      return this.#walker.atRandom(heading);
    }
    const isClear = this.#walker.isOpen(heading);
    if (fear > 0) return isClear ? heading : this.#walker.atRandom(heading ^ 2);
    if (this.#goal[id] !== NOWHERE && this.#walker.chance(loseInterest)) this.#goal[id] = NOWHERE;
    if (this.#goal[id] !== NOWHERE) step = this.#walker.towardsSquare(this.#goal[id]);
    if (step !== STILL) return step;
    if (this.#walker.chance(keepHeading) && isClear) return heading;
    step = this.#walker.atRandom(heading);
    return step === STILL && isClear ? heading : step;
  }

  #lookOut(id: number, range: number, heading: number): boolean {
    const { x, y } = this;
    let seesZombie = false;
    for (let i = this.#zombies.within(x[id], y[id], range, this.#found) - 1; i >= 0; i--) {
      const dx = x[this.#found[i]] - x[id];
      const dy = y[this.#found[i]] - y[id];
      const ahead = dx * COMPASS_X[heading] + dy * COMPASS_Y[heading];
      if (ahead > 0 && 2 * ahead * ahead >= dx * dx + dy * dy) seesZombie = true;
      if (dx * dx + dy * dy <= MEETING_SQUARED) this.#close.push(id, this.#found[i]);
    }
    return seesZombie;
  }

  #settle(): void {
    const { x, y, kind } = this;
    const step = this.#step;
    for (let id = 0; id < kind.length; id++) {
      if (kind[id] === ABOARD || step[id] === STILL) continue;
      x[id] += COMPASS_X[step[id]];
      y[id] += COMPASS_Y[step[id]];
      this.#heading[id] = step[id];
    }
    for (let i = 0; i < this.#close.length; i += 2) {
      const id = this.#close[i];
      const zombie = this.#close[i + 1];
      const dx = x[id] - x[zombie];
      const dy = y[id] - y[zombie];
      const isSwap =
        step[zombie] === (step[id] ^ 2) && dx === COMPASS_X[step[id]] && dy === COMPASS_Y[step[id]];
      if (isSwap || (dx === 0 && dy === 0)) kind[id] = ZOMBIE;
    }
    const [atX, atY] = [squareX(this.#vehicle), squareY(this.#vehicle)];
    for (let i = 0; i < kind.length; i++) {
      this.#walker.id = i;
      if (this.#walker.isWithin(atX, atY, this.#options.boardRange) && kind[i] === SURVIVOR) kind[i] = ABOARD;
    }
  }

  #nearestBeacon(range: number, mustApproach: boolean): number {
    const [id, vehicle] = [this.#walker.id, this.#vehicle];
    const away = Math.max(Math.abs(this.x[id] - squareX(vehicle)), Math.abs(this.y[id] - squareY(vehicle)));
    if (away > this.#chainSpan + range) return -1;
    let best = -1;
    let least = Infinity;
    for (let i = 0; i < this.#beacons.length; i++) {
      const x = squareX(this.#beacons[i]);
      const y = squareY(this.#beacons[i]);
      if (!this.#walker.isWithin(x, y, range) || (mustApproach && this.#walker.towards(x, y) === STILL))
        continue;
      if (this.#walker.rank(x, y) >= least) continue;
      best = i;
      least = this.#walker.rank(x, y);
    }
    return best;
  }

  #toVehicle(range: number): number {
    const x = squareX(this.#vehicle);
    const y = squareY(this.#vehicle);
    return this.#walker.isWithin(x, y, range) ? this.#walker.towards(x, y) : STILL;
  }
}
