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
 * The `senses` argument of a `HordeRule`: everything that the deciding actor can sense.
 *
 * Answers describe the horde before any actor has moved in this tick. They cover a circle of the actor's `range`, which
 * walls do not block, except where a method says otherwise. A method returns `NOWHERE` if it finds nothing. Of two
 * cells that are equally near, it prefers the one nearer to the actor's own row.
 */
export class Senses {
  /** Private, so that a rule cannot read the rest of the horde. */
  readonly #cursor: Cursor;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  /** The vehicle's square, if the vehicle is on the ground and in range. */
  vehicle(): Square {
    const { vehicle } = this.#cursor.state;
    return vehicle !== NOWHERE && isInRange(this.#cursor, squareX(vehicle), squareY(vehicle))
      ? vehicle
      : NOWHERE;
  }

  /** The square of the actor's target. A target that changes kind, boards or leaves the range is dropped. */
  quarry(): Square {
    return this.#cursor.quarry;
  }

  /** The nearest square, other than its own, that holds an actor of this kind. */
  nearest(kind: string): Square {
    return this.#nearestIn(this.#actorsOf(kind), ALL_WAYS);
  }

  /** Like `nearest`, but only among the squares that the actor can step closer to. */
  nearestApproachable(kind: string): Square {
    return this.#nearestIn(this.#actorsOf(kind), this.#cursor.ways);
  }

  /** Whether an actor of this kind is in the 90° sector that the actor faces. */
  seesAhead(kind: string): boolean {
    const { x, y, disc, heading } = this.#cursor;
    return isMarkUnder(this.#actorsOf(kind).board, x, y, disc.quarters[heading]);
  }

  /** The square of the nearest beacon that the actor can step closer to. */
  nearestApproachableBeacon(): Square {
    const beacons = this.#nearbyBeacons();
    return beacons ? this.#search(beacons.all, this.#cursor.ways) : NOWHERE;
  }

  /** The square that the nearest pointing beacon points to. It may be out of range, or a site that the vehicle left. */
  beaconParent(): Square {
    const beacons = this.#nearbyBeacons();
    if (!beacons) return NOWHERE;
    const { x, y } = this.#cursor;
    const beacon = isMarked(beacons.pointing, x, y)
      ? squareAt(x, y)
      : this.#search(beacons.pointing, ALL_WAYS);
    return beacon === NOWHERE ? NOWHERE : beacons.parents.get(beacon)!;
  }

  /** The nearest square, other than its own, with an actor that made this cry in the last tick. */
  nearestCry(name: string): Square {
    const cries = this.#cries(name);
    return cries ? this.#nearestIn(cries, ALL_WAYS) : NOWHERE;
  }

  /** The square that the nearest cry of this name was about. Of several criers in one cell, the lowest id counts. */
  cryAbout(name: string): Square {
    const crier = this.nearestCry(name);
    if (crier === NOWHERE) return NOWHERE;
    const { criers, about } = this.#cursor.indexes.cries!;
    return about[firstIn(this.#cries(name)!, criers, squareX(crier), squareY(crier))];
  }

  /** The square of the nearest noise in this tick whose own range reaches the actor. `kind` filters the noises. */
  nearestNoise(kind?: string): Square {
    if (kind !== undefined) checkText("A noise's kind", kind);
    const { noises, x, y } = this.#cursor;
    return nearestAudible(noises, x, y, kind);
  }

  /**
   * The square of the nearest `Outsider` in line of sight, or else a visible square that one crossed since the last
   * tick.
   */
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
