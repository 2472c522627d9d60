// An island from a seed: a wobbly oval of land, with its features spread evenly over it.
import {
  atan2,
  cos,
  createGrid,
  createRandom,
  distance,
  type Grid,
  hypot,
  type Point,
  type Random,
  randomBetween,
  randomIndex,
  type ZoneSpec,
} from "earshot";

export interface Placed {
  readonly id: string;
  readonly position: Point;
}

export interface Island {
  readonly grid: Grid;
  /** The coast, as a loop of points. */
  readonly coast: readonly Point[];
  readonly start: Point;
  readonly den: Point;
  readonly groves: readonly Placed[];
  readonly trees: readonly Placed[];
  readonly bushes: readonly Placed[];
  readonly nests: readonly Placed[];
  readonly shells: readonly Placed[];
  /** Each at the corner that its four cells share. */
  readonly ponds: readonly Placed[];
  readonly rocks: readonly Point[];
}

const [WIDTH, HEIGHT] = [36, 22];
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
const COUNTS = { trees: 3, bushes: 3, rocks: 3, nests: 2, shells: 4 };
/** Each wave in the coast: how many times it goes round, and its greatest depth as a share of the radius. */
const WAVES = [
  [3, 0.06],
  [4, 0.06],
  [5, 0.07],
  [8, 0.045],
  [13, 0.02],
];
const COAST_POINTS = 120;
/** In cells from the coast: where land is firm enough to walk on, and where features may stand. */
const INLAND = { walk: 0.45, shell: 1.3, feature: 2.3 };
/** In cells: a pond lies within `radius` of a spot that is `offset` to one side of the middle. */
const POND = { offset: 7, radius: 2.5 };
/** The den, a grove or a pond gives its name to the ground within this many cells. */
const SURROUNDINGS = 2;
/** Each site is the loneliest of this many drawn. */
const SITE_DRAWS = 24;

export function createIsland(seed: number, groveCount: number): Island {
  const random = createRandom(seed, "island");
  const coast = drawCoast(random);
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, i) => ({
    x: (i % WIDTH) + 0.5,
    y: Math.floor(i / WIDTH) + 0.5,
  }));
  const depths = cells.map((cell) => depthInland(coast, cell));
  const inland = cells.filter((_, i) => depths[i] > INLAND.feature);
  const beach = cells.filter((_, i) => depths[i] > INLAND.walk && depths[i] < INLAND.shell);

  const start = { x: MIDDLE.x - 1.5, y: MIDDLE.y + 0.5 };
  const den = { x: MIDDLE.x + 2.5, y: MIDDLE.y + 0.5 };
  const taken: Point[] = [start, den];
  const scatter = (count: number, among: readonly Point[]): Point[] =>
    Array.from({ length: count }, () => takeSite(random, among, taken));
  // One pond to each side and well in, so that no island is much harder than another.
  const ponds = [-1, 1]
    .flatMap((side) =>
      scatter(
        1,
        inland.filter(({ x, y }) => hypot(x - MIDDLE.x - side * POND.offset, y - MIDDLE.y) < POND.radius),
      ),
    )
    .map(cornerOf);
  const groves = scatter(groveCount, inland);
  const [bushes, trees, nests] = [COUNTS.bushes, COUNTS.trees, COUNTS.nests].map((count) =>
    scatter(count, inland),
  );
  const rocks = scatter(COUNTS.rocks, inland).map(cornerOf);
  const shells = scatter(COUNTS.shells, beach);

  const covers = (sites: readonly Point[], x: number, y: number): boolean =>
    sites.some((site) => Math.abs(site.x - x - 0.5) < 1 && Math.abs(site.y - y - 0.5) < 1);
  const land = cells.filter((_, i) => depths[i] > INLAND.walk);
  const places = [
    { id: "den", position: den },
    ...named("grove", groves),
    { id: "west pond", position: ponds[0] },
    { id: "east pond", position: ponds[1] },
  ];
  const grid = createGrid({
    width: WIDTH,
    height: HEIGHT,
    blocked: (x, y) => covers(rocks, x, y),
    low: (x, y) => depths[y * WIDTH + x] <= INLAND.walk || covers(ponds, x, y) || covers(trees, x, y),
    zones: zonesOn(land, inland, places),
  });
  return {
    grid,
    coast,
    start,
    den,
    rocks,
    groves: named("grove", groves),
    trees: named("tree", trees),
    bushes: named("bush", bushes),
    nests: named("nest", nests),
    shells: named("shell", shells),
    ponds: named("pond", ponds),
  };
}

/** Where zones overlap the smaller wins, so the beach is the land that no other zone takes. */
function zonesOn(land: readonly Point[], inland: readonly Point[], places: readonly Placed[]): ZoneSpec[] {
  return [
    { id: "beach", cells: land },
    { id: "west meadow", cells: inland.filter(({ x }) => x < MIDDLE.x) },
    { id: "east meadow", cells: inland.filter(({ x }) => x > MIDDLE.x) },
    ...places.map(({ id, position }) => ({
      id,
      ...(id.startsWith("grove") && { name: `the ${quarterOf(position)} glade` }),
      cells: land.filter((cell) => distance(cell, position) <= SURROUNDINGS),
    })),
  ];
}

function quarterOf({ x, y }: Point): string {
  return `${y < MIDDLE.y ? "north" : "south"}-${x < MIDDLE.x ? "west" : "east"}`;
}

function named(kind: string, positions: readonly Point[]): Placed[] {
  return positions.map((position, i) => ({ id: `${kind} ${i + 1}`, position }));
}

function drawCoast(random: Random): Point[] {
  const waves = WAVES.map(([turns, most]) => ({
    turns,
    depth: randomBetween(random, most / 2, most),
    phase: randomBetween(random, 0, 2 * Math.PI),
  }));
  return Array.from({ length: COAST_POINTS }, (_, i) => {
    const angle = (2 * Math.PI * i) / COAST_POINTS;
    const radius = waves.reduce(
      (sum, { turns, depth, phase }) => sum - (depth * (1 + cos(turns * angle + phase))) / 2,
      1,
    );
    return { x: MIDDLE.x * (1 + radius * cos(angle)), y: MIDDLE.y * (1 + radius * cos(angle - Math.PI / 2)) };
  });
}

/** The distance to the coast, negative at sea. */
function depthInland(coast: readonly Point[], point: Point): number {
  const turn = atan2(point.y / MIDDLE.y - 1, point.x / MIDDLE.x - 1) / (2 * Math.PI);
  const shore = coast.at(Math.round(turn * COAST_POINTS))!;
  const gap = coast.reduce((least, corner) => Math.min(least, distance(corner, point)), Infinity);
  return distance(MIDDLE, point) < distance(MIDDLE, shore) ? gap : -gap;
}

function takeSite(random: Random, among: readonly Point[], taken: Point[]): Point {
  const drawn = Array.from({ length: SITE_DRAWS }, () => among[randomIndex(random, among.length)]);
  const room = drawn.map((site) => Math.min(...taken.map((other) => distance(site, other))));
  const site = drawn[room.indexOf(Math.max(...room))];
  taken.push(site);
  return site;
}

function cornerOf({ x, y }: Point): Point {
  return { x: x + 0.5 * Math.sign(MIDDLE.x - x), y: y + 0.5 * Math.sign(MIDDLE.y - y) };
}
