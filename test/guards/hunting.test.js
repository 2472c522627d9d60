import {
  addGuard,
  createSquad,
  distance,
  forgetTarget,
  removeGuard,
  resumeGuard,
  suspendGuard,
  tracksOf,
  action,
  stepSquad,
  wrapAngle,
} from "earshot";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { cellsOf, centre, gridOf, openRows } from "../support/maps.js";
import { beliefIn, has, HOUSE, player, run, snapshot, startSearch, typesOf } from "../support/squads.js";

const POST = centre(2, 2);
const squadOf = (options, positions = [POST]) =>
  createSquad(gridOf(HOUSE), { guards: positions.map((position) => ({ position })), ...options });

test("a guard glimpses, spots, chases, loses, searches, gives up and goes back to its post", () => {
  const squad = squadOf({ searchSeconds: 10 });
  const states = [];
  const each = () => states.at(-1) === squad.guards[0].state || states.push(squad.guards[0].state);
  const events = run(squad, 45, (time) => (time < 2 ? player(centre(9, 3)) : {}), { each });
  expect(states).toEqual(["patrol", "investigate", "chase", "search", "patrol"]);
  expect(typesOf(events)).toEqual(["glimpsed", "spotted", "lost", "gave-up"]);
  expect(events[2]).toMatchObject({ guard: "guard-1", target: "player", position: centre(9, 3) });
  expect(events[3].time - events[2].time).toBeCloseTo(10, 0);
  expect(distance(squad.guards[0].position, POST)).toBeLessThan(0.1);
  expect(squad.guards[0]).toMatchObject({ facing: 0, awareness: 0, sees: [] });
});

test("a chasing guard gets within arm's length, and stands still there", () => {
  const squad = squadOf();
  run(squad, 6, player(centre(8, 3)));
  const arrived = snapshot(squad);
  expect(distance(arrived[0].position, centre(8, 3))).toBeCloseTo(0.49, 2);
  run(squad, 1, player(centre(8, 3)));
  expect(snapshot(squad)).toEqual(arrived);
});

test("a guard goes to where it lost the target, then finds it wherever it hid", () => {
  for (const refuge of cellsOf(HOUSE, ".").filter(({ x }, i) => x > 11 && i % 17 === 0)) {
    const squad = squadOf({ searchSeconds: 90 });
    startSearch(squad, centre(9, 3));
    let nearest = Infinity;
    run(
      squad,
      3,
      {},
      { each: () => (nearest = Math.min(nearest, distance(squad.guards[0].position, centre(9, 3)))) },
    );
    expect(nearest).toBeLessThan(1.2);
    expect(
      typesOf(run(squad, 85, player(refuge), { until: has("spotted") })),
      JSON.stringify(refuge),
    ).toContain("spotted");
  }
});

test("a sighting collapses the belief, and a sound only shifts it", () => {
  const squad = squadOf({ speed: 0 });
  run(squad, 3, player(centre(7, 2)));
  expect(beliefIn(squad, (cell) => distance(cell, centre(7, 2)) === 0)).toBeCloseTo(1, 5);
  run(squad, 12);
  const isSouth = ({ x, y }) => x < 10 && y > 7;
  const before = beliefIn(squad, isSouth);
  stepSquad(squad, 1 / 30, { noises: [{ position: centre(4, 9), range: 12 }] });
  expect(beliefIn(squad, isSouth)).toBeGreaterThan(before + 0.2);
  expect(beliefIn(squad, (cell) => !isSouth(cell))).toBeGreaterThan(0.05);
  expect(squad.guards[0].state).toBe("search");
});

test.each([
  ["in the open behind it", centre(2, 5), 6],
  ["through a doorway", centre(3, 10), 14],
  ["two rooms away", centre(17, 5), 24],
])("a guard looks into a noise %s, and returns", (_, position, range) => {
  const squad = squadOf();
  let nearest = Infinity;
  const each = () => (nearest = Math.min(nearest, distance(squad.guards[0].position, position)));
  expect(typesOf(stepSquad(squad, 0.1, { noises: [{ position, range }] }))).toEqual(["heard"]);
  expect(squad.guards[0].state).toBe("investigate");
  expect(typesOf(run(squad, 50, {}, { each }))).toEqual(["dismissed"]);
  expect(nearest).toBeLessThan(3);
  expect(distance(squad.guards[0].position, POST)).toBeLessThan(0.1);
  expect(tracksOf(squad)).toEqual([]);
});

