import {
  action,
  createEye,
  createGrid,
  createSquad,
  distance,
  randomIndex,
  restoreSquad,
  saveSquad,
  viewOf,
  walkTo,
} from "earshot";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { cellsOf, centre, gridOf } from "../support/maps.js";
import { HOUSE, run, snapshot, typesOf } from "../support/squads.js";

const FLOOR = cellsOf(HOUSE, ".");
const inHouse = (count, options) =>
  createSquad(gridOf(HOUSE), {
    roams: true,
    guards: Array.from({ length: count }, (_, i) => ({ position: centre(2 + i, 2) })),
    ...options,
  });

/** The longest that any floor goes unseen, by a count of its own that is exact for each cell. */
function longestUnseen(squad, seconds, each) {
  const { grid } = squad;
  const seenAt = new Map(FLOOR.map(({ x, y }) => [Math.floor(y) * grid.width + Math.floor(x), 0]));
  let longest = 0;
  const look = () => {
    for (const time of seenAt.values()) longest = Math.max(longest, squad.time - time);
    for (const { position, facing, options } of squad.guards)
      for (const cell of viewOf(createEye(grid, position, facing, options)).cells)
        seenAt.set(cell, squad.time);
    each?.();
  };
  run(squad, seconds, {}, { dt: 0.25, each: look });
  return longest;
}

test("a roamer leaves no cell unseen for as long as a random walker does, and seldom turns back twice running", () => {
  const wander = action("wander", {
    start: ({ agent }) => FLOOR[randomIndex(agent.random, FLOOR.length)],
    tick: (context, goal) => walkTo(context, goal, { speed: 1.5 }),
  });
  const squad = inHouse(1);
  const turns = [];
  let way = { x: 0, y: 0 };
  const noteTurn = () => {
    const { velocity } = squad.guards[0];
    if (squad.time % 1 !== 0 || Math.hypot(velocity.x, velocity.y) < 0.5) return;
    if (velocity.x * way.x + velocity.y * way.y < -0.7) turns.push(squad.time);
    way = velocity;
  };
  const longest = longestUnseen(squad, 600, noteTurn);
  expect(longest).toBeLessThan(220);
  expect(longest).toBeLessThan(0.7 * longestUnseen(inHouse(1, { tree: wander }), 600));
  expect(turns.filter((time, i) => time - turns[i - 1] < 4).length).toBeLessThan(4);
});

test("team-mates who start together spread out, and cover more than guards who keep to themselves", () => {
  const team = inHouse(3);
  let close = 0;
  const isClose = ({ position }, i, all) => distance(position, all.at(i - 1).position) < 3;
  const longest = longestUnseen(team, 300, () => (close += 0.25 * team.guards.some(isClose)));
  expect(close).toBeLessThan(30);
  expect(longest).toBeLessThan(0.8 * longestUnseen(inHouse(3, { sharedBelief: false }), 300));
});

test.each([
  [[], false],
  [["brass"], true],
])("with the keys %j, a roamer goes only where it can", (keys, getsIn) => {
  const rows = [
    "#####################",
    "#.......#.....#.....#",
    "#.......L.....#.....#",
    "#.......#.....#.....#",
  ];
  const squad = createSquad(gridOf(rows), { guards: [{ position: centre(1, 1), roams: true, keys }] });
  let furthest = 0;
  const events = run(
    squad,
    60,
    {},
    { each: () => (furthest = Math.max(furthest, squad.guards[0].position.x)) },
  );
  expect(furthest > 8).toBe(getsIn);
  expect(typesOf(events)).toEqual(getsIn ? ["open-door"] : []);
});

test("a guard roams only if it is told to, and has no route", () => {
  const guards = [{ position: centre(2, 2) }, { position: centre(5, 2), route: [centre(5, 2)], roams: true }];
  const squad = createSquad(gridOf(HOUSE), { guards });
  run(squad, 10);
  expect(squad.guards.map(({ position }) => position)).toEqual([centre(2, 2), centre(5, 2)]);
});

test("roamers go on bit for bit from a save", () => {
  const squad = inHouse(2);
  run(squad, 20);
  const copy = restoreSquad(squad.grid, saveSquad(squad));
  for (const each of [squad, copy]) run(each, 40);
  expect(snapshot(copy)).toEqual(snapshot(squad));
});

test("on a huge map, what a roamer remembers stops growing", () => {
  const grid = createGrid({ width: 1024, height: 1024, blocked: () => false });
  const guards = [{ position: centre(500, 500), roams: true, speed: 9, patrolSpeed: 9, sightRange: 30 }];
  const squad = createSquad(grid, { guards });
  run(squad, 201, {}, { dt: 1 });
  const blocks = Object.keys(stateOf(squad).factions[0].knowledge.rounds.seen).length;
  expect(blocks).toBeGreaterThanOrEqual(1024);
  expect(blocks).toBeLessThan(1100);
  expect(saveSquad(squad).length).toBeLessThan(70_000);
});
