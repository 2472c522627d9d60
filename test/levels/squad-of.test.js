import { createSquad, saveSquad } from "earshot";
import { cellsOf, guardOptionsOf, parseLevel, propertiesOf, squadOf } from "earshot/levels";
import { describe, expect, test } from "vitest";
import { centre, refusalOf } from "./reading.js";
import { line, properties, roomWith } from "./tiled-maps.js";

const at = (type, values = {}, fields = {}) => ({
  type,
  x: 15,
  y: 15,
  properties: properties(values),
  ...fields,
});
const levelOf = (objects, options) => parseLevel(roomWith(objects), { file: "keep.tmj", ...options });

describe("squadOf", () => {
  test("it makes the squad that one would write out by hand", () => {
    const typed = { SPEED: "2.5", "sight range": 4, opens_doors: "0", Facing: "down", skill: "", life: "3" };
    const patrol = at("Patrol", { patrolPause: 2 }, { y: 75, polyline: line([0, 0], [40, 0]) });
    const level = levelOf([at("Guard", typed), patrol]);
    const extra = { position: centre(8, 1) };
    const own = { speed: 2.5, sightRange: 4, opensDoors: false };
    const guards = [
      { id: "1", position: centre(1, 1), facing: Math.PI / 2, ...own, data: { life: "3" } },
      { id: "2", position: centre(1, 7), route: [centre(1, 7), centre(5, 7)], patrolPause: 2, data: {} },
      extra,
    ];
    const spec = { seed: 7, speed: 5 };
    expect(saveSquad(squadOf(level, { ...spec, guards: [extra] }))).toBe(
      saveSquad(createSquad(level.grid, { ...spec, guards })),
    );
    expect([guardOptionsOf(level, "1"), guardOptionsOf(level, "nobody")]).toEqual([own, {}]);
  });

  test.each([
    [at("guard", { speed: "fast" }), /^keep: the guard at \(1.5, 1.5\): speed must be a number from 0 to 50/],
    [at("guard", { speed: [1] }), /speed must be one value/],
    [at("guard", {}, { x: 95, y: 95 }), /^keep: the guard at \(9.5, 9.5\): .*inside a wall/],
    [at("Enemy"), /no guard and no route. Its markers are "enemy".*markers: \{ Enemy: "guard" \}/],
  ])("%j is refused", (object, message) => {
    expect(refusalOf(() => squadOf(levelOf([object])))).toMatch(message);
  });

  test("a squad may start empty when it is asked to", () => {
    expect(squadOf(levelOf([]), { guards: [] }).guards).toEqual([]);
  });
});

describe("the markers option", () => {
  const markers = { Enemy: "Guard", "Spawn Point": "player", Gate: "door" };

  test("it maps a class, else a name, however either is typed", () => {
    const objects = [
      at("ENEMY", {}, { name: "Gate" }),
      at("Prop", {}, { name: "spawn_point" }),
      at("gate"),
      at("Prop"),
    ];
    const level = levelOf(objects, { markers });
    expect(level.markers.map(({ kind }) => kind)).toEqual(["guard", "player", "door", "prop"]);
    expect(level.grid.doors).toMatchObject([{ id: "3" }]);
  });

  test("it maps the words of a text map's legend", () => {
    expect(parseLevel(".gg.\ng: gate", { markers }).grid.doors[0].cells).toEqual([
      centre(1, 0),
      centre(2, 0),
    ]);
  });
});

test("a marker's cells are those whose centres it covers, as far as the map goes", () => {
  const level = levelOf([at("alarm", {}, { x: -1e6, y: 8, width: 1e6 + 20, height: 14 }), at("bell")]);
  expect(level.markers.map((marker) => cellsOf(level, marker))).toEqual([
    [centre(0, 1), centre(1, 1)],
    [centre(1, 1)],
  ]);
});

test("a game reads its own properties as they were typed, or hears which marker is wrong", () => {
  const level = levelOf([
    at("chest", { Gold: " 12", "is locked": "TRUE", holds: "cup, ring", lid: "Up", wood: "Oak" }),
  ]);
  const { number, flag, texts, angle, choice, text } = propertiesOf(level, level.markers[0]);
  expect([number("gold"), flag("isLocked"), texts("holds"), choice("wood", ["oak"]), text("owner")]).toEqual([
    12,
    true,
    ["cup", "ring"],
    "oak",
    undefined,
  ]);
  expect(angle("lid")).toBeCloseTo(-Math.PI / 2);
  expect(refusalOf(() => number("wood"))).toBe(
    'keep: the chest at (1.5, 1.5): "wood" must be a number, but is "Oak".',
  );
});
