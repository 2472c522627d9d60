import { guardsOf, parseLevel, problemsOf, squadOf } from "earshot/levels";
import { expect, test } from "vitest";
import { entity, field, intGrid, ldtkProject, things } from "./ldtk-projects.js";
import { centre, refusalOf } from "./reading.js";
import { line, properties, roomWith } from "./tiled-maps.js";

const point = (type, x, y, values, name) => ({
  type,
  name,
  x,
  y,
  point: true,
  properties: properties(values),
});
const hall = { type: "route", polyline: line([10, 10], [50, 10], [50, 50]) };
const routeIn = (...objects) => guardsOf(parseLevel(roomWith(objects)))[0].route;
const textLevel = (legend) => parseLevel(`########\n#A.a..b#\n#L.x..c#\n########\n\n${legend.join("\n")}`);
const PLAIN = { A: "guard", a: "waypoint", b: "waypoint", c: "waypoint", L: "light", x: "lever" };
const withLegend = (changes) =>
  textLevel(Object.entries({ ...PLAIN, ...changes }).map(([letter, meaning]) => `${letter}: ${meaning}`));

test("in Tiled, a stop near a corner gives it orders, and one beside a leg is added, on the way out and back", () => {
  const corner = { x: 5, y: 1, wait: 3, facing: -Math.PI / 2, action: "smoke" };
  const added = { x: 3, y: 1.5, wait: 1 };
  expect(
    routeIn(
      hall,
      point("Stop", 53, 8, { Wait: "3", facing: "north", action: "smoke" }),
      point("", 30, 15, { wait: 1 }),
    ),
  ).toEqual([{ x: 1, y: 1 }, added, corner, { x: 5, y: 5 }, corner, added]);
});

test("other markers beside a route change nothing", () => {
  const others = [
    point("trap", 50, 10, { wait: 3 }),
    point("waypoint", 30, 10, {}),
    point("", 10, 10, { facing: 90 }),
  ];
  expect(routeIn(hall, ...others)).toEqual(routeIn(hall));
});

test("in LDtk, a stop on a point of a guard's path gives it orders, and a lamp's switch may be a point", () => {
  const path = field("patrol", "Array<Point>", [{ cx: 4, cy: 1 }]);
  const entities = things(
    entity("Guard", 10, 10, [path]),
    entity("Patrol_stop", 40, 10, [
      field("wait", "Float", 2),
      field("facing", "Int", 90),
      field("action", "String", null),
    ]),
    entity("Light", 20, 10, [field("switch", "Point", { cx: 3, cy: 1 })]),
  );
  const level = parseLevel(ldtkProject([intGrid("Walls", ["111111", "1....1", "111111"]), entities]));
  expect(guardsOf(level)[0].route).toEqual([centre(1, 1), { ...centre(4, 1), wait: 2, facing: Math.PI / 2 }]);
  expect(level.grid.lights[0].switch).toEqual(centre(3, 1));
});

test("listed markers bring their orders, but a guard's own facing is not one", () => {
  const level = withLegend({
    A: "guard route=A,a,x facing=up",
    a: "waypoint wait=2",
    x: "lever action=pull",
  });
  expect(guardsOf(level)[0].route).toEqual([
    centre(1, 1),
    { ...centre(3, 1), wait: 2 },
    { ...centre(3, 2), action: "pull" },
  ]);
  expect(problemsOf(level)).toEqual([]);
});

test("a chain is a loop if it comes back to its start, and is otherwise walked there and back", () => {
  const chain = (c) => withLegend({ A: "guard route=a", a: "waypoint next=b", b: "waypoint next=c", c });
  const [a, b, c] = [centre(3, 1), centre(6, 1), centre(6, 2)];
  expect(guardsOf(chain("waypoint next=a"))[0].route).toEqual([a, b, c]);
  expect(guardsOf(chain("waypoint"))[0].route).toEqual([a, b, c, b]);
  expect(refusalOf(() => chain("waypoint next=b"))).toContain("middle of the chain");
  expect(refusalOf(() => chain("waypoint next=z"))).toContain('"z"');
});

test.each([
  [{ a: "waypoint wait=2000" }, '"wait", in seconds'],
  [{ a: "waypoint facing=sideways" }, "a number of degrees"],
  [{ A: "guard route=a,x", x: "lever wait=long" }, '"wait"'],
  [{ L: "light switch=y" }, '"y"'],
])("%j is refused with its line", (changes, message) => {
  const refusal = refusalOf(() => withLegend(changes));
  expect(refusal).toContain(message);
  expect(refusal).toMatch(/line \d+|:\d+:/);
});

test("a stop on no route, and a misspelt order, are problems", () => {
  const problems = problemsOf(withLegend({ a: "stop wait=2", b: "waypoint facng=up" }));
  expect(problems.map(({ kind }) => kind)).toEqual(["route", "spelling"]);
});

test("a lamp names its switch, or a switch its lamps", () => {
  const switchOf = (changes) => withLegend(changes).grid.lights[0].switch;
  expect(switchOf({})).toBeUndefined();
  expect(switchOf({ L: "light switch=x" })).toEqual(centre(3, 2));
  expect(switchOf({ x: "switch lights=porch,L" })).toEqual(centre(3, 2));
});

test("a guard's marker can make it roam", () => {
  expect(squadOf(withLegend({ A: "guard roams" })).guards[0].options.roams).toBe(true);
});
