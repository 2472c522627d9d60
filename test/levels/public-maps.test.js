import { readFileSync } from "node:fs";
import { loadLevel, readLevelFiles } from "earshot/levels";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { publicData } from "../support/public-data.js";
import { rowsOf } from "./reading.js";

function samples(context, format) {
  const expected = JSON.parse(readFileSync(publicData(context, "expected.json"), "utf8"))[format];
  return Object.entries(expected).map(([name, facts]) => ({
    ...facts,
    name,
    path: publicData(context, name),
  }));
}

const orthogonal = (context) =>
  samples(context, "tiled").filter(({ orientation }) => orientation === "orthogonal");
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

test("each layer of each orthogonal Tiled map gives as many walls as it has tiles", async (context) => {
  for (const { name, path, tileLayers, objectLayers, nonEmptyBounds: bounds } of orthogonal(context)) {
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
  const maps = orthogonal(context).filter(({ blockedCells }) => blockedCells !== undefined);
  expect(maps.map(({ name }) => name)).toContain("tiled/tiled.dart/complexmap.tmx");
  for (const { name, path, blockedCells } of maps)
    expect(countWalls(await loadLevel(path)), name).toBe(blockedCells);
});

test("each map asks for just the files that it needs", async (context) => {
  for (const { name, path, needs } of orthogonal(context)) {
    const found = Object.keys((await readLevelFiles(path)).files).map((file) => posix.join(name, "..", file));
    expect(new Set(found), name).toEqual(new Set(needs));
  }
});

test("other orientations and LDtk are refused by name", async (context) => {
  for (const { path, orientation } of samples(context, "tiled").filter(
    (map) => map.orientation !== "orthogonal",
  )) {
    await expect(loadLevel(path)).rejects.toThrow(`"${orientation}", which is not supported`);
  }
  for (const { path } of samples(context, "ldtk")) await expect(loadLevel(path)).rejects.toThrow("LDtk");
});
