import { readFileSync } from "node:fs";
import { guardsOf, loadLevel, parseLevel, problemsOf, readLevelFiles } from "earshot/levels";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { publicData } from "../support/public-data.js";
import { centre, rowsOf } from "./reading.js";

function samples(context, format) {
  const expected = JSON.parse(readFileSync(publicData(context, "expected.json"), "utf8"))[format];
  return Object.entries(expected).map(([name, facts]) => ({
    ...facts,
    name,
    path: publicData(context, name),
  }));
}

const isRead = ({ orientation }) => ["orthogonal", "isometric"].includes(orientation);
const readable = (context) => samples(context, "tiled").filter(isRead);
const countWalls = (level) => rowsOf(level).join("").replaceAll(".", "").length;

test("every Moving AI map has its published size and walls", async (context) => {
  for (const { name, path, width, height, terrain } of samples(context, "movingai")) {
    const level = await loadLevel(path);
    expect([level.grid.width, level.grid.height, countWalls(level)], name).toEqual([
      width,
      height,
      width * height - terrain["."],
    ]);
  }
});

test("each layer of each Tiled map gives as many walls as it has tiles", async (context) => {
  for (const { name, path, tileLayers, objectLayers, nonEmptyBounds: bounds } of readable(context)) {
    for (const layer of tileLayers) {
      const level = await loadLevel(path, { walls: layer.name });
      expect(countWalls(level), `${name}, ${layer.name}`).toBe(layer.nonEmpty);
      expect(level.markers, name).toHaveLength(objectLayers.reduce((sum, { objects }) => sum + objects, 0));
      if (!bounds) continue;
      expect([level.grid.width, level.grid.height], name).toEqual([
        bounds.maxX - bounds.minX + 1,
        bounds.maxY - bounds.minY + 1,
      ]);
      expect(level.toCells({ x: 0, y: 0 }), name).toEqual({ x: 0 - bounds.minX, y: 0 - bounds.minY });
    }
  }
});

test("maps with collides tiles need no option", async (context) => {
  const maps = readable(context).filter(({ blockedCells }) => blockedCells !== undefined);
  expect(maps.map(({ name }) => name)).toContain("tiled/tiled.dart/complexmap.tmx");
  for (const { name, path, blockedCells } of maps)
    expect(countWalls(await loadLevel(path)), name).toBe(blockedCells);
});

test("each map asks for just the files that it needs", async (context) => {
  for (const { name, path, needs } of readable(context)) {
    const found = Object.keys((await readLevelFiles(path)).files).map((file) => posix.join(name, "..", file));
    expect(new Set(found), name).toEqual(new Set(needs));
  }
});

test("other orientations are refused by name", async (context) => {
  const others = samples(context, "tiled").filter((map) => !isRead(map));
  expect(others).not.toEqual([]);
  for (const { path, orientation } of others)
    await expect(loadLevel(path)).rejects.toThrow(`"${orientation}", which is not supported`);
});

const ISOMETRIC = "tiled/excalibur-tiled/example/isometric/isometric.tmx";
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

test("on an isometric map's solid layers, the tiles with collision shapes are walls", async (context) => {
  const { path, tileLayers } = readable(context).find(({ name }) => name === ISOMETRIC);
  const text = readFileSync(path, "utf8");
  const { files } = await readLevelFiles(path);
  for (const { name, withCollisionShapes } of tileLayers) {
    const alone = text
      .replace(/<layer [^>]*name="(.*?)".*?<\/layer>/gs, (layer, own) => (own === name ? layer : ""))
      .replace(/<objectgroup [^>]*name=.*?<\/objectgroup>/gs, "");
    expect(countWalls(parseLevel(alone, { files })), name).toBe(withCollisionShapes);
  }
});

test("an isometric map's objects are where its numbers put them", async (context) => {
  // Its 10 × 10 tiles are 16 × 8 pixels, so the top corner is 80 from the left, and objects count 8 to a tile.
  const level = await loadLevel(publicData(context, ISOMETRIC));
  const called = (name) => level.markers.find((marker) => marker.name === name);
  expect(called("player").position).toEqual(near(26.8182 / 8, 27.7273 / 8));
  expect(level.toPixels(called("player").position)).toEqual(
    near(80 + 26.8182 - 27.7273, (26.8182 + 27.7273) / 2),
  );
  expect(called("rect").position).toEqual(near((28.4375 + 10.125 / 2) / 8, (16.8125 + 8.875 / 2) / 8));
  expect(called("Orb2").position).toEqual(near(28.9375 / 8 - 0.5, 77.3125 / 8 - 0.5));
  expect(called("Tetrimino").points.slice(0, 4)).toEqual([near(7, 2), near(7, 1), near(7, 0), near(8, 0)]);
});

test("the markers option makes guards of another game's enemies", async (context) => {
  const path = publicData(context, "tiled/excalibur-tiled/example/formats/test-zlib.json");
  const level = await loadLevel(path, { walls: "Static", markers: { Enemy: "guard", Simpl: "route" } });
  const [cory, john] = guardsOf(level);
  expect(cory.position).toEqual(near((132 + 12) / 32, (5.33333 + 12) / 32));
  expect(cory.route.slice(0, 2)).toEqual([near(160 / 32, 20 / 32), near(264 / 32, 20 / 32)]);
  expect(john.position).toEqual(near(298.667 / 32, 172 / 32));
});

test("each LDtk level has its published size, values and entities", async (context) => {
  for (const { path, levels } of samples(context, "ldtk")) {
    for (const { name, layers } of levels) {
      const { source, file, files } = await readLevelFiles(path, { name });
      const project = JSON.parse(source);
      const read = (walls) => parseLevel(project, { file, files, name, walls });
      for (const layer of layers.filter(({ type }) => type === "IntGrid")) {
        const { 0: empty, ...values } = layer.valueCounts;
        const whole = read(layer.name);
        const { width, height } = whole.grid;
        expect([width, height, width * height - countWalls(whole)], name).toEqual([
          layer.width,
          layer.height,
          empty,
        ]);
        for (const [value, count] of Object.entries(values))
          expect(countWalls(read(`${layer.name}:${value}`)), `${name}, ${layer.name}:${value}`).toBe(count);
      }
      const level = read();
      const named = layers.find(({ valueNames }) => valueNames?.[1] === "walls");
      expect([level.name, countWalls(level)]).toEqual([name, named.valueCounts[1]]);
      const kinds = Object.entries(layers[0].entities ?? {}).flatMap(([word, count]) =>
        Array(count).fill(word.toLowerCase()),
      );
      const inOrder = (words) => words.toSorted((a, b) => a.localeCompare(b));
      expect(inOrder(level.markers.map(({ kind }) => kind)), name).toEqual(inOrder(kinds));
    }
  }
});

const TOP_DOWN = "ldtk/Typical_TopDown_example.ldtk";

test("LDtk's entities are where their pixels and pivots put them, with their fields", async (context) => {
  const level = await loadLevel(publicData(context, TOP_DOWN));
  const first = (wanted) => level.markers.find(({ kind }) => kind === wanted);
  expect(first("player")).toMatchObject({
    position: { x: 168 / 16, y: 168 / 16 },
    properties: { life: 100, ammo: 10 },
  });
  expect(level.grid.doors[2].cells).toEqual([centre(7, 9), centre(7, 10), centre(7, 11)]);
  const opened = level.grid.doors.find(({ id }) => id === first("button").properties.targets[0]);
  expect(opened.cells).toEqual([centre(18, 7), centre(19, 7)]);
  expect(problemsOf(level)).toEqual([]);
});
