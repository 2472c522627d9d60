// Chains of beacons. Survivors only ever step closer to where a beacon points, so each link must be walkable that way.
import { checkFields, checkList, checkNumber, checkObject, checkPoint } from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import { distance, planDistance, type Point, pointBetween } from "../../core/point.js";
import { COMPASS_X, COMPASS_Y, STILL, wayTowards } from "../../space/bits/compass.js";
import {
  type Square,
  squareAt,
  squareCentre,
  squareUnder,
  squareX,
  squareY,
} from "../../space/bits/square.js";
import { flagsUnder, isInside, RESTRICTED, SHUT, SOLID } from "../../space/grid/cells.js";
import { checkFlatGrid, type Grid } from "../../space/grid/grid.js";
import { type Horde, hordeAtRest } from "./horde.js";
import { openWays } from "./movement.js";
import type { Beacon } from "./state.js";
import { checkRoomForBeacons, placeBeacon, positionOfParent } from "./vehicle-and-beacons.js";

/** The fields of a `Horde` that the beacon queries read. Pass a horde, or a copy of these fields. */
export type BeaconMap = Pick<Horde, "grid" | "vehicle" | "beacons">;

/** Something that a beacon can point to: the vehicle, whose id is "vehicle", or another beacon. */
export interface BeaconAnchor {
  readonly id: string;
  readonly position: Point;
}

/** The parent that `beaconLinkFrom` suggests for a new beacon. */
export interface BeaconLink extends BeaconAnchor {
  /** Whether survivors can get from the new beacon to this parent, as `canApproach` tests it. */
  readonly isClear: boolean;
}

/** The options of `layBeaconChain`. */
export interface BeaconChainSpec {
  /**
   * What the last beacon points to: "vehicle" or a beacon's id. By default, the last beacon stands at the end of the
   * path and points nowhere.
   */
  readonly parent?: string | null;
  /** The greatest distance between two beacons, in cells, and at least 2. By default, the horde's `survivorRange`. */
  readonly spacing?: number;
}

const WALLS = SOLID | RESTRICTED;
const IMPASSABLE = WALLS | SHUT;
const LEANS = [1, -1];
/** A place for a beacon is tried by following the chain from it for this many links. */
const LINKS_AHEAD = 5;
const SHORTEST_SPACING = 2;
/** A path is tried for places this many times in each cell of its length. */
const SAMPLES_PER_CELL = 3;

/** Returns the beacon in the cell that contains a point, or undefined if there is none. */
export function beaconAt(beacons: readonly Beacon[], point: Point): Beacon | undefined {
  checkPoint("point", point);
  const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
  return beacons.find(({ position }) => Math.floor(position.x) === x && Math.floor(position.y) === y);
}

/** Returns `root`, followed by every beacon whose chain leads to it. */
export function beaconBranch(beacons: readonly Beacon[], root: Beacon): Beacon[] {
  checkObject("root", root);
  return [root, ...leadingTo(beacons, root)];
}

/**
 * Returns the vehicle and every beacon whose chain leads to its current site. The list is empty while the vehicle is in
 * the air.
 */
export function beaconAnchors({ vehicle, beacons }: BeaconMap): BeaconAnchor[] {
  if (!vehicle) return [];
  const root = { id: "vehicle", position: vehicle };
  return [root, ...leadingTo(beacons, root)];
}

/**
 * Suggests a parent for a new beacon at `place`: the nearest of the `beaconAnchors` within `range` cells (by default
 * 12). It prefers one that survivors can reach. Returns null if none is in range.
 */
export function beaconLinkFrom(map: BeaconMap, place: Point, range = 12): BeaconLink | null {
  checkPoint("place", place);
  checkNumber("range", range, 0);
  const inRange = beaconAnchors(map)
    .filter(({ position }) => distance(position, place) <= range)
    .sort((a, b) => distance(a.position, place) - distance(b.position, place));
  const clear = inRange.find(({ position }) => canApproach(map.grid, place, position));
  const anchor = clear ?? inRange.at(0);
  return anchor ? { id: anchor.id, position: anchor.position, isClear: anchor === clear } : null;
}

/**
 * Returns whether an actor gets from one point to another by only ever stepping closer. Such an actor slides along
 * walls, but never goes round them. At a tie, this test steps east or west.
 */
export function canApproach(grid: Grid, from: Point, to: Point): boolean {
  checkFlatGrid(grid, "canApproach");
  checkPoint("from", from);
  checkPoint("to", to);
  return canFollow(grid, [from, to], IMPASSABLE, [1]);
}

/**
 * Places a chain of beacons along a path, such as one from `findPath`, and returns them in the path's order.
 *
 * Survivors can walk from each beacon to the next once any doors are open. Beacons are closer together at corners,
 * which survivors would otherwise cut. Survivors sense through walls, so they can still get stuck where the vehicle or
 * a later beacon is in range behind a wall.
 *
 * If the path crosses a wall or takes a link, this throws an `InputError` and places nothing.
 */
