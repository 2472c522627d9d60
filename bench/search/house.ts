import {
  centreOf,
  createGrid,
  createRandom,
  type Grid,
  isBlocked,
  largestArea,
  type Point,
  type Random,
  randomFloat,
  randomIndex,
} from "earshot";

const SIZE = 48;
const ROOMS = 23;
const NARROWEST_ROOM = 5;
/** One piece of furniture, which blocks sight, to so many cells of floor. */
const CELLS_PER_PIECE = 30;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A 48 × 48 house of about 23 furnished rooms, with open doorways and some loops. */
export function generateHouse(seed: number, lockers = 0): Grid {
  const random = createRandom(seed, "house");
  const walls = new Uint8Array(SIZE * SIZE).fill(1);
  const paint = ({ x, y, width, height }: Box, value: number): void => {
    for (let row = y; row < y + height; row++) walls.fill(value, row * SIZE + x, row * SIZE + x + width);
  };

  const rooms = splitIntoRooms(random);
  for (const room of rooms) paint(room, 0);
  for (const doorway of chooseDoorways(random, rooms)) paint(doorway, 0);
  for (const room of rooms) for (const piece of furnish(random, room)) paint(piece, 1);

  const spec = { width: SIZE, height: SIZE, blocked: (x: number, y: number) => walls[y * SIZE + x] === 1 };
  const spots = largestArea(createGrid(spec)).filter(
    (cell) => walls[cell - SIZE] && walls[cell - SIZE - 1] && walls[cell - SIZE + 1],
  );
  const hidingPlaces = Array.from({ length: lockers }, (_, i) => ({
    id: `locker-${i + 1}`,
    position: centreOf(spec, spots.splice(randomIndex(random, spots.length), 1)[0]),
  }));
  return createGrid({ ...spec, hidingPlaces });
}

/** Two houses side by side, as the storeys of one, with a flight of stairs between them. */
export function generateStoreys(seed: number): Grid {
  const random = createRandom(seed, "stairs");
  const storeys = [generateHouse(seed), generateHouse(-seed)];
  const [from, top] = storeys.map((storey) => {
    const cells = largestArea(storey);
    return centreOf(storey, cells[randomIndex(random, cells.length)]);
  });
  return createGrid({
    width: 2 * SIZE,
    height: SIZE,
    blocked: (x, y) => isBlocked(storeys[Math.floor(x / SIZE)], { x: x % SIZE, y }),
    links: [{ id: "stairs", from, to: { x: top.x + SIZE, y: top.y } }],
  });
}

export function storeyOf({ x }: Point): number {
  return Math.floor(x / SIZE);
}

function splitIntoRooms(random: Random): Box[] {
  const rooms: Box[] = [{ x: 1, y: 1, width: SIZE - 2, height: SIZE - 2 }];
  while (rooms.length < ROOMS) {
    rooms.sort((a, b) => a.width * a.height - b.width * b.height);
    const room = rooms.pop()!;
    const [start, span] = room.width >= room.height ? (["x", "width"] as const) : (["y", "height"] as const);
    const cut = NARROWEST_ROOM + randomIndex(random, room[span] - 2 * NARROWEST_ROOM);
    rooms.push(
      { ...room, [span]: cut },
      { ...room, [start]: room[start] + cut + 1, [span]: room[span] - cut - 1 },
    );
  }
  return rooms;
}

/** The chance of a doorway between neighbours that are already joined some other way. */
const LOOP_CHANCE = 0.35;

/** A random spanning tree of the neighbouring rooms, and some more. */
function chooseDoorways(random: Random, rooms: readonly Box[]): Box[] {
  const pairs = rooms.flatMap((a, i) =>
    rooms.flatMap((b, j) => {
      const doorway = doorwayBetween(random, a, b);
      return doorway ? [{ i, j, doorway, order: randomFloat(random) }] : [];
    }),
  );
  let groups = rooms.map((_, i) => i);
  return pairs
    .sort((a, b) => a.order - b.order)
    .filter(({ i, j }) => {
      const [kept, merged] = [groups[i], groups[j]];
      groups = groups.map((group) => (group === merged ? kept : group));
      return kept !== merged || randomFloat(random) < LOOP_CHANCE;
    })
    .map(({ doorway }) => doorway);
}

function doorwayBetween(random: Random, a: Box, b: Box): Box | null {
  const along = (start: "x" | "y", span: "width" | "height"): number | null => {
    const first = Math.max(a[start], b[start]);
    const shared = Math.min(a[start] + a[span], b[start] + b[span]) - first;
    return shared >= 2 ? first + randomIndex(random, shared - 1) : null;
  };
  const y = a.x + a.width + 1 === b.x ? along("y", "height") : null;
  const x = a.y + a.height + 1 === b.y ? along("x", "width") : null;
  if (y !== null) return { x: b.x - 1, y, width: 1, height: 2 };
  return x === null ? null : { x, y: b.y - 1, width: 2, height: 1 };
}

/** Pieces stand clear of the walls, so none blocks a doorway. */
function furnish(random: Random, room: Box): Box[] {
  return Array.from({ length: Math.round((room.width * room.height) / CELLS_PER_PIECE) }, () => {
    const [width, height] = [1 + randomIndex(random, 2), 1 + randomIndex(random, 2)];
    const x = room.x + 1 + randomIndex(random, room.width - width - 1);
    const y = room.y + 1 + randomIndex(random, room.height - height - 1);
    return { x, y, width, height };
  });
}
