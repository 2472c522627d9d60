import {
  alterDoors,
  applyLocks,
  createLevelDirector,
  createWorld,
  findPath,
  guardKind,
  noteDoorUsed,
  noteItemMoved,
  noteItemPlaced,
  notePlayerAt,
  notePlayerPasses,
  pointBetween,
  restoreLevelDirector,
  restoreWorld,
  saveDirector,
  saveWorld,
  setCell,
  setDoor,
  stepWorld,
  createDirector,
  createGrid,
} from "earshot";
import { expect, test } from "vitest";
import { townhouse } from "../support/buildings.js";
import { centre, gridOf } from "../support/maps.js";

// Zones a, b and c are above d, e and f. The doors are a-b 0, b-c 1, a-d 2, b-e 3, d-e 4 and e-f 5.
const ROWS = [
  "###################",
  "#.....#.....#.....#",
  "#.....+.....+.....#",
  "#.....#.....#.....#",
  "###+#####/#########",
  "#.....#.....#.....#",
  "#.....+.....+.....#",
  "#.....#.....#.....#",
  "###################",
];
const middleOf = (zone) => centre(3 + 6 * ("abcdef".indexOf(zone) % 3), zone < "d" ? 2 : 6);
const ZONES = "abcdef".split("").map((id) => {
  const { x, y } = middleOf(id);
  return { id, bounds: { x: x - 2.5, y: y - 1.5, width: 5, height: 3 } };
});
const start = middleOf("a");
const itemsIn = (zones) => zones.split("").map((id) => ({ id, position: middleOf(id) }));
const lockedIn = ({ doors }) => doors.filter(({ locked }) => locked).map(({ id }) => id);

function setUp(spec = {}, fittings = {}, trace) {
  const grid = gridOf(ROWS, { zones: ZONES, ...fittings });
  const director = createLevelDirector(grid, { seed: 1, start, ...spec }, trace);
  applyLocks(director);
  return { grid, director };
}

const STAGED = { items: itemsIn("bdf"), stages: [3, 4] };

test("zones open in stages, nearest first, and items are weighed by the cube of the walk", () => {
  const notes = [];
  const { grid, director } = setUp(STAGED, {}, (note) => notes.push(note));
  expect(director.unlocked.toSorted()).toEqual("abd".split(""));
  expect(lockedIn(grid)).toEqual(["door1", "door3", "door4"]);
  const weighed = notes
    .filter(({ stage }) => stage === "weighed")
    .map(({ label, values }) => [label, values.weight]);
  // A closed door costs one cell.
  expect(weighed).toEqual([
    ["b", expect.closeTo(7 ** 3)],
    ["d", expect.closeTo(5 ** 3)],
  ]);
  expect(notes.flatMap(({ values }) => values.room ?? [])).toEqual(director.unlocked);
  noteItemPlaced(director);
  expect(director.unlocked).toHaveLength(4);
  noteItemPlaced(director);
  applyLocks(director);
  expect([director.unlocked.length, lockedIn(grid), director.wanted]).toEqual([6, [], "f"]);
});

test("the zones open as far as a wanted item that is moved, or a player who gets in", () => {
  const moved = setUp(STAGED).director;
  noteItemMoved(moved, moved.wanted, middleOf("f"));
  expect(moved.unlocked).toContain("f");

  const { grid, director } = setUp(STAGED);
  notePlayerAt(director, middleOf("f"));
  applyLocks(director);
  expect(director.unlocked.toSorted()).toEqual("abdef".split(""));
  expect(findPath(grid, middleOf("f"), start, { opensDoors: true }).status).toBe("found");
});

test("a link counts only while the player has its pass", () => {
  const links = [{ id: "vent", from: centre(1, 1), to: middleOf("c"), needs: "vents" }];
  const spec = { items: itemsIn("a"), stages: [1] };
  expect(setUp(spec, { links }).director.unlocked).toEqual(["a", "c"]);
  const { director } = setUp({ ...spec, passes: [] }, { links });
  expect(director.unlocked).toEqual(["a"]);
  notePlayerPasses(director, ["vents"]);
  expect(director.unlocked).toEqual(["a", "c"]);
});

