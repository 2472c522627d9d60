import { parseLevel, problemsOf } from "earshot/levels";
import { describe, expect, test } from "vitest";
import { entity, field, intGrid, ldtkProject, taggedTiles, things } from "./ldtk-projects.js";
import { refusalOf, rowsOf } from "./reading.js";
import { box, line, objectLayer, properties, ring, tiledMap, tileLayer, tileset } from "./tiled-maps.js";

const mapOf = (layers, tiles = {}, fields = {}) =>
  tiledMap(layers, { tilesets: [tileset(tiles)], ...fields });
const read = (...parts) => rowsOf(parseLevel(mapOf(...parts)));
const doubtsOf = (level) =>
  problemsOf(level).flatMap(({ kind, message }) => (kind === "walls" ? message : []));
const SHAPED = { shapes: [box(0, 0)] };
const COLLIDES = { values: { collides: true } };

test("every way of marking a wall counts together with the others", () => {
  const layers = [
    tileLayer("Ground", ["1239999999", "9999999999"]),
    tileLayer("Walls", ["...9......"]),
    tileLayer("Hedge", ["....9....."], { properties: properties({ collidable: true }) }),
    objectLayer("Collisions", [box(5, 0)]),
    objectLayer("Things", [
      box(6, 0, 1, 1, { name: "InvisibleWall" }),
      box(7, 0, 1, 1, { properties: properties({ solid: true }) }),
      box(8, 1, 1, 1, { gid: 1 }),
      box(9, 0, 1, 1, { name: "rug" }),
    ]),
  ];
  const level = parseLevel(mapOf(layers, { 1: COLLIDES, 2: SHAPED, 3: { type: "Wall" } }));
  expect(rowsOf(level)).toEqual(["#########.", ".........."]);
  expect(problemsOf(level)).toEqual([]);
});

describe("properties", () => {
  const layers = [tileLayer("Ground", ["12"])];

  test.each([
    { collides: "yes" },
    { collide: 1 },
    { solid: "1" },
    { ge_collide: true },
    { blocked: "" },
    { isSolid: "TRUE" },
    { walkable: false },
    { passable: "no" },
    { collision: "full" },
    { type: "wall" },
    { body: "Solid" },
    { physics: { solid: true } },
  ])("a tile with %j is a wall", (values) => expect(read(layers, { 1: { values } })).toEqual(["#."]));

  test.each([{ collides: "no" }, { solid: 0 }, { walkable: true }, { noCollide: true }])(
    "a tile with %j is open, even if it has shapes",
    (values) => {
      expect(read(layers, { 1: COLLIDES, 2: { values, ...SHAPED } })).toEqual(["#."]);
    },
  );

  test("a tileset's property holds for its tiles, except those that have their own", () => {
    const tilesets = [
      tileset({ 2: { values: { ge_collide: false } } }, { properties: properties({ collides: true }) }),
    ];
    expect(read(layers, {}, { tilesets })).toEqual(["#."]);
  });

  test("a tile on a layer of walls that says it is open is open, and is listed", () => {
    const level = parseLevel(mapOf([tileLayer("Walls", ["12."])], { 2: { values: { collides: false } } }));
    expect([rowsOf(level), doubtsOf(level)]).toEqual([["#.."], [expect.stringContaining("+Walls:2")]]);
  });

  test("an empty property was never filled in, if other tiles have it filled in", () => {
    expect(read(layers, { 1: COLLIDES, 2: { values: { collides: "" } } })).toEqual(["#."]);
  });

  test.each([{ collides: "water" }, { collidesLeft: true }])("%j is not guessed at, but listed", (values) => {
    const level = parseLevel(mapOf(layers, { 1: COLLIDES, 2: { values } }));
    expect([rowsOf(level), doubtsOf(level)]).toEqual([["#."], [expect.stringContaining('"+Ground:2"')]]);
  });

  test("where only the floor is marked, the rest of its layer is wall", () => {
    const both = [tileLayer("Dungeon", ["12.1"]), tileLayer("Loot", ["3..."])];
    expect(read(both, { 1: { values: { walkable: true } } })).toEqual([".##."]);
  });

  test("marked tiles above the player or on a bridge do not block", () => {
    const others = [tileLayer("Above Player", [".1."]), tileLayer("bridge", ["..1"])];
    expect(read([tileLayer("World", ["1.."]), ...others], { 1: COLLIDES })).toEqual(["#.."]);
  });
});

