import {
  createGrid,
  createSquad,
  createWorld,
  distance,
  guardKind,
  setDoor,
  stepSquad,
  stepWorld,
  zoneAt,
} from "earshot";
import { describe, expect, test } from "vitest";
import { centre, clearance, gridOf, openRows } from "../support/maps.js";
import { player, run } from "../support/squads.js";
import { bottleneck, closest, SCENES, walker, watch } from "./bottlenecks.js";

const walkers = (grid, trips) =>
  createWorld(grid, {
    kinds: { walker },
    agents: trips.map(([position, stop, body]) => ({
      kind: "walker",
      position,
      data: { stops: stop ? [stop] : [] },
      ...body,
    })),
  });

describe.each(SCENES)("in a one-cell %s", (scene) => {
  test.each([2, 7, 40])("%i bodies of mixed sizes all get through, apart and without dithering", (count) => {
    const { left, closest, reversals } = watch(bottleneck(scene, count, 1000), 60 + 8 * count);
    expect(left).toBe(0);
    expect(closest).toBeGreaterThan(0.8);
    expect(reversals).toBeLessThan(0.5);
  });

  test("guards, civilians and others all get through", () => {
    const world = bottleneck(scene, 9, 1000, ["guard", "civilian", "walker"]);
    const { left, closest, reversals } = watch(world, 200);
    expect(left).toBe(0);
    expect(closest).toBeGreaterThan(0.8);
    expect(reversals).toBeLessThan(0.5);
  });
});

test("of two who meet in a corridor, the one who has only just entered it backs out", () => {
  const grid = gridOf(["...##########...", "................", "...##########..."]);
  const world = walkers(grid, [
    [centre(15, 1), centre(0, 0), { speed: 1 }],
    [centre(0, 1), centre(15, 0)],
  ]);
  let furthest = 0;
  const { left } = watch(world, 30, () => {
    const { x } = world.agents[1].position;
    expect(x).toBeGreaterThan((furthest = Math.max(furthest, x)) - 0.1);
  });
  expect(left).toBe(0);
});

describe("strollers who are in a corridor before a guard", () => {
  const grid = gridOf(["......######......", "..................", "......######......"]);
  const stroller = (i) => ({
    kind: "walker",
    position: centre(9 + i, 1),
    data: { stops: [centre(0, i)], speed: 1 },
  });
  const worldWith = (count, guard) =>
    createWorld(grid, {
      kinds: { walker, guard: guardKind({ sightRange: 2 }) },
      agents: [
        { kind: "guard", position: centre(0, 1), data: { stops: [centre(17, 1)] }, ...guard },
        ...Array.from({ length: count }, (_, i) => stroller(i)),
      ],
    });

  test.each([1, 3])("do not turn it back when it runs to an alarm: %i", (count) => {
    const world = worldWith(count);
    stepWorld(world, 1 / 30, { reports: [{ position: centre(17, 1) }] });
    const [guard] = world.agents;
    for (let furthest = 0; furthest < 14; stepWorld(world, 1 / 30)) {
      expect(guard.position.x).toBeGreaterThan((furthest = Math.max(furthest, guard.position.x)) - 0.1);
      // Alone, it would take 4.5 s.
      expect(world.time).toBeLessThan(7);
    }
  });

  test("go first when it is only on a quick patrol", () => {
    const world = worldWith(1, { route: [centre(0, 1), centre(17, 1)], patrolSpeed: 3 });
    let nearest = Infinity;
    const { left } = watch(world, 30, () => {
      const { x } = world.agents[1].position;
      if (x > 6) expect(x).toBeLessThan((nearest = Math.min(nearest, x)) + 0.1);
    });
    expect(left).toBe(0);
  });
});

test.each([1, 2])("bodies that exactly fill a corridor %i cells wide get through it both ways", (width) => {
  const grid = createGrid({
    width: 30,
    height: 12,
    blocked: (x, y) => x >= 10 && x < 20 && (y < 5 || y >= 5 + width),
  });
  const body = { radius: width / 2 };
  const trips = [1, 3, 5].flatMap((y) => [
    [centre(28, y), centre(2, y + 4), body],
    [centre(1, y), centre(27, y + 4), body],
  ]);
  const { left, closest } = watch(walkers(grid, trips), 40);
  expect(left).toBe(0);
  expect(closest).toBeGreaterThan(0.8);
});