/** The gaps between the nearest two of three searchers on each tick, and how often a second each turns back. */
function watchSearchFrom(place) {
  const squad = squadOf({ roles: false }, [POST, POST, centre(2, 3)]);
  startSearch(squad, place);
  const gaps = [];
  let [last, reversals] = [snapshot(squad), 0];
  const each = () => {
    const [a, b, c] = squad.guards.map(({ position }) => position);
    gaps.push(Math.min(distance(a, b), distance(b, c), distance(a, c)));
    squad.guards.forEach(
      ({ velocity }, i) =>
        (reversals += Number(velocity.x * last[i].velocity.x + velocity.y * last[i].velocity.y < -1)),
    );
    last = snapshot(squad);
  };
  run(squad, 40, {}, { each });
  return { gaps, reversals: reversals / 3 / 40 };
}

// One search can go any way, so twelve are pooled.
test("searching guards spread out, and neither stack nor twitch", () => {
  const searches = [7, 8, 9].flatMap((x) => [1, 2, 3, 4].map((y) => watchSearchFrom(centre(x, y))));
  const gaps = searches.flatMap((search) => search.gaps);
  expect(gaps.filter((gap) => gap < 0.35).length / gaps.length).toBeLessThan(0.01);
  expect(gaps.toSorted((a, b) => a - b)[gaps.length / 2]).toBeGreaterThan(3);
  for (const { reversals } of searches) expect(reversals).toBeLessThan(0.4);
});

test("guards who reach one target stand round it, not on each other", () => {
  const squad = squadOf({}, [POST, centre(2, 1), centre(1, 3), centre(1, 1), centre(3, 1)]);
  run(squad, 8, player(centre(8, 2)));
  const before = snapshot(squad);
  run(squad, 1, player(centre(8, 2)));
  for (const [i, { position }] of squad.guards.entries()) {
    expect(distance(position, centre(8, 2))).toBeLessThan(2);
    expect(distance(position, before[i].position)).toBeLessThan(0.05);
    for (const other of squad.guards.slice(0, i))
      expect(distance(position, other.position)).toBeGreaterThan(0.45);
  }
});

test("a shared belief brings a guard who saw nothing, and a private one does not", () => {
  for (const sharedBelief of [true, false]) {
    const squad = squadOf({ sharedBelief }, [POST, centre(28, 11)]);
    startSearch(squad, centre(8, 2));
    expect(squad.guards.map(({ state }) => state)).toEqual(["search", sharedBelief ? "search" : "patrol"]);
  }
});

test("each of two targets has its own belief, and its own searcher", () => {
  const squad = createSquad(gridOf(openRows(60, 9)), {
    guards: [{ position: centre(29, 4), facing: Math.PI }, { position: centre(31, 4) }],
  });
  const targets = [
    { id: "west", position: centre(22, 4) },
    { id: "east", position: centre(38, 4) },
  ];
  run(squad, 2, { targets });
  expect(squad.guards.map(({ sees }) => sees)).toEqual([["west"], ["east"]]);
  run(squad, 3);
  const [west, east] = ["west", "east"].map((id) => tracksOf(squad).find(({ target }) => target === id));
  expect(beliefIn(squad, ({ x }) => x < 30, west)).toBeGreaterThan(0.6);
  expect(beliefIn(squad, ({ x }) => x > 30, east)).toBeGreaterThan(0.6);
  expect(stateOf(squad).agents.map(({ claim }) => claim.target)).toEqual(["west", "east"]);
  forgetTarget(squad, "west");
  expect(tracksOf(squad).map(({ target }) => target)).toEqual(["east"]);
  expect(squad.guards.map(({ isHunting }) => isHunting)).toEqual([true, true]);
  forgetTarget(squad, "east");
  expect(squad.guards.map(({ isHunting }) => isHunting)).toEqual([false, false]);
});

