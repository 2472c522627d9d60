import { actAs, callFollower, createRandom, restoreWorld, saveWorld, setDoor, stepWorld } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createLeader, GAITS, stepLeader } from "../../bench/follower/leader.ts";
import { house } from "../../games/hunt/levels/house.ts";
import { cellsOf, centre, gridOf } from "../support/maps.js";
import { createScene, DT, step, wait, walk } from "./scene.js";

// The follower is on the west side. The vent is not for it, so it never senses the east side.
const ROWS = [
  "....#.....##......",
  "....+.....##..#...",
  "....#..#..##..+...",
  "##/##..#..##..#...",
  "..........##......",
];
const VENT = { links: [{ id: "vent", from: centre(9, 0), to: centre(12, 0), playerOnly: true }] };
const EAST = cellsOf(ROWS, ".").filter(({ x }) => x > 12);
const secrets = fc.record({
  places: fc.array(fc.constantFrom(...EAST), { minLength: 4, maxLength: 4 }),
  guard: fc.constantFrom(...EAST),
  isOpen: fc.boolean(),
});

/** All that it does and has in mind after the leader has gone, while unsensed things go on in the east. */
function lifeWith({ places, guard, isOpen }, cheat = () => {}) {
  const scene = createScene(gridOf(ROWS, VENT), centre(6, 4), centre(3, 4), {
    guards: [{ position: guard }],
  });
  walk(scene, [centre(9, 4), centre(9, 0)]);
  setDoor(scene.world.grid, "door1", { open: isOpen });
  for (const position of places) {
    scene.leader.position = position;
    cheat(scene);
    step(scene, [{ position, range: 2, source: "p1" }]);
    wait(scene, 2);
  }
  const memory = actAs(scene.world, "ada", ({ agent }) => agent.memory);
  return JSON.stringify([scene.frames.map(({ position, state }) => [position, state]), scene.events, memory]);
}

const isHonest = (cheat) =>
  fc.property(secrets, secrets, (a, b) => lifeWith(a, cheat) === lifeWith(b, cheat));

test("what it does not sense of its leader, its enemies and the doors changes nothing", () => {
  expect(fc.check(isHonest(), { numRuns: 12 }).counterexample).toBeNull();
});

test("one that is told where the leader is fails that test", () => {
  const cheat = ({ world, leader }) => callFollower(world, "ada", leader.position);
  expect(fc.check(isHonest(cheat), { numRuns: 12, endOnFailure: true }).failed).toBe(true);
});

test("neither saving and restoring nor tracing changes a run among guards", () => {
  const play = (isMeddled) => {
    const { grid } = house();
    const leader = createLeader(grid, centre(9, 8), createRandom(4));
    const guards = [
      { position: centre(20, 8), route: [centre(20, 8), centre(30, 15), centre(10, 3)] },
      { position: centre(20, 19), route: [centre(20, 19), centre(8, 18)] },
    ];
    const scene = createScene(grid, leader.route.position, centre(7, 8), { guards });
    let { world } = scene;
    const states = new Set();
    for (let tick = 0; tick < 1200; tick++) {
      if (isMeddled && tick % 37 === 0) {
        world = restoreWorld(grid, saveWorld(world), { kinds: scene.kinds });
        expect(world.restarted).toEqual([]);
        world.onTrace = () => {};
      }
      const noises = stepLeader(
        grid,
        leader,
        GAITS.run,
        world.agents.map(({ position }) => position),
        DT,
      );
      for (const { type, door } of stepWorld(world, DT, {
        targets: [{ id: "p1", position: leader.route.position }],
        noises,
      }))
        if (type === "open-door") setDoor(grid, door, { open: true });
      states.add(world.agents[0].state);
    }
    expect([...states]).toEqual(expect.arrayContaining(["follow", "search", "cover"]));
    return saveWorld(world);
  };
  expect(play(true)).toBe(play(false));
});