test.each([
  ["the mover", false],
  ["the game", true],
])("bodies that %s moves take turns along a lane between zones that they have no pass for", (_, isDriven) => {
  const bounds = [0, 6].map((y) => ({ x: 10, y, width: 10, height: 5 }));
  const grid = gridOf(openRows(30, 11), { zones: [{ id: "lawn", needs: "boots", bounds }] });
  const trips = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((y) => [
    [centre(29, y), centre(2, y)],
    [centre(0, y), centre(27, y)],
  ]);
  const world = walkers(grid, trips);
  let agents = isDriven ? world.agents.map(({ id, position }) => ({ id, position })) : [];
  const zones = new Set();
  while (world.time < 40 && world.agents.some(({ data }) => data.stops.length > 0)) {
    stepWorld(world, 1 / 30, { agents });
    agents = agents.map(({ id, position: { x, y } }, i) => {
      const { velocity } = world.agents[i];
      return { id, position: { x: x + velocity.x / 30, y: y + velocity.y / 30 } };
    });
    for (const { position } of world.agents) zones.add(zoneAt(grid, position));
  }
  expect([...zones]).toEqual([null]);
  expect(world.time).toBeLessThan(40);
});

test("a wide body and small ones cross each other's way without overlapping", () => {
  const small = [3, 4, 5, 6, 7, 8].map((y) => [centre(22, y), centre(1, y)]);
  const world = walkers(gridOf(openRows(24, 12)), [[centre(3, 6), centre(20, 6), { radius: 2.5 }], ...small]);
  const { left, closest } = watch(world, 30);
  expect(left).toBe(0);
  expect(closest).toBeGreaterThan(0.8);
});

test("bodies that start on one spot spread out", () => {
  const world = walkers(gridOf(openRows(9, 9)), Array(12).fill([centre(4, 4)]));
  for (let tick = 0; tick < 90; tick++) stepWorld(world, 1 / 30);
  expect(closest(world, Array(12).fill(0.3))).toBeGreaterThan(0.8);
});

test("bodies that sprint at ten times their own speed keep apart", () => {
  const trips = [0, 1, 2, 3, 4, 5].flatMap((y) => [
    [centre(y, y), null, { data: { stops: [centre(29, y)], speed: 30 } }],
    [centre(28, y), null, { data: { stops: [centre(0, y)], speed: 30 } }],
  ]);
  const { left, closest } = watch(walkers(gridOf(openRows(30, 6)), trips), 10);
  expect(left).toBe(0);
  expect(closest).toBeGreaterThan(0.8);
});

test.each([3, 30])("those who take a link together at speed %i do not land on each other", (speed) => {
  const grid = gridOf(Array(5).fill(".....#....."), {
    links: [{ id: "stairs", from: centre(4, 2), to: centre(6, 2) }],
  });
  const trips = [0, 1, 2, 3, 4].flatMap((y) => [
    [centre(0, y), centre(10, y), { speed }],
    [centre(9, y), centre(1, y), { speed }],
  ]);
  const { left, closest } = watch(walkers(grid, trips), 60);
  expect(left).toBe(0);
  expect(closest).toBeGreaterThan(0.8);
});

test("a walker goes round a target, and a patrol round a guard at its post", () => {
  const route = [centre(1, 2), centre(14, 2)];
  const squad = createSquad(gridOf(openRows(16, 5)), {
    suspicion: () => 0,
    guards: [{ position: route[0], route }, { position: centre(5, 2) }],
  });
  let [nearest, furthest] = [Infinity, 0];
  const each = () => {
    nearest = Math.min(nearest, distance(squad.guards[0].position, centre(10, 2)));
    furthest = Math.max(furthest, squad.guards[0].position.x);
  };
  run(squad, 11, player(centre(10, 2)), { each });
  expect(furthest).toBeGreaterThan(14);
  expect(nearest).toBeGreaterThan(0.5);
  expect(distance(squad.guards[1].position, centre(5, 2))).toBeLessThan(0.25);
});

test("chasers ring their quarry, and come to rest", () => {
  const guards = Array.from({ length: 16 }, (_, i) => ({ position: centre(i >> 3, 2 + (i % 8)) }));
  const squad = createSquad(gridOf(openRows(16, 12)), { guards });
  run(squad, 15, player(centre(9, 6)));
  const gaps = squad.guards.map(({ position }) => distance(position, centre(9, 6)));
  expect(Math.min(...gaps)).toBeCloseTo(0.49, 1);
  expect(Math.max(...gaps)).toBeLessThan(2);
  expect(squad.guards.some(({ position }) => position.x > 9.8)).toBe(true);
  expect(closest({ agents: squad.guards }, Array(16).fill(0.3))).toBeGreaterThan(0.8);
  expect(Math.max(...squad.guards.map(({ velocity }) => Math.hypot(velocity.x, velocity.y)))).toBeCloseTo(0);
});

test("the smallest chasers ring their quarry too", () => {
  const guards = Array.from({ length: 8 }, (_, i) => ({ position: centre(i >> 2, 2 + (i % 4)) }));
  const squad = createSquad(gridOf(openRows(12, 8)), { radius: 0.05, guards, attackers: 8 });
  run(squad, 6, player(centre(7, 4)));
  for (const { position } of squad.guards) expect(distance(position, centre(7, 4))).toBeLessThan(0.7);
});

