import { createSquad, distance, isBlocked, moveBody, setCell, stepSquad } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { anyScene, centre, clearance, gridOf, openRows } from "../support/maps.js";
import { has, HOUSE, player, run, startSearch, typesOf } from "../support/squads.js";

/** How near each guard has come to each of some places. */
function nearestTo(squad, places) {
  const nearest = squad.guards.map(() => places.map(() => Infinity));
  const each = () =>
    squad.guards.forEach(({ position }, i) =>
      places.forEach((place, j) => (nearest[i][j] = Math.min(nearest[i][j], distance(position, place)))),
    );
  return { nearest, each };
}

test("a patrol passes every point of its route, round after round, and pauses when told to", () => {
  const route = [centre(2, 2), centre(18, 5), centre(27, 11), centre(2, 11)];
  for (const patrolPause of [0, 2]) {
    const squad = createSquad(gridOf(HOUSE), { patrolPause, guards: [{ position: route[0], route }] });
    run(squad, 60);
    const { nearest, each } = nearestTo(squad, route);
    let standing = 0;
    expect(
      run(
        squad,
        70,
        {},
        {
          each: () => (
            each(),
            (standing += Number(Math.hypot(...Object.values(squad.guards[0].velocity)) === 0))
          ),
        },
      ),
    ).toEqual([]);
    expect(Math.max(...nearest[0])).toBeLessThan(0.4);
    expect(standing >= 30 * 2 * route.length).toBe(patrolPause > 0);
  }
});

test.each([
  ["a doorway", ["....#....", ".........", "....#...."]],
  ["a long corridor", ["..#####..", ".........", "..#####.."]],
  ["a closed door", ["....#....", "....+....", "....#...."]],
])("guards who meet in %s all get through", (_, rows) => {
  const ends = [centre(0, 1), centre(8, 1)];
  const guards = [0, 2].flatMap((y) => [
    { position: centre(0, y), route: ends },
    { position: centre(8, y), route: ends },
  ]);
  const squad = createSquad(gridOf(rows), { guards });
  run(squad, 15);
  const { nearest, each } = nearestTo(squad, ends);
  expect(typesOf(run(squad, 25, {}, { each }))).not.toContain("stuck");
  expect(Math.max(...nearest.flat())).toBeLessThan(1);
});

test("on any map, a hunting guard keeps its body out of the walls and is never stuck", () => {
  const hunt = ({ rows, spots: [first, second, thief, bang] }, seed) => {
    const squad = createSquad(gridOf(rows), { seed, guards: [{ position: first }, { position: second }] });
    const input = (time) => ({
      ...(time < 4 ? player(thief) : {}),
      noises: time === 0 ? [{ position: bang, range: 40, kind: "gunshot" }] : [],
    });
    const each = () => {
      for (const { position } of stateOf(squad).agents)
        expect(clearance(rows, position)).toBeGreaterThan(0.299);
    };
    expect(typesOf(run(squad, 15, input, { each }))).not.toContain("stuck");
  };
  fc.assert(fc.property(anyScene(4, "........##~", 14), fc.nat(), hunt), { numRuns: 60 });
});

test("a guard waits at the edge of a moat that its quarry is beyond", () => {
  const squad = createSquad(gridOf(["....~....", "....~....", "....~...."]), {
    guards: [{ position: centre(0, 1) }],
  });
  expect(typesOf(run(squad, 8, player(centre(7, 1))))).toEqual(["glimpsed", "spotted"]);
  expect(squad.guards[0]).toMatchObject({ state: "chase", velocity: { x: 0, y: 0 } });
  expect(distance(squad.guards[0].position, centre(3, 1))).toBeLessThan(0.4);
});

test("a guard goes round a wall that is built across its way, and out of one built on top of it", () => {
  const squad = createSquad(gridOf(openRows(12, 5)), {
    guards: [{ position: centre(0, 2), route: [centre(0, 2), centre(11, 2)] }],
  });
  for (const y of [1, 2, 3, 4]) setCell(squad.grid, centre(5, y), { terrain: "wall" });
  run(squad, 1);
  setCell(squad.grid, squad.guards[0].position, { terrain: "wall" });
  const { nearest, each } = nearestTo(squad, [centre(11, 2)]);
  run(
    squad,
    20,
    {},
    { each: () => (each(), expect(isBlocked(squad.grid, squad.guards[0].position)).toBe(false)) },
  );
  expect(nearest[0][0]).toBeLessThan(0.5);
});

