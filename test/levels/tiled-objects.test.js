import { getCell } from "earshot";
import { guardsOf, loadLevel, parseLevel } from "earshot/levels";
import { describe, expect, test } from "vitest";
import { centre, contentsOf, fixture, refusalOf, rowsOf } from "./reading.js";
import { line, properties, roomWith, tmx } from "./tiled-maps.js";

const markerOf = (object, fields) => parseLevel(roomWith([object], fields)).markers[0];
const gridOf = (...objects) => parseLevel(roomWith(objects)).grid;
const refusal = (objects, options) =>
  refusalOf(() => parseLevel(roomWith(objects), { file: "keep.tmj", ...options }));

describe("the vault", () => {
  const load = (file) => loadLevel(fixture(`vault/maps/${file}`));

  test("its objects become fittings and guards", async () => {
    const level = await load("vault.tmx");
    expect(rowsOf(level)).toEqual(["########", "#......#", "#......#", "#...#..#", "########"]);
    expect(level.grid).toMatchObject({
      doors: [
        { id: "3", cells: [centre(4, 1), centre(4, 2)], key: "brass", shouldBe: "closed", locked: true },
      ],
      lights: [{ id: "Light", position: centre(6, 2), radius: 2.5 }],
      links: [{ id: "vent", from: centre(1, 3), to: centre(6, 3), playerOnly: true }],
      hidingPlaces: [{ id: "7", position: centre(1, 2) }],
    });
    expect(getCell(level.grid, centre(1, 1)).light).toBe(0.25);
    const route = [centre(1, 1), centre(3, 1), centre(3, 3), centre(3, 1)];
    expect(guardsOf(level)).toEqual([
      { id: "Zoë", position: centre(5, 3), facing: Math.PI / 2, route, keys: ["brass", "iron"] },
    ]);
  });

  test("an object overrides its template, which overrides its tile", async () => {
    const gem = (await load("vault.tmx")).markers.find(({ editorId }) => editorId === "5");
    const properties = { shiny: true, worth: 50, colour: "green" };
    expect(gem).toMatchObject({ kind: "loot", name: "Gem", position: centre(6, 1), properties });
  });

  test("its XML and its JSON give the same level", async () => {
    expect(contentsOf(await load("vault.tmj"))).toEqual(contentsOf(await load("vault.tmx")));
  });
});

describe("markers", () => {
  test.each([
    [{ type: "Guard", name: "Ada" }, "guard"],
    [{ class: "Guard", name: "Ada" }, "guard"],
    [{ type: "", name: "Spawn Point" }, "spawn point"],
    [{ polyline: line([0, 0], [5, 5]) }, "route"],
    [{ polygon: line([0, 0], [5, 5], [0, 5]) }, "route"],
    [{ width: 5, height: 5 }, "object"],
  ])("%j is of kind %s", (object, kind) => {
    expect(markerOf(object).kind).toBe(kind);
  });

  test("a bare polygon on a collision layer is no route", () => {
    const map = roomWith([{ polygon: line([0, 0], [5, 5], [0, 5]) }]);
    map.layers[1].name = "Collisions";
    expect(guardsOf(parseLevel(map, { walls: "Walls" }))).toEqual([]);
  });

  test.each([
    ["a rectangle hangs from its top left corner", {}, {}, { x: 6, y: 5.5 }],
    ["rotation is clockwise about that corner", { rotation: 90 }, {}, { x: 4.5, y: 6 }],
    ["a tile stands on its bottom left corner", { gid: 1 }, {}, { x: 6, y: 4.5 }],
    ["a flipped tile stays where it is", { gid: 0xc0000001 }, {}, { x: 6, y: 4.5 }],
    ["a tile turns about its anchor", { gid: 1, rotation: -90 }, {}, { x: 4.5, y: 4 }],
    ["a tile follows its tileset's alignment", { gid: 1 }, { objectalignment: "topright" }, { x: 4, y: 5.5 }],
    ["a tile's drawing offset stretches with it", { gid: 1 }, { tileoffset: { x: 5, y: 5 } }, { x: 7, y: 5 }],
    ["a tile with no size has its tileset's", { gid: 1, width: 0, height: 0 }, {}, { x: 5.5, y: 4.5 }],
    [
      "a tile that is a part of an image has that part's size",
      { gid: 1, width: 0, height: 0 },
      { tiles: [{ id: 0, imagewidth: 80, imageheight: 80, width: 20, height: 40 }] },
      { x: 6, y: 3 },
    ],
  ])("%s", (_, fields, tileset, position) => {
    const tilesets = [{ firstgid: 1, tilewidth: 10, tileheight: 10, ...tileset }];
    expect(markerOf({ x: 50, y: 50, width: 20, height: 10, ...fields }, { tilesets }).position).toEqual(
      position,
    );
  });

  test("a polygon's corners turn with it", () => {
    const { points, closed } = markerOf({
      x: 50,
      y: 50,
      rotation: 30,
      polygon: line([0, 0], [20, 0], [0, 20]),
    });
    const expected = line([5, 5], [5 + Math.sqrt(3), 6], [4, 5 + Math.sqrt(3)]);
    expect(points).toEqual(
      expected.map(({ x, y }) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) })),
    );
    expect(closed).toBe(true);
  });

  test("properties keep their types, and references become ids", () => {
    const body = `<layer name="Walls" width="1" height="1"><data encoding="csv">1</data></layer>
      <objectgroup><object id="1"><properties>
        <property name="code" value="007"/><property name="life" type="int" value="3"/>
        <property name="note">two\nlines &amp; more</property>
        <property name="opens" type="object" value="9"/><property name="unset" type="object" value="0"/>
        <property name="all" type="list"><item type="object" value="9"/><item value="x"/></property>
        <property name="stats" type="class"><properties><property name="fast" type="bool" value="true"/></properties></property>
      </properties></object></objectgroup>`;
    expect(parseLevel(tmx(1, 1, body)).markers[0].properties).toEqual({
      code: "007",
      life: 3,
      note: "two\nlines & more",
      opens: "9",
      unset: null,
      all: ["9", "x"],
      stats: { fast: true },
    });
  });

  test("an ambient property that is a sound is the game's own", () => {
    const lit = (ambient) =>
      getCell(parseLevel(roomWith([], { properties: properties({ ambient }) })).grid, centre(0, 0)).light;
    expect(lit("rain.ogg")).toBe(1);
    expect(lit("0.5")).toBe(0.5);
    expect(refusalOf(() => lit("0,5"))).toMatch(/"ambient" must be a number/);
  });
});

