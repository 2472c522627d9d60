import { canSee, chanceAt, createSquad, setLight, stepSquad, tracksOf } from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, player, run, startSearch, typesOf } from "../support/squads.js";

const guards = [{ position: centre(0, 4) }];

test("switching a lamp on reveals somebody in the dark", () => {
  const grid = gridOf(openRows(20, 9), {
    light: () => 0,
    lights: [{ id: "lamp", position: centre(8, 4), on: false }],
  });
  const squad = createSquad(grid, { guards });
  expect(run(squad, 3, player(centre(8, 4)))).toEqual([]);
  setLight(grid, "lamp", { on: true });
  expect(typesOf(run(squad, 3, player(centre(8, 4))))).toEqual(["glimpsed", "spotted"]);
});

/** What one look leaves of a cell's belief, against a cell behind the guard. */
function leftAfterLook(light, options) {
  const grid = gridOf(openRows(21, 1), { light: () => light });
  const squad = createSquad(grid, {
    speed: 0,
    turnSpeed: 0.01,
    footstepRange: 0,
    targetWalkSpeed: 0,
    guards: [{ position: centre(10, 0) }],
    ...options,
  });
  stepSquad(squad, 0.1, { reports: [{ position: centre(10, 0), confidence: 0.01 }] });
  const [ahead, behind] = [13, 7].map((x) => chanceAt(grid, tracksOf(squad)[0].belief, centre(x, 0)));
  return ahead / behind;
}

test("a dark cell that was looked at is only partly ruled out", () => {
  expect(leftAfterLook(1)).toBeLessThan(0.02);
  expect(leftAfterLook(0)).toBeGreaterThan(0.4);
  expect(leftAfterLook(0)).toBeLessThan(0.9);
  expect(leftAfterLook(0, { darkSight: 0 })).toBeCloseTo(1, 3);
});

test("the user's line of sight decides both what is spotted and what is ruled out", () => {
  const smoke = { lineOfSight: (_, to) => to.x < 12 };
  expect(leftAfterLook(1, smoke)).toBeCloseTo(1, 3);
  const walled = gridOf(openRows(20, 9).with(4, "...#................"));
  expect(run(createSquad(walled, { guards }), 3, player(centre(6, 4)))).toEqual([]);
  expect(
    typesOf(
      run(createSquad(walled, { guards, ...smoke }), 3, player(centre(6, 4)), { until: has("spotted") }),
    ),
  ).toContain("spotted");
});

test("the user's line of sight is told of a target only when it is asked about that target", () => {
  const [crouching, standing] = [["crouching"], []].map((tags) => {
    const asked = [];
    const squad = createSquad(gridOf(openRows(20, 9)), {
      guards,
      lineOfSight: (_, to, target) => asked.push({ to, target }) > 0 && !target?.tags?.includes("crouching"),
    });
    startSearch(squad, centre(8, 4));
    asked.length = 0;
    const position = { x: 10.25, y: 4.25 };
    const events = run(squad, 2, player(position, { tags }));
    expect(asked.filter(({ to, target }) => (to.x === position.x) !== (target !== undefined))).toEqual([]);
    return typesOf(events);
  });
  expect(crouching).not.toContain("spotted");
  expect(standing).toContain("spotted");
});

test("a guard finds somebody behind a screen that only the user's line of sight knows of", () => {
  const screens = gridOf(openRows(20, 9).map((row, y) => (y > 0 && y < 8 ? "............#...####" : row)));
  for (const y of [2, 4, 6]) {
    const squad = createSquad(gridOf(openRows(20, 9)), {
      guards,
      lineOfSight: (from, to) => canSee(screens, from, to),
    });
    startSearch(squad, centre(8, 4));
    expect(typesOf(run(squad, 40, player(centre(14, y)), { until: has("spotted") }))).toContain("spotted");
  }
});