test("a chaser does not stop behind a colleague who stands in a corridor", () => {
  const guards = [{ position: centre(0, 1) }, { position: centre(4, 1), sightRange: 0 }];
  const squad = createSquad(gridOf(["########...", "...........", "########..."]), {
    guards,
    sharedBelief: false,
    callRange: 0,
  });
  run(squad, 10, player(centre(9, 1)));
  expect(distance(squad.guards[0].position, centre(9, 1))).toBeLessThan(1.2);
});

test("agents that the game moves are given velocities that keep them apart", () => {
  const ends = [centre(0, 1), centre(10, 1)];
  const world = walkers(gridOf(["...#####...", "...........", "...#####..."]), [ends, ends.toReversed()]);
  let agents = world.agents.map(({ id, position }) => ({ id, position }));
  for (let frame = 0; frame < 60 * 15; frame++) {
    stepWorld(world, 1 / 60, { agents });
    agents = world.agents.map(({ id, position: { x, y }, velocity }) => ({
      id,
      position: { x: x + velocity.x / 60, y: y + velocity.y / 60 },
    }));
    expect(closest({ agents }, [0.3, 0.3])).toBeGreaterThan(0.8);
  }
  expect(world.agents.map(({ data }) => data.stops)).toEqual([[], []]);
});

describe("a hunter that is two cells wide", () => {
  const rows = [
    "##############",
    "#.....#......#",
    "#............#",
    "#.....#......#",
    "#.....#......#",
    "#.....+......#",
    "#.....+......#",
    "##############",
  ];

  test("leaves the narrow gap alone, asks for the wide door, and reaches its prey", () => {
    const squad = createSquad(gridOf(rows), { radius: 0.9, guards: [{ position: { x: 3, y: 2.5 } }] });
    const open = rows.map((row) => row.replace("+", "."));
    for (let tick = 0; tick < 360; tick++) {
      for (const { type, door } of stepSquad(squad, 1 / 30, player(centre(10, 2)))) {
        expect(type).not.toBe("stuck");
        if (type === "open-door") setDoor(squad.grid, door, { open: true });
      }
      expect(clearance(open, squad.guards[0].position)).toBeGreaterThan(0.899);
    }
    expect(distance(squad.guards[0].position, centre(10, 2))).toBeLessThan(1);
  });

  test("watches prey through a gap that it cannot pass", () => {
    const walled = rows.map((row) => row.replace("+", "#"));
    const squad = createSquad(gridOf(walled), { radius: 0.9, guards: [{ position: { x: 2, y: 2.5 } }] });
    run(squad, 10, player(centre(10, 2)));
    expect(squad.guards[0]).toMatchObject({ state: "chase", sees: ["player"], velocity: { x: 0, y: 0 } });
    expect(squad.guards[0].position.x).toBeGreaterThan(4.5);
  });

  test("is refused where it has no room", () => {
    const spawn = () =>
      createSquad(gridOf(["#####", ".....", "#####"]), { radius: 0.9, guards: [{ position: centre(2, 1) }] });
    expect(spawn).toThrow(/radius of 0.9, but .* is 0.50 from a wall/);
  });
});

test("hunters who cannot reach their prey come to rest in sight of it, and do not jostle for one place", () => {
  const grid = createGrid({ width: 16, height: 9, blocked: () => false, low: (x) => x === 9 });
  const guards = Array.from({ length: 8 }, (_, i) => ({ position: centre(4 + (i >> 2), 3 + (i % 4)) }));
  const squad = createSquad(grid, { guards });
  const places = () => squad.guards.map(({ position }) => ({ ...position }));
  run(squad, 10, player(centre(11, 4)));
  const settled = places();
  run(squad, 5, player(centre(11, 4)));
  expect(places()).toEqual(settled);
  for (const { sees } of squad.guards) expect(sees).toEqual(["player"]);
});

test("told of prey in a duct that it cannot see into, a guard goes to the duct's mouth and not to the nearest cell", () => {
  const grid = createGrid({
    width: 12,
    height: 9,
    blocked: (x, y) => (y === 1 && x < 11) || (x === 10 && y > 0 && y < 5),
    zones: [
      {
        id: "duct",
        needs: "vents",
        bounds: [
          { x: 0, y: 0, width: 12, height: 1 },
          { x: 11, y: 0, width: 1, height: 5 },
        ],
      },
    ],
  });
  const world = createWorld(grid, {
    kinds: { guard: guardKind(), camera: guardKind({ speed: 0, radius: 0.1 }) },
    factions: { security: { hunts: ["player"], sharedBelief: true } },
    agents: [
      { kind: "guard", faction: "security", position: centre(2, 5) },
      { kind: "camera", faction: "security", position: centre(0, 0) },
    ],
  });
  for (let tick = 0; tick < 300; tick++) stepWorld(world, 1 / 30, player(centre(3, 0)));
  expect(distance(world.agents[0].position, centre(11, 5))).toBeLessThan(0.5);
  expect(zoneAt(grid, world.agents[0].position)).toBe(null);
});