test("the most used door that has a bypass is locked, and the next alteration opens it in exchange", () => {
  const { director } = setUp();
  for (const door of ["door1", "door1", "door0"]) noteDoorUsed(director, door);
  expect(alterDoors(director)).toEqual([{ kind: "locked", door: "door0", opened: null }]);
  noteDoorUsed(director, "door4");
  const labels = [];
  expect(alterDoors(director, ({ label }) => labels.push(label))).toEqual([
    { kind: "locked", door: "door4", opened: "door0" },
  ]);
  expect(labels).toEqual(["door1", "door4", "locked door4", "opened door0"]);
});

test("a spare door begins locked, and is opened in exchange", () => {
  const { grid, director } = setUp({ spareDoors: ["door4"] });
  expect(lockedIn(grid)).toEqual(["door4"]);
  noteDoorUsed(director, "door0");
  alterDoors(director);
  applyLocks(director);
  expect(lockedIn(grid)).toEqual(["door0"]);
});

test.each([
  ["is fixed", { fixedDoors: ["door0"] }],
  ["has a listed place in it", { places: [centre(6, 2)] }],
  ["has an item in it", { items: [{ id: "cup", position: centre(6, 2) }], stages: [] }],
])("a door that %s is passed over", (_, spec) => {
  const { director } = setUp(spec);
  noteDoorUsed(director, "door0");
  expect(alterDoors(director)).toEqual([
    expect.objectContaining({ door: expect.not.stringMatching("door0") }),
  ]);
});

test("a locked door opens again when the game walls up its bypass", () => {
  const { grid, director } = setUp({ spareDoors: ["door0"] });
  setCell(grid, centre(5, 6), { terrain: "wall" });
  applyLocks(director);
  expect(lockedIn(grid)).toEqual([]);
});

test("a door is locked at once, but is closed only when nobody is at it", () => {
  const { grid, director } = setUp();
  noteDoorUsed(director, "door3");
  alterDoors(director);
  expect(applyLocks(director, [{ position: centre(9, 4) }])).toEqual([]);
  expect(grid.doors[3]).toMatchObject({ open: true, locked: true });
  notePlayerAt(director, { x: 9.5, y: 5.2 });
  expect(applyLocks(director)).toEqual([]);
  notePlayerAt(director, middleOf("e"));
  expect(applyLocks(director, [{ position: start }])).toEqual(["door3"]);
  expect(grid.doors[3].open).toBe(false);
});

test.each([0.3, 0.9])(
  "a guard of radius %s with the key walks through a locked door, which closes after it",
  (radius) => {
    const grid = createGrid({
      width: 21,
      height: 8,
      blocked: (x) => x === 10,
      doors: [{ id: "gate", cells: [centre(10, 3), centre(10, 4)] }],
    });
    const [west, east] = [centre(3, 3), centre(17, 3)];
    const director = createLevelDirector(grid, {
      seed: 1,
      start: west,
      stages: [1],
      items: [{ id: "cup", position: west }],
    });
    applyLocks(director);
    const world = createWorld(grid, {
      kinds: { guard: guardKind({ radius }) },
      agents: [{ position: west, route: [east, west], keys: director.keys }],
    });
    const story = [];
    for (let frame = 0; frame < 600 && story.length < 4; frame++) {
      for (const { type, door } of stepWorld(world, 1 / 30)) {
        if (type !== "open-door") continue;
        setDoor(grid, door, { open: true });
        story.push("opened");
      }
      if (applyLocks(director, world.agents).length > 0)
        story.push(world.agents[0].position.x > 10 ? "east" : "west");
    }
    expect(story).toEqual(["opened", "east", "opened", "west"]);
    expect(grid.doors[0]).toMatchObject({ open: false, locked: true });
  },
);

