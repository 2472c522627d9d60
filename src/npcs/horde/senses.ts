import { checkText } from "../../core/checks.js";
import { type Bitboard, isMarked, isMarkUnder, nearestMark } from "../../space/bits/bitboard.js";
import { ALL_WAYS } from "../../space/bits/compass.js";
import { firstIn, type Register } from "../../space/bits/register.js";
import { NOWHERE, type Square, squareAt, squareX, squareY } from "../../space/bits/square.js";
import { type BeaconChart, isNearChart } from "./beacon-chart.js";
import { kindIndex } from "./kind-index.js";
import { isInRange, type Turn } from "./turn.js";

/**
 * All that a rule can learn of the world. Every answer comes from within the actor's range, as things stood before
 * anybody moved, and is `NOWHERE` if there is nothing. It is a class so that the rest is truly out of a rule's reach.
 */
export class Senses {
  readonly #turn: Turn;

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  vehicle(): Square {
    const { vehicle } = this.#turn.state;
    return vehicle !== NOWHERE && isInRange(this.#turn, squareX(vehicle), squareY(vehicle))
      ? vehicle
      : NOWHERE;
  }

  /** Where its target is. One that turns or leaves its range is dropped before any rule is tried. */
  quarry(): Square {
    return this.#turn.quarry;
  }

  /** The nearest other cell that holds an actor of this kind. */
  nearest(kind: string): Square {
    return this.#nearestIn(this.#register(kind), ALL_WAYS);
  }

  /** The same, of those that it can take a step closer to. */
  nearestApproachable(kind: string): Square {
    return this.#nearestIn(this.#register(kind), this.#turn.ways);
  }

  /** Whether one of this kind is in the quarter that it faces. */
  seesAhead(kind: string): boolean {
    const { x, y, disc, heading } = this.#turn;
    return isMarkUnder(this.#register(kind).board, x, y, disc.quarters[heading]);
  }

  nearestApproachableBeacon(): Square {
    const chart = this.#beaconsAbout();
    return chart ? this.#search(chart.all, this.#turn.ways) : NOWHERE;
  }

  /** Where the nearest beacon that points anywhere points. That may be out of range, or a site long abandoned. */
  beaconParent(): Square {
    const chart = this.#beaconsAbout();
    if (!chart) return NOWHERE;
    const { x, y } = this.#turn;
    const beacon = isMarked(chart.pointing, x, y) ? squareAt(x, y) : this.#search(chart.pointing, ALL_WAYS);
    return beacon === NOWHERE ? NOWHERE : chart.parents.get(beacon)!;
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
    const { criers, about } = this.#turn.census.cries!;
    return about[firstIn(this.#cries(name)!, criers, squareX(crier), squareY(crier))];
  }

  #register(kind: string): Register {
    return this.#turn.census.kinds[kindIndex(this.#turn.kinds, kind)];
  }

  #cries(name: string): Register | null {
    const { census, state } = this.#turn;
    const index = state.cries.indexOf(name);
    if (index < 0) checkText("A cry's name", name);
    return index >= 0 && census.cries && index < census.cries.registers.length
      ? census.cries.registers[index]
      : null;
  }

  #nearestIn({ board, start, end }: Register, ways: number): Square {
    return end > start ? this.#search(board, ways) : NOWHERE;
  }

  #search(board: Bitboard, ways: number): Square {
    const { x, y, disc, lean } = this.#turn;
    return nearestMark(board, x, y, disc, ways, lean);
  }

  #beaconsAbout(): BeaconChart | null {
    const { x, y, disc, census } = this.#turn;
    return census.beacons !== null && isNearChart(census.beacons, x, y, disc.range) ? census.beacons : null;
  }
}
