import {
  action,
  createGrid,
  createWorld,
  defineKind,
  guardKind,
  hideIn,
  restoreWorld,
  saveWorld,
  stepWorld,
  walkTo,
} from "earshot";
import { expect, test } from "vitest";

const LOCKER = { x: 10.5, y: 1.5 };
const level = () =>
  createGrid({
    width: 21,
    height: 3,
    blocked: (x, y) => y !== 1,
    hidingPlaces: [{ id: "locker", position: LOCKER }],
  });
const mouse = defineKind({
  name: "mouse",
  parts: ["body"],
  tree: action("hide or run", (context) => {
    const { data } = context.agent;
    data.status = data.goal ? walkTo(context, data.goal) : hideIn(context, "locker");
    return "running";
  }),
});
const kinds = { mouse, guard: guardKind() };
const factions = { guard: { hunts: ["mouse"] }, mouse: {} };
const mouseAt = (x) => ({ kind: "mouse", position: { x, y: 1.5 }, data: {} });
const run = (world, seconds, input) =>
  Array.from({ length: seconds * 10 }, () => stepWorld(world, 0.1, input)).flat();
const typesOf = (events) => events.map(({ type }) => type);

test("a guard walks past an agent that hid unseen, in a corridor one cell wide", () => {
  const route = [1.5, 19.5].map((x) => ({ x, y: 1.5 }));
  const guard = { kind: "guard", position: route[0], route, sightRange: 4 };
  const world = createWorld(level(), { kinds, factions, agents: [mouseAt(12.5), guard] });
  const events = run(world, 11);
  expect(typesOf(events)).toEqual(["hid"]);
  expect([world.agents[0].hidingPlace, world.agents[1].position.x > 14]).toEqual(["locker", true]);
});

test("a guard who watches an agent get in still knows where it is", () => {
  const guard = { kind: "guard", position: { x: 5.5, y: 1.5 }, facing: 0, speed: 0 };
  const world = createWorld(level(), { kinds, factions, agents: [{ ...mouseAt(8.5), speed: 0.5 }, guard] });
  while (!world.agents[0].hidingPlace) stepWorld(world, 1 / 30);
  stepWorld(world, 1 / 30);
  expect(world.agents[1].sees).toEqual(["mouse-1"]);
});

test("a place holds one, whether an agent or a target", () => {
  const world = createWorld(level(), { kinds, factions, agents: [mouseAt(9.5), mouseAt(14.5)] });
  run(world, 3);
  expect(world.agents.map(({ data }) => data.status)).toEqual(["success", "failure"]);

  const taken = createWorld(level(), { kinds, factions, agents: [mouseAt(14.5)] });
  run(taken, 3, { targets: [{ id: "player", position: LOCKER, hidingPlace: "locker" }] });
  expect([taken.agents[0].data.status, taken.agents[0].hidingPlace]).toEqual(["failure", null]);
});

test("it comes out to walk, and does the same after a save", () => {
  const world = createWorld(level(), { kinds, factions, agents: [mouseAt(9.5), mouseAt(14.5)] });
  run(world, 3);
  const restored = restoreWorld(level(), saveWorld(world), { kinds });
  for (const each of [world, restored]) {
    each.agents[0].data.goal = { x: 2.5, y: 1.5 };
    expect(typesOf(run(each, 4))).toEqual(["came-out", "hid"]);
  }
  expect(saveWorld(restored)).toBe(saveWorld(world));
});
