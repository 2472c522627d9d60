import { bearing, distance, outlineCone } from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";

const position = centre(2, 10);
const viewer = { position, facing: 0, options: { sightRange: 8, sightAngle: 1 } };

test("in the open, a cone is a fan from the viewer, as wide and as long as its sight", () => {
  const [apex, ...rim] = outlineCone(gridOf(openRows(21, 21)), viewer);
  expect(apex).toEqual(position);
  for (const corner of rim) expect(distance(position, corner)).toBeCloseTo(8);
  expect(bearing(position, rim[0])).toBeCloseTo(-0.5);
  expect(bearing(position, rim.at(-1))).toBeCloseTo(0.5);
});

test("a wall cuts it short", () => {
  const [, ...rim] = outlineCone(gridOf(Array(21).fill("......#.....")), viewer);
  expect(new Set(rim.map(({ x }) => x.toFixed(3)))).toEqual(new Set(["6.000"]));
});
