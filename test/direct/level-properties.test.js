// The oracle is `flood`, cell by cell on the grid itself after `applyLocks`. The director uses a graph of regions.
import {
  alterDoors,
  applyLocks,
  cellAt,
  centreOf,
  copyGrid,
  createLevelDirector,
  createRandom,
  flood,
  noteDeath,
  noteDoorUsed,
  noteItemPlaced,
  notePlayerAt,
  randomIndex,
  restoreGrid,
  restoreLevelDirector,
  saveDirector,
  saveGrid,
  setDoor,
  doorAt,
  zoneAt,
} from "earshot";
import { loadMeshLevel } from "earshot/mesh";
import { expect, test } from "vitest";
import { house } from "../../games/hunt/levels/house.ts";
import { manor } from "../../games/hunt/levels/manor.ts";
import { townhouse } from "../support/buildings.js";
import { centre, gridOf } from "../support/maps.js";

const SEEDS = Number(process.env.EARSHOT_SEEDS ?? 1);
const PLAYER = { isPlayer: true, opensDoors: true, passes: [] };

/**
 * Four by four rooms. Between two there is a wall, an opening, a door or a door that the game has locked. Some rooms
 * are in no zone and some share one, and there are drops and vents that the player has no pass for.
 */
function warren(seed) {
  const random = createRandom(seed, "warren");
  const draw = (count) => randomIndex(random, count);
  const symbolAt = (x, y) => {
    if (x % 4 && y % 4) return ".";
    return (x % 4) + (y % 4) === 2 && x % 16 && y % 16 ? "+++++//.#L"[draw(10)] : "#";
  };
  const rows = Array.from({ length: 17 }, (_, y) =>
    Array.from({ length: 17 }, (_, x) => symbolAt(x, y)).join(""),
  );
  const bounds = Array.from({ length: 15 }, () => []);
  for (let room = 0; room < 16; room++)
    bounds[draw(3) ? room % 15 : draw(18)]?.push({
      x: 1 + 4 * (room % 4),
      y: 1 + 4 * (room >> 2),
      width: 3,
      height: 3,
    });
  const somewhere = (offset) => centre(offset + 4 * draw(4), offset + 4 * draw(4));
  return gridOf(rows, {
    zones: bounds.flatMap((parts, i) => (parts.length > 0 ? { id: `z${i}`, bounds: parts } : [])),
    links: [0, 1, 2, 3].map((i) => ({
      id: `link${i}`,
      from: somewhere(1),
      to: somewhere(3),
      ...(i < 2 ? { oneWay: true } : { needs: "vents" }),
    })),
  });
}

const copiesOf = (grid) => () => copyGrid(grid);
const LEVELS = [
  ["hunt's house", copiesOf(house().grid), 6],
  ["hunt's manor", copiesOf(manor().grid), 6],
  ["random warrens", warren, 60],
  ["a 3D townhouse", copiesOf(townhouse().grid), 3],
  ["house.glb", copiesOf((await loadMeshLevel("examples/three/public/house.glb")).grid), 3],
];

const cellsFrom = (grid, point, reverse = false) =>
  new Set(flood(grid, [point], { ...PLAYER, reverse }).cells);
const missing = (cells, from) => [...cells].filter((cell) => !from.has(cell));

function roundTrips(grid, start) {
  const back = cellsFrom(grid, start, true);
  return [...cellsFrom(grid, start)].filter((cell) => back.has(cell));
}

