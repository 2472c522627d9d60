import {
  bearing,
  canSee,
  canTouch,
  cellAt,
  centreOf,
  createSquad,
  distance,
  fieldOfView,
  hearNoises,
  lightAt,
  routeSound,
  setDoor,
  setLight,
  stepSquad,
  action,
  zoneAt,
  zoneExits,
  zonesOf,
} from "earshot";
import { expect, test } from "vitest";
import { box, build, slab, TOWNHOUSE, townhouse, wallWithDoorway } from "../support/buildings.js";

const ACOUSTICS = { doorMuffle: 2, wallMuffle: 6 };
const still = action("stand", () => "running");

/** Whether a guard who stands at one place and faces another sees the target there. */
function sees({ grid }, from, position, target = {}, options = {}) {
  const squad = createSquad(grid, {
    tree: still,
    guards: [{ position: from, facing: bearing(from, position), ...options }],
  });
  stepSquad(squad, 0.1, { targets: [{ id: "player", position, ...target }] });
  return squad.guards[0].sees.length > 0;
}

test("the balcony is seen from the hall, and the hall from the balcony", () => {
  const level = townhouse({ turn: 0.5 });
  const [hall, balcony] = [level.at(12.3, 5), level.at(8.6, 5, 3)];
  expect([sees(level, hall, balcony), sees(level, balcony, hall)]).toEqual([true, true]);
  expect(sees(level, hall, level.at(6.6, 5, 3), { height: 1 })).toBe(false);
});

test("the room under the floorboards is not seen, however near or tall somebody is", () => {
  const level = townhouse();
  const [above, below] = [level.at(3, 5, 3), level.at(3.2, 5)];
  const keen = { verticalSightAngle: Math.PI, nearRange: 8, eyeHeight: 4 };
  expect(sees(level, above, below, { height: 4 }, keen)).toBe(false);
  expect(sees(level, below, above, {}, keen)).toBe(false);
  expect([
    canSee(level.grid, above, below),
    canTouch(level.grid, above, below),
    distance(above, below) > 2.9,
  ]).toEqual([false, false, true]);
});

test("low cover hides one who crouches, but not from a balcony", () => {
  const level = townhouse();
  const [guard, behind] = [level.at(18, 8), level.at(13.6, 8)];
  expect([1.8, 0.9].map((height) => sees(level, guard, behind, { height }))).toEqual([true, false]);
  expect(sees(level, level.at(11, 8), level.at(15, 8), { height: 1.8 }, { eyeHeight: 0.3 })).toBe(true);
  expect(sees(level, level.at(13.5, 8), level.at(17, 8), { height: 1.8 }, { eyeHeight: 0.3 })).toBe(false);
  expect([0, 3].map((z) => sees(level, level.at(8.5, 8, z), level.at(16, 8), { height: 0.9 }))).toEqual([
    false,
    true,
  ]);
});

test("what is nearly overhead is outside the cone", () => {
  const level = build([slab([0, 0], [8, 8]), box([4, 0, 7.9], [8, 8, 8], "Grate")]);
  const [guard, overhead] = [level.at(3.5, 4), level.at(4.5, 4, 8)];
  expect(
    [undefined, Math.PI].map((verticalSightAngle) =>
      sees(level, guard, overhead, {}, { verticalSightAngle }),
    ),
  ).toEqual([false, true]);
});

test("a closed door stops sight, even of somebody pressed against it, and is itself seen", () => {
  const level = townhouse({ turn: 0.8 });
  const { grid, at } = level;
  const [guard, pressed] = [at(9, 5), at(5.7, 5)];
  expect([sees(level, guard, pressed), canSee(grid, guard, grid.doors[0].cells[0])]).toEqual([false, true]);
  setDoor(grid, "Door_Kitchen", { open: true });
  expect(sees(level, guard, pressed)).toBe(true);
});

test("glass stops a hand and muffles a sound, but not sight", () => {
  const level = build([slab([0, 0], [8, 4]), box([4, 0, 0], [4.05, 4, 3], "Glass")]);
  const [a, b] = [level.at(3, 2), level.at(5, 2)];
  expect([sees(level, a, b), canTouch(level.grid, a, b)]).toEqual([true, false]);
  expect(routeSound(level.grid, a, b, 20, ACOUSTICS).distance).toBeGreaterThan(3);
});

test("a baked view is the view that rays give, with doors open or closed", () => {
  const { grid } = townhouse({ turn: 0.3 });
  const viewpoints = [...grid.flags.keys()]
    .filter(grid.space.isViewpoint)
    .map((cell) => centreOf(grid, cell));
  expect(viewpoints.length).toBeGreaterThan(30);
  for (const [open, range] of [
    [false, 8],
    [true, 12],
    [true, 18],
  ]) {
    setDoor(grid, "Door_Kitchen", { open });
    for (const from of viewpoints) {
      // Only the usual eye height is baked.
      const cone = {
        position: from,
        ahead: { x: 1, y: 0 },
        edge: -2,
        sight: { nearRange: 0, eyeHeight: 1.6 + 1e-12 },
      };
      expect(fieldOfView(grid, from, range).sort((a, b) => a - b)).toEqual(
        grid.space.fieldOfView(grid, from, range, [], cone).sort((a, b) => a - b),
      );
    }
  }
});

