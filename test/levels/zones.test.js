import { ACOUSTICS_OPTIONS, copyGrid, resolveOptions, routeSound, zoneAt, zonesOf } from "earshot";
import { parseLevel, problemsOf } from "earshot/levels";
import { packLevel, unpackLevel } from "earshot/playtest";
import { expect, test } from "vitest";
import { HOUSES } from "../../games/dread/levels/houses.ts";
import { house as ballroom } from "../../games/gala/levels/house.ts";
import { house } from "../../games/hunt/levels/house.ts";
import { manor } from "../../games/hunt/levels/manor.ts";
import { centre, openRows } from "../support/maps.js";
import { entity, field, intGrid, ldtkProject, things } from "./ldtk-projects.js";
import { box, line, properties, roomWith } from "./tiled-maps.js";

const tiled = (objects) => parseLevel(roomWith(objects), { file: "keep.tmj" });
const summaryOf = ({ grid }) => zonesOf(grid).map(({ id, name, storey }) => [id, name, storey]);
/** The first letter of each cell's zone. */
const pictureOf = ({ grid }, height = grid.height) =>
  openRows(grid.width, height).map((row, y) =>
    row.replace(/./g, (_, x) => zoneAt(grid, centre(x, y))?.[0] ?? "."),
  );

test("Tiled's rectangles and polygons are zones, and are still markers", () => {
  const level = tiled([
    box(-2, 0, 4, 2, { type: "Room", name: "Hall", properties: properties({ Storey: "1" }) }),
    box(0, 2, 1, 2, { type: "Room", name: "Hall", properties: properties({ storey: 1 }) }),
    { type: "zone", name: "Yard", x: 30, y: 0, polygon: line([0, 0], [42, 0], [0, 42]) },
    box(8, 0, 2, 2, {
      type: "room",
      name: "Hall",
      properties: properties({ storey: 2, called: "Valhalla" }),
    }),
  ]);
  expect(pictureOf(level, 4)).toEqual(["HH.YYYY.HH", "HH.YYY..HH", "H..YY.....", "H..Y......"]);
  expect(summaryOf(level)).toEqual([
    ["Hall", "the hall", 1],
    ["Yard", "the yard", null],
    ["Hall-2", "Valhalla", 2],
  ]);
  expect(level.markers.map(({ kind }) => kind)).toEqual(["room", "room", "zone", "room"]);
  expect(problemsOf(level)).toEqual([]);
});

test("a marker that cannot be a zone is only a marker, and the level loads", () => {
  const level = tiled([
    box(0, 0, 3, 3, { type: "zone" }),
    box(0, 0, 3, 3, { name: "Room", properties: properties({ storey: true }) }),
    box(50, 50, 3, 3, { type: "zone", name: "Away" }),
    { type: "zone", name: "Tripwire", x: 0, y: 0, polyline: line([0, 0], [40, 40]) },
  ]);
  expect(level.markers).toHaveLength(4);
  expect(summaryOf(level)).toEqual([["room-1", "the central room", null]]);
});

test("a polygon far larger than the map counts as its box", () => {
  const polygon = line([-1e9, -1e9], [1e9, 0], [0, 1e9]);
  expect(pictureOf(tiled([{ type: "zone", name: "All", x: 0, y: 0, polygon }]), 1)).toEqual(["AAAAAAAAAA"]);
});

test("an LDtk entity is a zone", () => {
  const fields = [field("name", "String", "Crypt"), field("storey", "Int", -1)];
  const room = entity("Room", 20, 0, fields, { width: 20 });
  const level = parseLevel(ldtkProject([intGrid("Walls", ["1...."]), things(room)]), { file: "a.ldtk" });
  expect([pictureOf(level), summaryOf(level)]).toEqual([["..CC."], [["Crypt", "the crypt", -1]]]);
});

test("a character in a text map names its room as far as the doors, and two rooms part at the narrows", () => {
  const level = parseLevel(`
    1....#.....#..
    .....#.....#..
    .......2...+..
    .....#.....#..
    .....#...2.#..

    1: room name="Wine cellar"
    2: zone id=hall storey=ground
  `);
  expect(pictureOf(level)).toEqual([
    "WWWWW.hhhhh...",
    "WWWWW.hhhhh...",
    "WWWWWWhhhhhh..",
    "WWWWW.hhhhh...",
    "WWWWW.hhhhh...",
  ]);
  expect(summaryOf(level)).toEqual([
    ["Wine cellar", "the wine cellar", null],
    ["hall", "the hall", "ground"],
  ]);
  expect(level.markers.map(({ id }) => id)).toEqual(["1", "hall-1", "door", "hall-2"]);
});

test.each(Object.entries({ house, manor, ballroom, ...HOUSES }))(
  "the zones of the %s are kept in a recording",
  (_, load) => {
    const level = load();
    const { grid } = level;
    expect(grid.zoning).not.toBeNull();
    expect(unpackLevel(packLevel(level)).grid.zoning).toEqual(grid.zoning);
  },
);

test("a noise in the manor's study is not heard in the library upstairs, which is drawn beside it", () => {
  const [{ grid }, study, library] = [manor(), centre(25, 11), centre(29, 11)];
  const hear = (on) => routeSound(on, study, library, 24, resolveOptions(ACOUSTICS_OPTIONS));
  expect([zoneAt(grid, study), zoneAt(grid, library)]).toEqual(["study", "library"]);
  expect(hear({ ...copyGrid(grid), zoning: null }).distance).toBe(22);
  expect(hear(grid)).toBeNull();
});