describe("fittings", () => {
  test.each([
    ["drawn roughly", { x: 18, y: 29, width: 23, height: 13 }],
    ["drawn thin", { x: 20, y: 31, width: 20, height: 2 }],
    ["turned", { x: 20, y: 40, width: 10, height: 20, rotation: -90 }],
    ["drawn as a line", { x: 20, y: 34, polyline: line([0, 0], [20, 2]) }],
  ])("a door %s spans the cells under it", (_, shape) => {
    expect(gridOf({ type: "door", ...shape }).doors[0].cells).toEqual([centre(2, 3), centre(3, 3)]);
  });

  test("properties left as strings, capitalised or empty are understood", () => {
    const door = { type: "door", properties: properties({ Open: "True", key: "", locked: " " }) };
    const { doors, lights } = gridOf(door, { type: "light", properties: properties({ Radius: "4" }) });
    expect(doors).toMatchObject([{ open: true, key: null }]);
    expect(lights).toMatchObject([{ radius: 4 }]);
  });

  const to = (value) => ({ properties: [{ name: "to", type: "object", value }] });
  test.each([
    ["one refers to the other", to(2), {}],
    ["each refers to the other", to(2), to(1)],
    ["they share a name", { name: "tower" }, { name: "tower" }],
  ])("two ends make one link when %s", (_, first, second) => {
    const { links } = gridOf(
      { type: "link", x: 5, y: 5, ...first },
      { type: "link", x: 75, y: 5, ...second },
    );
    expect(links).toMatchObject([{ from: centre(0, 0), to: centre(7, 0) }]);
  });

  test("stairs that lead nowhere on this map stay plain markers", () => {
    expect(gridOf({ name: "Stairs", x: 5, y: 5 }, { name: "Stairs", x: 75, y: 5 }).links).toEqual([]);
    expect(gridOf({ type: "stairs", properties: properties({ to: "../cellar.tmx" }) }).links).toEqual([]);
  });

  test.each([
    [{ type: "link" }, /no other end/],
    [{ type: "door", width: 40, height: 10, rotation: 45 }, /slanting door/],
    [{ type: "door", x: 500 }, /off the 10 × 10 map/],
    [{ type: "locker", x: 95, y: 95 }, /in a wall/],
    [{ type: "guard", properties: properties({ facing: "sideways" }) }, /"facing" must be a number/],
    [{ x: "left" }, /"x" must be a number/],
    [{ gid: 4 }, /in no tileset/],
    [{ template: "gem.tx" }, /needs the file "gem.tx"/],
  ])("%j is refused with its layer and id", (object, message) => {
    expect(refusal([object])).toMatch(/^keep.tmj, layer "Things", object 1: /);
    expect(refusal([object])).toMatch(message);
  });

  test("a template that includes itself is refused", () => {
    const files = { "loop.tx": '<template><object template="loop.tx"/></template>' };
    expect(refusal([{ template: "loop.tx" }], { files })).toMatch(
      /^loop.tx, its object: A template cannot use a template/,
    );
  });
});