describe("names", () => {
  const withLayer = (name) => read([tileLayer("Walls", ["#."]), tileLayer(name, [".#"])])[0];

  test.each([
    "Outer Walls",
    "wallslayer",
    "collision_map",
    "ObjectsOnCollide",
    "Colisões",
    "Wände",
    "NonWalkable",
    "PlayerCollision",
  ])("%s is a layer of walls", (name) => expect(withLayer(name)).toBe("##"));
  test.each([
    "Wall decor",
    "wall_lamps",
    "On walls",
    "NoCollision",
    "Enemy colliders",
    "Solid ground",
    "Wallpaper",
  ])("%s is not", (name) => expect(withLayer(name)).toBe("#."));
});

describe("a layer of walls that holds other things", () => {
  const objectsCalled = (...names) => {
    const objects = names.map((name, x) => box(x, 0, 1, 1, { name }));
    return parseLevel(mapOf([objectLayer("Obstacles", objects)], {}, { width: names.length, height: 1 }));
  };

  test("spawns, pickups and doorways are markers, and a bare wall is not", () => {
    const level = objectsCalled(
      "wall",
      "zombie",
      "medkit",
      "PlayerSpawn",
      "vault door",
      "guard tower",
      "gold statue",
    );
    expect(rowsOf(level)).toEqual(["#....##"]);
    expect(level.markers.map(({ kind }) => kind)).not.toContain("wall");
  });

  test("an unknown name is a wall, unless the layer names its walls, and is then listed", () => {
    expect(rowsOf(objectsCalled("", "wall", "piano"))).toEqual(["###"]);
    const level = objectsCalled("wall", "piano");
    expect([rowsOf(level), doubtsOf(level)]).toEqual([["#."], [expect.stringContaining("+Obstacles:piano")]]);
  });

  test("if most of its tiles are marked, the marks decide, and the rest are listed", () => {
    expect(read([tileLayer("Walls", ["122."])], { 1: COLLIDES })).toEqual(["###."]);
    const level = parseLevel(mapOf([tileLayer("Walls", ["112."])], { 1: COLLIDES }));
    expect([rowsOf(level), doubtsOf(level)]).toEqual([["##.."], [expect.stringContaining("+Walls:2")]]);
  });

  test.each(["Weapon rack", "Guard booth", "wall_exit"])("%s is no spawn, pickup or trigger", (name) => {
    expect(rowsOf(objectsCalled("", name, "zombie_big"))).toEqual(["##."]);
  });

  test("a polygon round the floor blocks only along its line", () => {
    const room = objectLayer("Collision", [{ polygon: line([4, 4], [56, 4], [56, 56], [4, 56]) }]);
    expect(read([room], {}, { width: 6, height: 6 }).slice(1, 5)).toEqual(ring(6, "#", ".").slice(1, 5));
  });

  test("a box round the whole map is its bounds", () => {
    const layers = [tileLayer("Walls", ring(6, "#", ".")), objectLayer("Boundaries", [box(0, 0, 6, 6)])];
    const level = parseLevel(mapOf(layers));
    expect([rowsOf(level), doubtsOf(level)]).toEqual([ring(6, "#", "."), []]);
    expect(doubtsOf(parseLevel(mapOf(layers), { walls: "Boundaries" }))[0]).toMatch(/^Every cell is blocked/);
  });

  test("if it has a tile in every cell, the one that fills the room is open, and the opposite is offered", () => {
    const level = parseLevel(mapOf([tileLayer("Collision", ring(6, "2", "1"))]));
    expect(rowsOf(level)).toEqual(ring(6, "#", "."));
    expect(doubtsOf(level)).toEqual([expect.stringContaining("--walls Collision:1")]);
  });
});

