import {
  createSquad,
  createWorld,
  distance,
  guardKind,
  restoreSquad,
  saveSquad,
  setDoor,
  stepSquad,
  stepWorld,
  tracksOf,
} from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { walker } from "./bottlenecks.js";

const MIDDLE = centre(14, 8);
const field = () => gridOf(openRows(26, 17));
const input = (radius, more) => ({ targets: [{ id: "player", position: MIDDLE, radius, ...more }] });

test.each([1, 2.5, 4])("chasers ring a target of radius %f, and stay out of it", (radius) => {
  const guards = Array.from({ length: 16 }, (_, i) => ({ position: centre(6 + (i >> 3), 4 + (i % 8)) }));
  const squad = createSquad(field(), { guards, attackers: 16 });
  const gaps = () => squad.guards.map(({ position }) => distance(position, MIDDLE));
  let nearest = Infinity;
  for (let frame = 0; frame < 360; frame++) {
    stepSquad(squad, 1 / 30, input(radius));
    nearest = Math.min(nearest, ...gaps());
  }
  expect(nearest).toBeGreaterThan(radius);
  expect(gaps().filter((gap) => gap < radius + 0.3).length).toBeGreaterThan(7);
  expect(Math.max(...gaps())).toBeLessThan(radius + 1.8);
});

test("a guard on patrol goes round a wide target that it does not suspect", () => {
  const route = [centre(4, 8), centre(24, 8)];
  const squad = createSquad(field(), { guards: [{ position: route[0], route }], suspicion: () => 0 });
  let [nearest, furthest] = [Infinity, 0];
  for (let frame = 0; frame < 900; frame++) {
    stepSquad(squad, 1 / 30, input(2));
    nearest = Math.min(nearest, distance(squad.guards[0].position, MIDDLE));
    furthest = Math.max(furthest, squad.guards[0].position.x);
  }
  expect(nearest).toBeGreaterThan(0.8 * 2.3);
  expect(furthest).toBeGreaterThan(23);
});

test.each([
  [undefined, false],
  [1.65, false],
  [1.75, true],
])("an invisible target of radius %s, 2 cells behind a guard, is felt: %s", (radius, isFelt) => {
  const squad = createSquad(field(), { guards: [{ position: centre(16, 8), facing: 0 }] });
  stepSquad(squad, 0.1, input(radius, { visibility: 0 }));
  expect(tracksOf(squad).map((track) => track.radius)).toEqual(isFelt ? [radius] : []);
});

test("a wide agent is felt at its own size too", () => {
  const world = createWorld(field(), {
    kinds: { guard: guardKind({ speed: 0 }), walker },
    factions: { guard: { hunts: ["walker"] }, walker: {} },
    agents: [
      { kind: "guard", position: centre(16, 8), facing: 0 },
      { kind: "walker", position: MIDDLE, radius: 1.9, speed: 0, data: { stops: [] } },
    ],
  });
  expect(stepWorld(world, 0.1).map(({ type }) => type)).toContain("spotted");
});

test("the radius of a target that is not sensed changes nothing", () => {
  const walk = (radius) => {
    const route = [centre(4, 5), centre(24, 5)];
    const squad = createSquad(field(), { guards: [{ position: route[0], route }] });
    return Array.from({ length: 200 }, () => {
      stepSquad(squad, 0.1, input(radius, { visibility: 0 }));
      return { ...squad.guards[0].position };
    });
  };
  expect(walk(2.5)).toEqual(walk(0.05));
  expect(walk(3)).not.toEqual(walk(0.05));
});

test("a radius that is passed between two ticks is kept, also in a save", () => {
  const squad = createSquad(field(), { guards: [{ position: centre(16, 8), facing: 0 }] });
  stepSquad(squad, 0.1);
  stepSquad(squad, 0.001, input(2, { visibility: 0 }));
  const restored = restoreSquad(squad.grid, saveSquad(squad));
  expect(tracksOf(restored)).toEqual([]);
  stepSquad(restored, 0.1);
  expect(tracksOf(restoreSquad(squad.grid, saveSquad(restored)))[0].radius).toBe(2);
});

test.each([
  [undefined, true],
  [1.2, false],
])("beside a target of radius %s, a guard closes a door: %s", (radius, closes) => {
  const grid = gridOf(["....#....", ".........", "....#...."], {
    doors: [{ id: "hatch", cells: [centre(4, 1)], shouldBe: "closed" }],
  });
  const route = [centre(0, 1), centre(8, 1)];
  const squad = createSquad(grid, { guards: [{ position: route[0], route }], suspicion: () => 0 });
  const types = [];
  while (squad.time < 20 && squad.guards[0].position.x < 8) {
    const isThrough = squad.guards[0].position.x > 4.9;
    const targets = isThrough ? [{ id: "player", position: centre(3, 1), radius }] : [];
    for (const { type, door } of stepSquad(squad, 0.05, { targets })) {
      types.push(type);
      if (door) setDoor(grid, door, { open: type === "open-door" });
    }
  }
  expect([types.includes("open-door"), types.includes("close-door")]).toEqual([true, closes]);
});

test.each([0, -1, 16, NaN, "1", null])("a radius of %s is refused", (radius) => {
  const squad = createSquad(field(), { guards: [] });
  expect(() => stepSquad(squad, 0.1, input(radius))).toThrow(/targets\[0\]\.radius, in cells, must be/);
});
