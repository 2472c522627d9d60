import { checkText } from "../../core/checks.js";
import { type Bitboard, isMarked, isMarkUnder, nearestMark } from "../../space/bits/bitboard.js";
import { ALL_WAYS } from "../../space/bits/compass.js";
import { firstIn, type SpatialIndex } from "../../space/bits/spatial-index.js";
import { NOWHERE, type Square, squareAt, squareX, squareY } from "../../space/bits/square.js";
import { type BeaconIndex, isNearBeacons } from "./beacon-index.js";
import { type Cursor, isInRange } from "./cursor.js";
import { kindIndex } from "./kinds.js";
import { nearestAudible } from "./noises.js";
import { outsiderInView } from "./outsiders.js";

/**
 * Everything that a rule can sense. Every answer comes from within the actor's range, or a noise's, from before
 * anybody moved, and is `NOWHERE` if there is nothing. It is a class so that private fields hide the rest of the horde
 * from rules.
 */
export class Senses {
  readonly #cursor: Cursor;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  vehicle(): Square {
    const { vehicle } = this.#cursor.state;
    return vehicle !== NOWHERE && isInRange(this.#cursor, squareX(vehicle), squareY(vehicle))
      ? vehicle
      : NOWHERE;
  }

  /** Where its target is. One that turns or leaves its range is dropped before any rule is tried. */
  quarry(): Square {
    return this.#cursor.quarry;
  }

  /** The nearest other cell that holds an actor of this kind. */
  nearest(kind: string): Square {
    return this.#nearestIn(this.#actorsOf(kind), ALL_WAYS);
  }

  /** The same, of those that it can take a step closer to. */
  nearestApproachable(kind: string): Square {
    return this.#nearestIn(this.#actorsOf(kind), this.#cursor.ways);
  }

  /** Whether one of this kind is in the quarter that it faces. */
  seesAhead(kind: string): boolean {
    const { x, y, disc, heading } = this.#cursor;
    return isMarkUnder(this.#actorsOf(kind).board, x, y, disc.quarters[heading]);
  }

  nearestApproachableBeacon(): Square {
    const beacons = this.#nearbyBeacons();
    return beacons ? this.#search(beacons.all, this.#cursor.ways) : NOWHERE;
  }

  /** Where the nearest beacon that points anywhere points. That may be out of range, or a site long abandoned. */
  beaconParent(): Square {
    const beacons = this.#nearbyBeacons();
    if (!beacons) return NOWHERE;
    const { x, y } = this.#cursor;
    const beacon = isMarked(beacons.pointing, x, y)
      ? squareAt(x, y)
      : this.#search(beacons.pointing, ALL_WAYS);
    return beacon === NOWHERE ? NOWHERE : beacons.parents.get(beacon)!;
  }

  /** The nearest other cell with somebody who made this cry in the last tick. */
  nearestCry(name: string): Square {
    const cries = this.#cries(name);
    return cries ? this.#nearestIn(cries, ALL_WAYS) : NOWHERE;
  }

  /** The square that that cry was about. */
  cryAbout(name: string): Square {
    const crier = this.nearestCry(name);
    if (crier === NOWHERE) return NOWHERE;
    const { criers, about } = this.#cursor.indexes.cries!;
    return about[firstIn(this.#cries(name)!, criers, squareX(crier), squareY(crier))];
  }

  /** The nearest noise of this tick that carries this far. With `kind`, only noises of that kind count. */
  nearestNoise(kind?: string): Square {
    if (kind !== undefined) checkText("A noise's kind", kind);
    const { noises, x, y } = this.#cursor;
    return nearestAudible(noises, x, y, kind);
  }

  /** The nearest of the game's `targets` to which it has a clear line of sight, or else where one passed since the last tick. */
  nearestOutsider(): Square {
    return outsiderInView(this.#cursor);
  }

  #actorsOf(kind: string): SpatialIndex {
    return this.#cursor.indexes.kinds[kindIndex(this.#cursor.kinds, kind)];
  }

  #cries(name: string): SpatialIndex | null {
    const { indexes, state } = this.#cursor;
    const index = state.cries.indexOf(name);
    if (index < 0) checkText("A cry's name", name);
    return index >= 0 && indexes.cries && index < indexes.cries.byName.length
      ? indexes.cries.byName[index]
      : null;
  }

  #nearestIn({ board, start, end }: SpatialIndex, ways: number): Square {
    return end > start ? this.#search(board, ways) : NOWHERE;
  }

  #search(board: Bitboard, ways: number): Square {
    const { x, y, disc, lean } = this.#cursor;
    return nearestMark(board, x, y, disc, ways, lean);
  }

  #nearbyBeacons(): BeaconIndex | null {
    const { x, y, disc, indexes } = this.#cursor;
    return indexes.beacons !== null && isNearBeacons(indexes.beacons, x, y, disc.range)
      ? indexes.beacons
      : null;
  }
}
