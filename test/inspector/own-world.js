// A user's own world of four kinds, one of them made with defineKind, with the inspector over it.
import {
  action,
  bystanderKind,
  cameraKind,
  createGrid,
  createWorld,
  defineKind,
  guardKind,
  inState,
  restoreWorld,
  saveWorld,
  setHabits,
  stepWorld,
  suspendAgent,
  tuningOf,
  walkTo,
} from "earshot";
import { mountInspector } from "earshot/inspector";

const dog = defineKind({
  name: "dog",
  parts: ["body", "hearing"],
  options: { barkRange: { default: 9, min: 0, max: 50, unit: "cells", about: "How far its bark carries." } },
  tree: inState(
    "fetch",
    action("run to the ball", (context) => walkTo(context, { x: 27.5, y: 13.5 })),
  ),
});
const kinds = { guard: guardKind(), camera: cameraKind(), cook: bystanderKind(), dog };
const grid = createGrid({ width: 30, height: 16, blocked: (x, y) => x === 14 && y > 3 });
let world = createWorld(grid, {
  kinds,
  agents: Object.keys(kinds).map((kind, i) => ({ kind, position: { x: 4.5, y: 2.5 + 3 * i }, facing: 0 })),
});

const inspector = mountInspector({
  over: document.querySelector("canvas"),
  npcs: () => world,
  toScreen: ({ x, y }) => ({ x: x * 24, y: y * 24 }),
  save: () => saveWorld(world),
  restore: (text) => (world = restoreWorld(grid, text, { kinds })),
  tuning: () => tuningOf(world),
});
window.game = {
  inspector,
  world: () => world,
  setHabits: (habits) => setHabits(world, habits),
  suspend: (id) => suspendAgent(world, id),
};
requestAnimationFrame(function frame() {
  stepWorld(world, inspector.pace(0.1), { targets: [{ id: "thief", position: { x: 8.5, y: 6.5 } }] });
  requestAnimationFrame(frame);
});