test("guards can be added, suspended, resumed and removed mid-search", () => {
  const squad = squadOf();
  startSearch(squad, centre(8, 2));
  const [first, second] = [squad.guards[0], addGuard(squad, { position: centre(28, 11), speed: 4 })];
  suspendGuard(squad, first.id);
  const fallen = structuredClone(first);
  run(squad, 1, player({ x: first.position.x + 0.5, y: first.position.y }));
  expect(structuredClone(first)).toEqual({ ...fallen, state: "suspended", sees: [], awareness: 0 });
  expect(second).toMatchObject({ id: "guard-2", state: "search" });
  resumeGuard(squad, first.id);
  removeGuard(squad, second.id);
  run(squad, 1);
  expect(squad.guards).toEqual([expect.objectContaining({ id: "guard-1", state: "search" })]);
  expect(addGuard(squad, { position: POST }).id).toBe("guard-3");
});

test.each([suspendGuard, removeGuard])("taking a guard off duty aborts its action once", (takeOff) => {
  const log = [];
  const squad = squadOf({
    tree: action("hum", { tick: () => "running", abort: ({ guard }) => log.push(guard.id) }),
  });
  run(squad, 0.1);
  suspendGuard(squad, "guard-1");
  takeOff(squad, "guard-1");
  expect(log).toEqual(["guard-1"]);
});

test("the head never turns faster than turnSpeed", () => {
  const squad = squadOf({ turnSpeed: 2 });
  startSearch(squad, centre(8, 2));
  const turns = [];
  let { facing } = squad.guards[0];
  run(
    squad,
    20,
    {},
    { each: () => turns.push(Math.abs(wrapAngle(facing - (facing = squad.guards[0].facing))) * 30) },
  );
  expect(Math.max(...turns)).toBeCloseTo(2, 6);
});

test("a less skilled guard notices later and takes longer to find a hider", () => {
  const refuges = cellsOf(HOUSE, ".").filter(({ x }, i) => x > 11 && i % 13 === 0);
  const [poor, good] = [0, 1].map((skill) => {
    const times = refuges.map((refuge, seed) => {
      const squad = squadOf({ skill, seed });
      startSearch(squad, centre(9, 3));
      const lostAt = squad.time;
      run(squad, 60, player(refuge), { until: has("spotted") });
      return [lostAt, squad.time - lostAt];
    });
    return { notice: times[0][0], find: times.reduce((sum, [, seconds]) => sum + seconds, 0) };
  });
  expect(poor.notice).toBeGreaterThan(good.notice + 0.5);
  expect(poor.find).toBeGreaterThan(good.find * 1.15);
});

test("a guard on the heels of a slower target matches its pace", () => {
  const squad = createSquad(gridOf(openRows(40, 3)), { guards: [{ position: centre(0, 1) }] });
  const input = (time) => player({ x: 3 + 1.5 * time, y: 1.5 });
  run(squad, 8, input);
  run(squad, 3, input, { each: () => expect(squad.guards[0].velocity.x).toBeCloseTo(1.5, 1) });
});

test("a searching guard's head rests between turns, and a room that is searched out is only strolled", () => {
  const squad = squadOf();
  startSearch(squad, centre(8, 2));
  const turns = [];
  let { facing } = squad.guards[0];
  run(
    squad,
    30,
    {},
    { each: () => turns.push(wrapAngle(squad.guards[0].facing - facing, (facing = squad.guards[0].facing))) },
  );
  const signs = turns.filter((turn) => Math.abs(turn) > 0.05).map(Math.sign);
  expect(signs.filter((sign, i) => sign === -signs[i - 1]).length / 30).toBeLessThan(1.1);

  const cell = createSquad(gridOf(openRows(9, 9)), { guards: [{ position: centre(0, 4) }] });
  startSearch(cell, centre(5, 4));
  run(cell, 25);
  const each = () =>
    expect(Math.hypot(cell.guards[0].velocity.x, cell.guards[0].velocity.y)).toBeLessThan(1.51);
  run(cell, 20, {}, { each });
  expect(cell.guards[0].state).toBe("search");
});

test("a guard who cannot move, such as a camera, looks into a noise and turns back", () => {
  const squad = squadOf({ speed: 0 });
  stepSquad(squad, 0.1, { noises: [{ position: centre(2, 6), range: 8 }] });
  expect(typesOf(run(squad, 12))).toEqual(["dismissed"]);
  expect(squad.guards[0]).toMatchObject({ state: "patrol", facing: 0 });
});

test("knocking out a chasing guard loses it the target", () => {
  const squad = squadOf();
  run(squad, 2, player(centre(8, 2)));
  suspendGuard(squad, "guard-1");
  expect(typesOf(run(squad, 0.1))).toEqual(["lost"]);
});
