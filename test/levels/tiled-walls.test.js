import { parseLevel } from "earshot/levels";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { centre, refusalOf, rowsOf } from "./reading.js";
import { pack, properties, tiledMap, tileLayer, tmx } from "./tiled-maps.js";

const read = (map, options) => rowsOf(parseLevel(map, options));
const refusal = (map, options) => refusalOf(() => parseLevel(map, { file: "keep.tmj", ...options }));
const colliding = (firstgid, id, values = { collides: true }) => ({
  firstgid,
  tiles: [{ id, properties: properties(values) }],
});

describe("tile data", () => {
  const COMPRESSIONS = ["", "zlib", "gzip", "zstd"];

  test("every encoding gives the same grid, however its tiles are flipped", () => {
    const tile = fc.record({ id: fc.nat(3), flips: fc.nat(15) });
    fc.assert(
      fc.property(fc.array(tile, { minLength: 6, maxLength: 6 }), (tiles) => {
        fc.pre(tiles.some(({ id }) => id === 2));
        const gids = tiles.map(({ id, flips }) => flips * 0x10000000 + id);
        const letters = tiles.map(({ id }) => (id === 2 ? "#" : ".")).join("");
        const json = (fields) =>
          tiledMap([tileLayer("A", ["...", "..."], fields)], { tilesets: [colliding(1, 1)] });
        const tileset = `<tileset firstgid="1"><tile id="1"><properties>
          <property name="collides" type="bool" value="true"/></properties></tile></tileset>`;
        const xml = (attributes, data) =>
          tmx(3, 2, `${tileset}<layer width="3" height="2"><data ${attributes}>\n ${data}\n</data></layer>`);
        const maps = [
          json({ data: gids }),
          xml('encoding="csv"', gids.join(",\n")),
          xml("", gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")),
          ...COMPRESSIONS.flatMap((compression) => [
            json({ encoding: "base64", compression, data: pack(gids, compression) }),
            xml(`encoding="base64" compression="${compression}"`, pack(gids, compression)),
          ]),
        ];
        for (const map of maps) expect(read(map)).toEqual([letters.slice(0, 3), letters.slice(3)]);
      }),
      { numRuns: 30 },
    );
  });

  test.each(COMPRESSIONS.slice(0, 3))(
    "a layer far longer than one slice of input unpacks whole (%j)",
    (compression) => {
      const [gids] = fc.sample(fc.uint32Array({ max: 0xffffff, minLength: 40_000, maxLength: 40_000 }), 1);
      const data = gids.map((gid) => (gid % 3 === 0 ? 0 : gid));
      const fields = {
        width: 200,
        height: 200,
        encoding: "base64",
        compression,
        data: pack(data, compression),
      };
      expect(read(tiledMap([tileLayer("Walls", ["."], fields)])).join("")).toBe(
        Array.from(data, (gid) => (gid ? "#" : ".")).join(""),
      );
    },
  );

  test.each(COMPRESSIONS)(
    "too few tiles, too many and half the data are refused by layer (%j)",
    (compression) => {
      const layer = (data) =>
        tiledMap([tileLayer("Walls", ["..", ".."], { encoding: "base64", compression, data })]);
      expect(refusal(layer(pack([1, 1, 1], compression)))).toMatch(
        /^keep.tmj, layer "Walls": .*needs 4 tiles, but has 3/,
      );
      expect(refusal(layer(pack([1, 1, 1, 1, 1], compression)))).toMatch(
        /layer "Walls": .*(has 5|more tiles)/,
      );
      expect(refusal(layer(pack([1, 2, 3, 4], compression).slice(0, 16)))).toMatch(
        /layer "Walls": .*(cut short|needs 4)/,
      );
    },
  );

  test.each([
    [{ data: [1, -1] }, /Tile 2 must be a tile's id.*-1/],
    [{ data: "1,,1" }, /Tile 2 must be a tile's id/],
    [{ data: undefined }, /"data"/],
    [{ encoding: "base64", data: "**" }, /not valid Base64/],
    [{ compression: "lz4" }, /"compression" must be zlib or gzip or zstd, but is "lz4"/],
  ])("a layer with %j is refused, even when it has no walls", (fields, message) => {
    expect(refusal(tiledMap([tileLayer("Walls", ["#."]), tileLayer("Rugs", [".."], fields)]))).toMatch(
      message,
    );
  });
});

describe("which tiles are walls", () => {
  const layers = [
    tileLayer("Floor", ["1211"]),
    tileLayer("Walls", ["..1."], { visible: false }),
    tileLayer("Trees", ["...1"]),
  ];

  test("the option decides alone, and otherwise tile properties and layers' names count together", () => {
    const tilesets = [colliding(1, 1)];
    expect(read(tiledMap(layers, { tilesets }), { walls: "Trees" })).toEqual(["...#"]);
    expect(read(tiledMap(layers, { tilesets }), { walls: ["Trees", "Walls"] })).toEqual(["..##"]);
    expect(read(tiledMap(layers, { tilesets }))).toEqual([".##."]);
    expect(read(tiledMap(layers))).toEqual(["..#."]);
  });

  test("a property that no placed tile has does not give an empty room", () => {
    expect(read(tiledMap(layers, { tilesets: [colliding(1, 7)] }))).toEqual(["..#."]);
  });

  test.each([{ solid: true }, { Collides: "true" }])("a tile with %j is a wall", (values) => {
    expect(read(tiledMap(layers, { tilesets: [colliding(1, 1, values)] }))).toEqual([".##."]);
  });

  test("a tile belongs to the last tileset that starts at or before it", () => {
    const tilesets = [colliding(1, 2), colliding(3, 1)];
    expect(read(tiledMap([tileLayer("A", ["1234"])], { tilesets }))).toEqual(["...#"]);
  });

  test("tile properties from before Tiled 1.2 count", () => {
    const tilesets = [
      { firstgid: 1, tiles: { 0: { terrain: [] } }, tileproperties: { 1: { collides: true } } },
    ];
    expect(read(tiledMap(layers, { tilesets, type: undefined }))).toEqual([".##."]);
  });

  test.each(["WALLS", "wall", "Collision", "collisions", "Solid", "obstacles", "Walls 2", "CollisionLayer"])(
    "a layer called %s is walls",
    (name) =>
      expect(read(tiledMap([tileLayer(name, ["#."]), tileLayer("Wall shadows", [".#"])]))).toEqual(["#."]),
  );

  test("a group's name or a path picks layers", () => {
    const group = (name, row) => ({ type: "group", name, layers: [tileLayer("Mür", [row])] });
    const map = tiledMap([tileLayer("Floor", ["###"]), group("House", "#.."), group("Shed", "..#")]);
    expect(read(map, { walls: "Mür" })).toEqual(["#.#"]);
    expect(read(map, { walls: "House" })).toEqual(["#.."]);
    expect(read(map, { walls: "Shed/Mu\u0308r" })).toEqual(["..#"]);
  });

  test("with no sign of walls, the error lists the layers and shows how to choose", () => {
    const map = tiledMap([tileLayer("Floor", ["#"]), tileLayer("Walls", ["."])]);
    expect(refusal(map)).toMatch(/^keep.tmj: .*"Floor", "Walls".*"walls" option/);
    expect(refusal(map, { walls: "floor" })).toMatch(/Did you mean "Floor"/);
  });

  const shaped = { id: 0, objectgroup: { objects: [{ width: 3, height: 3 }] } };

  test("tiles with collision shapes are walls unless they lie as a floor, and an emptied list of shapes is none", () => {
    const tilesets = [{ firstgid: 1, tiles: [shaped, { id: 1, objectgroup: { objects: [] } }] }];
    expect(read(tiledMap(layers, { tilesets }))).toEqual(["..##"]);
    expect(read(tiledMap([layers[0]], { tilesets }))).toEqual(["#.##"]);
  });

  test("the level says which rule chose", () => {
    const ruleOf = (layers, tilesets, options) =>
      parseLevel(tiledMap(layers, { tilesets }), options).wallRule;
    expect(ruleOf(layers, [], { walls: "Trees" })).toMatch(/"walls" option: "Trees"/);
    expect(ruleOf(layers, [colliding(1, 1)])).toMatch(/"collides".* on "Floor"; and by .*name: "Walls"$/);
    expect(ruleOf(layers, [])).toMatch(/name: "Walls"/);
    expect(ruleOf([layers[0]], [{ firstgid: 1, tiles: [shaped] }])).toMatch(/collision shapes, on "Floor"/);
  });

  test("low walls are low even if their tiles collide, but a wall that stands in them is not", () => {
    const map = tiledMap([tileLayer("Sea", ["11.."]), tileLayer("Rocks", [".11."])], {
      tilesets: [colliding(1, 0)],
    });
    expect(read(map)).toEqual(["###."]);
    expect(read(map, { lowWalls: "Sea" })).toEqual(["=##."]);
    expect(refusal(map, { lowWalls: "See" })).toMatch(/Did you mean "Sea"/);
  });
});

describe("offsets and infinite maps", () => {
  const things = (x, y) => ({ type: "objectgroup", objects: [{ id: 1, point: true, x, y }] });

  test("whatever the offset, a point drawn on a wall is in the middle of that wall's cell", () => {
    const offset = fc.record({
      offsetx: fc.integer({ min: -45, max: 45 }),
      offsety: fc.integer({ min: -45, max: 45 }),
    });
    fc.assert(
      fc.property(offset, offset, (outer, inner) => {
        const walls = tileLayer("Walls", ["...", ".#."], inner);
        const group = {
          type: "group",
          ...outer,
          layers: [walls, things(15 + inner.offsetx, 15 + inner.offsety)],
        };
        const level = parseLevel(tiledMap([group], { width: 3, height: 2 }));
        const rows = rowsOf(level);
        const y = rows.findIndex((row) => row.includes("#"));
        const wall = centre(rows[y].indexOf("#"), y);
        expect(level.markers[0].position.x).toBeCloseTo(wall.x, 9);
        expect(level.markers[0].position.y).toBeCloseTo(wall.y, 9);
        expect(level.toPixels(wall).x).toBeCloseTo(15 + inner.offsetx + outer.offsetx, 9);
        expect(level.toPixels(wall).y).toBeCloseTo(15 + inner.offsety + outer.offsety, 9);
      }),
    );
  });

  test("the grid lines up with the layer that has most walls, and the others take the nearest cells", () => {
    const map = tiledMap([tileLayer("Walls", ["#...."], { offsetx: 7 }), tileLayer("Walls 2", ["...##"])]);
    expect(read(map)).toEqual([".#.##"]);
    expect(parseLevel(map).toCells({ x: 5, y: 5 })).toEqual(centre(0, 0));
  });

  test("walls and markers line up on an infinite map with a negative origin", () => {
    const chunk = (x, y, data) => `<chunk x="${x}" y="${y}" width="2" height="2">${data}</chunk>`;
    const layer = (name, chunks) => `<layer name="${name}"><data encoding="csv">${chunks}</data></layer>`;
    const walls = layer("Walls", chunk(-4, -2, "0,1,0,0") + chunk(0, 0, "1,0,0,0"));
    const point = '<objectgroup><object id="1" x="-25" y="-15"><point/></object></objectgroup>';
    const level = parseLevel(
      tmx(
        99,
        99,
        layer("Empty", "") + layer("Floor", chunk(0, 0, "0,1,0,0")) + walls + point,
        'infinite="1"',
      ),
    );
    expect(rowsOf(level)).toEqual(["#....", ".....", "...#."]);
    expect(level.markers[0].position).toEqual(centre(0, 0));
    expect(level.toCells({ x: 5, y: 5 })).toEqual(centre(3, 2));
  });

  test("tiles need not be square", () => {
    const level = parseLevel(tiledMap([tileLayer("Walls", ["#."])], { tilewidth: 32, tileheight: 8 }));
    expect(level.toCells({ x: 48, y: 4 })).toEqual(centre(1, 0));
    expect(refusalOf(() => level.toCells({ x: NaN, y: 4 }))).toMatch(/toCells's point.x/);
  });
});

test.each(["staggered", "hexagonal", "oblique"])("an orientation of %s is refused by name", (orientation) => {
  expect(refusal(tiledMap([tileLayer("Walls", ["#."])], { orientation }))).toContain(
    `"${orientation}", which is not supported`,
  );
});