/** Returns how many doors were locked and opened, so that a test can tell that something was tried. */
function playThrough(makeGrid, seed) {
  const [grid, bare] = [makeGrid(seed), makeGrid(seed)];
  const random = createRandom(seed);
  const pick = (list) => list[randomIndex(random, list.length)];
  const isFloor = (cell) => !doorAt(grid, centreOf(grid, cell));
  const floorOf = (cells) => [...cells].filter(isFloor);
  const start = centreOf(
    grid,
    pick(floorOf(cellsFrom(grid, pick(grid.doors.filter((door) => !door.locked)).cells[0]))),
  );
  const whole = floorOf(roundTrips(grid, start));
  const items = [0, 1, 2, 3].map((i) => ({ id: `item${i}`, position: centreOf(grid, pick(whole)) }));
  const director = createLevelDirector(grid, { seed, start, items, passes: [] });
  const gameLocked = grid.doors.filter(({ locked }) => locked).map(({ id }) => id);
  const apply = () => {
    applyLocks(director);
    // The door beside the player is left open, and the oracle must not count on that.
    for (const id of director.locked) setDoor(grid, id, { open: false });
  };
  const counts = { locked: 0, opened: 0, closedZones: 0 };

  for (let round = 0; round < 8; round++) {
    apply();
    const reach = floorOf(cellsFrom(grid, start));
    const home = cellsFrom(grid, start, true);
    const zones = new Set(reach.flatMap((cell) => zoneAt(grid, centreOf(grid, cell)) ?? []));
    expect(zones, "the open zones are those in reach").toEqual(new Set(director.unlocked));
    const homeIfAllOpen = cellsFrom(bare, start, true);
    expect(
      missing(reach, home).filter((cell) => homeIfAllOpen.has(cell)),
      "no lock makes a trap",
    ).toEqual([]);
    const wanted = director.items.find(({ id }) => id === director.wanted);
    if (wanted) expect(roundTrips(grid, start)).toContain(cellAt(grid, wanted.position));
    counts.closedZones += Number(missing(whole, new Set(reach)).length > 0);

    const player = centreOf(grid, pick(reach));
    notePlayerAt(director, player);
    const fromPlayer = floorOf(cellsFrom(grid, player));
    for (let use = 0; use < 6; use++) noteDoorUsed(director, pick(grid.doors).id);
    const changes = (round % 3 ? alterDoors : noteDeath)(director);
    apply();
    expect(new Set(floorOf(cellsFrom(grid, start)))).toEqual(new Set(reach));
    expect(missing(fromPlayer, cellsFrom(grid, player))).toEqual([]);
    expect(
      missing(
        floorOf(home).filter((cell) => reach.includes(cell)),
        cellsFrom(grid, start, true),
      ),
    ).toEqual([]);
    const lockedNow = grid.doors.filter(({ locked }) => locked).map(({ id }) => id);
    expect(new Set(lockedNow)).toEqual(new Set([...gameLocked, ...director.locked]));
    counts.locked += changes.length;
    counts.opened += changes.filter(({ opened }) => opened !== null).length;

    const text = saveDirector(director);
    const other = makeGrid(seed);
    restoreGrid(other, saveGrid(grid));
    const twin = restoreLevelDirector(other, text);
    for (const each of [director, twin]) applyLocks(each);
    expect(saveDirector(twin)).toBe(saveDirector(director));
    if (round % 2 === 0) for (const each of [director, twin]) noteItemPlaced(each);
    expect(saveDirector(twin)).toBe(saveDirector(director));
  }
  apply();
  expect(missing(whole, cellsFrom(grid, start)), "in the end all is open").toEqual([]);
  return counts;
}

test.each(LEVELS)(
  "on %s, locks keep the player from closed zones and from nothing else",
  (name, makeGrid, seeds) => {
    const runs = Array.from({ length: seeds * SEEDS }, (_, seed) => playThrough(makeGrid, seed));
    const total = (field) => runs.reduce((sum, counts) => sum + counts[field], 0);
    expect(Math.min(total("locked"), total("opened"))).toBeGreaterThan(seeds);
    // The townhouse's stairs and ladder leave no zone that a door could close.
    if (name !== "a 3D townhouse") expect(total("closedZones")).toBeGreaterThan(seeds);
  },
);

test("when the game locks and unlocks doors in play, the director's locks never add to what is cut off", () => {
  let reopened = 0;
  const trace = ({ values }) => (reopened += Number(values.because === "the player needs it"));
  for (let seed = 0; seed < 60 * SEEDS; seed++) {
    const [grid, bare] = [warren(seed), warren(seed)];
    const random = createRandom(seed);
    const pick = (list) => list[randomIndex(random, list.length)];
    const start = centre(6, 6);
    const position = centreOf(grid, pick(roundTrips(grid, start)));
    const director = createLevelDirector(grid, { seed, start, items: [{ id: "cup", position }], passes: [] });
    for (let round = 0; round < 12; round++) {
      if (round === 6) noteItemPlaced(director);
      alterDoors(director);
      applyLocks(director);
      const { id, locked } = pick(grid.doors.filter((door) => !director.locked.includes(door.id)));
      for (const each of [grid, bare]) setDoor(each, id, { locked: !locked, open: false });
      applyLocks(director, [], trace);
      expect(bare.doors.filter((door, i) => door.locked && !grid.doors[i].locked)).toEqual([]);
      const possible = roundTrips(bare, start);
      const isNeeded = (cell) =>
        round < 6 ? cell === cellAt(grid, position) : !doorAt(grid, centreOf(grid, cell));
      expect(missing(possible.filter(isNeeded), new Set(roundTrips(grid, start)))).toEqual([]);
    }
  }
  expect(reopened).toBeGreaterThan(20);
});