describe("floor tiles with shapes", () => {
  const room = ring(8, "#", ".");
  const walls = tileLayer("Walls", room);

  test.each([
    ["under the walls too", ring(8, "2", "2")],
    ["only inside them", ring(8, ".", "2")],
    ["on every other cell", ring(8, ".", "2").map((row, y) => row.replace(/22/g, y % 2 ? "23" : "32"))],
  ])("do not wall up a room when they lie %s", (_, rows) => {
    const level = parseLevel(mapOf([tileLayer("Ground", rows), walls], { 2: SHAPED }));
    expect(rowsOf(level)).toEqual(room);
  });

  test("do not wall up a room whose walls have shapes too", () => {
    const layers = [tileLayer("Floor", ring(8, ".", "2")), tileLayer("Tiles", ring(8, "3", "."))];
    expect(read(layers, { 2: SHAPED, 3: SHAPED })).toEqual(room);
  });

  test("do not wall up a field with a few rocks", () => {
    const layers = [tileLayer("A", ring(8, "2", "2")), tileLayer("B", ["3......."])];
    expect(read(layers, { 2: SHAPED, 3: SHAPED }).join("").replaceAll(".", "")).toBe("#");
  });

  test.each([".", "3"])("but walls with shapes count beside a collision layer, on a floor of %j", (floor) => {
    const layers = [tileLayer("Ground", ring(8, "2", floor)), objectLayer("Collisions", [box(3, 3)])];
    expect(read(layers, { 2: SHAPED })).toEqual(room.with(3, "#..#...#"));
  });
});

test("a picture of walls that collision was drawn over is left out, and listed", () => {
  const art = tileLayer("Walls", Array(2).fill("#".repeat(40)));
  const level = parseLevel(mapOf([art, objectLayer("Collision", [box(0, 1, 40)])]));
  expect(rowsOf(level)).toEqual([".".repeat(40), "#".repeat(40)]);
  expect(doubtsOf(level)).toEqual([expect.stringContaining("--walls +Walls")]);
});

test("collision that covers some of the walls, and encloses nothing itself, adds to them", () => {
  const layers = [
    tileLayer("Walls", ring(20, "#", ".")),
    objectLayer("Collision", [box(0, 0, 20), box(0, 0, 1, 20)]),
  ];
  expect(read(layers)).toEqual(ring(20, "#", "."));
});

test("one small wall does not hide that the real ones are unmarked", () => {
  const crate = objectLayer("Things", [box(2, 2, 1, 1, { name: "wall" })]);
  const level = parseLevel(mapOf([tileLayer("Layer 2", ring(6, "#", ".")), crate]));
  expect(doubtsOf(level)).toEqual([expect.stringContaining('"+Layer 2"')]);
  const marked = read([tileLayer("Map", ring(6, "2", "1")), crate], { 1: { values: { walkable: true } } });
  expect(marked).toEqual(ring(6, "#", ".").with(2, "#.#..#"));
});

describe("a map with collision of two kinds", () => {
  const row = (letter, y) => [0, 1, 2, 3].map((own) => (own === y ? letter : ".").repeat(40));
  const blockedRows = (level) => rowsOf(level).flatMap((cells, y) => (cells.includes("#") ? y : []));

  test("marked tiles that fill a layer for collision count there alone, and the rest are listed", () => {
    const level = parseLevel(
      mapOf([tileLayer("Art", row("1", 0)), tileLayer("Collision", row("1", 2))], { 1: COLLIDES }),
    );
    expect([blockedRows(level), doubtsOf(level)]).toEqual([[2], [expect.stringContaining("--walls +Art")]]);
  });

  test("otherwise both count, with the option that would leave one out", () => {
    const level = parseLevel(
      mapOf([tileLayer("Art", row("1", 0)), tileLayer("Collision", row("2", 2))], { 1: COLLIDES }),
    );
    expect([blockedRows(level), doubtsOf(level)]).toEqual([
      [0, 2],
      [expect.stringContaining("--walls Collision")],
    ]);
  });
});

