import { createSquad, distance, setDoor, setGuardKeys, setTargetKeys, stepSquad } from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf } from "../support/maps.js";
import { beliefIn, has, player, run, startSearch, typesOf } from "../support/squads.js";

const ROOMS = ["......#......", "......#......", ".............", ".............", "......#......"];
const gate = { id: "gate", cells: [centre(6, 2), centre(6, 3)], key: "brass" };
const alarmAt = (position) => ({ reports: [{ position }] });
const isEast = ({ x }) => x > 6;

test("a guard with the key asks once for a locked door, and goes through; one without never asks", () => {
  for (const keys of [["brass"], []]) {
    const squad = createSquad(gridOf(ROOMS, { doors: [gate] }), {
      guards: [{ position: centre(1, 1), keys }],
    });
    stepSquad(squad, 0, alarmAt(centre(11, 0)));
    const events = run(squad, 15, player(centre(7, 0)));
    expect(events.filter(({ type }) => type === "open-door")).toMatchObject(
      keys.map(() => ({ door: "gate" })),
    );
    expect(isEast(squad.guards[0].position)).toBe(keys.length > 0);
    expect(typesOf(events)).not.toContain("stuck");
  }
});

test("a guard whose door is not opened waits, then goes the long way", () => {
  const rows = ["...+...", ".#####.", ".#####.", "......."];
  const squad = createSquad(gridOf(rows), { guards: [{ position: centre(0, 0) }] });
  stepSquad(squad, 0, alarmAt(centre(5, 0)));
  const events = run(squad, 20, player(centre(5, 0)), { doors: false, until: has("spotted") });
  expect(typesOf(events)).toEqual(["open-door", "glimpsed", "spotted"]);
  expect(squad.grid.doors[0].open).toBe(false);
});

test("a patrol whose door is locked against it carries on when it is unlocked", () => {
  const route = [centre(1, 1), centre(11, 1)];
  const squad = createSquad(gridOf(ROOMS, { doors: [{ ...gate, locked: false }] }), {
    guards: [{ position: route[0], route }],
  });
  setDoor(squad.grid, "gate", { locked: true });
  expect(run(squad, 20)).toEqual([]);
  setDoor(squad.grid, "gate", { locked: false });
  run(squad, 30, {}, { until: () => distance(squad.guards[0].position, route[1]) < 0.5 });
  expect(distance(squad.guards[0].position, route[1])).toBeLessThan(0.5);
});

test.each([
  ["a locked door", {}, {}, false],
  ["a locked door that the target has the key to", {}, { targetKeys: ["brass"] }, true],
  ["a closed door", { locked: false }, {}, true],
  ["a closed door that the target cannot open", { locked: false }, { targetOpensDoors: false }, false],
])("belief and %s", (_, door, options, passes) => {
  const squad = createSquad(gridOf(ROOMS, { doors: [{ ...gate, ...door }] }), {
    speed: 0,
    guards: [{ position: centre(0, 1) }],
    ...options,
  });
  startSearch(squad, centre(4, 1));
  run(squad, 5);
  expect(beliefIn(squad, isEast) > 0).toBe(passes);
});

const STOREYS = [
  "........###.........",
  "........###.........",
  "#####.#####....#....",
  "........###....#....",
  "........###....#....",
];
const stairs = { id: "stairs", from: centre(0, 4), to: centre(11, 0) };
const upstairs = ({ x }) => x > 10;

test("a player who takes the stairs out of sight is followed upstairs", () => {
  const squad = createSquad(gridOf(STOREYS, { links: [stairs] }), { guards: [{ position: centre(0, 0) }] });
  startSearch(squad, centre(5, 1));
  const events = run(squad, 30, player(centre(17, 4)), { until: has("spotted") });
  expect(typesOf(events)).toEqual(["took-link", "glimpsed", "spotted"]);
  expect(events[0]).toMatchObject({ link: "stairs", position: stairs.to });
});

test("a vent carries belief, but no guard", () => {
  const squad = createSquad(gridOf(STOREYS, { links: [{ ...stairs, playerOnly: true }] }), {
    guards: [{ position: centre(0, 0) }],
  });
  startSearch(squad, centre(5, 1));
  expect(run(squad, 30, player(centre(17, 4)))).toEqual([]);
  expect(beliefIn(squad, upstairs)).toBeGreaterThan(0.5);
});

test("a noise upstairs comes from the stairs, and is looked into up there", () => {
  const squad = createSquad(gridOf(STOREYS, { links: [stairs] }), {
    noiseKinds: { bottle: { range: 12 } },
    guards: [{ position: centre(4, 4) }],
  });
  const [heard] = stepSquad(squad, 0.1, { noises: [{ position: centre(14, 0), range: 12, kind: "bottle" }] });
  expect(Math.abs(heard.direction)).toBeCloseTo(Math.PI);
  expect(typesOf(run(squad, 6))).toEqual(["took-link"]);
});

test("a patrol goes up and down the stairs, and is never drawn between the two", () => {
  const route = [centre(7, 3), centre(18, 0)];
  const squad = createSquad(gridOf(STOREYS, { links: [stairs] }), {
    guards: [{ position: route[0], route }],
  });
  const each = () => expect(squad.guards[0].position.x < 8 || squad.guards[0].position.x > 11).toBe(true);
  expect(typesOf(run(squad, 45, {}, { each, dt: 1 / 144 }))).toEqual(Array(4).fill("took-link"));
});

test("a guard finishes its climb although its quarry keeps moving upstairs", () => {
  const guards = [{ position: centre(1, 4) }, { position: centre(12, 1), speed: 0 }];
  const squad = createSquad(gridOf(STOREYS, { links: [{ ...stairs, length: 6 }] }), { guards });
  const events = run(squad, 5, (time) => player({ x: 16 + 2 * Math.sin(3 * time), y: 0.5 }));
  expect(typesOf(events)).toContain("took-link");
});

test("a guard asks for a door that was shut on the very spot where it lost the target", () => {
  const grid = gridOf(["...#......", ".../......", "...#......"]);
  const squad = createSquad(grid, { guards: [{ position: centre(9, 1), facing: Math.PI, speed: 2 }] });
  run(squad, 1.3, player({ x: 3.05, y: 1.5 }));
  setDoor(grid, "door0", { open: false });
  expect(typesOf(run(squad, 5, {}, { until: has("open-door") }))).toEqual(["lost", "open-door"]);
});

test("keys can change hands in the middle of a search", () => {
  const squad = createSquad(gridOf(ROOMS, { doors: [gate] }), {
    guards: [{ id: "ann", position: centre(0, 1), keys: ["brass"] }],
  });
  startSearch(squad, centre(4, 1));
  setGuardKeys(squad, "ann", []);
  setTargetKeys(squad, ["brass"]);
  expect(typesOf(run(squad, 10))).toEqual([]);
  expect(beliefIn(squad, isEast)).toBeGreaterThan(0.1);
  expect(() => setGuardKeys(squad, "ann", ["iron"])).toThrow(/Unknown key "iron"/);
  setGuardKeys(squad, "ann", ["brass"]);
  expect(typesOf(run(squad, 10))).toContain("open-door");
});
