import {
  addAgent,
  callFollower,
  createWorld,
  distance,
  followerKind,
  forgetTarget,
  guardKind,
  orderFollower,
  patrol,
  setDoor,
  stepWorld,
} from "earshot";
import { expect, test } from "vitest";
import { playEpisode } from "../../bench/follower/episode.ts";
import { GAITS } from "../../bench/follower/leader.ts";
import { manor } from "../../games/hunt/levels/manor.ts";
import { townhouse } from "../support/buildings.js";
import { centre, gridOf, openRows } from "../support/maps.js";
import { createScene, gapOf, least, most, step, typesOf, wait, walk } from "./scene.js";

const TWO_ROOMS = [
  "..........#..........",
  "..........#..........",
  "..........+..........",
  "..........#..........",
  "..........#..........",
  "..........#..........",
  "..........#..........",
  "..........#..........",
];
const WALLED = TWO_ROOMS.map((row) => row.replace("+", "#"));
const VENT = { links: [{ id: "vent", from: centre(9, 2), to: centre(18, 6), length: 4, needs: "vents" }] };

test.each([
  ["the manor", () => manor().grid, centre(3, 2)],
  ["a 3D house", () => townhouse().grid, { x: 12, y: 5, z: 0 }],
])("it keeps up with a silent runner in %s, through doors that are shut behind them", (_, gridFor, start) => {
  const outcome = playEpisode({
    grid: gridFor(),
    start,
    gait: { ...GAITS.run, heard: 0 },
    seed: 1,
    seconds: 60,
  });
  expect(outcome.near).toBeGreaterThan(0.88);
  expect(outcome.longestApart).toBeLessThan(6);
});

test("it matches a walker's pace, without stopping and starting", () => {
  const scene = createScene(gridOf(openRows(40, 9)), centre(4, 4), centre(1, 4));
  const steady = walk(scene, [centre(38, 4)], 2).slice(90);
  expect([least(steady, "speed"), most(steady, "speed")]).toEqual([
    expect.closeTo(2, 0),
    expect.closeTo(2, 0),
  ]);
  expect(least(steady, "gap")).toBeGreaterThan(2);
  expect(most(steady, "gap")).toBeLessThan(3);
});

test("it stands still while the leader shuffles", () => {
  const scene = createScene(gridOf(openRows(20, 9)), centre(5, 4), centre(2, 4));
  walk(scene, [centre(10, 4)]);
  wait(scene, 3);
  const shuffle = [
    { x: 11, y: 4.9 },
    { x: 10.1, y: 4.4 },
    { x: 10.7, y: 4 },
  ];
  expect(most(walk(scene, [...shuffle, ...shuffle, ...shuffle], 2), "speed")).toBe(0);
});

test("it backs out of a corridor for a leader who comes back through it, and is never touched", () => {
  const rows = [
    "......#########",
    "......#########",
    "...............",
    "......#########",
    "......#########",
  ];
  const scene = createScene(gridOf(rows), centre(5, 2), centre(2, 2));
  walk(scene, [centre(14, 2)]);
  wait(scene, 2);
  expect(scene.ada.position.x).toBeGreaterThan(10);
  const back = walk(scene, [centre(0, 2)]);
  expect(back.map(({ state }) => state)).toContain("give-way");
  expect(least(back, "gap")).toBeGreaterThan(0.7);
});

test("it does not rest in a doorway", () => {
  const scene = createScene(
    gridOf(TWO_ROOMS.map((row) => row.replace("+", "/"))),
    centre(6, 2),
    centre(3, 2),
  );
  walk(scene, [{ x: 13, y: 2.5 }]);
  wait(scene, 4);
  expect(distance(scene.ada.position, centre(10, 2))).toBeGreaterThan(1.2);
  expect(most(wait(scene, 5), "speed")).toBe(0);
});

test("it opens the door at which the leader vanished, and says why", () => {
  const scene = createScene(gridOf(TWO_ROOMS), centre(6, 2), centre(3, 2));
  const said = [];
  scene.world.onTrace = ({ says }) => said.push(says);
  walk(scene, [centre(9, 2)]);
  scene.leader.position = centre(11, 7);
  wait(scene, 4);
  expect(typesOf(scene)).toEqual(["open-door"]);
  expect(gapOf(scene)).toBeLessThan(4);
  expect(said.join("\n")).toMatch(/lost sight of them at a door/);
});

function throughVent(rows, settings) {
  const scene = createScene(gridOf(rows, VENT), centre(6, 2), centre(3, 2), settings);
  walk(scene, [centre(9, 2)]);
  scene.leader.position = centre(20, 7);
  wait(scene, 20);
  return scene;
}

test("it takes a vent with the player's passes, and goes round without them", () => {
  expect(typesOf(throughVent(TWO_ROOMS))).toEqual(["took-link"]);
  for (const settings of [{ spec: { passes: [] } }, { player: { profile: { passes: [] } } }]) {
    const scene = throughVent(TWO_ROOMS, settings);
    expect(typesOf(scene)).toEqual(["open-door"]);
    expect(gapOf(scene)).toBeLessThan(4);
  }
});

test("with no way to the leader it calls out, and it finds them when they come back", () => {
  const scene = throughVent(WALLED, { spec: { passes: [] } });
  expect(typesOf(scene)).toContain("lost-leader");
  scene.leader.position = centre(9, 2);
  wait(scene, 4);
  expect(typesOf(scene).at(-1)).toBe("found-leader");
  expect(gapOf(scene)).toBeLessThan(4);
});

