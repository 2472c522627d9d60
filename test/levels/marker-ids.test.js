import { guardsOf, parseLevel, squadOf } from "earshot/levels";
import { expect, test } from "vitest";
import { entity, field, intGrid, ldtkProject, things } from "./ldtk-projects.js";
import { line, properties, roomWith } from "./tiled-maps.js";

test("a name is a guard's id, unless it could refer to something else", () => {
  const names = ["Ada ", "", "Twin", "Twin", "Smith, Jo", "2"];
  const level = parseLevel(roomWith(names.map((name) => ({ type: "guard", name, x: 15, y: 15 }))));
  expect(squadOf(level).guards.map(({ id }) => id)).toEqual(["Ada", "2", "3", "4", "5", "6"]);
  expect(level.markers[0].editorId).toBe("1");
});

test("a reference follows a name in Tiled, and a number that was typed still finds it", () => {
  const level = parseLevel(
    roomWith([
      { type: "switch", properties: [{ name: "opens", type: "object", value: 2 }] },
      { type: "door", name: "vault", x: 55, y: 55 },
      { type: "route", name: "round", polyline: line([10, 10], [80, 10]) },
      { type: "guard", x: 15, y: 75, properties: properties({ route: 3 }) },
    ]),
  );
  expect([level.markers[0].properties.opens, level.grid.doors[0].id]).toEqual(["vault", "vault"]);
  expect(guardsOf(level)).toMatchObject([{ id: "4", route: line([1, 1], [8, 1]) }]);
});

test("a reference follows a name in LDtk", () => {
  const opens = field("opens", "Array<EntityRef>", [{ entityIid: "b" }, { entityIid: "elsewhere" }]);
  const entities = things(
    entity("Switch", 0, 0, [opens], { iid: "a" }),
    entity("Door", 10, 0, [field("Name", "String", "vault")], { iid: "b" }),
  );
  expect(parseLevel(ldtkProject([intGrid("Walls", ["..1"]), entities])).markers).toMatchObject([
    { id: "a", properties: { opens: ["vault", "elsewhere"] } },
    { id: "vault", editorId: "b" },
  ]);
});

test("objects that share one number are all kept, and a reference to it means the first", () => {
  const opens = { properties: [{ name: "opens", type: "object", value: 7 }] };
  const objects = ["Ada", "Bo", "", "", "7-2"].map((name) => ({ id: 7, name, type: "guard" }));
  const level = parseLevel(roomWith([...objects, { id: 8, ...opens }]));
  expect(level.markers.map(({ id }) => id)).toEqual(["Ada", "Bo", "7-3", "7-4", "7-2", "8"]);
  expect(level.markers[5].properties.opens).toBe("Ada");
  expect(squadOf(level).guards).toHaveLength(5);
});
