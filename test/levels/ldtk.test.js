import { getCell } from "earshot";
import { cellsOf, guardsOf, loadLevel, parseLevel, readLevelFiles } from "earshot/levels";
import { describe, expect, test } from "vitest";
import { entity, field, intGrid, ldtkProject, things, tiles } from "./ldtk-projects.js";
import { centre, contentsOf, fixture, refusalOf, rowsOf } from "./reading.js";

const ABBEY = fixture("abbey/abbey.ldtk");
const read = (project, options) => rowsOf(parseLevel(project, options));
const refusal = (project, options) => refusalOf(() => parseLevel(project, { file: "keep.ldtk", ...options }));

describe("the abbey", async () => {
  const options = { lowWalls: "Ground:water", markers: { Monk: "guard" } };
  const nave = await loadLevel(ABBEY, options);
  const { source, file, files } = await readLevelFiles(ABBEY);

  test("its first level has the walls of the group of values called walls, and its own light", () => {
    expect(nave.name).toBe("Nave");
    expect(rowsOf(nave).slice(5, 8)).toEqual(["..#........#....", "..#==..#...#....", "..##########...."]);
    expect(getCell(nave.grid, centre(4, 4)).light).toBe(0.5);
  });

  test("a wide door, a reference and a patrol drawn as a loop survive", () => {
    const [monk, door, button] = nave.markers;
    expect(nave.grid.doors).toMatchObject([{ id: "screen", cells: [centre(7, 4), centre(7, 5)], key: null }]);
    expect(cellsOf(nave, door)).toEqual([centre(7, 4), centre(7, 5)]);
    expect(button).toMatchObject({
      kind: "button",
      position: centre(7, 6),
      properties: { opens: ["screen"] },
    });
    expect(monk).toMatchObject({ name: "Anselm", properties: { life: 3 } });
    expect(guardsOf(nave)).toEqual([
      { id: "Anselm", position: centre(3, 3), facing: 0, route: [centre(3, 3), centre(6, 3), centre(6, 5)] },
    ]);
  });

  test("stairs to another level keep their reference, and are no link", () => {
    expect([nave.markers[3].properties.to, nave.grid.links]).toEqual(["up", []]);
  });

  test.each(["Crypt", "CRYPT", "Below/Crypt"])(
    "%s is found in the second world, and only its file is read",
    async (name) => {
      expect(rowsOf(await loadLevel(ABBEY, { name }))).toEqual(["####", "#..#", "####"]);
      expect(Object.keys((await readLevelFiles(ABBEY, { name })).files)).toEqual(["abbey/Crypt.ldtkl"]);
    },
  );

  test("a level in a file of its own is the same as one that is embedded", () => {
    const project = { ...JSON.parse(source), worlds: [], levels: [JSON.parse(files["abbey/Nave.ldtkl"])] };
    expect(contentsOf(parseLevel(project, options))).toEqual(contentsOf(nave));
  });

  test("a level's file loads without its project, once it is told which values are walls", async () => {
    const path = fixture("abbey/abbey/Nave.ldtkl");
    await expect(loadLevel(path)).rejects.toThrow(/"Things", "Ground:1,3,2".*load the .ldtk project/);
    expect(rowsOf(await loadLevel(path, { walls: "Ground", lowWalls: "Ground:3" }))).toEqual(rowsOf(nave));
  });

  test("a byte-order mark, CRLF, a Windows path and another extension change nothing", () => {
    const resave = (text) => `\uFEFF${text.replaceAll("\n", " \r\n").replace("abbey/", "abbey\\\\")}`;
    const resaved = { "abbey/Nave.ldtkl": resave(files["abbey/Nave.ldtkl"]) };
    for (const file of ["ABBEY.LDTK", "abbey.json"])
      expect(contentsOf(parseLevel(resave(source), { ...options, file, files: resaved }))).toEqual(
        contentsOf(nave),
      );
  });

  test.each([
    [{ name: "Cellar" }, /Unknown level "Cellar". Choose from: Above\/Nave, Below\/Crypt/],
    [{ files: {} }, /^abbey.ldtk, level "Above\/Nave": It needs the file "abbey\/Nave.ldtkl"/],
    [{ files: { "abbey/Nave.ldtkl": "{}" } }, /^abbey\/Nave.ldtkl: It is not an LDtk level/],
    [{ files: { "abbey/Nave.ldtkl": '{\n"iid": ' } }, /^abbey\/Nave.ldtkl, line 2.*cut short/],
    [{ files: { "abbey/Nave.ldtkl": "\n" } }, /^abbey\/Nave.ldtkl: It is empty/],
    [{ walls: "Grund" }, /Did you mean "Ground"/],
    [{ walls: "Ground:7" }, /layer "Ground": Unknown value "7". Choose from: 1, stone, walls, 2/],
    [{ walls: "Things:1" }, /layer "Things": Unknown value "1". Choose from: Monk/],
  ])("%j is refused", (options, message) => {
    expect(refusal(source, { file, files, ...options })).toMatch(message);
  });

  test("a name that two worlds share must say which", () => {
    expect(refusal(source.replace('"Crypt"', '"Nave"'), { name: "Nave" })).toMatch(
      /"Above\/Nave", "Below\/Nave"/,
    );
  });
});