export function layBeaconChain(horde: Horde, path: readonly Point[], spec: BeaconChainSpec = {}): Beacon[] {
  const { survivorRange } = hordeAtRest(horde, "layBeaconChain").cursor.state.options;
  const { grid, beacons } = horde;
  checkList("path", path);
  for (const [i, point] of path.entries()) {
    checkPoint(`path[${i}]`, point);
    if (!isInside(grid, point)) throw new InputError(`path[${i}] is off the map. Keep the path on it.`);
  }
  checkObject("layBeaconChain's third argument", spec);
  checkFields("option", spec, ["parent", "spacing"]);
  const { parent = null, spacing = Math.max(SHORTEST_SPACING, survivorRange) } = spec;
  checkNumber("spacing", spacing, SHORTEST_SPACING);
  const end = positionOfParent(horde, parent);

  const taken = new Set([...beacons.map(({ position }) => position), end ?? []].flat().map(squareUnder));
  const free = squaresAlong(path)
    .filter((square) => !taken.has(square))
    .map(squareCentre)
    .filter((place) => !(flagsUnder(grid, place) & IMPASSABLE));
  const places = end ? [] : free.splice(-1);
  while (free.length > 0) {
    const anchor = places.at(-1) ?? end!;
    const ahead = [...(end ? [end] : []), ...places].slice(-LINKS_AHEAD).reverse();
    const isLink = (place: Point): boolean =>
      distance(place, anchor) <= spacing && canFollow(grid, [place, anchor], WALLS, LEANS);
    const safe = free.findIndex((place) => isLink(place) && canFollow(grid, [place, ...ahead], WALLS, LEANS));
    const earliest = safe >= 0 ? safe : free.findLastIndex(isLink);
    if (earliest < 0) {
      throw new InputError(
        `No place on the path within ${spacing} cells leads to (${Math.floor(anchor.x)}, ${Math.floor(anchor.y)}). ` +
          "Give a path that keeps to the floor, takes no links and ends near its parent.",
      );
    }
    places.push(free.splice(earliest)[0]);
  }

  checkRoomForBeacons(horde, places.length);
  const chain: Beacon[] = [];
  for (const place of places) chain.unshift(placeBeacon(horde, place, chain.at(0)?.id ?? parent));
  return chain;
}

/** The beacons whose chain ends where `root` is now, in the order of the list. */
function leadingTo(beacons: readonly Beacon[], root: BeaconAnchor): Beacon[] {
  const found = new Map<string | null, Point>([[root.id, root.position]]);
  // One pass finds all, unless `pointBeacon` has given a beacon a parent that comes later in the list.
  for (let before = 0; found.size > before;) {
    before = found.size;
    for (const { id, position, parent, pointsTo } of beacons)
      if (found.has(parent) && distance(found.get(parent)!, pointsTo!) === 0) found.set(id, position);
  }
  return beacons.filter(({ id }) => id !== root.id && found.has(id));
}

/**
 * Whether a survivor gets from the first point of a chain to the last, whichever of `leans` breaks each tie. It always
 * steps closer to the point after the one that is nearest, so it cuts corners, and can be stopped or sent back.
 */
function canFollow(grid: Grid, chain: readonly Point[], stops: number, leans: readonly number[]): boolean {
  if (!chain.every((point) => isInside(grid, point))) return false;
  const pointing = chain.slice(0, -1);
  const linksAt = (square: Square): number[] => {
    const aways = pointing.map((point) => planDistance(point, squareCentre(square)));
    const least = Math.min(...aways);
    return aways.flatMap((away, link) => (away === least ? link : []));
  };
  const visited = new Set([squareUnder(chain[0])]);
  for (const square of visited) {
    if (square === squareUnder(chain.at(-1)!)) continue;
    const [x, y] = [squareX(square), squareY(square)];
    for (const link of linksAt(square)) {
      const goal = squareUnder(chain[link + 1]);
      for (const lean of leans) {
        const way = wayTowards(openWays(grid, x, y, stops), squareX(goal) - x, squareY(goal) - y, lean);
        const next = squareAt(x + COMPASS_X[way], y + COMPASS_Y[way]);
        if (way === STILL || linksAt(next).at(-1)! < link) return false;
        visited.add(next);
      }
    }
  }
  return true;
}

/** Each once, in the order in which the path first enters them. A diagonal step counts as two straight ones. */
function squaresAlong(path: readonly Point[]): Square[] {
  const squares = new Set<Square>();
  for (const [i, to] of path.entries()) {
    const from = path[Math.max(0, i - 1)];
    const samples = Math.max(1, Math.ceil(SAMPLES_PER_CELL * planDistance(from, to)));
    for (let sample = 1; sample <= samples; sample++) {
      const [last, next] = [sample - 1, sample].map((each) => pointBetween(from, to, each / samples));
      squares.add(squareUnder({ x: next.x, y: last.y })).add(squareUnder(next));
    }
  }
  return [...squares];
}
