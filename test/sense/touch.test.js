import * as earshot from "earshot";
import { expect, test } from "vitest";
import { DEFINITION } from "../companion/orchard.js";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, player, run, TICK, typesOf } from "../support/squads.js";

const POST = centre(10, 4);
const dark = (rows = openRows(20, 9)) => gridOf(rows, { light: () => 0 });
const offset = (dx, dy = 0) => ({ x: POST.x + dx, y: POST.y + dy });
const sentry = (spec, grid = dark()) =>
  earshot.createSquad(grid, { speed: 0, turnSpeed: 0.01, guards: [{ position: POST }], ...spec });
const NUMB = { nearRange: 0, darkSight: 0 };

/** Each makes an NPC that faces east and sees nothing in the dark, and gives a step that says whether it detected the target. */
const WATCHERS = {
  guard(grid) {
    const squad = sentry({ ...NUMB, skill: 0 }, grid);
    return (target, dt) => has("spotted")(earshot.stepSquad(squad, dt, { targets: [target] }));
  },
  bystander(grid) {
    const crowd = earshot.createCrowd(grid, {
      ...NUMB,
      speed: 0,
      bystanders: [{ position: POST, facing: 0 }],
    });
    return (target, dt) => has("alerted")(earshot.stepCrowd(crowd, dt, { targets: [target] }));
  },
  camera(grid) {
    const camera = earshot.createSecurityCamera({ ...NUMB, position: POST, reportSeconds: 0 });
    return (target, dt) =>
      earshot.stepSecurityCamera(grid, camera, dt, { time: 0, targets: [target] }).length > 0;
  },
};
const ghostAt = (position) => ({ id: "ghost", position, visibility: 0, acts: ["stealing"] });

test.each(Object.entries(WATCHERS))(
  "a %s detects a touch at once from any side, and no near miss",
  (_, watcher) => {
    for (let angle = 0; angle < 6; angle++) {
      const isFelt = (away) => watcher(dark())(ghostAt(earshot.pointAt(POST, angle, away)), TICK);
      expect([0, 0.59, 0.61].map(isFelt)).toEqual([true, true, false]);
    }
  },
);

test.each(Object.entries(WATCHERS))("nobody dashes through a %s, at any frame rate", (_, watcher) => {
  for (const [rate, speed] of [
    [10, 45],
    [30, 20],
    [30, 49],
    [40, 49],
    [60, 45],
    [144, 49],
  ]) {
    for (const [aside, start] of [
      [0, -9],
      [0.5, -8.3],
      [-0.3, -7.9],
      [0.7, -9],
    ]) {
      const step = watcher(dark());
      let isFelt = false;
      for (let x = start; x < 9; x += speed / rate) isFelt ||= step(ghostAt(offset(x, aside)), 1 / rate);
      expect(isFelt, `${speed} cells/s at ${rate} Hz, ${aside} aside`).toBe(aside < 0.6);
    }
  }
});

test("a teleport touches nobody, nor does a move out of hiding or one through a wall", () => {
  const hidingPlaces = [{ id: "locker", position: offset(-2) }];
  const eventsOf = (from, to, more, rows = openRows(20, 9)) => {
    const squad = sentry({}, gridOf(rows, { hidingPlaces }));
    const at = (dx, fields) =>
      earshot.stepSquad(squad, 0.1, player(offset(dx), { visibility: 0, ...fields }));
    return typesOf([...at(from, more), ...at(to)]);
  };
  expect(eventsOf(-2, 2)).toContain("spotted");
  expect(eventsOf(-3, 3)).toEqual([]);
  expect(eventsOf(-2, 2, { hidingPlace: "locker" })).toEqual([]);
  expect(eventsOf(-2, 2, {}, Array(9).fill("...........#........"))).toEqual([]);
});

test.each(Object.entries(WATCHERS))(
  "a %s is not touched by a jump over it, or through a link",
  (_, watcher) => {
    const vent = (dy) => [{ id: "vent", from: offset(-2, dy), to: offset(2, dy), playerOnly: true }];
    const isFelt = (from, to, dt, links = []) => {
      const step = watcher(gridOf(openRows(20, 9), { light: () => 0, links }));
      return [from, to, to, to, to, to].some((dx) => step(ghostAt(offset(dx)), dt));
    };
    for (const rate of [30, 60, 144])
      expect([1, 2].map((dx) => isFelt(-dx, dx, 1 / rate))).toEqual([false, false]);
    expect([isFelt(-2, 2, 0.1, vent(0)), isFelt(2.4, -2, 0.1, vent(0))]).toEqual([false, false]);
    expect(isFelt(-2, 2, 0.1, vent(3))).toBe(true);
  },
);

test("a dash that straddles a save is felt", () => {
  const squad = sentry();
  run(squad, TICK, player(offset(-0.75), { visibility: 0 }));
  const restored = earshot.restoreSquad(dark(), earshot.saveSquad(squad));
  expect(run(restored, TICK, player(offset(0.75), { visibility: 0 })).at(-1)).toMatchObject({
    type: "spotted",
    position: POST,
  });
});

test.each(["#", "+"])("nobody is touched inside or across a %s", (symbol) => {
  const grid = dark([`.${symbol}`, `${symbol}.`]);
  const eye = earshot.createEye(grid, { x: 0.9, y: 0.9 }, 0, earshot.resolveOptions(earshot.SIGHT_OPTIONS));
  const isFelt = (x, y) => earshot.spotTargets(eye, [ghostAt({ x, y })]).length > 0;
  expect([isFelt(0.6, 0.6), isFelt(1.1, 1.1), isFelt(1.1, 0.9)]).toEqual([true, false, false]);
});

test("a disguise, a locker and a guard who has no eyes or no warning are proof against touch", () => {
  const inLocker = gridOf(openRows(20, 9), { hidingPlaces: [{ id: "locker", position: POST }] });
  for (const [squad, more] of [
    [sentry({ suspicion: () => 0 })],
    [sentry({}, inLocker), { hidingPlace: "locker" }],
    [sentry({ sightRange: 0 })],
    [sentry({ forewarned: false })],
  ])
    expect(run(squad, 2, player(offset(0.2), more))).toEqual([]);
});

test("within arm's reach in front, noticing is several times faster in any light, and behind it is slow", () => {
  for (const grid of [dark(), gridOf(openRows(20, 9))]) {
    const [near, further, behind] = [1, 1.5, -0.7].map((dx) => {
      const squad = sentry({}, grid);
      run(squad, 10, player(offset(dx), { visibility: 0.5 }), { until: has("spotted") });
      return squad.time;
    });
    expect(near).toBeLessThan(0.35);
    expect(further).toBeGreaterThan(3.5 * near);
    expect(behind).toBeGreaterThan(3);
  }
});

test("a companion feels a thing that it cannot see", () => {
  const companion = earshot.createCompanion(dark(), { ...NUMB, definition: DEFINITION, position: POST });
  const things = [0.5, 0.8].map((dx) => ({ id: `bed ${dx}`, kind: "bed", position: offset(dx) }));
  earshot.stepCompanion(companion, 0.1, { things });
  expect(companion.known.map(({ id }) => id)).toEqual(["bed 0.5"]);
});
