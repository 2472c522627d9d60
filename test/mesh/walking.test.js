import {
  action,
  canWalkStraight,
  cellAt,
  centreOf,
  createDistanceField,
  createFollower,
  createRandom,
  createSquad,
  distance,
  distanceAt,
  findPath,
  flood,
  isBlocked,
  largestArea,
  moveBody,
  randomBetween,
  randomIndex,
  setCell,
  setDoor,
  smoothPath,
  stepFollower,
  stepSquad,
  walkTo,
} from "earshot";
import { describe, expect, test } from "vitest";
import { box, build, doorLeaf, slab, stairs, townhouse, wallWithDoorway } from "../support/buildings.js";

const TICK = 1 / 30;
const POSES = Array.from({ length: 24 }, (_, i) => ({
  turn: i * 0.1309 * (i % 3 === 0 ? 1 : 1.07),
  shift: [i * 0.037, i * 0.061],
}));

/** Sends one guard to a goal, and gives where it was on each tick and the events on the way. */
function walk({ grid }, from, goal, options = {}, seconds = 25) {
  let status = "running";
  const tree = action("go", (context) => ((status = walkTo(context, goal)), "running"));
  const squad = createSquad(grid, { tree, guards: [{ position: from, ...options }] });
  const [trail, events] = [[from], []];
  while (status === "running" && squad.time < seconds) {
    for (const event of stepSquad(squad, TICK)) {
      events.push(event.type);
      if (event.door) setDoor(grid, event.door, { open: event.type === "open-door" });
    }
    trail.push(squad.guards[0].position);
  }
  return { status, trail, events, seconds: squad.time };
}

const twoRooms = (width) => [slab([0, 0], [8, 5]), ...wallWithDoorway(4, [-1, 6], 2.5, { width })];

describe.each(POSES)("turned by $turn", (pose) => {
  test("a guard walks through a 0.9 m doorway without being held up", () => {
    const level = build(twoRooms(0.9), pose);
    const { status, seconds, events } = walk(level, level.at(2, 0.7), level.at(6, 0.7), { speed: 2 });
    expect([status, events]).toEqual(["success", []]);
    expect(seconds).toBeLessThan(4);
  });

  test("a closed door stops a body, and a guard has it opened", () => {
    const level = build([...twoRooms(0.9), doorLeaf("Door", 4, 2.5)], pose);
    const [from, to] = [level.at(2.5, 2.5), level.at(6, 4)];
    expect(findPath(level.grid, from, to).status).toBe("unreachable");
    const beyond = level.at(6, 2.5);
    expect(
      distance(moveBody(level.grid, from, { x: beyond.x - from.x, y: beyond.y - from.y }), from),
    ).toBeLessThan(1.5);
    expect(walk(level, from, to)).toMatchObject({ status: "success", events: ["open-door"] });
  });

  test("no body fits a 0.5 m gap, and a wide one needs a wide doorway", () => {
    const reaches = (width, radius) => {
      const { grid, at } = build(twoRooms(width), pose);
      return findPath(grid, at(2, 2), at(6, 3), { radius }).status === "found";
    };
    expect([reaches(0.5, 0.3), reaches(0.9, 0.55), reaches(1.6, 0.9)]).toEqual([false, false, false]);
    const level = build(twoRooms(2.1), pose);
    expect(walk(level, level.at(1.5, 1.3), level.at(6.5, 1.3), { radius: 0.9 }).status).toBe("success");
  });

  test("stairs are climbed and descended with no jump in height", () => {
    const level = build(
      [slab([-3, -2], [4.76, 3]), ...stairs([0, 0, 0], { width: 1 }), slab([4.76, -2], [8, 3], 3)],
      pose,
    );
    const ends = [level.at(3, 2.2), level.at(7, -1, 3)];
    for (const [from, to] of [ends, ends.toReversed()]) {
      const { status, trail, events } = walk(level, from, to, { speed: 2 });
      expect([status, events]).toEqual(["success", []]);
      expect(trail.at(-1).z).toBe(to.z);
      expect(Math.max(...trail.slice(1).map(({ z }, i) => Math.abs(z - trail[i].z)))).toBeLessThan(0.15);
    }
  });
});

