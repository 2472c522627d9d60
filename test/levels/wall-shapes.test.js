import { areaAt } from "earshot";
import { parseLevel } from "earshot/levels";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centre, rowsOf } from "./reading.js";
import { line, tiledMap, tileLayer } from "./tiled-maps.js";

const shapes = (name, objects) => ({ type: "objectgroup", name, objects });
const levelOf = (objects, width = 5, height = 3) =>
  parseLevel(tiledMap([shapes("Collision", objects)], { width, height }));

test.each([
  ["a rough rectangle", { x: 8, y: 1, width: 24, height: 21 }, [".##..", ".##..", "....."]],
  ["a thin rectangle", { x: 10, y: 11, width: 30, height: 2 }, [".....", ".###.", "....."]],
  ["a turned rectangle", { x: 20, y: 0, width: 30, height: 10, rotation: 90 }, [".#...", ".#...", ".#..."]],
  ["a speck", { x: 21, y: 11, width: 2, height: 2 }, [".....", "..#..", "....."]],
  ["an ellipse", { width: 50, height: 30, ellipse: true }, [".###.", "#####", ".###."]],
  ["a capsule", { width: 50, height: 30, capsule: true }, ["#####", "#####", "#####"]],
  ["a line", { x: 4, y: 4, polyline: line([0, 0], [30, 0], [30, 26]) }, ["####.", "...#.", "...#."]],
  ["a fence round the outside", { x: -99, y: -10, width: 999, height: 20 }, ["#####", ".....", "....."]],
])("%s blocks the cells under it", (_, object, rows) => {
  expect(rowsOf(levelOf([object]))).toEqual(rows);
});

const pixel = fc.integer({ min: 0, max: 119 });
const corner = fc.record({ x: pixel.map((x) => x + 0.13), y: pixel.map((y) => y + 0.377) });

test("a polygon blocks every cell whose centre is in it, and none far from it", () => {
  fc.assert(
    fc.property(fc.array(corner, { minLength: 3, maxLength: 7 }), (polygon) => {
      const edges = polygon.map((a, i) => [a, polygon[(i + 1) % polygon.length]]);
      const holds = (x, y) =>
        edges.filter(([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y))
          .length % 2;
      const touches = (x, y) =>
        edges.some(([a, b]) =>
          Array.from({ length: 101 }, (_, i) => i / 100).some(
            (t) => Math.hypot(a.x + t * (b.x - a.x) - x, a.y + t * (b.y - a.y) - y) < 9,
          ),
        );
      const wrong = Array.from(rowsOf(levelOf([{ polygon }], 12, 24)).join("")).filter((letter, cell) => {
        const [x, y] = [(cell % 12) * 10 + 5, Math.floor(cell / 12) * 10 + 5];
        return letter === "#" ? !holds(x, y) && !touches(x, y) : holds(x, y);
      });
      expect(wrong).toEqual([]);
    }),
    { numRuns: 50 },
  );
});

test("nobody gets through a line or a sliver drawn across the map", () => {
  const inner = fc.integer({ min: 15, max: 100 });
  fc.assert(
    fc.property(inner, inner, inner, fc.boolean(), (a, b, c, isSliver) => {
      const polyline = line([a, -5], [b, 63], [c, 125]);
      const polygon = [...polyline, ...polyline.toReversed().map(({ x, y }) => ({ x: x + 1, y }))];
      const { grid } = levelOf([isSliver ? { polygon } : { polyline }], 12, 12);
      expect(areaAt(grid, centre(0, 5))).not.toBe(areaAt(grid, centre(11, 5)));
    }),
  );
});

test("doors, guards, points and text on a layer of walls stay what they are, and a named wall is a marker too", () => {
  const at = (x, fields) => ({ x, y: 0, width: 10, height: 10, ...fields });
  const level = levelOf([
    at(0),
    at(10, { type: "guard" }),
    at(20, { text: {} }),
    at(30, { point: true }),
    at(40, { name: "Crate" }),
  ]);
  expect(rowsOf(level)[0]).toBe("#...#");
  expect(level.markers.map(({ kind }) => kind)).toEqual(["guard", "object", "object", "crate"]);
});

test("an object layer counts when it is named itself, and not for being in a group with tiles", () => {
  const layers = [tileLayer("Bricks", ["#.."]), shapes("Chests", [{ x: 20, width: 10, height: 10 }])];
  const map = tiledMap([{ type: "group", name: "House", layers }], { width: 3, height: 1 });
  expect(rowsOf(parseLevel(map, { walls: "House" }))).toEqual(["#.."]);
  expect(rowsOf(parseLevel(map, { walls: ["House", "Chests"] }))).toEqual(["#.#"]);
  expect(rowsOf(parseLevel(map, { walls: "Bricks", lowWalls: "House/Chests" }))).toEqual(["#.="]);
});

test("an infinite map grows to hold its shapes", () => {
  const objects = [-20, 10].map((x) => ({ x, y: -10, width: 10, height: 10 }));
  const level = parseLevel(tiledMap([shapes("Walls", objects)], { infinite: true }));
  expect([rowsOf(level), level.toCells({ x: -15, y: -5 })]).toEqual([["#..#"], centre(0, 0)]);
});
