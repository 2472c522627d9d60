// Files as Tiled and LDtk really save them.
import { join } from "node:path";
import { guardsOf, loadLevel, parseLevel, problemsOf, readLevelFiles } from "earshot/levels";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { entity, field, intGrid, ldtkProject, things } from "./ldtk-projects.js";
import { centre, refusalOf, rowsOf } from "./reading.js";
import { box, roomWith, tiledMap, tileLayer, tileset, tmx } from "./tiled-maps.js";

describe("a Tiled project", () => {
  const member = (name, type, value, propertyType) => ({ name, type, value, propertyType });
  const classOf = (name, useAs, ...members) => ({ name, type: "class", useAs, members });
  const TYPES = [
    { name: "Way", type: "enum", storageType: "int", values: ["right", "down", "left", "up"] },
    { name: "Keys", type: "enum", storageType: "int", values: ["tin", "iron", "gold"], valuesAsFlags: true },
    classOf(
      "Wire",
      ["property"],
      member("to", "object", 0),
      member("volts", "int", 5),
      member("way", "int", 0, "Way"),
    ),
    classOf("Panel", ["property"], member("wire", "class", { volts: 9 }, "Wire")),
    classOf("door", ["object"], member("key", "string", "tin")),
    classOf("guard", ["object"], member("facing", "int", 3, "Way"), member("speed", "float", 1.5)),
    classOf("Granite", ["tile"], member("collides", "bool", true)),
    classOf("Night", ["map"], member("ambient", "float", 0.25)),
  ];
  const project = (propertyTypes = TYPES) => JSON.stringify({ folders: ["."], propertyTypes });
  const files = { "../game.tiled-project": project() };
  const typed = (name, type, value, propertytype) => ({ name, type, value, propertytype });
  const guard = { type: "guard", properties: [typed("keys", "int", 5, "Keys"), typed("speed", "float", 2)] };
  const map = roomWith([{ type: "door", x: 50 }, guard]);

  test("gives class defaults, and the names of enums that are stored as numbers", () => {
    const level = parseLevel(map, { files });
    expect(level.grid.doors).toMatchObject([{ key: "tin", locked: true }]);
    expect(level.markers[1].properties).toEqual({ facing: "up", speed: 2, keys: "tin,gold" });
  });

  test("gives the defaults of tiles and of the map, but not of a class that is meant for something else", () => {
    const tilesets = [tileset({ 1: { type: "Granite" }, 2: { type: "Night" } })];
    const level = parseLevel(tiledMap([tileLayer("A", ["12"])], { tilesets, class: "Night" }), { files });
    expect([rowsOf(level), level.grid.shade[1]]).toEqual([["#."], 0.75]);
    expect(parseLevel(roomWith([{ type: "Night" }]), { files }).markers[0].properties).toEqual({});
  });

  test("a reference deep in a class is an id, in JSON and in XML alike", () => {
    const panel = typed("panel", "class", { wire: { to: 1, way: 1 } }, "Panel");
    const json = roomWith([
      { name: "vault" },
      { properties: [{ name: "all", type: "list", value: [panel] }] },
    ]);
    const xml = tmx(
      1,
      1,
      `<layer name="Walls" width="1" height="1"><data encoding="csv">1</data></layer>
      <objectgroup><object id="1" name="vault"/><object id="2"><properties><property name="all" type="list">
        <item type="class" propertytype="Panel"><properties><property name="wire" type="class" propertytype="Wire">
          <properties><property name="to" type="object" value="1"/>
          <property name="way" type="int" propertytype="Way" value="1"/></properties>
        </property></properties></item></property></properties></object></objectgroup>`,
    );
    for (const source of [json, xml])
      expect(parseLevel(source, { files }).markers[1].properties.all).toEqual([
        { wire: { to: "vault", volts: 9, way: "down" } },
      ]);
  });

  test("the nearest one above the map is found, and travels with its files", async () => {
    const folder = temporaryFolder({
      "far.tiled-project": project([]),
      "my game/near #1.tiled-project": project(),
      "my game/maps/act/keep.tmj": JSON.stringify(map),
    });
    const path = join(folder, "my game/maps/act/keep.tmj");
    expect((await loadLevel(path)).grid.doors[0].key).toBe("tin");
    expect(Object.keys((await readLevelFiles(path)).files)).toEqual(["../../near #1.tiled-project"]);
    expect((await loadLevel(path, { project: "../../../far.tiled-project" })).grid.doors[0].key).toBe(null);
  });

  test("a map that needs one and has none says so", () => {
    expect(problemsOf(parseLevel(map))).toContainEqual({
      kind: "project",
      message: expect.stringContaining('"Keys"'),
    });
  });

  test.each([
    [
      { ...files, "../old.tiled-project": project(TYPES.slice(1)) },
      /define different classes.*"project" option/,
    ],
    [{ "a.tiled-project": "<<<<<<< HEAD" }, /^a.tiled-project.*not valid JSON/],
    [
      {
        "a.tiled-project": project([
          classOf("door", ["object", "property"], member("in", "class", {}, "door")),
        ]),
      },
      /nested more than 64 deep/,
    ],
  ])("one that is ambiguous or broken is refused (%#)", (files, message) => {
    expect(refusalOf(() => parseLevel(map, { files }))).toMatch(message);
  });
});