/** A game with physics of its own: it moves the guard by its wanted velocity, on the grid `solid`. */
function drive(squad, solid, dt) {
  let { position } = squad.guards[0];
  return () => {
    const { id, velocity } = squad.guards[0];
    position = moveBody(solid, position, { x: velocity.x * dt, y: velocity.y * dt });
    return [{ id, position }];
  };
}

test.each([10, 60, 144])("a guard that the game moves at %i Hz hunts, then settles at its post", (rate) => {
  const squad = createSquad(gridOf(HOUSE), { searchSeconds: 30, guards: [{ position: centre(2, 2) }] });
  const [dt, guards] = [1 / rate, drive(squad, squad.grid, 1 / rate)];
  const input = (time) => ({ guards: guards(), ...player(time < 2 ? centre(9, 3) : centre(18, 1)) });
  run(squad, 10, input, { dt, until: has("lost") });
  const events = [
    ...run(squad, 30, input, { dt, until: has("spotted") }),
    ...run(squad, 70, () => ({ guards: guards() }), { dt }),
  ];
  expect(typesOf(events)).toEqual(["glimpsed", "spotted", "lost", "gave-up"]);
  expect(distance(squad.guards[0].position, centre(2, 2))).toBeLessThan(0.2);
  expect(squad.guards[0].velocity).toEqual({ x: 0, y: 0 });
});

test("a guard notices a crate that only the game knows of, and goes round it", () => {
  const route = [centre(0, 2), centre(11, 2)];
  const squad = createSquad(gridOf(openRows(12, 5)), { guards: [{ position: route[0], route }] });
  const guards = drive(
    squad,
    gridOf(openRows(12, 5).with(2, ".....#......").with(3, ".....#......")),
    1 / 30,
  );
  const { nearest, each } = nearestTo(squad, [route[1]]);
  expect(typesOf(run(squad, 20, () => ({ guards: guards() }), { each }))).toContain("stuck");
  expect(nearest[0][0]).toBeLessThan(0.5);
});

test("a guard that the game holds still stays there, wants to move, and says once that it is stuck", () => {
  const squad = createSquad(gridOf(HOUSE), { guards: [{ position: centre(2, 2) }] });
  const events = run(squad, 6, {
    ...player(centre(8, 2)),
    guards: [{ id: "guard-1", position: centre(2, 2) }],
  });
  expect(squad.guards[0].position).toEqual(centre(2, 2));
  expect(events.filter(({ type }) => type === "stuck")).toHaveLength(1);
});

test.each([centre(10, 5), centre(0, 0), { x: -40, y: 3 }])(
  "a guard knocked to %o comes out and carries on",
  (position) => {
    const squad = createSquad(gridOf(HOUSE), { searchSeconds: 3, guards: [{ position: centre(2, 2) }] });
    startSearch(squad, centre(8, 2));
    stepSquad(squad, 1 / 30, { guards: [{ id: "guard-1", position }] });
    const { velocity, position: free } = squad.guards[0];
    expect(velocity.x * (free.x - position.x) + velocity.y * (free.y - position.y)).toBeGreaterThan(0);
    run(squad, 30, {}, { each: () => expect(isBlocked(squad.grid, squad.guards[0].position)).toBe(false) });
    expect(distance(squad.guards[0].position, centre(2, 2))).toBeLessThan(0.1);
  },
);

test("a target on a table is not searched for again on every tick", () => {
  const rows = openRows(30, 9).map((row, y) =>
    y > 2 && y < 6 ? `${row.slice(0, 6)}~~~${row.slice(9)}` : row,
  );
  const squad = createSquad(gridOf(rows), { guards: [{ position: centre(0, 4) }] });
  run(squad, 5, player(centre(7, 4)));
  let searches = 0;
  squad.onTrace = ({ part }) => (searches += Number(part === "pathfinding"));
  run(squad, 6, (time) => player({ x: 7.5, y: 4.5 + Math.sin(time) / 4 }));
  expect(squad.guards[0].state).toBe("chase");
  expect(searches).toBeGreaterThan(0);
  expect(searches).toBeLessThan(6);
});

test("a long frame does not make a guard that the game moves think that it is stuck", () => {
  const route = [centre(0, 1), centre(39, 1)];
  for (let stall = 60; stall < 84; stall += 3) {
    const squad = createSquad(gridOf(openRows(40, 3)), { guards: [{ position: route[0], route }] });
    const guards = drive(squad, squad.grid, 1 / 30);
    const frames = Array.from({ length: 120 }, (_, frame) =>
      stepSquad(squad, frame === stall ? 60 : 1 / 30, { guards: guards() }),
    );
    expect(frames.flat()).toEqual([]);
  }
});