test("a ramp is walked at its own height, and one that is too steep is not", () => {
  const ramp = (run) => ({
    ...box([0, 0, 0], [0, 0, 0]),
    meshes: [{ positions: [0, 0, 0, 0, 0, 3, run, 3, 3, run, 3, 0], indices: [0, 1, 2, 0, 2, 3] }],
  });
  const hill = (run) =>
    build([slab([-4, 0], [0, 3]), ramp(run), slab([run, 0], [run + 4, 3], 3)], { turn: 0.3 });
  const gentle = hill(4);
  const { status, trail } = walk(gentle, gentle.at(-2, 1.5), gentle.at(6, 1.5, 3));
  expect(status).toBe("success");
  for (const point of trail) {
    const along = distance({ x: point.x, y: point.y }, gentle.at(-2, 1.5)) - 2;
    expect(Math.abs(point.z - Math.max(0, Math.min(3, 0.75 * along)))).toBeLessThan(0.06);
  }
  const steep = hill(1.5);
  expect(findPath(steep.grid, steep.at(-2, 1.5), steep.at(4, 1.5, 3)).status).toBe("unreachable");
});

test("a ladder is taken both ways, and a drop only downwards", () => {
  const level = townhouse();
  const linksOn = (from, to) =>
    findPath(level.grid, from, to, { opensDoors: true }).points.flatMap(({ link }) => link ?? []);
  const [kitchen, bedroom, balcony, hall] = [
    level.at(2, 2),
    level.at(2, 2, 3),
    level.at(8, 8, 3),
    level.at(11, 9),
  ];
  expect([linksOn(kitchen, bedroom), linksOn(bedroom, kitchen)]).toEqual([["Ladder"], ["Ladder"]]);
  expect([linksOn(balcony, hall), linksOn(hall, balcony)]).toEqual([["Drop"], []]);
  const { status, events, trail } = walk(level, kitchen, bedroom);
  expect([status, events, trail.at(-1).z]).toEqual(["success", ["took-link"], 3]);
  expect(Math.max(...trail.slice(1).map(({ z }, i) => Math.abs(z - trail[i].z)))).toBeLessThan(0.1);
});

test("the place straight above is not where a guard is", () => {
  const level = townhouse();
  const { status, seconds, trail } = walk(level, level.at(7.5, 5), level.at(7.5, 5, 3));
  expect([status, trail.at(-1).z]).toEqual(["success", 3]);
  expect(seconds).toBeGreaterThan(3);
});

test("bodies on two storeys pass over each other without swerving", () => {
  const { grid, at } = townhouse();
  const goals = [at(7.5, 9), at(7.5, 2, 3)];
  const tree = action("go", (context) => (walkTo(context, goals[context.guard.data]), "running"));
  const squad = createSquad(grid, {
    tree,
    guards: [at(7.5, 2), at(7.5, 9, 3)].map((position, data) => ({ position, data })),
  });
  for (let tick = 0; tick < 150; tick++) {
    stepSquad(squad, TICK);
    for (const { position } of squad.guards) expect(position.x).toBeCloseTo(goals[0].x);
  }
  expect(squad.guards.map(({ position }, i) => distance(position, goals[i]) < 0.2)).toEqual([true, true]);
});

test("a body that is shoved at random never leaves the floor or passes a wall", () => {
  const { grid, at } = townhouse({ turn: 0.7 });
  const random = createRandom(1, "shoves");
  for (const start of [at(3, 5), at(3, 5, 3), at(12, 0.7, 1.1), at(7.5, 5, 3)]) {
    const reachable = new Set(flood(grid, [start]).cells);
    for (let [position, i] = [start, 0]; i < 1500; i++) {
      const radius = [0.1, 0.3, 0.45][Math.floor(i / 500)];
      position = moveBody(
        grid,
        position,
        { x: randomBetween(random, -1, 1), y: randomBetween(random, -1, 1) },
        radius,
      );
      expect(
        !isBlocked(grid, position) && reachable.has(cellAt(grid, position)),
        JSON.stringify([radius, position]),
      ).toBe(true);
    }
  }
});