describe("which cells are walls", () => {
  const layers = [intGrid("Collisions", ["123."]), tiles("Walls", [30, 0])];
  const named = ldtkProject(layers, { Collisions: ["ladder", "Solid", "water"] });

  test("the option decides alone, and otherwise values and layers that are called walls count together", () => {
    expect(read(named, { walls: "Collisions" })).toEqual(["###."]);
    expect(read(named, { walls: ["Collisions: 1, Water", "Walls"] })).toEqual(["#.##"]);
    expect(read(named)).toEqual([".#.#"]);
    expect(read(ldtkProject(layers))).toEqual(["####"]);
    expect(read(ldtkProject([intGrid("Collisions", ["...."]), layers[1]]))).toEqual(["...#"]);
  });

  test("with no sign of walls, the error lists the layers with their values", () => {
    const project = ldtkProject([intGrid("Land", ["12"])], { Land: ["grass", null] });
    expect(refusal(project)).toMatch(/^keep.ldtk, level "Hall": .*"Land:grass,2".*--walls Land:2/);
  });

  test("entities may be walls", () => {
    const crates = things(entity("Crate", 0, 0, [], { width: 20 }), entity("Guard", 30, 0));
    expect(read(ldtkProject([intGrid("Land", ["...."]), crates]), { walls: "Things" })).toEqual(["##.."]);
  });

  test("the cells are those of the finest layer of walls", () => {
    const fine = (__gridSize) => intGrid("Obstacles", ["....", "...1"], { __gridSize });
    const project = (size) =>
      ldtkProject([intGrid("Walls", ["1."]), fine(size), things(entity("Exit", 10, 0))]);
    expect(read(project(5))).toEqual(["##..", "##.#"]);
    expect(parseLevel(project(5)).markers[0].position).toEqual({ x: 3, y: 1 });
    expect(read(project(4))).toEqual(["##...", "##.#.", "....."]);
  });

  test("layers' offsets move walls, entities and points alike", () => {
    const offset = { __pxTotalOffsetX: -13, __pxTotalOffsetY: 2 };
    const lamp = entity("Lamp", 0, 0, [field("aim", "Point", { cx: 1, cy: 0 })]);
    const level = parseLevel(ldtkProject([intGrid("Walls", ["1."], offset), { ...things(lamp), ...offset }]));
    const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
    expect(rowsOf(level)).toEqual(["#.."]);
    expect(level.markers).toMatchObject([{ position: near(0.5, 0.5), properties: { aim: near(1.5, 0.5) } }]);
    expect(level.toPixels(centre(0, 0))).toEqual(near(-8, 7));
  });

  test.each([
    [{ intGridCsv: [1] }, /needs 2 values, but has 1/],
    [{ intGridCsv: [1, "x"] }, /Value 2 must be a whole number/],
    [{ intGridCsv: undefined }, /LDtk 0.8 or later/],
  ])("a layer with %j is refused by name", (fields, message) => {
    const refused = refusal(ldtkProject([intGrid("Walls", ["1."], fields)]));
    expect(refused).toMatch(/^keep.ldtk, level "Hall", layer "Walls": /);
    expect(refused).toMatch(message);
  });
});

describe("routes", () => {
  const guardIn = (...entities) =>
    guardsOf(parseLevel(ldtkProject([intGrid("Walls", ["....1"]), things(...entities)])))[0];
  const squares = (...columns) => columns.map((cx) => ({ cx, cy: 0 }));
  const along = (...columns) => columns.map((x) => centre(x, 0));

  test("a guard's own points are walked there and back", () => {
    expect(guardIn(entity("Guard", 0, 0, [field("Route", "Array<Point>", squares(1, 3))])).route).toEqual(
      along(0, 1, 3, 1),
    );
  });

  test("references are visited in turn, past any that was left empty", () => {
    const route = field("route", "Array<EntityRef>", [{ entityIid: "b" }, null, { entityIid: "a" }]);
    const posts = [entity("Post", 10, 0, [], { iid: "a" }), entity("Post", 30, 0, [], { iid: "b" })];
    expect(guardIn(entity("Guard", 0, 0, [route]), ...posts).route).toEqual(along(3, 1));
  });

  test("a guard whose route was never filled in takes the patrol beside it", () => {
    const patrol = entity("Patrol_route", 10, 0, [field("stops", "Array<Point>", squares(3))]);
    expect(guardIn(entity("Guard", 0, 0, [field("route", "Array<Point>", [])]), patrol)).toMatchObject({
      position: centre(0, 0),
      route: along(1, 3),
    });
  });
});
