import { expect, test } from "vitest";
import { cameraOf, frameRound } from "../../games/kit/free-camera.js";

const SCREEN = { width: 400, height: 200, density: 1 };
const MAP = { left: 0, top: 0, right: 100, bottom: 60 };

test.for([
  ["in the open is centred", { x: 50, y: 30 }, MAP, 0, { left: 30, top: 20 }],
  ["in a corner shows no void", { x: 99, y: 59 }, MAP, 0, { right: 100, bottom: 60 }],
  ["at the left edge is clear of a panel", { x: 1, y: 1 }, MAP, 80, { left: -8, top: 0 }],
  [
    "on a small map has the map centred",
    { x: 1, y: 1 },
    { ...MAP, right: 20, bottom: 10 },
    0,
    { left: -10, top: -5 },
  ],
])("a place %s", ([, focus, bounds, inset, wanted]) => {
  expect(cameraOf(frameRound(focus, 10, SCREEN, bounds, inset), SCREEN)).toMatchObject(wanted);
});