test("every path can be followed to its end, and smoothing only shortens it", () => {
  const { grid } = townhouse({ turn: 1.1 });
  for (const { id } of grid.doors) setDoor(grid, id, { open: true });
  const [cells, random] = [largestArea(grid), createRandom(2, "trips")];
  for (let trip = 0; trip < 150; trip++) {
    const [from, to] = [0, 1].map(() => centreOf(grid, cells[randomIndex(random, cells.length)]));
    const { status, points } = findPath(grid, from, to);
    const corners = smoothPath(grid, points);
    expect([status, corners.length <= points.length]).toEqual(["found", true]);
    const follower = createFollower(from, corners);
    let state = "walking";
    for (let step = 0; state === "walking" && step < 1000; step++) state = stepFollower(grid, follower, 0.15);
    expect(state).toBe("arrived");
    expect(distance(follower.position, to)).toBeLessThan(0.05);
  }
});

test("costs, blocked floor and passes tell the storeys apart", () => {
  const { grid, at } = build([
    slab([0, 0], [9, 3]),
    slab([0, 0], [9, 3], 3),
    box([4, 0, 3], [5, 3, 5], "Zone_Vault", { needs: "pass" }),
  ]);
  const statusAt = (z, walker) => findPath(grid, at(1, 1, z), at(8, 1, z), walker).status;
  expect([statusAt(0), statusAt(3), statusAt(3, { passes: ["pass"] })]).toEqual([
    "found",
    "unreachable",
    "found",
  ]);
  const extraCost = (x, _y, cell) =>
    centreOf(grid, cell).z === 0 && x === Math.floor(at(6.5, 0).x) ? Infinity : 0;
  expect([0, 3].map((z) => statusAt(z, { passes: ["pass"], extraCost }))).toEqual(["unreachable", "found"]);
  expect(distanceAt(createDistanceField(grid, [at(1.5, 1.5)]), at(7.5, 1.5))).toBeCloseTo(6);
  for (const y of [0.5, 1.5, 2.5]) setCell(grid, at(2.5, y), { terrain: "low" });
  expect([
    statusAt(0),
    canWalkStraight(grid, at(1, 1), at(4, 1)),
    canWalkStraight(grid, at(1, 1, 3), at(3.5, 1, 3)),
  ]).toEqual(["unreachable", false, true]);
  expect(() => setCell(grid, at(1, 1), { terrain: "wall" })).toThrow(/walls of a 3D level are baked/);
});

test("a guard who loses its goal on a ladder climbs on to the top", () => {
  const { grid, at } = townhouse();
  const tree = action("go", (context) => {
    if (context.guard.position.z < 1.5 && context.time < 3) walkTo(context, at(2, 2, 3));
    return "running";
  });
  const squad = createSquad(grid, { tree, guards: [{ position: at(1, 1) }] });
  const heights = Array.from({ length: 150 }, () => (stepSquad(squad, TICK), squad.guards[0].position.z));
  expect([heights.at(-1), heights.every((z, i) => i === 0 || z >= heights[i - 1])]).toEqual([3, true]);
});

test.each(POSES.slice(0, 8))(
  "a guard who walks along a closed door leaves it alone: turned by $turn",
  (pose) => {
    const level = build(
      [
        slab([0, 0], [8, 5]),
        ...wallWithDoorway(4, [-1, 6], 2.5),
        doorLeaf("Door", 4, 2.5),
        box([5.1, 1, 0], [8, 4, 3]),
      ],
      pose,
    );
    expect(walk(level, level.at(6, 0.5), level.at(6, 4.5))).toMatchObject({ status: "success", events: [] });
  },
);

test.each(POSES.slice(0, 8))(
  "a door that should be closed is opened once, and closed behind: turned by $turn",
  (pose) => {
    const level = build([...twoRooms(0.9), doorLeaf("Door", 4, 2.5, { shouldBe: "closed" })], pose);
    expect(walk(level, level.at(0.5, 1), level.at(7.5, 4)).events).toEqual(["open-door", "close-door"]);
  },
);
