import { readFileSync } from "node:fs";
import { cellsOf, loadLevel, mainArea, parseLevel, problemsOf } from "earshot/levels";
import { bakeLevel, loadMeshLevel, parseBakedLevel, saveBakedLevel } from "earshot/mesh";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { publicData } from "../support/public-data.js";
import { box, objOf, stairs, terrace, twoRooms } from "./faulty-buildings.js";

const HOUSE = new URL("../../examples/three/public/house.glb", import.meta.url);
const load = (boxes, options, move) => loadMeshLevel(Buffer.from(objOf(boxes, move)), options);
const messagesOf = (level) => problemsOf(level).map(({ message }) => message);
const placeIn = (message) => /at \((.*?)\)/.exec(message)[1].split(", ").map(Number);
const zUp = ([x, y, z]) => [x, -z, y];

describe("a near miss", () => {
  const FAULTS = {
    "a narrow door": [twoRooms({ width: 0.6 }), /gap is too narrow, at 0.6 m. Widen it to 0.9 m/, 10],
    "a slit": [twoRooms({ width: 0.35 }), /gap is too narrow, at 0.35 m. Widen it to 0.9 m\.$/, 10],
    "a low door": [twoRooms({ height: 1.3 }), /headroom is too low, at 1.3 m/, 10],
    "high steps": [terrace(12, stairs(3)), /step is too high, at 0.7 m/, 10.7],
    "a steep ramp": [
      terrace(11.25, [box([10, -0.2, 3], [11.25, 0, 5], 2.1)]),
      /slope is too steep, at 59°/,
      10.6,
    ],
    "stairs that stop short": [terrace(12.5, stairs(7)), /floor has a hole about 0.5 m wide/, 12.25],
    "a plank": [
      terrace(15, [...stairs(7), box([12, 2, 3.85], [15, 2.1, 4.15])]),
      /floor is too narrow, at 0.3 m/,
      13.5,
    ],
  };

  test.for(Object.keys(FAULTS))(
    "at %s is placed and measured, and any option it offers mends it",
    async (name) => {
      const [boxes, cause, x] = FAULTS[name];
      const [message, ...others] = messagesOf(await load(boxes));
      expect(others).toEqual([]);
      expect(message).toMatch(cause);
      const place = placeIn(message);
      expect(Math.abs(place[0] - x)).toBeLessThan(1.6);
      expect(Math.abs(place[2] - 4)).toBeLessThan(1.1);
      const [, option, value] = /pass (\w+): ([\d.]+)\.$/.exec(message) ?? [];
      if (!option) return;
      const mended = await load(boxes, { [option]: Number(value) });
      expect(mainArea(mended)).toHaveLength(mended.grid.flags.filter((flags) => flags === 0).length);
    },
  );

  test.for([0.3, 0.8, 1.9])("is found when the building is turned by %d", async (turn) => {
    const [c, s] = [Math.cos(turn), Math.sin(turn)];
    const level = await load(twoRooms({ width: 0.5 }), {}, ([x, y, z]) => [c * x - s * z, y, s * x + c * z]);
    expect(messagesOf(level)).toEqual([expect.stringMatching(/too narrow, at 0.5\d? m/)]);
  });

  test("is placed in the file's own unit and axes, in a saved bake too", async () => {
    const move = (corner) => zUp(corner).map((metres) => 100 * metres);
    const level = await load(twoRooms({ width: 0.5 }), { scale: 0.01, up: "z" }, move);
    const saved = parseBakedLevel(saveBakedLevel(level));
    const [{ message, position }] = problemsOf(saved);
    const { x, y, z } = saved.toFile(position);
    for (const place of [placeIn(message), [x, y, z]])
      expect(Math.hypot(place[0] - 1000, place[1] + 400, place[2])).toBeLessThan(30);
  });

  test("is not reported for a sound building, a solid wall, a parapet or a low platform", async () => {
    const floor = box([0, -0.2, 0], [20, 0, 12]);
    for (const boxes of [
      twoRooms(),
      terrace(12, stairs(7)),
      [floor, box([12, 0, 0], [12.2, 3, 12])],
      [floor, box([12, 0, 0], [12.3, 0.75, 12])],
      [floor, box([5, 0, 4], [9, 0.7, 8])],
    ])
      expect(messagesOf(await load(boxes))).toEqual([]);
  });
});

