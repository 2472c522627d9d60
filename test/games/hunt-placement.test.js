import { areaAt, centreOf, createGrid, distance, findPath, InputError, largestArea } from "earshot";
import { loadLevel } from "earshot/levels";
import { playtest } from "earshot/playtest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hunt } from "../../games/hunt/hunt.js";
import { publicData } from "../support/public-data.js";
import { hold, start } from "./playing.js";

const unmarked = (grid) => ({ name: "test", grid, markers: [] });
const room = (width, height) => unmarked(createGrid({ width, height, blocked: () => false }));
const caves = fc
  .record({
    width: fc.integer({ min: 1, max: 40 }),
    rock: fc.array(fc.nat(3), { minLength: 1200, maxLength: 1200 }),
    height: fc.integer({ min: 1, max: 30 }),
  })
  .map(({ width, height, rock }) =>
    unmarked(createGrid({ width, height, blocked: (x, y) => rock[y * width + x] === 3 })),
  );

function thingsIn(world) {
  const { player, loot, exits } = hunt.view(world);
  return [player.position, ...loot, ...exits];
}

test("on any unmarked level all is placed apart in the largest area with the player unseen, or the level is too small", () => {
  const settings = fc.record({ guards: fc.nat(32), loot: fc.integer({ min: 1, max: 12 }) });
  fc.assert(
    fc.property(caves, settings, fc.nat(), (level, settings, seed) => {
      const area = largestArea(level.grid);
      if (area.length < 16) {
        expect(() => start(level, settings, seed)).toThrow(/needs 16 connected cells of floor/);
        return;
      }
      const world = start(level, settings, seed);
      const things = thingsIn(world);
      expect(new Set(things.map(({ x, y }) => `${x},${y}`)).size).toBe(settings.loot + 2);
      const sizeOf = (point) => area.length === countArea(level.grid, areaAt(level.grid, point));
      expect([...things, ...world.guards.map(({ position }) => position)].every(sizeOf)).toBe(true);
      expect(world.guards.length > 0).toBe(settings.guards > 0);
      hold(world, 2 / 60);
      expect(world.guards.flatMap(({ sees }) => sees)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

function countArea(grid, label) {
  return grid.flags.filter((_, cell) => areaAt(grid, centreOf(grid, cell)) === label).length;
}

test("the seed alone decides the layout", () => {
  const layout = (seed) => thingsIn(start(room(30, 30), {}, seed));
  expect(layout(1)).toEqual(layout(1));
  expect(layout(1)).not.toEqual(layout(2));
});

test("on a vast level the loot is spread out, yet within a walk", () => {
  const things = thingsIn(start(room(512, 512)));
  const gaps = things.flatMap((a, i) => things.slice(0, i).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(10);
  expect(Math.max(...gaps)).toBeLessThan(100);
});

test.each(["P", "$", "E", "G"])(
  "a lone %s is kept, and the rest joins it even in the smaller area",
  (marker) => {
    const world = start(`
    ###########################
    #${marker}......#.................#
    #.......#.................#
    #.......#.................#
    ###########################`);
    const { player, loot, exits, guards } = hunt.view(world);
    const kept = { P: player.position, $: loot[0], E: exits[0], G: guards[0].position }[marker];
    expect(kept).toEqual({ x: 1.5, y: 1.5 });
    for (const thing of thingsIn(world)) expect(findPath(world.grid, kept, thing).status).toBe("found");
  },
);

test.each([
  ["#######\n#PGE#$#\n#######", /cannot reach the loot at \(5\.5, 1\.5\)/],
  ["#######\n#PG$+E#\n#######\n+: door key=brass", /cannot reach the exit at \(5\.5, 1\.5\)/],
  ["####\n#..#\n####", /needs 16 connected cells of floor.*found 2/],
])("a level that cannot be played is refused with the cause: %j", (map, message) => {
  expect(() => start(map)).toThrow(InputError);
  expect(() => start(map)).toThrow(message);
});

test("a marker just inside a wall steps out, and one deep in it is refused", () => {
  const grid = createGrid({ width: 20, height: 8, blocked: (x) => x >= 10 });
  const withLoot = (x) => ({
    ...unmarked(grid),
    markers: [{ id: "gem", kind: "loot", name: "", position: { x, y: 4.5 }, points: [], properties: {} }],
  });
  expect(hunt.view(start(withLoot(10.5))).loot).toEqual([{ x: 9.5, y: 4.5 }]);
  expect(() => start(withLoot(15.5))).toThrow(/loot at \(15\.5, 4\.5\) is in a wall/);
});

test.for([
  "tiled/tiled.dart/complexmap.tmx",
  "movingai/dao/den312d.map",
  "movingai/mazes/maze512-8-0.map",
  "movingai/random/random512-25-0.map",
])("with no guards in its way, the skilled bot gets all the loot and leaves on %s", async (file, context) => {
  const level = await loadLevel(publicData(context, file));
  const { runs } = playtest(hunt, { level, runs: 2, settings: { guards: 0, timeLimit: 600 } });
  expect(runs.map(({ outcome }) => outcome)).toEqual(["won", "won"]);
});
