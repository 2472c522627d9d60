import { createCrowd, createRandom, randomIndex, stepCrowd } from "earshot";
import { cellsOf, gridOf } from "../support/maps.js";
import { obeyDoors, TICK } from "../support/squads.js";

/** `B` is a stretch of bar, `A` a painting on a wall, and `g` a guest. The rest is as `gridOf` has it. */
export const MANSION = [
  "####A#######A#######################",
  "#................#........#........#",
  "#..~B~~B~........#........#...~~...A",
  "#................+........+...~~...#",
  "#................#...~~...#........#",
  "#......##........#...~~...#........#",
  "A......##.................####.#####",
  "#................#........#........#",
  "#...~~......~~...#........#........#",
  "#...~~......~~...#......../........#",
  "#................#........#........#",
  "######/#####.########+#####...~B~..#",
  "#.........#.....#.........#........#",
  "#.........#.....#.........#........#",
  "A...~~..........#...~.~...+........#",
  "#.........#.....#.........#........#",
  "#.........#...............#........#",
  "#############A#######A##############",
];

export const levelOf = (rows, spec) =>
  gridOf(
    rows.map((row) => row.replaceAll("A", "#").replaceAll("B", "~")),
    spec,
  );

export const placesOf = (rows, capacity = 2) => [
  ...cellsOf(rows, "B").map((position) => ({ kind: "bar", position, capacity })),
  ...cellsOf(rows, "A").map((position) => ({ kind: "art", position, capacity })),
];

/** So many guests, each on a cell of its own. */
export function scatter(rows, count, seed) {
  const [random, floor] = [createRandom(seed, "guests"), cellsOf(rows, ".")];
  return Array.from({ length: count }, () => ({
    position: floor.splice(randomIndex(random, floor.length), 1)[0],
  }));
}

export function crowdIn(rows, spec = {}) {
  const bystanders = cellsOf(rows, "g").map((position) => ({ position, facing: 0 }));
  return createCrowd(levelOf(rows), { seed: 1, bystanders, places: placesOf(rows), ...spec });
}

/** Steps for some seconds, or until `until` holds, and returns the events. `input` may be a function. */
export function play(crowd, seconds, input = {}, { until, each, dt = TICK, doors = true } = {}) {
  const events = [];
  for (let frame = 0; frame < Math.round(seconds / dt); frame++) {
    const news = stepCrowd(crowd, dt, typeof input === "function" ? input(crowd.time) : input);
    if (doors) obeyDoors(crowd.grid, news);
    events.push(...news);
    each?.(news);
    if (until?.(news)) break;
  }
  return events;
}

export const thief = (position, ...acts) => ({ targets: [{ id: "thief", position, acts }] });
export const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
export const begun = (events, name) => ofType(events, "began").filter(({ text }) => text === name);

/** All that a game can read of the guests. */
export const snapshot = (crowd) => JSON.stringify(crowd.bystanders);