test("Tiled's built-in tileset needs no file", () => {
  const tilesets = [{ firstgid: 1, source: ":/automap-tiles.tsx" }];
  expect(rowsOf(parseLevel(tiledMap([tileLayer("Walls", ["#."])], { tilesets })))).toEqual(["#."]);
});

describe("a figure stands where its feet are", () => {
  test.each([
    [{ type: "guard", gid: 1 }, box(2, 5, 1, 3), centre(2, 4)],
    [{ type: "cook", gid: 1 }, box(2, 5, 1, 3), centre(2, 4)],
    [{ name: "Player", gid: 1 }, box(1, 5, 3, 3), centre(2, 4)],
    [{ name: "Player", gid: 2 }, box(1, 5, 3, 3), centre(2, 3)],
    [{ type: "guard" }, box(2, 2, 1, 3), centre(2, 4)],
    [{ type: "guard" }, box(1, 2, 3, 3), centre(2, 3)],
    [{ type: "door", gid: 1 }, box(2, 5, 1, 3), centre(2, 3)],
    [{ type: "guard", gid: 1 }, box(8, 10, 3, 3), centre(9, 8)],
    [{ type: "trap" }, box(2, 2, 1, 3), centre(2, 3)],
  ])("%j in %j is at %j", (object, place, position) => {
    const tilesets = [tileset({ 2: { imagewidth: 30, imageheight: 30, shapes: [box(1, 0, 1, 2)] } })];
    expect(parseLevel(roomWith([{ ...object, ...place }], { tilesets })).markers[0].position).toEqual(
      position,
    );
  });

  test("in LDtk too, and its path starts there", () => {
    const path = field("patrol", "Array<Point>", [{ cx: 2, cy: 2 }]);
    const guard = entity("Guard", 5, 30, [path], { __pivot: [0.5, 1], height: 30 });
    const level = parseLevel(ldtkProject([intGrid("Walls", ["111", "111", "..."]), things(guard)]));
    expect(guardsOf(level)).toMatchObject([{ position: centre(0, 2), route: [centre(0, 2), centre(2, 2)] }]);
  });
});

test("an entity called Patrol_Path is a route", () => {
  const route = entity("Patrol_Path", 0, 0, [field("Stops", "Array<Point>", [{ cx: 1, cy: 0 }])]);
  const level = parseLevel(ldtkProject([intGrid("Walls", ["..1"]), things(route)]));
  expect(guardsOf(level)).toMatchObject([{ route: [centre(0, 0), centre(1, 0)] }]);
});

test.each([
  ["data.json", '{ "identifier": "A", "uniqueIdentifer": "a", "layers": [] }', /simplified export.*\.ldtk/],
  ["Walls.csv", "1,1,\n1,0\n", /CSV export.*\.tmx/],
  ["walls.txt", "-1,12\r\n3,-1\r\n", /CSV export/],
  ["game.tiled-project", '{ "folders": [] }', /Tiled project, not a map/],
  ["all.world", '{ "maps": [] }', /Tiled world/],
])("%s is refused as what it is", (file, text, message) => {
  expect(refusalOf(() => parseLevel(text, { file }))).toMatch(message);
});
