import { createSquad, distance, stepSquad, tracksOf } from "earshot";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { centre, gridOf, openRows } from "../support/maps.js";
import { beliefIn, has, HOUSE, player, run, startSearch, typesOf } from "../support/squads.js";

const guards = [
  { id: "ann", position: centre(2, 2) },
  { id: "bob", position: centre(28, 11) },
];

test.each([
  [{ kind: "footstep", source: "bob" }, "patrol"],
  [{ kind: "footstep", source: "butler" }, "patrol"],
  [{ kind: "footstep", source: "thief" }, "investigate"],
  [{ kind: "bottle" }, "investigate"],
  [{ kind: "rain" }, "patrol"],
  [{ kind: "toString" }, "investigate"],
  [{ kind: "gunshot" }, "search"],
  [{ kind: "gunshot", source: "bob" }, "search"],
  [{ kind: "gunshot", source: "ann" }, "patrol"],
])("a noise %o leads to %s", (noise, state) => {
  const squad = createSquad(gridOf(HOUSE), {
    guards,
    allies: ["butler"],
    noiseKinds: { rain: { alarm: 0 }, bottle: {}, footstep: {}, toString: {} },
  });
  const events = stepSquad(squad, 0.1, { noises: [{ position: centre(4, 5), range: 6, ...noise }] });
  expect(squad.guards[0].state).toBe(state);
  expect(typesOf(events)).toEqual(state === "patrol" ? [] : ["heard"]);
  expect(JSON.stringify([events, stateOf(squad)])).not.toContain("thief");
});

const field = (options) =>
  createSquad(gridOf(openRows(80, 80)), {
    speed: 0,
    guards: [{ position: centre(0, 0), facing: Math.PI }],
    ...options,
  });
const MIDDLE = centre(40, 40);
const within = (squad, radius, centre = MIDDLE) =>
  beliefIn(squad, (cell) => distance(cell, centre) <= radius);

test("an older report is spread wider, as far as the target could have run", () => {
  const [fresh, old] = [0, 4].map((age) => {
    const squad = field();
    run(squad, 5);
    stepSquad(squad, 1 / 30, { reports: [{ position: MIDDLE, time: 5 - age }] });
    return squad;
  });
  expect(within(fresh, 2)).toBeGreaterThan(0.95);
  expect(within(old, 8)).toBeLessThan(0.3);
  expect(within(old, 21)).toBeGreaterThan(0.99);
});

test("a report moves as much belief as it has confidence", () => {
  const squad = field();
  stepSquad(squad, 1 / 30, { reports: [{ position: centre(70, 70), target: "player" }] });
  stepSquad(squad, 1 / 30, { reports: [{ position: MIDDLE, target: "player", confidence: 0.3 }] });
  expect([within(squad, 3), within(squad, 3, centre(70, 70))]).toEqual([
    expect.closeTo(0.3, 2),
    expect.closeTo(0.7, 2),
  ]);
});

test("a report from before the guards last saw the target changes nothing", () => {
  const [told, untold] = [[{ position: centre(28, 2), time: 0 }], []].map((reports) => {
    const squad = createSquad(gridOf(HOUSE), { guards });
    startSearch(squad, centre(8, 2));
    stepSquad(squad, 0.1, { reports });
    return tracksOf(squad);
  });
  expect(told).toEqual(untold);
});

test("an alarm sends the guards who are told, and they find the intruder", () => {
  const squad = createSquad(gridOf(HOUSE), { guards, sharedBelief: false });
  stepSquad(squad, 0.1, { reports: [{ position: centre(22, 1), guards: ["ann"] }] });
  expect(squad.guards.map(({ state }) => state)).toEqual(["search", "patrol"]);
  expect(run(squad, 15, player(centre(22, 1)), { until: has("spotted") }).at(-1)).toMatchObject({
    type: "spotted",
    guard: "ann",
  });
});

test("an older report that comes late does not undo a newer one", () => {
  const squad = field();
  run(squad, 12);
  stepSquad(squad, 1 / 30, { reports: [{ position: MIDDLE }] });
  stepSquad(squad, 1 / 30, { reports: [{ position: centre(75, 75), time: 2 }] });
  expect(within(squad, 3)).toBeGreaterThan(0.9);
});

test("a report with no name on it moves only the target who best explains it", () => {
  const squad = field();
  const [west, east] = [centre(15, 40), centre(65, 40)];
  stepSquad(squad, 0.5, {
    reports: [
      { position: west, target: "west" },
      { position: east, target: "east" },
    ],
  });
  stepSquad(squad, 1 / 30, { reports: [{ position: centre(25, 40) }] });
  const near = (place, track) => beliefIn(squad, (cell) => distance(cell, place) < 6, tracksOf(squad)[track]);
  expect([near(centre(25, 40), 0), near(east, 1)]).toEqual([expect.closeTo(1, 2), expect.closeTo(1, 2)]);
});

test("a guard sets off at once for an alarm that is far away", () => {
  const squad = createSquad(gridOf(openRows(300, 5)), { guards: [{ position: centre(0, 2) }] });
  stepSquad(squad, 0, { reports: [{ position: centre(280, 2) }] });
  run(squad, 5);
  expect(squad.guards[0].position.x).toBeGreaterThan(14);
});

test("a timed report gives the same state at any frame rate", () => {
  const [slow, fast] = [10, 144].map((rate) => {
    const squad = createSquad(gridOf(HOUSE), { guards });
    const input = (now) => ({
      reports: now <= 0.58 && now + 1 / rate > 0.58 ? [{ position: centre(15, 9), time: 0.58 }] : [],
    });
    run(squad, 3, input, { dt: 1 / rate });
    return stateOf(squad);
  });
  expect(slow.factions[0].knowledge.tracks).toHaveLength(1);
  expect(fast).toEqual(slow);
});
