import { expect, test } from "vitest";
import { chanceNear } from "../../src/inspector/heat.ts";
import { drawShape } from "../../src/inspector/overlay/shapes.ts";

/** Half of the belief is in one cell, and half in the cell 4 m above it. */
const HEAT = {
  shape: "heat",
  left: 0,
  top: 0,
  width: 2,
  peak: 0.5,
  levels: Uint8Array.of(255, 255),
  centres: Float32Array.of(8.5, 6.5, 0, 8.5, 6.5, 4),
};

test("belief on another storey is not near the truth", () => {
  expect(chanceNear(HEAT, { x: 8, y: 6, z: 4 }, 3)).toBe(0.5);
});

test("heat on a 3D level is drawn round each cell, at its height", () => {
  const corners = [];
  const context = { beginPath() {}, moveTo() {}, lineTo() {}, fill() {} };
  drawShape({ context, toScreen: (point) => (corners.push(point), point) }, HEAT, "red");
  expect(corners.map(({ x, y, z }) => `${x} ${y} ${z}`).join(", ")).toBe(
    "8 6 0, 9 6 0, 9 7 0, 8 7 0, 8 6 4, 9 6 4, 9 7 4, 8 7 4",
  );
});
