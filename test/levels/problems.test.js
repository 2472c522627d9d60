import { InputError } from "earshot";
import { mainArea, parseLevel, problemsOf, squadOf } from "earshot/levels";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centre } from "./reading.js";
import { line, properties, roomWith, tiledMap, tileLayer } from "./tiled-maps.js";

const at = (type, values = {}, fields = {}) => ({
  type,
  x: 15,
  y: 15,
  properties: properties(values),
  ...fields,
});
const problemsWith = (...objects) => problemsOf(parseLevel(roomWith(objects)));
const IN_THE_WALL = { x: 95, y: 95 };

test.each([
  [at("guard", {}, IN_THE_WALL), "in a wall", /guard at \(9.5, 9.5\) is in a wall/],
  [at("player", {}, { x: -5 }), "in a wall", /player at \(-0.5, 1.5\) is off the map/],
  [
    at("route", {}, { polyline: line([0, 0], [80, 80]) }),
    "route",
    /cannot be walked: \(9.5, 9.5\) is in a wall/,
  ],
  [at("guard", { sightRnage: 3 }), "spelling", /"sightRnage".*Did you mean "sightRange"/],
  [at("guard", { Sped: 3 }), "spelling", /Did you mean "speed"/],
  [at("door", { lokced: true }), "spelling", /Did you mean "locked"/],
  [at("Gaurd"), "spelling", /gaurd at .*Did you mean "guard"/],
  [at("guard", { speed: 200 }), "property", /speed must be a number from 0 to 50/],
  [at("guard", { keys: "tin" }), "property", /"tin", which fits no door/],
])("%j is one problem", (object, kind, message) => {
  expect(problemsWith(object)).toMatchObject([{ kind, message: expect.stringMatching(message) }]);
});

test("a button in a wall and a game's own words are none", () => {
  const own = { life: 3, ammo: 2, spread: 1, kills: 0, Sight_Range: 4, speed: 2, speed2: 3 };
  expect(problemsWith(at("button", {}, IN_THE_WALL), at("guard", own), at("night"), at("floor"))).toEqual([]);
});

test("a route through a locked door needs its key", () => {
  const hall = (keys) => parseLevel(`g.d.w#\ng: guard route=w ${keys}\nd: door key=tin\nw: waypoint`);
  expect(problemsOf(hall(""))).toMatchObject([
    { kind: "route", position: centre(4, 0), message: expect.stringMatching(/behind a door/) },
  ]);
  expect(problemsOf(hall("keys=tin"))).toEqual([]);
});

test("a guard or a route is a problem exactly when no squad can be made of it", () => {
  const place = fc
    .record({ x: fc.nat(4), y: fc.nat(3) })
    .map(({ x, y }) => ({ x: x * 10 + 5, y: y * 10 + 5 }));
  const rows = fc.array(fc.stringMatching(/^[.#]{5}$/), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(rows, fc.array(place, { minLength: 2, maxLength: 3 }), (rows, polyline) => {
      const open = rows.map((row, y) => (y % 2 ? row : row.replace("#", ".").replace("#", ".")));
      const layers = [tileLayer("A", open), { type: "objectgroup", objects: [{ type: "guard", polyline }] }];
      const level = parseLevel(tiledMap(layers), { walls: "A" });
      if (problemsOf(level).some(({ kind }) => kind === "route" || kind === "in a wall"))
        expect(() => squadOf(level)).toThrow(InputError);
      else expect(squadOf(level).guards).toHaveLength(1);
    }),
  );
});

test("a walled-up room is sealed, but the outside is not unless something is there", () => {
  const yard = (outside) => parseLevel(`${outside}........\n.#######.\n.#P.#..#.\n.#######.\n.........`);
  const sealed = (level) => problemsOf(level).map(({ kind, position }) => [kind, position]);
  expect(sealed(yard("."))).toEqual([["sealed area", centre(5, 2)]]);
  expect(sealed(yard("$"))).toEqual([
    ["sealed area", centre(0, 0)],
    ["sealed area", centre(5, 2)],
  ]);
});

test("a large walled-up area is sealed even if a gap in its wall reaches the map's edge", () => {
  const town = (ends) =>
    parseLevel(
      [
        "#".repeat(14),
        ...Array.from(ends, (end, y) => `#${y ? "." : "P"}...#.......${end}`),
        "#".repeat(14),
      ].join("\n"),
    );
  expect(problemsOf(town("##..###")).map(({ message }) => message)).toEqual([
    expect.stringMatching(/^An area of 51 cells at \(6.5, 1.5\) is sealed off/),
  ]);
  expect(problemsOf(town(".........")), "open along a whole side").toEqual([]);
  expect(problemsOf(town("#.#")), "too small to play in").toEqual([]);
});

test("of many sealed areas ten are listed, and all are counted", () => {
  const problems = problemsOf(parseLevel(["#".repeat(41), "#.".repeat(20) + "#", "#".repeat(41)].join("\n")));
  expect([problems.length, problems.at(-1).message]).toEqual([11, "In all, 19 areas are sealed off."]);
});

test("an empty layer that was named as walls is a problem", () => {
  expect(problemsOf(parseLevel(tiledMap([tileLayer("A", [".."])]), { walls: "A" }))).toMatchObject([
    { kind: "no walls" },
  ]);
});

test("the main area is the player's, else the roomy one with most markers, else the largest", () => {
  const sizeOf = (cupboard, room) =>
    mainArea(parseLevel(`${cupboard}#${room.padEnd(30, ".")}#${".".repeat(40)}`)).length;
  expect([sizeOf("P.", "$$"), sizeOf("$$", "$"), sizeOf("$$", "")]).toEqual([2, 30, 40]);
});
