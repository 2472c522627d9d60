import { areaAt, centreOf, InputError, isBlocked, largestArea, setDoor, zoneExits, zonesOf } from "earshot";
import { problemsOf, squadOf } from "earshot/levels";
import {
  bakeLevel,
  loadBakedLevel,
  loadMeshLevel,
  parseBakedLevel,
  saveBakedLevel,
  storeyAt,
  trianglesOf,
} from "earshot/mesh";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compareSight } from "../../bench/mesh/sight-lines.ts";
import { unconnectedPairs } from "../../bench/mesh/navmesh.ts";
import { box, build, doorLeaf, empty, slab, townhouse } from "../support/buildings.js";
import { publicData } from "../support/public-data.js";

const HOUSE = "examples/three/public/house.glb";
const SCALES = { "dungeon.obj": 1, "nav_test.obj": 1, "tower-big.glb": 2, "Castle.glb": 3, "testMap.glb": 1 };

test.for(Object.entries(SCALES))(
  "%s agrees with three-mesh-bvh and with navcat",
  async ([file, scale], context) => {
    const level = await loadMeshLevel(publicData(context, `meshes/${file}`), { scale });
    const { open, missed, hidden, invented } = compareSight(level, 2000, 1);
    expect([open > 200, hidden > 200, invented]).toEqual([true, true, 0]);
    expect(missed / open).toBeLessThan(0.05);
    expect(unconnectedPairs(level, 100, 1).length).toBeLessThanOrEqual(2);
  },
);

test("the example's house has its fittings, its guards and no problem", async () => {
  const level = await loadMeshLevel(HOUSE);
  const { doors, links, hidingPlaces, lights } = level.grid;
  expect([doors, links, hidingPlaces, lights, squadOf(level).guards].map(({ length }) => length)).toEqual([
    10, 2, 3, 7, 3,
  ]);
  expect([level.storeys.map(({ height }) => height), problemsOf(level)]).toEqual([[0, 3], []]);
  const places = [0, 3].map((y) => level.toCells({ x: 0, y, z: 0 }));
  expect([...places, 3].map((at) => storeyAt(level.storeys, at))).toEqual([0, 1, 1]);
  const zones = zonesOf(level.grid).map(({ id }) => id);
  expect(zones).toHaveLength(9);
  expect(zones.filter((id) => id.startsWith("room-") || zoneExits(level.grid, id).length === 0)).toEqual([]);
});

