import {
  beliefOver,
  canSee,
  cellAt,
  centreOf,
  chooseGaze,
  chooseViewpoint,
  createEye,
  createOccupancyModel,
  observeEmpty,
  resolveOptions,
  SIGHT_OPTIONS,
  viewOf,
} from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";

const sight = resolveOptions(SIGHT_OPTIONS, { sightRange: 5 });

function setUp(rows, weights) {
  const grid = gridOf(rows);
  const model = createOccupancyModel(grid);
  const map = beliefOver(
    model,
    weights.map(([place]) => cellAt(grid, place)),
    weights.map(([, weight]) => weight),
  );
  const viewFrom = (cell) => viewOf(createEye(grid, centreOf(grid, cell), null, sight));
  const choose = (position, more) =>
    chooseViewpoint(model, map, {
      position,
      speed: 3,
      range: 5,
      walker: {},
      viewFrom,
      openSeconds: 1,
      ...more,
    });
  return { grid, model, map, viewFrom, choose };
}

const HALL = openRows(61, 3);
const [WEST, MIDDLE, EAST] = [centre(5, 1), centre(30, 1), centre(55, 1)];

test("a near place beats a slightly likelier far one, but not a much likelier one", () => {
  expect(
    setUp(HALL, [
      [WEST, 4],
      [centre(45, 1), 3],
    ]).choose(MIDDLE).position.x,
  ).toBeGreaterThan(30);
  expect(
    setUp(HALL, [
      [WEST, 4],
      [centre(45, 1), 1],
    ]).choose(MIDDLE).position.x,
  ).toBeLessThan(30);
});

test("a searcher keeps to its choice, and leaves a team-mate's to the team-mate", () => {
  const { choose } = setUp(HALL, [
    [WEST, 1],
    [EAST, 1],
  ]);
  const west = choose(centre(28, 1));
  expect(west.position.x).toBeLessThan(30);
  expect(choose(centre(32, 1)).position.x).toBeGreaterThan(30);
  expect(choose(centre(32, 1), { current: west }).position).toEqual(west.position);
  expect(choose(centre(20, 1), { claimed: [west] }).position.x).toBeGreaterThan(30);
});

test("a nook that no lattice point sees into is still visited", () => {
  const nook = centre(2, 2);
  const { grid, choose } = setUp(["....", "..#.", "##..", "####"], [[nook, 1]]);
  expect(canSee(grid, choose(centre(0, 0)).position, nook)).toBe(true);
});

test("belief beyond the first horizon is found, and belief that cannot be seen gives no viewpoint", () => {
  expect(setUp(openRows(120, 1), [[centre(110, 0), 1]]).choose(centre(0, 0)).position.x).toBeGreaterThan(100);
  expect(setUp(["...#..."], [[centre(5, 0), 1]]).choose(centre(0, 0))).toBeNull();
});

// A yard that is walled off at x = 60, but for one low wall that can be seen over.
const YARD = openRows(60, 21).map((row, y) => `${row}${y === 10 ? "~" : "#"}....`);
const IN_YARD = centre(62, 10);

test.for([
  { when: "all the belief is there", more: [] },
  { when: "a little belief is within reach", more: [[centre(50, 1), 0.001]] },
  { when: "it weighs only part of the ground", more: [], maxCells: 400 },
])("a searcher looks into a place that it cannot enter, when $when", ({ more, maxCells }) => {
  const { grid, viewFrom, choose } = setUp(YARD, [[IN_YARD, 1], ...more]);
  const { position } = choose(centre(50, 4), { maxCells });
  expect([...viewFrom(cellAt(grid, position)).cells]).toContain(cellAt(grid, IN_YARD));
});

test("a searcher looks at what can be seen of such a place, although its likeliest cell is hidden", () => {
  const { grid, viewFrom, choose } = setUp(YARD, [
    [IN_YARD, 1],
    [centre(61, 0), 2],
  ]);
  const { position } = choose(centre(57, 4), { maxCells: 100 });
  expect([...viewFrom(cellAt(grid, position)).cells]).toContain(cellAt(grid, IN_YARD));
});

test("the head turns to the heavier side", () => {
  const { grid, model, map, viewFrom } = setUp(openRows(9, 9), [
    [centre(4, 1), 3],
    [centre(7, 4), 1],
  ]);
  const gaze = chooseGaze(model, map, centre(4, 4), 0, Math.PI / 2, viewFrom(cellAt(grid, centre(4, 4))));
  expect(gaze).toEqual({ direction: expect.closeTo(-Math.PI / 2), gain: expect.closeTo(0.75) });
});

test("one searcher's choice leaves the gains as they were for the next, and a changed belief changes them", () => {
  const [west, east, middle] = [centre(1, 1), centre(28, 1), centre(13, 1)];
  const { model, map, viewFrom, grid, choose } = setUp(openRows(30, 3), [
    [west, 1],
    [east, 1],
  ]);
  const first = choose(middle);
  expect(first.position.x).toBeLessThan(middle.x);
  expect(choose(middle, { claimed: [first], maxCells: 45 }).position.x).toBeGreaterThan(middle.x);
  expect(choose(middle)).toEqual(first);
  observeEmpty(model, map, [{ view: viewFrom(cellAt(grid, west)), thoroughness: 1 }]);
  expect(choose(middle).position.x).toBeGreaterThan(middle.x);
});
