import {
  createSquad,
  createWorld,
  distance,
  guardKind,
  restoreSquad,
  saveSquad,
  suspendGuard,
} from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, player, run, snapshot, TICK } from "../support/squads.js";

const [WEST, EAST] = [centre(2, 4), centre(12, 4)];
const UP = -Math.PI / 2;
const squadOn = (route, options) =>
  createSquad(gridOf(openRows(16, 9)), { guards: [{ position: centre(4, 4), route }], ...options });
const actionsIn = (events) =>
  events.filter(({ type }) => type === "began-action").map(({ action }) => action);

/** For how many seconds of a run the first guard passes a test. */
function secondsWhile(squad, seconds, holds) {
  let ticks = 0;
  run(squad, seconds, {}, { each: () => (ticks += Number(holds(squad.guards[0]))) });
  return ticks * TICK;
}

test.each([0, 4])("a stop's wait of %i s replaces patrolPause there, and only there", (wait) => {
  const standingAt = (stop) => (guard) =>
    distance(guard.position, stop) < 0.5 && guard.velocity.x === 0 && guard.velocity.y === 0;
  const stoodAt = (stop) =>
    secondsWhile(squadOn([WEST, { ...EAST, wait }], { patrolPause: 2 }), 18, standingAt(stop));
  expect(stoodAt(EAST)).toBeCloseTo(wait, 0);
  expect(stoodAt(WEST)).toBeCloseTo(2, 0);
});

test("an action is announced once a visit, and is shown with the stop's facing for as long as the wait lasts", () => {
  const route = [WEST, { ...EAST, wait: 3, facing: UP, action: "smoke" }];
  const squad = squadOn(route);
  const began = run(squad, 20, {}, { until: has("began-action") }).at(-1);
  expect(began).toMatchObject({ action: "smoke", guard: "guard-1" });
  expect(distance(began.position, EAST)).toBeLessThan(0.15);
  run(squad, 1);
  expect(squad.guards[0]).toMatchObject({ action: "smoke", facing: UP, state: "patrol" });
  expect(secondsWhile(squad, 8, ({ action }) => action !== null)).toBeCloseTo(2, 0);
  expect(actionsIn(run(squadOn(route), 35))).toEqual(["smoke", "smoke"]);
});

test("with no wait, a guard still turns to each facing, even of two stops in one place", () => {
  const squad = squadOn([WEST, { ...EAST, facing: UP }, { ...EAST, facing: -UP }]);
  const looks = [];
  const note = ({ position, facing }) =>
    distance(position, EAST) < 0.15 &&
    Math.abs(Math.abs(facing) + UP) < 0.06 &&
    looks.push(Math.sign(facing));
  run(squad, 14, {}, { each: () => note(squad.guards[0]) });
  expect([...new Set(looks)]).toEqual([-1, 1]);
  expect(squad.guards[0].position.x).toBeLessThan(11);
});

test("a route of one stop is a post with that facing and action, which a chase or a knockout ends", () => {
  const settled = () => {
    const squad = squadOn([{ ...WEST, facing: UP, action: "lean" }]);
    expect(actionsIn(run(squad, 10))).toEqual(["lean"]);
    expect(squad.guards[0]).toMatchObject({ action: "lean", facing: UP });
    return squad;
  };
  const [chasing, felled] = [settled(), settled()];
  run(chasing, 2, player(centre(2, 1)));
  suspendGuard(felled, "guard-1");
  expect([chasing, felled].map(({ guards }) => guards[0].action)).toEqual([null, null]);
});

test("a save in the middle of an action goes on bit for bit", () => {
  const squad = squadOn([WEST, { ...EAST, wait: 3, facing: UP, action: "smoke" }]);
  run(squad, 20, {}, { until: has("began-action") });
  const copy = restoreSquad(squad.grid, saveSquad(squad));
  expect(copy.guards[0].action).toBe("smoke");
  expect([run(copy, 25), snapshot(copy)]).toEqual([run(squad, 25), snapshot(squad)]);
});

test("a route that a patch blocks keeps its orders", () => {
  const text = saveSquad(squadOn([WEST, { ...EAST, wait: 3, facing: UP, action: "smoke" }]));
  const squad = restoreSquad(gridOf(openRows(16, 9).with(4, "........#.......")), text);
  expect(squad.restarted.join()).toContain("laid again");
  run(squad, 20, {}, { until: has("began-action") });
  run(squad, 2.5);
  expect(squad.guards[0]).toMatchObject({ action: "smoke", facing: UP });
});

test.each([
  [{ wait: -1 }, "route[1].wait"],
  [{ wait: 3000, name: "gate" }, "in seconds"],
  [{ wait: "3" }, "route[1].wait"],
  [{ facing: "left" }, "in radians"],
  [{ facing: NaN }, "route[1].facing"],
  [{ action: 3 }, "route[1].action"],
  [{ acton: "smoke" }, 'Did you mean "action"?'],
])("a stop with %j is refused", (orders, message) => {
  const agents = [{ position: WEST, route: [WEST, { ...EAST, ...orders }] }];
  expect(() => createWorld(gridOf(openRows(16, 9)), { kinds: { guard: guardKind() }, agents })).toThrow(
    message,
  );
});

test("a sprite's or a marker's fields of the same names are left alone", () => {
  class Sprite {
    constructor(point) {
      Object.assign(this, point, { wait: 2000, facing: 13, action: "idle" });
    }
  }
  const marker = { ...EAST, name: "gate", facing: "left", wait: true, action: { open: 1 } };
  expect(saveSquad(squadOn([new Sprite(WEST), marker]))).toBe(saveSquad(squadOn([WEST, EAST])));
});
