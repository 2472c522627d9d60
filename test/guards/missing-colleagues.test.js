import {
  action,
  createRandom,
  createSquad,
  randomIndex,
  removeGuard,
  restoreSquad,
  resumeGuard,
  saveSquad,
  suspendGuard,
} from "earshot";
import { describe, expect, test } from "vitest";
import { cellsOf, centre, gridOf } from "../support/maps.js";
import { has, HOUSE, run, snapshot } from "../support/squads.js";

const POST = centre(27, 2);
const ROUTE = [centre(2, 3), centre(22, 3)];

function squadWith(options) {
  const guards = [
    { id: "walker", position: ROUTE[0], route: ROUTE },
    { id: "sentry", position: POST },
  ];
  return createSquad(gridOf(HOUSE), { guards, searchSeconds: 30, ...options });
}

const missingIn = (events) => events.filter(({ type, kind }) => type === "noticed" && kind === "missing");

describe.each([
  ["shared", true, 2],
  ["private", false, 30],
])("with %s beliefs", (_, sharedBelief, patience) => {
  test.each([suspendGuard, removeGuard])(
    "after %o, the empty post is watched, noticed once and searched round",
    (fell) => {
      const squad = squadWith({ sharedBelief });
      fell(squad, "sentry");
      const [noticed] = missingIn(run(squad, 60, {}, { until: has("noticed") }));
      expect(noticed).toMatchObject({ guard: "walker", object: "sentry", position: POST });
      // The post comes into view after between 9 and 14 seconds of walking.
      expect(noticed.time - patience).toBeGreaterThan(9);
      expect(noticed.time - patience).toBeLessThan(14);
      expect(squad.guards[0].state).toBe("search");
      const later = run(squad, 120, {}, { dt: 0.5 });
      expect(later.find(({ type }) => type === "gave-up").time - noticed.time).toBeCloseTo(15, 0);
      expect(missingIn(later)).toEqual([]);
    },
  );

  test("a colleague who was seen back at its post is missed again", () => {
    const squad = squadWith({ sharedBelief });
    const counts = [suspendGuard, resumeGuard, suspendGuard].map((call) => {
      call(squad, "sentry");
      return missingIn(run(squad, 80, {}, { dt: 0.5 })).length;
    });
    expect(counts).toEqual([1, 0, 1]);
  });

  test("a colleague whose body is found is not missed as well", () => {
    const squad = squadWith({ sharedBelief });
    suspendGuard(squad, "sentry");
    const events = run(squad, 150, { objects: [{ id: "b", kind: "body", position: POST }] }, { dt: 0.5 });
    expect(events.filter(({ type }) => type === "noticed").map(({ kind }) => kind)).toEqual(["body"]);
  });

  test("a save in the middle of the watch goes on bit for bit", () => {
    const squad = squadWith({ sharedBelief });
    suspendGuard(squad, "sentry");
    run(squad, 11 + patience);
    const copy = restoreSquad(squad.grid, saveSquad(squad));
    const events = run(squad, 10);
    expect(missingIn(events)).toHaveLength(1);
    expect([run(copy, 10), snapshot(copy)]).toEqual([events, snapshot(squad)]);
  });

  test("noises that draw sentries from their posts raise no false alarm in ten minutes", () => {
    const floor = cellsOf(HOUSE, ".");
    const random = createRandom(1, "noises");
    const guards = [
      ...[POST, centre(2, 12), centre(15, 9)].map((position) => ({ position })),
      { position: ROUTE[0], route: ROUTE },
      { position: centre(25, 12), roams: true },
    ];
    const squad = createSquad(gridOf(HOUSE), { guards, sharedBelief });
    const noiseAt = (time) =>
      time % 20 === 0 ? { noises: [{ position: floor[randomIndex(random, floor.length)], range: 10 }] } : {};
    const events = run(squad, 600, noiseAt, { dt: 0.5 });
    expect(events.filter(({ type }) => type === "dismissed").length).toBeGreaterThan(15);
    expect(missingIn(events)).toEqual([]);
  });
});

test("a colleague who walks off for good is excused by the radio, or for a while by being seen to go", () => {
  const missedAt = (sharedBelief, facing) => {
    const guards = [
      {
        id: "watcher",
        position: centre(2, 2),
        facing,
        turnSpeed: 1000,
        route: [{ ...centre(2, 2), facing: 0 }],
      },
      { id: "sentry", position: centre(8, 2) },
    ];
    const squad = createSquad(gridOf(HOUSE), { guards, sharedBelief });
    const away = (time) => ({
      guards: [{ id: "sentry", position: time < 1 && facing === 0 ? centre(8, 3) : centre(28, 12) }],
    });
    return missingIn(run(squad, 130, away, { dt: 0.5 }))[0]?.time;
  };
  expect(missedAt(true, Math.PI)).toBeUndefined();
  expect(missedAt(false, Math.PI)).toBeCloseTo(30, -0.5);
  expect(missedAt(false, 0)).toBeCloseTo(111, -0.5);
});

test("nobody is missed during a hunt, or until there has been time to walk back", () => {
  const squad = squadWith();
  suspendGuard(squad, "sentry");
  const events = run(squad, 90, (time) => (time === 0 ? { reports: [{ position: POST }] } : {}), { dt: 0.5 });
  const gaveUp = events.find(({ type }) => type === "gave-up");
  expect(missingIn(events)[0].time).toBeGreaterThan(gaveUp.time + 20);
});

test.each([
  ["checksPosts is off", { checksPosts: false }],
  ["it roams", { roams: true }],
  ["its tree has no patrol", { tree: action("idle", () => "running") }],
])("a colleague is not missed if %s", (_, options) => {
  const missed = (more) => {
    const guards = [
      { position: centre(2, 2), route: [centre(2, 2)] },
      { id: "sentry", position: centre(8, 2) },
    ];
    const squad = createSquad(gridOf(HOUSE), { guards, ...more });
    removeGuard(squad, "sentry");
    return missingIn(run(squad, 5)).length;
  };
  expect([missed({}), missed(options)]).toEqual([1, 0]);
});
