import * as earshot from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf } from "../support/maps.js";

const { action, addAgents, createWorld, defineKind, guardKind, needsParts, saveWorld, selector, stepWorld } =
  earshot;

const start = () => createWorld(gridOf(["......#"]), { kinds: { guard: guardKind({ torch: 3 }) } });
const GOOD = [{ position: centre(0, 0) }, { id: "ada", position: centre(2, 0) }];

test.each([
  [{ position: centre(6, 0) }, /agents\[2\]\.position/],
  [{ id: "ada", position: centre(4, 0) }, /"ada"/],
  [{ position: centre(4, 0), data: () => 1 }, /agents\[2\]\.data/],
  [null, /agents\[2\]/],
])("addAgents adds none if the third is %j", (bad, message) => {
  const [world, untouched] = [start(), start()];
  expect(() => addAgents(world, [...GOOD, bad])).toThrow(message);
  expect([world.agents, world.grid.torches.size]).toEqual([[], 0]);
  expect(saveWorld(world)).toBe(saveWorld(untouched));
  for (const each of [world, untouched]) {
    addAgents(each, GOOD);
    stepWorld(each, 0.1);
  }
  expect(world.agents.map(({ id }) => id)).toEqual(["guard-1", "ada"]);
  expect(saveWorld(world)).toBe(saveWorld(untouched));
});

const PARTS = ["body", "sight", "hearing", "belief", "fear", "ladder"];

test.each([
  ["patrol", ["body"], earshot.patrol()],
  ["takePosition", ["body"], earshot.takePosition(earshot.coverQuery())],
  ["freeze", ["fear"], earshot.freeze()],
  ["flee", ["body", "sight"], earshot.flee()],
  ["chase", ["body", "belief"], earshot.chase()],
  ["search", ["body", "belief"], earshot.search()],
  ["investigate", ["body", "belief"], earshot.investigate()],
  ["fetchHelp", ["body", "belief"], earshot.fetchHelp()],
  ["shoot", ["sight", "belief"], earshot.shoot()],
  ["charge", ["body", "sight", "belief"], earshot.charge()],
])("%s is refused in a kind that lacks one of %j", (name, needed, branch) => {
  const define = (parts) => defineKind({ name: "dog", parts, tree: selector(branch) });
  expect(define(needed).name).toBe("dog");
  for (const part of needed)
    expect(() => define(PARTS.filter((other) => other !== part))).toThrow(
      `The branch "${String(name)}" needs "${part}", which kind "dog" lacks.`,
    );
});

test("a tree and parts that are given as settings count, and a game's own branch can have needs", () => {
  const listen = needsParts(
    "listen",
    ["hearing", "fear"],
    action("listen", () => "running"),
  );
  const tree = (usual) => selector(listen, usual);
  expect(() => earshot.cameraKind({ tree })).toThrow('"listen" needs "hearing" and "fear"');
  expect(earshot.cameraKind({ tree, parts: ["hearing", "fear"] }).name).toBe("camera");
  expect(() => needsParts("listen", ["ears"], listen)).toThrow(/Each part/);
});
