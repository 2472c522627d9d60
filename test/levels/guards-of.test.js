import { guardsOf, parseLevel } from "earshot/levels";
import { expect, test } from "vitest";
import { refusalOf } from "./reading.js";
import { line, properties, roomWith } from "./tiled-maps.js";

const guardsIn = (...objects) => guardsOf(parseLevel(roomWith(objects)));
const guard = (x, y, values = {}) => ({ type: "guard", x, y, properties: properties(values) });
const north = { name: "north", type: "route", polyline: line([10, 10], [80, 10]) };
const south = { name: "south", type: "route", polyline: line([10, 30], [80, 30]) };

test("a route that nobody walks gets a guard at its start, facing along it", () => {
  expect(guardsIn({ polygon: line([10, 10], [10, 50], [50, 50]) })).toEqual([
    {
      id: "1",
      position: { x: 1, y: 1 },
      facing: expect.closeTo(Math.PI / 2, 9),
      route: line([1, 1], [1, 5], [5, 5]),
    },
  ]);
});

test("an open line is walked there and back", () => {
  const [{ route }] = guardsIn({ polyline: line([0, 0], [10, 0], [20, 0], [20, 10]) });
  expect(route).toEqual(line([0, 0], [1, 0], [2, 0], [2, 1], [2, 0], [1, 0]));
});

test("a line drawn back to its start is a loop", () => {
  const [{ route }] = guardsIn({ polyline: line([0, 0], [10, 0], [10, 10], [0, 0]) });
  expect(route).toEqual(line([0, 0], [1, 0], [1, 1]));
});

test("a guard beside the middle of a leg walks the nearest route, and one further off holds a post", () => {
  const guards = guardsIn(north, south, guard(45, 22), guard(45, 50));
  expect(guards.map(({ id, route }) => [id, route?.[0].y])).toEqual([
    ["3", 3],
    ["4", undefined],
    ["north", 1],
  ]);
});

test("a route property wins over nearness", () => {
  const guards = guardsIn(north, south, guard(10, 30, { route: "north" }), guard(10, 30, { route: false }));
  expect(guards.map(({ id, route }) => [id, route?.[0].y])).toEqual([
    ["3", 1],
    ["4", undefined],
    ["south", 3],
  ]);
});

test("a route of false holds a post when it is typed as a string too", () => {
  expect(guardsIn(north, guard(10, 10, { route: "False" }))[0]).not.toHaveProperty("route");
});

test("a guard drawn as a line walks it", () => {
  expect(guardsIn({ ...north, type: "guard" })).toMatchObject([{ route: line([1, 1], [8, 1]) }]);
});

test("a reference that is one marker's name and another's id is refused", () => {
  expect(refusalOf(() => guardsIn(north, { ...south, name: "1" }, guard(0, 0, { route: "1" })))).toMatch(
    /2 markers have "1"/,
  );
});

test.each([
  [180, Math.PI],
  [-45, -Math.PI / 4],
  ["270", -Math.PI / 2],
  [450, Math.PI / 2],
  ["Up", -Math.PI / 2],
  ["south", Math.PI / 2],
])("a facing of %j comes out in radians", (facing, radians) =>
  expect(guardsIn(guard(5, 5, { facing }))[0].facing).toBeCloseTo(radians, 9),
);