test("a floor muffles a sound, and a stairwell carries it", () => {
  const { grid, at } = townhouse();
  const rangeNeeded = (source, listener) => routeSound(grid, source, listener, 40, ACOUSTICS).distance;
  expect(rangeNeeded(at(3.5, 7.5), at(3.5, 7.5, 3))).toBeCloseTo(9, 0);
  expect(rangeNeeded(at(8.5, 5, 3), at(12.5, 5))).toBeLessThan(6.5);
  // From under the balcony, the way out over its edge is shorter than the way through it.
  const round = rangeNeeded(at(8, 1.8), at(8, 0.7, 3));
  expect([round > 3.5, round < 9]).toEqual([true, true]);
  expect(
    hearNoises(grid, { position: at(3.5, 7.5, 3) }, [{ position: at(3.5, 7.5), range: 5 }], ACOUSTICS),
  ).toEqual([]);
});

test("a sound seems to come from the doorway, and a closed door takes a little of its range", () => {
  const { grid, at } = townhouse();
  const route = () => routeSound(grid, at(4, 3.5), at(8, 3), 40, ACOUSTICS);
  const closed = route();
  setDoor(grid, "Door_Kitchen", { open: true });
  expect(closed.distance - route().distance).toBeGreaterThan(1.5);
  expect(Math.abs(route().direction - bearing(at(8, 3), at(6, 5)))).toBeLessThan(0.3);
});

test("a lamp on the ceiling lights its own room, and not the one above", () => {
  const { grid, at } = townhouse({ properties: { ambient: 0.1 } });
  const lights = () => [at(3, 5), at(3, 5, 3)].map((point) => Math.round(10 * lightAt(grid, point)));
  expect(lights()).toEqual([10, 1]);
  setLight(grid, "Lamp_Kitchen", { on: false });
  expect(lights()).toEqual([1, 1]);
});

test("zones lie above each other, and know their ways out", () => {
  const { grid, at } = townhouse({ turn: 0.2 });
  expect([at(3, 5), at(3, 5, 3), at(7.5, 5), at(7.5, 5, 3)].map((point) => zoneAt(grid, point))).toEqual([
    "Kitchen",
    "Bedroom",
    "Hall",
    "Balcony",
  ]);
  expect(zoneExits(grid, "Kitchen").map(({ to, door, link }) => [to, door ?? link])).toEqual([
    ["Hall", "Door_Kitchen"],
    ["Bedroom", "Ladder"],
  ]);
});

test("a level with no zones is split into rooms, storey by storey", () => {
  const { grid, at } = build(TOWNHOUSE.filter(({ name }) => !name.startsWith("Zone")));
  const nameAt = (point) => zonesOf(grid).find(({ id }) => id === zoneAt(grid, point)).name;
  const names = [at(3, 5), at(3, 5, 3), at(12, 5)].map(nameAt);
  expect(new Set(names).size).toBe(3);
  expect(names.map((name) => name.split(" ").at(-1))).toEqual(["downstairs", "upstairs", "downstairs"]);
});

test("the two sides of a thin wall are different cells", () => {
  const { grid, at } = build([slab([0, 0], [8, 5]), ...wallWithDoorway(4.5, [0, 5], 4)], { turn: 0.78 });
  for (let y = 0.5; y < 3; y += 0.1) {
    const [west, east] = [4.3, 4.7].map((x) => centreOf(grid, cellAt(grid, at(x, y))));
    expect([canSee(grid, west, at(2, y)), canSee(grid, east, at(7, y))]).toEqual([true, true]);
  }
});

test.each([
  [3, 5, 2.8],
  [3, 5, 2.75],
  [0.15, 5, 2.4],
  [0.2, 0.2 + 2, 2.7],
])("a point at (%s, %s, %s), under the ceiling, is downstairs", (x, y, z) => {
  const level = townhouse({ turn: 0.3 });
  const mount = level.at(x, y, z);
  expect(zoneAt(level.grid, mount)).toBe("Kitchen");
  expect([0, 3].map((floor) => canSee(level.grid, mount, level.at(4, 6, floor)))).toEqual([true, false]);
});

test.each([0.8, 2])("somebody on a crate %s m high sees and is seen", (height) => {
  const { grid, at } = build([slab([0, 0], [12, 8]), box([2, 3, 0], [4, 4.5, height])]);
  const top = at(3, 3.8, height);
  expect([canSee(grid, at(8, 4), top), fieldOfView(grid, top, 12).length > 50]).toEqual([true, true]);
});
