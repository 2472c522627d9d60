import { loadLevel, parseLevel } from "earshot/levels";
import { packLevel, unpackLevel } from "earshot/playtest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centre, fixture, rowsOf } from "./reading.js";
import { line, roomWith, tiledMap, tileLayer } from "./tiled-maps.js";

const ISOMETRIC = { orientation: "isometric", tilewidth: 32, tileheight: 16 };
const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
const court = await loadLevel(fixture("court.tmx"), {
  lowWalls: "Pond",
  markers: { "Spawn Point": "player" },
});

test("a raised layer's walls and markers stay on the cells that they stand on", () => {
  expect(rowsOf(court)).toEqual(["###..#", "#.....", "#...==", "....=="]);
  expect(court.markers).toMatchObject([
    { kind: "player", position: centre(1, 2) },
    { kind: "guard", position: centre(2, 1) },
    { kind: "door" },
    { kind: "route", points: [centre(2, 1), centre(2, 3)] },
  ]);
  expect(court.grid.doors[0].cells).toEqual([centre(3, 0), centre(4, 0)]);
});

test("the map's corners are those of a diamond in a picture of 160 × 80 pixels, also once it is packed", () => {
  const [cells, pixels] = [line([0, 0], [6, 0], [6, 4], [0, 4]), line([64, 0], [160, 48], [96, 80], [0, 32])];
  for (const level of [court, unpackLevel(packLevel(court))]) {
    expect(cells.map((point) => level.toPixels(point))).toEqual(pixels);
    expect(pixels.map((point) => level.toCells(point))).toEqual(cells.map(({ x, y }) => near(x, y)));
    expect(level.wallRule).toMatch(/collision shapes, on "Hedges"/);
  }
});

test("on an infinite map, a wall is at the pixel where its tile is drawn", () => {
  const [place, offset] = [fc.integer({ min: -50, max: 50 }), fc.integer({ min: -70, max: 70 })];
  fc.assert(
    fc.property(place, place, offset, offset, (x, y, offsetx, offsety) => {
      const chunks = [{ x, y, width: 1, height: 1, data: [1] }];
      const layer = tileLayer("Walls", ["."], { chunks, offsetx, offsety });
      const level = parseLevel(tiledMap([layer], { ...ISOMETRIC, height: 5, infinite: true }));
      expect(level.toPixels(centre(0, 0))).toEqual(near(80 + 16 * (x - y) + offsetx, 8 * (x + y + 1)));
    }),
  );
});

test("an object turns on the screen, not on the ground", () => {
  // 16 along both axes is 16 pixels down the screen. A quarter turn makes that 16 to the left.
  const turned = { x: 80, y: 80, rotation: 90, polyline: line([0, 0], [16, 16]) };
  expect(parseLevel(roomWith([turned], ISOMETRIC)).markers[0].points).toEqual([near(5, 5), near(4.5, 5.5)]);
});

test("a tile object stands on the diamond at its foot, whatever pins it", () => {
  const placed = (objectalignment, x, y) => {
    const tilesets = [{ firstgid: 1, tilewidth: 32, tileheight: 48, objectalignment }];
    return parseLevel(roomWith([{ gid: 1, x, y }], { ...ISOMETRIC, tilesets })).markers[0].position;
  };
  expect(placed("unspecified", 80, 80)).toEqual(centre(4, 4));
  expect(placed("top", 32, 32)).toEqual(centre(4, 4));
  expect(placed("bottomleft", 72, 88)).toEqual(centre(4, 4));
});
