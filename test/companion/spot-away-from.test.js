import { canWalkStraight, createGrid, distance, spotAwayFrom } from "earshot";
import { expect, test } from "vitest";

const position = { x: 5.5, y: 5.5 };
const wolf = { position: { x: 3.5, y: 5.5 } };
const mindWith = (blocked) => ({ grid: createGrid({ width: 12, height: 12, blocked }), position });

test("in the open, it runs straight away", () => {
  expect(
    spotAwayFrom(
      mindWith(() => false),
      wolf,
    ),
  ).toEqual({ x: 9, y: 5.5 });
});

test("it swerves past a rock, and still gains ground", () => {
  const mind = mindWith((x, y) => x === 7 && y === 5);
  const spot = spotAwayFrom(mind, wolf);
  expect(canWalkStraight(mind.grid, position, spot)).toBe(true);
  expect(distance(spot, wolf.position)).toBeGreaterThan(distance(position, wolf.position));
});

test("there is no spot in a dead end, or with nothing to run from", () => {
  expect(
    spotAwayFrom(
      mindWith((x) => x === 6),
      wolf,
    ),
  ).toBeNull();
  expect(
    spotAwayFrom(
      mindWith(() => false),
      undefined,
    ),
  ).toBeNull();
});