test("it says so when it sees a leader whom it cannot reach", () => {
  const scene = createScene(gridOf(WALLED.map((row) => row.replace("#", "~"))), centre(16, 2), centre(3, 2));
  wait(scene, 4);
  expect(scene.ada.position.x).toBeGreaterThan(9);
  expect([scene.ada.state, ...typesOf(scene)]).toEqual(["lost", "cannot-follow"]);
});

test.each([centre(3, 12), centre(51, 2), centre(22, 17), centre(31, 13)])(
  "it searches the manor until it finds a leader who was spirited to %o",
  (place) => {
    const scene = createScene(manor().grid, centre(9, 8), centre(7, 8));
    wait(scene, 1);
    scene.leader.position = place;
    for (let i = 0; i < 150 && (i === 0 || scene.ada.state !== "idle"); i++) wait(scene, 1);
    expect(gapOf(scene)).toBeLessThan(4.1);
  },
);

test("of two doors, it takes the one behind which it hears the leader's steps", () => {
  const rows = ["....#.....#....", "....+.....+....", "....#.....#...."];
  for (const [x, door] of [
    [1, "door0"],
    [13, "door1"],
  ]) {
    const scene = createScene(gridOf(rows), centre(7, 0), centre(7, 2));
    wait(scene, 1);
    scene.leader.position = centre(x, 1);
    orderFollower(scene.world, "ada", "wait");
    wait(scene, 1);
    step(scene, [{ position: centre(x, 1), range: 11, source: "p1" }]);
    orderFollower(scene.world, "ada", "follow");
    wait(scene, 3);
    expect(scene.events.map((event) => event.door)).toEqual([door]);
  }
});

test("it waits when it is told to, and comes when it is called", () => {
  const scene = createScene(gridOf(TWO_ROOMS), centre(6, 2), centre(3, 4));
  wait(scene, 1);
  orderFollower(scene.world, "ada", "wait");
  setDoor(scene.world.grid, "door0", { open: true });
  expect(most([...walk(scene, [centre(12, 2), centre(12, 7)]), ...wait(scene, 3)], "speed")).toBe(0);
  expect(scene.ada).toMatchObject({ state: "wait", order: "wait" });
  callFollower(scene.world, "ada", scene.leader.position);
  wait(scene, 4);
  expect(gapOf(scene)).toBeLessThan(4);
});

test("it follows another agent, of any faction", () => {
  const world = createWorld(gridOf(openRows(30, 5)), {
    kinds: { follower: followerKind(), guard: guardKind({ tree: patrol() }) },
  });
  const bob = addAgent(world, {
    id: "bob",
    kind: "guard",
    position: centre(4, 2),
    route: [centre(4, 2), centre(28, 2)],
  });
  const ada = addAgent(world, { kind: "follower", faction: "guard", position: centre(1, 2), leader: "bob" });
  for (let i = 0; i < 12; i++) stepWorld(world, 1);
  expect(bob.position.x).toBeGreaterThan(15);
  expect(distance(ada.position, bob.position)).toBeCloseTo(2.5, 0);
});

test("it takes up the first player that it sees, and another once that one is forgotten", () => {
  const scene = createScene(gridOf(WALLED), centre(16, 2), centre(3, 2));
  expect(most(wait(scene, 1), "speed")).toBe(0);
  expect(scene.ada).toMatchObject({ faction: "player", leader: null, state: "idle" });
  scene.leader.position = centre(6, 2);
  wait(scene, 1);
  scene.leader.id = "p2";
  wait(scene, 1);
  expect(scene.ada.leader).toBe("p1");
  forgetTarget(scene.world, "p1");
  wait(scene, 1);
  expect(scene.ada.leader).toBe("p2");
});

test("bad input is refused by name", () => {
  const { world } = createScene(gridOf(WALLED), centre(6, 2), centre(3, 2), {
    guards: [{ id: "bob", position: centre(15, 2) }],
  });
  const add = (spec) => () => addAgent(world, { kind: "follower", position: centre(1, 1), ...spec });
  expect(add({ leader: 3 })).toThrow(/leader/);
  expect(add({ id: "me", leader: "me" })).toThrow(/its own id/);
  expect(() => followerKind({ followDistance: 0 })).toThrow(/followDistance/);
  expect(() => orderFollower(world, "ada", "sit")).toThrow(/order/);
  expect(() => orderFollower(world, "bob", "wait")).toThrow(/no follower/);
  expect(() => callFollower(world, "ada", { x: -4, y: 1 })).toThrow(/position/);
});

test("three followers keep up through a door, and then all come to rest", () => {
  const scene = createScene(
    gridOf(TWO_ROOMS.map((row) => row.replace("+", "/"))),
    centre(6, 2),
    centre(3, 2),
  );
  for (const y of [1, 3]) addAgent(scene.world, { kind: "follower", position: centre(3, y) });
  walk(scene, [centre(13, 2), centre(14, 4)]);
  wait(scene, 8);
  const places = () => scene.world.agents.map(({ position }) => ({ ...position }));
  const rested = places();
  wait(scene, 5);
  expect(places()).toEqual(rested);
  for (const place of rested) expect(distance(place, scene.leader.position)).toBeLessThan(4.1);
});
