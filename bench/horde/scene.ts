import {
  createHorde,
  generateTerrain,
  type Grid,
  type Horde,
  type HordeOptions,
  isBlocked,
  landVehicle,
  nearestOpen,
  placeBeacon,
  type Point,
} from "earshot";

export const CELLS_PER_ACTOR = 16;
const ZOMBIE_SHARE = 0.1;
const CHAIN = { beacons: 8, spacing: 6 };
/** A pile fills the open cells this near the vehicle. */
const PILE_RADIUS = 8;

export function mapFor(actors: number, seed: number): Grid {
  const side = Math.round(Math.sqrt(actors * CELLS_PER_ACTOR));
  return generateTerrain({ width: side, height: side, seed });
}

/** A horde with the vehicle down in the middle of the map, and a chain of beacons from the east. */
export function stage(
  grid: Grid,
  actors: number,
  seed: number,
  layout: "spread" | "piled",
  options: Partial<HordeOptions> = {},
): Horde {
  const site = nearestOpen(grid, { x: grid.width / 2, y: grid.height / 2 })!;
  const place = (count: number): number | Point[] => (layout === "spread" ? count : pile(grid, site, count));
  const zombies = Math.round(actors * ZOMBIE_SHARE);
  const horde = createHorde(grid, {
    ...options,
    seed,
    actors: { zombie: place(zombies), survivor: place(actors - zombies) },
  });
  landVehicle(horde, site);
  for (let i = 1, parent = "vehicle"; i <= CHAIN.beacons; i++) {
    const isInColumn = (cell: number): boolean =>
      cell % grid.width === Math.floor(site.x) + i * CHAIN.spacing;
    const spot = nearestOpen(grid, { x: site.x + i * CHAIN.spacing, y: site.y }, isInColumn);
    if (spot) parent = placeBeacon(horde, spot, parent).id;
  }
  return horde;
}

function pile(grid: Grid, site: Point, count: number): Point[] {
  const cells: Point[] = [];
  for (let dy = -PILE_RADIUS; dy <= PILE_RADIUS; dy++) {
    for (let dx = -PILE_RADIUS; dx <= PILE_RADIUS; dx++) {
      const cell = { x: site.x + dx, y: site.y + dy };
      if (Math.hypot(dx, dy) <= PILE_RADIUS && !isBlocked(grid, cell)) cells.push(cell);
    }
  }
  return Array.from({ length: count }, (_, i) => cells[i % cells.length]);
}