test("after a world is restored, the director takes back its old locks and leaves the game's", () => {
  const { grid, director } = setUp(STAGED);
  const kinds = { guard: guardKind() };
  const world = createWorld(grid, { kinds, agents: [{ position: start, keys: director.keys }] });
  setDoor(grid, "door5", { locked: true });
  const [early, earlyDirector] = [saveWorld(world), saveDirector(director)];
  noteItemPlaced(director);
  noteItemPlaced(director);
  applyLocks(director);
  expect(lockedIn(grid)).toEqual(["door5"]);
  restoreWorld(grid, early, { kinds });
  applyLocks(director);
  expect(lockedIn(grid)).toEqual(["door5"]);
  setDoor(grid, "door4", { locked: true });
  applyLocks(director);
  expect(lockedIn(grid)).toEqual(["door4", "door5"]);

  const fresh = gridOf(ROWS, { zones: ZONES });
  restoreWorld(fresh, early, { kinds });
  applyLocks(restoreLevelDirector(fresh, earlyDirector));
  expect(lockedIn(fresh)).toEqual(["door1", "door3", "door4", "door5"]);
  expect(findPath(fresh, start, middleOf("c"), { opensDoors: true, keys: director.keys }).status).toBe(
    "found",
  );
});

function walk(director, points, stride) {
  for (const [i, to] of points.slice(1).entries()) {
    const steps = Math.ceil(Math.hypot(to.x - points[i].x, to.y - points[i].y) / stride);
    for (let step = 0; step <= steps; step++)
      notePlayerAt(director, pointBetween(points[i], to, step / (steps || 1)));
  }
  return Object.fromEntries(Object.entries(director.doorUses).filter(([, uses]) => uses > 0));
}

test.each([0.05, 0.7, 2.5])(
  "with a stride of %s, a door counts when the player goes right through it",
  (stride) => {
    const { director } = setUp();
    const route = [start, middleOf("b"), centre(12, 2), middleOf("b"), middleOf("e"), middleOf("b")];
    expect(walk(director, route, stride)).toEqual({ door0: 1, door3: 2 });
  },
);

test.each([0, 0.5])("on a 3D level turned by %s, only the door on the player's storey counts", (turn) => {
  const { grid, at } = townhouse({ turn });
  const director = createLevelDirector(grid, { seed: 1, start: at(10, 5) });
  const route = [at(10, 5), at(3, 5), at(10, 5), at(6, 5), at(10, 5), at(6.6, 7)];
  expect(Object.entries(walk(director, route, 0.1))).toEqual([[expect.stringMatching(/kitchen/i), 2]]);
  expect(() => notePlayerAt(director, { x: 1, y: 1 })).toThrow(/has no z/);
});

test.each([
  [{ start: undefined }, /start must be a point/],
  [{ start: centre(99, 1) }, /off the 19 × 9 map/],
  [{ spareDoor: [] }, /Did you mean "spareDoors"/],
  [{ spareDoors: ["door9"] }, /Unknown door in spareDoors: "door9"/],
  [{ spareDoors: ["door0"], fixedDoors: ["door0"] }, /cannot be spare/],
  [{ stages: [7] }, /stages\[0\] must be a whole number from 1 to 6/],
  [{ items: [{ id: "cup", place: start }] }, /Unknown field of item "cup"/],
])("the options %j are refused with the cause", (spec, message) => {
  expect(() => setUp(spec)).toThrow(message);
});

test("a place that nothing leads to, and the director of a house, are refused", () => {
  const spec = { seed: 1, start: centre(0, 0), places: [centre(2, 0)] };
  expect(() => createLevelDirector(gridOf([".#."]), spec)).toThrow(/places\[0\] .* joins that to the start/);
  expect(() => applyLocks(createDirector({ seed: 1 }))).toThrow(/what createLevelDirector\(\) gives/);
});
