import { canSee, distance, findPath, hashData, isBlocked } from "earshot";
import { bakeLevel, doorBoxesOf, loadMeshLevel } from "earshot/mesh";
import { BoxGeometry } from "three";
import { expect, test } from "vitest";
import { hunt } from "../../games/hunt/hunt.js";
import { landingOf } from "../../games/kit/stealth/pebble.js";
import { EAST, hold, setUp, start } from "./playing.js";

const house = await loadMeshLevel("examples/three/public/house.glb");

/** Each box is its ranges in x, y and z, with y up. */
function levelOf(boxes, marks = []) {
  const node = (name, meshes, [x, y, z] = [0, 0, 0]) => ({
    name,
    properties: {},
    matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1],
    meshes,
    children: [],
  });
  const meshes = boxes.map((ranges) => {
    const box = new BoxGeometry(...ranges.map(([from, to]) => to - from));
    box.translate(...ranges.map(([from, to]) => (from + to) / 2));
    return { positions: box.attributes.position.array, indices: box.index.array };
  });
  const nodes = [node("Shell", meshes), ...marks.map(([name, at]) => node(name, [], at))];
  return bakeLevel({ nodes, properties: {} });
}

/** A walled yard of 20 × 10 m. Stairs along its north side lead to a deck at 3 m over its east half. */
const YARD = [
  [
    [0, 20],
    [-0.2, 0],
    [0, 10],
  ],
  [
    [10, 20],
    [2.8, 3],
    [0, 10],
  ],
  ...[0, 19.8].map((x) => [
    [x, x + 0.2],
    [0, 6],
    [0, 10],
  ]),
  ...[0, 9.8].map((z) => [
    [0, 20],
    [0, 6],
    [z, z + 0.2],
  ]),
  ...Array.from({ length: 15 }, (_, i) => [
    [4 + 0.4 * i, 10],
    [0.2 * i, 0.2 * (i + 1)],
    [0.2, 2],
  ]),
];
const yard = levelOf(YARD);
const at = (level, x, y, z) => level.toCells({ x, y, z });

function play(world, bot) {
  while (!hunt.outcome(world)) hunt.step(world, bot(hunt.view(world)));
  return hunt.outcome(world);
}

test.each([1, 2, 3])(
  "on an untagged level, seed %i starts below, with a jewel upstairs and all within reach",
  (seed) => {
    const { grid, guards, state } = start(yard, {}, seed);
    const { position } = state.player;
    expect(position.z).toBeLessThan(2.2);
    expect(state.loot[0].z).toBeGreaterThan(2.2);
    expect(guards).toHaveLength(3);
    expect(grid.hidingPlaces.length).toBeGreaterThan(0);
    for (const place of [
      ...state.loot,
      ...state.exits,
      ...[...guards, ...grid.hidingPlaces].map((each) => each.position),
    ])
      expect(findPath(grid, position, place).status).toBe("found");
  },
);

test.each([
  ["an untagged yard", yard],
  ["the house", house],
])("the skilled bot fetches the loot from upstairs in %s", (_, level) => {
  const world = start(level, { harmless: true, guards: 0 });
  expect(play(world, hunt.bots.skilled(1))).toBe("won");
});

test("a save on a level that was given lockers plays on as the run does", () => {
  const world = start(yard);
  hold(world, 1);
  const restored = hunt.restore(hunt.save(world), setUp(yard));
  for (const each of [world, restored]) hold(each, 2, { move: EAST });
  expect(hashData(hunt.save(restored))).toBe(hashData(hunt.save(world)));
});

test("a jewel and a locker are at hand on their own storey, and not from the one below", () => {
  const locker = house.grid.hidingPlaces.find(({ position }) => position.z > 2).position;
  const world = start(house, { harmless: true });
  const standAt = (place) => {
    world.state.player.position = place;
    hold(world, 0);
    return hunt.view(world);
  };
  const [jewel] = world.state.loot;
  expect(standAt({ ...jewel, z: 0 }).lootTaken).toBe(0);
  expect(standAt({ ...locker, z: 0 }).atHand?.verb).not.toBe("hide");
  expect(standAt(locker).atHand.verb).toBe("hide");
  expect(standAt(jewel).lootTaken).toBe(1);
});

test("the player takes a ladder both ways, and a drop only down", () => {
  const world = start(house, { harmless: true });
  const { player } = world.state;
  const heightAfterUse = (from) => {
    player.position = from;
    hold(world, 0, { use: true });
    return Math.round(player.position.z);
  };
  const [ladder, drop] = [false, true].map((oneWay) =>
    house.grid.links.find((link) => link.oneWay === oneWay),
  );
  expect([ladder.from, ladder.to, drop.from, drop.to].map(heightAfterUse)).toEqual([3, 0, 0, 0]);
});

test.each([
  ["sneak", false],
  ["walk", true],
])("behind a low wall, a player whose gait is %s is noticed: %s", (gait, isNoticed) => {
  const marks = [
    ["Player", [4, 0, 6]],
    ["Guard", [7, 0, 6]],
    ["Loot", [18, 0, 8]],
    ["Exit", [18, 0, 4]],
  ];
  const level = levelOf(
    [
      ...YARD,
      [
        [4.5, 4.8],
        [0, 1.2],
        [4, 8],
      ],
    ],
    marks,
  );
  const guard = level.markers.find(({ kind }) => kind === "guard");
  guard.properties = { facing: 180 };
  const world = start(level, { skill: 1, harmless: true });
  expect(canSee(world.grid, guard.position, world.state.player.position)).toBe(true);
  expect(hold(world, 2, { gait }).includes("chase")).toBe(isNoticed);
});

test("a pebble falls from the deck to the yard, lands on the stairs, and stays under the deck", () => {
  const landing = (from, to) => landingOf(yard.grid, at(yard, ...from), at(yard, ...to));
  expect(distance(landing([12, 3, 6], [6, 3, 6]), at(yard, 6, 0, 6))).toBeLessThan(0.1);
  expect(landing([6, 0, 6], [13, 0, 6]).z).toBeCloseTo(0, 1);
  const onStairs = landing([2, 0, 1], [7, 0, 1]);
  expect(isBlocked(yard.grid, onStairs)).toBe(false);
  expect(onStairs.z).toBeGreaterThan(1);
});

test("each door's box spans its own doorway", () => {
  const boxes = doorBoxesOf(house);
  expect(boxes.map(({ door }) => door)).toEqual(house.grid.doors.map(({ id }) => id));
  boxes.forEach(({ from, to, height }, i) => {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, z: from.z };
    expect(distance(from, to)).toBeCloseTo(1, 1);
    expect(height).toBeGreaterThan(2);
    expect(distance(middle, house.grid.doors[i].cells[0])).toBeLessThan(0.6);
  });
});