test("points go to the level and back, whatever the scene's place", () => {
  const level = build([slab([0, 0], [6, 6], -2)], { shift: [-130.3, 57.8] });
  const inScene = { x: -127, y: -2, z: 60 };
  expect(isBlocked(level.grid, level.toCells(inScene))).toBe(false);
  expect(level.toWorld(level.toCells({ ...inScene, isVector3: true }))).toEqual(inScene);
  expect(() => level.toCells({ x: 1, y: 2 })).toThrow(/The z of toCells's point/);
});

test("the triangles that a level gives back bake to the same floor", () => {
  const level = build([slab([0, 0], [6, 6]), box([2, 2, 0], [3, 3, 2])], { shift: [-8, 3] });
  const again = bakeLevel(trianglesOf(level).opaque);
  expect(largestArea(again.grid).map((cell) => centreOf(again.grid, cell))).toEqual(
    largestArea(level.grid).map((cell) => centreOf(level.grid, cell)),
  );
});

test("a table top is no floor, and a roof is not the main area", () => {
  const { grid, at } = build([
    slab([0, 0], [6, 6]),
    box([2, 2, 0], [4, 3.5, 0.8]),
    slab([-0.6, -0.6], [6.6, 6.6], 3),
  ]);
  expect([at(3, 2.7, 0.8), at(1, 1, 3)].map((point) => isBlocked(grid, point))).toEqual([true, false]);
  expect(areaAt(grid, centreOf(grid, largestArea(grid)[0]))).toBe(areaAt(grid, at(1, 1)));
});

test("a small platform is kept if a ladder leads to it", () => {
  const { grid, at } = build([
    slab([0, 0], [6, 6]),
    box([2, 2, 0], [4, 4, 4]),
    box([1.9, 2.7, 0], [1.95, 3.3, 4.9], "Ladder"),
  ]);
  expect(areaAt(grid, at(3, 3, 4))).toBe(areaAt(grid, at(1, 1)));
});

test("a locker is opened from its own side of the wall that it stands against", () => {
  const { grid, at } = build([
    slab([0, 0], [8, 8]),
    box([0, 4, 0], [8, 4.1, 3]),
    box([3, 3.5, 0], [3.8, 4, 2], "Locker"),
  ]);
  expect(grid.hidingPlaces[0].position.y).toBeLessThan(at(0, 4).y);
});

test("a fitting that reaches no floor is reported, and the level still loads", () => {
  const strays = [
    doorLeaf("Door", 12, 12),
    box([12, 1, 0], [13, 2, 2], "Locker"),
    empty("Drop", [3, 3, 0]),
    box([0, 0, 9], [3, 3, 12], "Zone_Sky"),
  ];
  const level = build([slab([0, 0], [6, 6]), ...strays]);
  expect(
    problemsOf(level)
      .filter(({ kind }) => kind === "fitting")
      .map(({ message }) => message.match(/"(.*?)"/)[1]),
  ).toEqual(["Door", "Locker", "Drop", "Sky"]);
});

test.each([
  [[slab([0, 0], [1500, 20])], {}, /1500 × 20 m.*limits are 1000 m a side/],
  [[slab([0, 0], [1, 1])], {}, /no floor of 6 m²/],
  [[slab([0, 0], [6, 6])], { scal: 2 }, /"scal".*"scale"/],
  [[slab([0, 0], [6, 6])], { stepHeight: 0.9 }, /under half of headroom/],
])("what cannot be baked is refused: %#", (parts, options, message) => {
  expect(() => build(parts, options)).toThrow(message);
});

test("a saved bake opens the same, from any offset in a buffer, and as it was at the start", async () => {
  const level = townhouse();
  setDoor(level.grid, "Door_Kitchen", { open: true });
  const bytes = saveBakedLevel(level);
  const shifted = Uint8Array.from([0, ...bytes]).subarray(1);
  for (const opened of [
    parseBakedLevel(shifted),
    await loadBakedLevel(bytes.buffer),
    await loadMeshLevel(bytes),
  ]) {
    expect(Buffer.compare(saveBakedLevel(opened), bytes)).toBe(0);
    expect([opened.markers, opened.grid.doors[0].open]).toEqual([level.markers, false]);
  }
  await expect(loadMeshLevel(bytes, { scale: 2 })).rejects.toThrow(/baked already. Leave out "scale"/);
  await expect(loadBakedLevel(HOUSE)).rejects.toThrow(/house.glb: It is not a baked level/);
});

test("a bake that is cut short, or has a byte changed, is refused or is unharmed", () => {
  const bytes = saveBakedLevel(build([slab([0, 0], [4, 4])]));
  fc.assert(
    fc.property(fc.nat(bytes.length - 5), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      expect(() => parseBakedLevel(bytes.slice(0, at))).toThrow(InputError);
      let saved = bytes;
      try {
        saved = saveBakedLevel(parseBakedLevel(bytes.with(at, bytes[at] ^ flip)));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      expect(Buffer.compare(saved, bytes)).toBe(0);
    }),
  );
});

test("a drop that stands back from an edge lands beyond it", () => {
  const { grid, at } = build([slab([0, 0], [12, 8]), slab([8, 0], [12, 8], 4), empty("Drop", [8.3, 4.5, 4])]);
  expect([grid.links[0].from.z, grid.links[0].to.x < at(8, 0).x]).toEqual([4, true]);
});

test("a level whose triangles all face the wrong way is walked on", () => {
  const floor = {
    ...slab([0, 0], [1, 1]),
    meshes: [{ positions: [0, 0, 0, 0, 0, 10, 16, 0, 10, 16, 0, 0], indices: [0, 2, 1, 0, 3, 2] }],
  };
  expect(largestArea(build([floor, slab([2, 2], [5, 5], 2.5)]).grid).length).toBeGreaterThan(140);
});