describe("floor that is cut off", () => {
  const slabs = (count) =>
    Array.from({ length: count }, (_, i) => box([14 * i, -0.2, 0], [14 * i + (i ? 10 : 12), 0, 12]));

  test("is a problem if it is over half of the floor", async () => {
    expect(messagesOf(await load(slabs(2)))).toEqual([]);
    expect(messagesOf(await load(slabs(3)))).toEqual([
      expect.stringMatching(/^6[23]% of the floor, not counting roofs, is cut off .* round \((1[89]|3[23])/),
    ]);
  });

  test("is given for the two public levels that are in pieces", async (context) => {
    const open = (name, scale) => loadMeshLevel(publicData(context, `meshes/${name}`), { scale });
    expect(messagesOf(await open("Castle.glb", 3))).toEqual([expect.stringMatching(/^57% of the floor/)]);
    expect(messagesOf(await open("nav_test.obj", 1))).toEqual([expect.stringMatching(/^5\d% of the floor/)]);
  });
});

describe("the scale and the up axis", () => {
  test.for([
    [{ scale: 0.5 }, /doors are about 1.2 m high. The scale looks wrong. Pass scale: 1,/],
    [{ scale: 3 }, /Pass scale: 1, which makes it 20.2 × 14.3 m, and 6 m high/],
    [{ up: "z" }, /The up axis looks wrong. Pass up: "y",/],
  ])("the house with %j", async ([options, advice]) => {
    expect(messagesOf(await loadMeshLevel(HOUSE, options))[0]).toMatch(advice);
  });

  test("a scene that is refused is told what to pass", async () => {
    const boxes = terrace(12, stairs(7));
    const times = (factor) => (corner) => corner.map((metres) => factor * metres);
    await expect(load(boxes, {}, times(100))).rejects.toThrow(/The limits are .* Pass scale: 0.01,/);
    await expect(load(boxes, {}, times(0.01))).rejects.toThrow(/no floor .* Pass scale: 100,/);
    await expect(load(boxes, {}, (corner) => times(1000)(zUp(corner)))).rejects.toThrow(
      /scale: 0.001 and up: "z"/,
    );
  });

  test("a step that is too high is placed even if the scale looks wrong", async (context) => {
    const level = await loadMeshLevel(publicData(context, "meshes/tower-big.glb"), { scale: 4 });
    expect(messagesOf(level)).toEqual([
      expect.stringContaining("Pass scale: 2,"),
      expect.stringMatching(/nearly joins the main one at \(.*\), but a step is too high, at 0.67 m/),
    ]);
  });

  test("the house has no problems", async () => {
    expect(messagesOf(await loadMeshLevel(HOUSE))).toEqual([]);
  });

  test("the public levels that are in one piece have none at their own scales, and two are told theirs", async (context) => {
    const open = (name, scale) => loadMeshLevel(publicData(context, `meshes/${name}`), { scale });
    const scales = { "tower-big.glb": 2, "dungeon.obj": 1, "testMap.glb": 1 };
    for (const [name, scale] of Object.entries(scales))
      expect(messagesOf(await open(name, scale)), name).toEqual([]);
    await expect(open("Castle.glb", 1)).rejects.toThrow("Pass scale: 3,");
    expect(messagesOf(await open("tower-big.glb", 1))).toEqual([expect.stringContaining("Pass scale: 2,")]);
  });
});

describe("markers on a 3D level", () => {
  const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];
  const empty = (name, at) => ({
    name,
    properties: {},
    matrix: [...IDENTITY, ...at, 1],
    meshes: [],
    children: [],
  });
  const floorAt = (y, size) => ({
    ...empty("", [0, y, 0]),
    meshes: [{ positions: [0, 0, 0, 0, 0, size, size, 0, size, size, 0, 0], indices: [0, 1, 2, 0, 2, 3] }],
  });
  const twoFloors = (...markers) =>
    bakeLevel({ nodes: [floorAt(0, 12), floorAt(4, 8), ...markers], properties: {} });

  test("an island is sealed off only if something is placed on it", () => {
    expect(messagesOf(twoFloors(empty("Player", [2, 0, 2]), empty("Light", [4, 6, 4])))).toEqual([]);
    expect(messagesOf(twoFloors(empty("Player", [2, 0, 2]), empty("Loot", [2, 4, 2])))).toEqual([
      expect.stringMatching(/^An area of 6\d m² round the loot "Loot" is sealed off/),
    ]);
  });

  test("a marker word that matches no node is a problem, and a misspelt one gets a suggestion", () => {
    const scene = { nodes: [floorAt(0, 12), empty("Enemy.001", [2, 0, 2])], properties: {} };
    expect(messagesOf(bakeLevel(scene, { markers: { Enemy: "guard" } }))).toEqual([]);
    expect(messagesOf(bakeLevel(scene, { markers: { Monk: "guard" } }))).toEqual([
      expect.stringMatching(/^Nothing is called "Monk"/),
    ]);
    expect(messagesOf(bakeLevel(scene, { markers: { Enmey: "guard" } }))).toEqual([
      expect.stringContaining('Did you mean "Enemy"?'),
    ]);
  });

  test("somebody beside the floor is named", () => {
    expect(messagesOf(twoFloors(empty("Player", [30, 0, 2])))).toEqual([
      'The player "Player" is off the map. Move it to open floor.',
    ]);
  });

  test("a marker's cells are on its own floor", () => {
    const level = twoFloors(empty("Exit", [2.5, 4, 2.5]));
    expect(cellsOf(level, level.markers[0]).map(level.toWorld)).toEqual([{ x: 2.5, y: 4, z: 2.5 }]);
  });
});

test("the flat readers send a 3D file to loadMeshLevel, whatever it is called", async () => {
  const gltf = { asset: { version: "2.0" }, meshes: [] };
  const files = {
    "a.map": readFileSync(HOUSE),
    "b.txt": objOf(twoRooms()),
    "c.json": JSON.stringify(gltf),
    "d.bin": saveBakedLevel(await load(twoRooms())),
  };
  const folder = temporaryFolder(files);
  for (const [name, content] of Object.entries(files)) {
    await expect(loadLevel(`${folder}/${name}`)).rejects.toThrow(/3D level.*loadMeshLevel.*earshot\/mesh/);
    expect(() => parseLevel(content)).toThrow("loadMeshLevel");
  }
  for (const source of [gltf, "castle.glb"]) expect(() => parseLevel(source)).toThrow("loadMeshLevel");
});
