import { edgesOf, findPath } from "earshot";
import { parseLevel, problemsOf } from "earshot/levels";
import { packLevel, unpackLevel } from "earshot/playtest";
import { describe, expect, test } from "vitest";
import { entity, intGrid, ldtkProject, things } from "./ldtk-projects.js";
import { rowsOf } from "./reading.js";
import { box, line, objectLayer, properties, tiledMap, tileLayer, tileset } from "./tiled-maps.js";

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

test("a thin LDtk entity on a border is a thin wall of the kind that it is called, and a door cuts it", () => {
  const entities = [
    entity("Wall", 9, 0, [], { width: 2, height: 30 }),
    entity("Window", 10, 9, [], { height: 2, __tags: ["solid"] }),
    entity("Fence", 25, 20, [], { height: 2, __pivot: [0.5, 0.5], __tags: ["solid"] }),
    entity("Door", 0, 20),
  ];
  const level = parseLevel(JSON.stringify(ldtkProject([intGrid("Ground", OPEN), things(...entities)])));
  expect(spell(level)).toEqual(["wall 1,0.5", "window 1.5,1", "wall 1,1.5", "fence 2.5,2"]);
});

describe("a door in a room that is drawn with one line", () => {
  const ROOM = line([20, 20], [70, 20], [70, 70], [20, 70], [20, 20]);
  const house = (doors, lines = [ROOM], rows = Array(9).fill(".........")) =>
    read([
      tileLayer("Collision", rows),
      objectLayer(
        "Walls",
        lines.map((polyline) => ({ x: 0, y: 0, polyline })),
      ),
      objectLayer(
        "Things",
        doors.map((door, i) => ({ id: 100 + i, type: "door", ...door })),
      ),
    ]);
  const cutBy = (doors, ...rest) => {
    const left = spell(house(doors, ...rest));
    return spell(house([], ...rest)).flatMap((edge) => (left.includes(edge) ? [] : edge.slice(5)));
  };

  test.each([
    ["inside it", [box(4, 2)], ["4.5,2"]],
    ["outside it", [box(1, 4)], ["2,4.5"]],
    ["centred on the line", [box(6.5, 4)], ["7,4.5"]],
    ["in a cell on each side", [box(4, 6, 1, 2)], ["4.5,7"]],
    ["two cells tall, on the line", [box(4, 5, 1, 2)], ["4.5,7"]],
    ["thin and two cells wide", [box(3, 1.9, 2, 0.2)], ["3.5,2", "4.5,2"]],
    ["made of two leaves", [box(3, 2), box(4, 2)], ["3.5,2", "4.5,2"]],
    ["drawn as a line", [{ x: 70, y: 30, polyline: line([0, 0], [0, 10]) }], ["7,3.5"]],
    ["drawn as a point", [{ x: 44, y: 69, point: true }], ["4.5,7"]],
    ["thin, in a corner", [box(2, 2.4, 1, 0.2)], ["2.5,2"]],
    ["wide, in a corner", [box(2, 2, 2, 1)], ["2.5,2", "3.5,2"]],
    ["square, in a corner", [box(2, 2)], ["2.5,2", "2,2.5"]],
  ])("cuts a gap that it fills, if it is %s", (_, doors, gap) => {
    expect(cutBy(doors).sort()).toEqual(gap.sort());
    const { grid } = house(doors);
    const statusOf = (walker) => findPath(grid, { x: 0.5, y: 0.5 }, { x: 4.5, y: 4.5 }, walker).status;
    expect([{}, { opensDoors: true }].map(statusOf)).toEqual(["unreachable", "found"]);
  });

  test.each([
    ["away from the line", [box(4, 4)], [ROOM]],
    ["roughly in a gap at a corner", [box(1.95, 2.1, 0.9, 1)], [ROOM.with(0, { x: 30, y: 20 })]],
    ["two leaves in such a gap", [box(2, 2), box(3, 2)], [ROOM.with(0, { x: 40, y: 20 })]],
    ["across a corridor", [box(2, 4)], [ROOM, line([30, 20], [30, 70])]],
  ])("cuts nothing if it is %s", (_, doors, lines) => {
    expect(cutBy(doors, lines)).toEqual([]);
  });

  test("cuts the line on the face of a thick wall that it stands in", () => {
    const rows = Array(9).fill(".........").with(1, "#########");
    expect(cutBy([box(4, 1)], [ROOM], rows)).toEqual(["4.5,2"]);
  });
});
