import { guardKind } from "earshot";
import { guardsOf, parseLevel, problemsOf, squadOf, worldOf } from "earshot/levels";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { entity, field, intGrid, ldtkProject, things } from "./ldtk-projects.js";
import { centre, refusalOf } from "./reading.js";
import { line, properties, roomWith } from "./tiled-maps.js";

const textMap = (rows, ...legend) => parseLevel([...rows, "", ...legend].join("\n"));
const [TOP, BOTTOM] = [centre(1, 1), centre(1, 7)];
const chute = (top, bottom) =>
  parseLevel(
    roomWith(
      [top, bottom].map((values, i) => ({
        type: "link",
        name: "chute",
        x: 15,
        y: 15 + 60 * i,
        properties: properties(values),
      })),
    ),
  );

test("a text map gives doors and links a pass, and guards theirs", () => {
  const level = textMap(
    ["Av#v", "B.D."],
    "v: link needs=vents",
    "D: door open Needs=7",
    "A: guard passes=vents,7",
    "B: guard pause=2",
  );
  expect(level.grid).toMatchObject({ links: [{ needs: "vents", oneWay: false }], doors: [{ needs: "7" }] });
  expect(guardsOf(level)[0].passes).toEqual(["vents", "7"]);
  const passesIn = (world) => stateOf(world).agents.map(({ passes }) => passes);
  expect(passesIn(squadOf(level))).toEqual([["vents", "7"], []]);
  const world = worldOf(level, { kinds: { guard: guardKind({ passes: ["7"] }) } });
  expect(passesIn(world)).toEqual([["vents", "7"], ["7"]]);
  expect(world.agents.map(({ data }) => data)).toEqual([{}, { pause: 2 }]);
  expect(problemsOf(level)).toEqual([]);
});

test.each([
  ["oneWay", 0.5],
  ["one-way=yes", 0.5],
  ["oneWay=reverse", 2.5],
])("in a text map, a link with %s starts at x = %d", (property, x) => {
  expect(textMap(["v#v"], `v: link ${property}`).grid.links).toMatchObject([{ oneWay: true, from: { x } }]);
});

test("in Tiled, a one-way line runs as it was drawn, and a pair from the end that has the property", () => {
  const drawn = { type: "link", x: 15, y: 75, polyline: line([0, 0], [0, -60]) };
  const level = parseLevel(roomWith([{ ...drawn, properties: properties({ OneWay: "true" }) }]));
  expect(level.grid.links).toMatchObject([{ from: BOTTOM, to: TOP, oneWay: true }]);
  expect(chute({ oneWay: true }, {}).grid.links).toMatchObject([{ from: TOP, oneWay: true }]);
  expect(chute({ oneWay: false, needs: "vents" }, { oneWay: true }).grid.links).toMatchObject([
    { from: BOTTOM, to: TOP, oneWay: true, needs: "vents" },
  ]);
});

test("in LDtk, a one-way link runs to the entity that it refers to", () => {
  const fields = (to, oneWay, needs) => [
    field("to", "EntityRef", to && { entityIid: to }),
    field("oneWay", "Bool", oneWay),
    field("needs", "LocalEnum.Pass", needs),
  ];
  const ends = things(
    entity("Link", 0, 0, fields(null, false, null), { iid: "a" }),
    entity("Link", 20, 0, fields("a", true, "Vents"), { iid: "b" }),
  );
  const { grid } = parseLevel(ldtkProject([intGrid("Walls", [".1."]), ends], { Walls: ["wall"] }));
  expect(grid.links).toMatchObject([{ from: centre(2, 0), to: centre(0, 0), oneWay: true, needs: "Vents" }]);
});

test.each([
  [() => chute({ oneWay: true }, { oneWay: true }), /Both ends of this link are "oneWay"/],
  [() => chute({ oneWay: "down" }, {}), /"oneWay" must be true, false or reverse/],
  [() => chute({ needs: "vents,water" }, {}), /the name of one pass/],
  [() => textMap(["v#v"], "v: link needs"), /"needs" needs a value/],
  [() => textMap(["v#v"], "v: link need=vents"), /Did you mean "needs"/],
  [() => textMap(["A#."], "A: guard pases=vents"), /Did you mean "passes"/],
])("a direction or a pass that is unclear is refused: %#", (read, message) => {
  expect(refusalOf(read)).toMatch(message);
});

test.each([
  [["Pv#vE"], "oneWay", []],
  [["Pv#v."], "oneWay", [/"v" ends at \(3.5, 0.5\), with no way back/]],
  [["Pv#v$"], "oneWay=reverse", [/"v" starts at \(3.5, 0.5\), which the player cannot reach/]],
  [["Pv#v.", "....."], "oneWay=reverse", []],
])("a drop that leads nowhere, or that nothing leads to, is a problem: %j %s", (rows, property, messages) => {
  const problems = problemsOf(textMap(rows, `v: link ${property}`));
  expect(problems.map(({ message }) => message)).toEqual(messages.map((text) => expect.stringMatching(text)));
});

test("a round that a drop does not let a guard finish is a problem, and so is a pass that nothing needs", () => {
  const level = textMap(["Av#v1"], "v: link oneWay", "A: guard route=A,1 passes=vents", "1: waypoint");
  expect(problemsOf(level).map(({ kind }) => kind)).toEqual(["property", "route"]);
});
