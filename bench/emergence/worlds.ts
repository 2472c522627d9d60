import {
  centreOf,
  createHorde,
  findPath,
  generateTerrain,
  type Horde,
  HORDE_OPTIONS,
  type HordeOptions,
  landVehicle,
  largestArea,
  nearestOpen,
  placeBeacon,
  type Point,
  stepHorde,
} from "earshot";

const TOWN = { side: 64, zombie: 6, survivor: 200 };
const CHAIN = { beacons: 6, spacing: 4 };

export interface Town {
  readonly horde: Horde;
  /** Where the vehicle would land. */
  readonly site: Point;
}

export function createTown(seed: number, options: Partial<HordeOptions> = {}): Town {
  const { side, ...actors } = TOWN;
  const grid = generateTerrain({ width: side, height: side, seed });
  const site = nearestOpen(grid, { x: side / 2, y: side / 2 })!;
  return { horde: createHorde(grid, { ...options, seed, actors }), site };
}

/** Lands, and lays a chain along the shortest path towards the first open cell of the map, and one towards the last. */
export function landAndChain({ horde, site }: Town): void {
  landVehicle(horde, site);
  const floor = largestArea(horde.grid);
  for (const corner of [floor[0], floor.at(-1)!]) {
    const { points } = findPath(horde.grid, site, centreOf(horde.grid, corner));
    const stops = points.filter((_, i) => i > 0 && i % CHAIN.spacing === 0).slice(0, CHAIN.beacons);
    let parent = "vehicle";
    for (const stop of stops) {
      const shared = horde.beacons.find(({ position }) => position.x === stop.x && position.y === stop.y);
      parent = (shared ?? placeBeacon(horde, stop, parent)).id;
    }
  }
}

export function tick(horde: Horde): void {
  stepHorde(horde, 1 / HORDE_OPTIONS.ticksPerSecond.default);
}

export function idsOf({ actors, kinds }: Horde, kind: string): number[] {
  return [...actors.kind.keys()].filter((id) => kinds[actors.kind[id]] === kind);
}

export function distanceTo({ actors }: Horde, id: number, { x, y }: Point): number {
  return Math.hypot(actors.x[id] + 0.5 - x, actors.y[id] + 0.5 - y);
}

/** How many of these actors do something at least once in so many ticks. */
export function countWho(
  horde: Horde,
  ids: readonly number[],
  ticks: number,
  does: (id: number) => boolean,
): number {
  const did = new Set<number>();
  for (let i = 0; i < ticks; i++) {
    tick(horde);
    for (const id of ids) if (does(id)) did.add(id);
  }
  return did.size;
}