describe("big tiles and tile objects", () => {
  const big = (width, height, tile = COLLIDES) => ({
    1: { ...tile, imagewidth: width, imageheight: height },
  });
  const painted = (gid) => [
    tileLayer("A", ["....", "....", "...."], { data: Array(12).fill(0).with(9, gid) }),
  ];
  const foot = { shapes: [box(0, 1)] };

  test.each([
    ["covers its picture, up and to the right", 1, big(30, 20), ["....", ".###", ".###"]],
    ["turns with its picture", 0x20000001, big(30, 20), [".##.", ".##.", ".##."]],
    ["covers only its shapes", 1, big(30, 20, foot), ["....", "....", ".#.."]],
    ["has its shapes flipped with it", 0xc0000001, big(30, 20, foot), ["....", "...#", "...."]],
  ])("a big tile %s", (_, gid, tiles, rows) => expect(read(painted(gid), tiles)).toEqual(rows));

  test("a tile that the tileset shrinks to the grid covers one cell", () => {
    const map = tiledMap(painted(1), { tilesets: [tileset(big(30, 20), { tilerendersize: "grid" })] });
    expect(rowsOf(parseLevel(map))).toEqual(["....", "....", ".#.."]);
  });

  test("tall tiles that are drawn over each other stand on their own cells", () => {
    const rows = [".", "#", "#"].map((letter) => letter.repeat(40));
    expect(read([tileLayer("A", rows)], big(10, 20))).toEqual(rows);
    expect(read([tileLayer("A", [".", "#", "#"])], big(10, 20))).toEqual(["#", "#", "#"]);
  });

  test("a tile object's shapes stretch, flip and turn with it", () => {
    const placed = (fields) =>
      read([objectLayer("Props", [{ gid: 1, ...fields }])], big(20, 20, foot), { width: 4, height: 4 });
    expect(placed(box(0, 4, 4, 4))).toEqual(["....", "....", "##..", "##.."]);
    expect(placed(box(0, 2, 2, 2, { gid: 0x80000001 }))).toEqual(["....", ".#..", "....", "...."]);
    expect(placed(box(1, 1, 2, 2, { rotation: 90 }))).toEqual(["....", ".#..", "....", "...."]);
  });

  test("a coin's hitbox is no wall", () => {
    const layers = [tileLayer("Walls", ["#.."]), objectLayer("Things", [box(1, 1, 1, 1, { gid: 2 })])];
    const pickups = objectLayer("Pickups", [box(2, 1, 1, 1, { gid: 3 })]);
    expect(read([...layers, pickups], { 2: { ...SHAPED, type: "coin" }, 3: SHAPED })).toEqual(["#.."]);
  });
});

describe("LDtk", () => {
  test("values, entities, tags and custom data count together", () => {
    const entities = things(
      entity("Wall", 10, 0),
      entity("Crate", 20, 0, [field("solid", "Bool", true)]),
      entity("Anvil", 30, 0, [], { __tags: ["collider"] }),
      entity("Player", 60, 0, [], { __tags: ["collider"] }),
    );
    const project = ldtkProject([intGrid("Land", ["1......"]), entities], { Land: ["wall"] });
    const level = parseLevel(taggedTiles(project, "....12.", { Solid: [1] }, { 2: '{ "collides": true }' }));
    expect(rowsOf(level)).toEqual(["######."]);
    expect(level.markers.map(({ kind }) => kind)).toEqual(["crate", "anvil", "player"]);
  });

  test("a level that paints none of the project's walls is open, and says so", () => {
    const level = parseLevel(ldtkProject([intGrid("Land", [".."])], { Land: ["walls"] }));
    expect(problemsOf(level).map(({ kind }) => kind)).toEqual(["no walls"]);
  });

  test("where an IntGrid for collision marks what is walkable, the rest is wall", () => {
    const project = ldtkProject([intGrid("Collision", [".12"])], { Collision: ["WALKABLE", "door"] });
    expect(rowsOf(parseLevel(project))).toEqual(["#.."]);
  });

  test("a level that paints only floor is refused with the option that walls the rest", () => {
    const project = ldtkProject([intGrid("Tiles", [".1."])], { Tiles: ["floor"] });
    expect(refusalOf(() => parseLevel(project))).toContain("--walls Tiles:0");
    expect(rowsOf(parseLevel(project, { walls: "Tiles:0" }))).toEqual(["#.#"]);
  });
});
