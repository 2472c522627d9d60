import { areaAt, centreOf, largestArea, resolveOptions } from "earshot";
import { loadLevel } from "earshot/levels";
import { expect, test } from "vitest";
import { dread } from "../../games/dread/dread.js";
import { evac } from "../../games/evac/evac.js";
import { gala } from "../../games/gala/gala.js";
import { hunt } from "../../games/hunt/hunt.js";
import { fixture } from "../levels/reading.js";
import { publicData } from "../support/public-data.js";

const positionsOf = (people) => people.map(({ position }) => position);

/** By game, where its people and goals start. */
const STARTS = [
  [
    hunt,
    (world) => [
      hunt.view(world).player.position,
      ...hunt.view(world).loot,
      ...positionsOf(world.npcs.agents),
    ],
  ],
  [dread, (world) => [dread.view(world).player.position, ...positionsOf(world.npcs.agents)]],
  [gala, (world) => [gala.view(world).player.position]],
  [evac, ({ horde }) => largestArea(horde.grid).map((cell) => centreOf(horde.grid, cell))],
];

function expectPlayIndoors(level, indoors) {
  const { grid } = level;
  expect(areaAt(grid, centreOf(grid, largestArea(grid)[0]))).not.toBe(areaAt(grid, indoors));
  for (const [game, startsIn] of STARTS) {
    for (const seed of [1, 2, 3]) {
      const world = game.create({ seed, settings: resolveOptions(game.options), level });
      const areas = new Set(startsIn(world).map((point) => areaAt(grid, point)));
      expect([...areas], game.name).toEqual([areaAt(grid, indoors)]);
    }
  }
}

test("games play where the markers are, though the void outside is larger", async () => {
  expectPlayIndoors(await loadLevel(fixture("abbey/abbey.ldtk")), { x: 4.5, y: 4.5 });
});

test("so they do in the last level of LDtk's top-down sample", async (context) => {
  const path = publicData(context, "ldtk/Typical_TopDown_example.ldtk");
  expectPlayIndoors(await loadLevel(path, { name: "World_Level_2" }), { x: 9.5, y: 5.5 });
});

test("a guard's marker sets its options in hunt", async () => {
  const level = await loadLevel(fixture("abbey/abbey.ldtk"), { markers: { Monk: "guard" } });
  const { guards } = hunt.create({ seed: 1, settings: resolveOptions(hunt.options), level });
  expect(guards.map(({ options }) => options.sightRange)).toEqual([5]);
});
