import { distance, guardKind, orderFollower } from "earshot";
import { expect, test } from "vitest";
import { playEpisode } from "../../bench/follower/episode.ts";
import { GAITS } from "../../bench/follower/leader.ts";
import { house } from "../../games/hunt/levels/house.ts";
import { centre, gridOf, openRows } from "../support/maps.js";
import { createScene, gapOf, most, typesOf, wait, walk } from "./scene.js";

const lockers = (...cells) => ({
  hidingPlaces: cells.map((position, i) => ({ id: `locker${i}`, position })),
});

test("patrolling guards see it half as much as a follower who takes no care", () => {
  const seen = (isNaive) =>
    playEpisode({
      grid: house().grid,
      start: centre(2, 20),
      gait: GAITS.walk,
      seed: 1,
      seconds: 45,
      guards: 3,
      isNaive,
    }).seen;
  expect(seen(false)).toBeLessThan(seen(true) / 2);
});

test("it goes behind a sentry whom the leader walks in front of, and sneaks as it does", () => {
  const guards = [{ position: centre(15, 5), facing: Math.PI / 2 }];
  const scene = createScene(gridOf(openRows(31, 12)), centre(4, 8), centre(1, 8), { guards });
  const frames = [...walk(scene, [centre(29, 8)], 2), ...wait(scene, 8)];
  expect(frames.filter(({ isSeen }) => isSeen)).toEqual([]);
  expect(frames.some(({ isSneaking, speed }) => isSneaking && speed > 1)).toBe(true);
  expect(gapOf(scene)).toBeLessThan(4.1);
});

test("it does not join a leader who stands in an enemy's view, and does not fidget", () => {
  const guards = [{ position: centre(15, 1), facing: Math.PI / 2 }];
  const scene = createScene(gridOf(openRows(31, 12)), centre(4, 8), centre(1, 8), { guards });
  const frames = [...walk(scene, [centre(15, 8)], 2), ...wait(scene, 5)];
  expect(frames.some(({ isSeen }) => isSeen)).toBe(false);
  expect(most(wait(scene, 15), "speed")).toBe(0);
});

test("it runs from a guard who chases it, who never gets within reach", () => {
  const guards = [{ position: centre(26, 10), facing: Math.PI }];
  const scene = createScene(gridOf(openRows(40, 20)), centre(2, 2), centre(22, 10), {
    guards,
    guard: guardKind({ speed: 4 }),
  });
  const states = new Set();
  for (let i = 0; i < 60; i++) {
    for (const { state } of wait(scene, 0.1)) states.add(state);
    expect(distance(scene.ada.position, scene.world.agents[1].position)).toBeGreaterThan(1.2);
  }
  expect(states).toContain("flee");
});

test("it sneaks while the leader crouches, and no faster than sneakSpeed", () => {
  const scene = createScene(gridOf(openRows(30, 5)), centre(4, 2), centre(1, 2), {
    follower: { sneakSpeed: 1.6 },
  });
  expect(walk(scene, [centre(10, 2)], 1.5).some(({ isSneaking }) => isSneaking)).toBe(false);
  scene.leader.visibility = 0.5;
  const frames = walk(scene, [centre(16, 2)], 1.8);
  expect(frames.every(({ isSneaking }) => isSneaking)).toBe(true);
  expect(most(frames, "speed")).toBeCloseTo(1.6, 5);
});

function hideLeader(spec) {
  const scene = createScene(gridOf(openRows(14, 7), spec), centre(5, 3), centre(2, 3));
  walk(scene, [centre(9, 0)]);
  scene.leader.hidingPlace = "locker0";
  wait(scene, 6);
  return scene;
}

test("it gets into another hiding place when the leader hides, and comes out when they do", () => {
  const scene = hideLeader(lockers(centre(9, 0), centre(6, 6)));
  wait(scene, 40);
  expect(scene.ada).toMatchObject({ state: "hide", hidingPlace: "locker1" });
  scene.leader.hidingPlace = null;
  wait(scene, 0.2);
  expect(typesOf(scene)).toEqual(["hid", "came-out"]);
});

test("with no hiding place of its own, it crouches in a corner", () => {
  const scene = hideLeader(lockers(centre(9, 0)));
  expect(scene.ada).toMatchObject({ state: "hide", hidingPlace: null, isSneaking: true });
  expect([0.5, 6.5]).toContainEqual(Math.floor(scene.ada.position.y) + 0.5);
  expect(most(wait(scene, 5), "speed")).toBe(0);
});

test("told to hide, it tries the next place if the nearest is occupied", () => {
  const scene = createScene(
    gridOf(openRows(14, 7), lockers(centre(4, 0), centre(9, 0))),
    centre(4, 0),
    centre(2, 3),
  );
  scene.leader.hidingPlace = "locker0";
  orderFollower(scene.world, "ada", "hide");
  wait(scene, 6);
  expect(scene.ada.hidingPlace).toBe("locker1");
});

test("with an enemy about, it guesses that a leader who is gone round a corner has hidden there", () => {
  const rows = ["..........", "########.#", "..........", ".........."];
  const guards = [{ position: centre(0, 0), facing: Math.PI }];
  const scene = createScene(gridOf(rows, lockers(centre(9, 3), centre(5, 3))), centre(7, 0), centre(4, 0), {
    guards,
  });
  walk(scene, [centre(8, 0), centre(8, 1)]);
  wait(scene, 0.1);
  scene.leader.position = centre(9, 3);
  wait(scene, 0.1);
  scene.leader.hidingPlace = "locker0";
  const said = [];
  scene.world.onTrace = ({ says }) => said.push(says);
  wait(scene, 5);
  expect(said.join("\n")).toMatch(/guesses that p1 is in the hiding place at \(9, 3\)/);
  expect(scene.ada.hidingPlace).toBe("locker1");
});
