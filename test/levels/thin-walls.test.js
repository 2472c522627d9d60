import { edgesOf } from "earshot";
import { parseLevel, problemsOf } from "earshot/levels";
import { packLevel, unpackLevel } from "earshot/playtest";
import { expect, test } from "vitest";
import { rowsOf } from "./reading.js";
import { line, objectLayer, properties, tiledMap, tileLayer, tileset } from "./tiled-maps.js";

const OPEN = ["...", "...", "..."];
const [FLIPPED_X, FLIPPED_DIAGONALLY] = [0x80000000, 0x20000000];
const LEFT = { x: 0, y: 0, width: 2, height: 10 };

const read = (layers, tiles = {}, options) =>
  parseLevel(JSON.stringify(tiledMap(layers, { tilesets: [tileset(tiles)] })), options);
const withTile = (tile, gid = 1) =>
  read([tileLayer("Things", OPEN, { data: [0, 0, 0, 0, gid, 0, 0, 0, 0] })], { 1: tile });
const withObject = (object, options) =>
  read([tileLayer("Ground", OPEN), objectLayer("Walls", [{ x: 0, y: 0, ...object }])], {}, options);
/** Each edge as its kind and its middle. */
const spell = ({ grid }) =>
  edgesOf(grid).map(({ from, to, kind }) => `${kind} ${(from.x + to.x) / 2},${(from.y + to.y) / 2}`);

test("a polyline on the borders of cells is a thin wall, even if it is drawn roughly", () => {
  const level = withObject({ polyline: line([11, -1], [9, 5], [10, 21], [30, 19], [30, 30]) });
  expect([rowsOf(level), spell(level)]).toEqual([
    OPEN,
    ["wall 1,0.5", "wall 1,1.5", "wall 1.5,2", "wall 2.5,2"],
  ]);
  expect(problemsOf(level).map(({ kind }) => kind)).not.toContain("no walls");
  expect(spell(unpackLevel(packLevel(level)))).toEqual(spell(level));
});

test.each([
  [{ polyline: line([15, 0], [15, 30]) }, [".#.", ".#.", ".#."]],
  [{ x: 10, y: 10, width: 10, height: 10 }, ["...", ".#.", "..."]],
])("%j blocks cells", (object, rows) => {
  const level = withObject(object);
  expect([rowsOf(level), level.grid.edges]).toEqual([rows, null]);
});

test.each([
  [{ name: "Garden Fence" }, {}, "fence"],
  [{ type: "Window" }, {}, "window"],
  [{ properties: properties({ kind: "window" }) }, {}, "window"],
  [{ properties: properties({ fence: true }) }, {}, "fence"],
  [{ properties: properties({ fence: false }) }, {}, "wall"],
  [{ name: "rail" }, { lowWalls: "Walls:rail", walls: "Walls" }, "fence"],
])("%j with %j is a %s", (fields, options, kind) => {
  expect(spell(withObject({ polyline: line([10, 0], [10, 10]), ...fields }, options))).toEqual([
    `${kind} 1,0.5`,
  ]);
});

test.each([
  [{ shapes: [LEFT] }, 1, ["wall 1,1.5"]],
  [{ shapes: [LEFT] }, 1 + FLIPPED_X, ["wall 2,1.5"]],
  [{ shapes: [LEFT] }, 1 + FLIPPED_DIAGONALLY, ["wall 1.5,1"]],
  [
    { shapes: [{ x: 0, y: 0, polygon: line([0, 0], [10, 0], [10, 2], [2, 2], [2, 10], [0, 10]) }] },
    1,
    ["wall 1.5,1", "wall 1,1.5"],
  ],
  [
    { values: { ge_collide_left: true, ge_collide_down: true, ge_collide_up: false } },
    1,
    ["wall 1,1.5", "wall 1.5,2"],
  ],
  [{ values: { ge_collide_right: true }, type: "fence" }, 1 + FLIPPED_X, ["fence 2,1.5"]],
])("the tile %j, painted as %d, has thin walls", (tile, gid, edges) => {
  const level = withTile(tile, gid);
  expect([rowsOf(level), spell(level)]).toEqual([OPEN, edges]);
});

test.each([
  { shapes: [LEFT, { x: 4, y: 4, width: 3, height: 3 }] },
  { shapes: [{ x: 3, y: 8, width: 4, height: 2 }] },
  { shapes: [LEFT], values: { collides: true } },
  { values: { ge_collide: true, ge_collide_left: true } },
])("the tile %j blocks its cell", (tile) => {
  const level = withTile(tile);
  expect([rowsOf(level), level.grid.edges]).toEqual([["...", ".#.", "..."], null]);
});
