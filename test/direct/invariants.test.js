import { createDirector, noteDeath } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { brokenInvariants } from "../../bench/director/invariants.ts";
import { playOrdeal } from "../../bench/director/ordeal.ts";
import { areAllPlanar, hasPlanarity, NO_PLANARITY } from "../../bench/director/planarity.ts";
import { falseReports } from "../../bench/director/false-reports.ts";

const ordeals = [1, 2, 3, 4, 5].map((seed) => playOrdeal({ seed }, 8));
const deaths = ordeals.flatMap((ordeal) => ordeal.deaths);
const shareOf = (isSo) => deaths.filter(isSo).length / deaths.length;
const poolOf = (slots) => slots.map((doorSlots, i) => ({ name: `kind ${i}`, width: 5 + i, doorSlots }));

test("no invariant breaks, and every change is truly reported, through deaths at every stage", () => {
  expect(ordeals.flatMap(({ faults }) => faults)).toEqual([]);
});

test("nearly every death alters the most used door, and all three kinds of change occur", () => {
  expect(shareOf(({ changes }) => changes.length > 0)).toBeGreaterThanOrEqual(0.95);
  expect(shareOf(({ hitFavourite }) => hitFavourite)).toBeGreaterThanOrEqual(0.95);
  const kinds = new Set(deaths.flatMap(({ changes }) => changes.map(({ kind }) => kind)));
  expect(kinds).toEqual(new Set(["removed", "reconnected", "rotated"]));
});

test("doors are still removed after sixty deaths", () => {
  const late = deaths.filter(({ placed }) => placed === 8).flatMap(({ changes }) => changes);
  expect(late.filter(({ kind }) => kind === "removed").length / late.length).toBeGreaterThan(0.05);
});

test("the planarity program finds every house planar, and not one with K3,3 in it", ({ skip }) => {
  skip(!hasPlanarity(), NO_PLANARITY);
  const houses = ordeals.flatMap((ordeal) => ordeal.houses);
  expect(areAllPlanar(houses)).toBe(true);

  const { rooms } = houses[0];
  const doors = rooms
    .slice(0, 3)
    .flatMap((a) => rooms.slice(3, 6).map((b) => ({ ends: [{ room: a.id }, { room: b.id }] })));
  expect(areAllPlanar([houses[1], { rooms, doors }, houses[2]])).toBe(false);
});

test("any size and any roomy enough pool keep the invariants", () => {
  const specs = fc.record({
    seed: fc.integer(),
    rooms: fc.integer({ min: 5, max: 20 }),
    items: fc.integer({ min: 1, max: 6 }),
    mostAltered: fc.integer({ min: 0, max: 8 }),
    pool: fc.constantFrom([3], [2, 4], [8], [2, 3, 6]).map(poolOf),
  });
  fc.assert(
    fc.property(specs, (spec) => {
      const { faults, houses } = playOrdeal(spec, 1);
      expect(faults).toEqual([]);
      expect(houses[0].rooms).toHaveLength(spec.rooms);
      for (const room of houses[0].rooms.slice(1))
        expect(room).toMatchObject(spec.pool.find(({ name }) => name === room.name));
    }),
    { numRuns: 25 },
  );
});

test("a house of a hundred rooms keeps the invariants", () => {
  const { faults, deaths } = playOrdeal({ seed: 1, rooms: 100, items: 1 }, 1);
  expect(faults).toEqual([]);
  expect(deaths.map(({ changes }) => changes.length > 0)).toEqual([true, true]);
});

test.each([
  [
    "no left to left or right to right",
    ({ house }) => house.doors[0].ends.forEach((end) => (end.side = "left")),
  ],
  ["the start has three neighbours", ({ house }) => (house.doors = withoutStartDoor(house))],
  ["connected without the start", ({ house }) => (house.doors = house.doors.slice(5))],
  ["the start is near the centre", ({ house }) => (house.rooms[0].plan.x = 3)],
  ["the plan has no crossings", ({ house }) => (house.rooms[1].plan = { x: -9, y: -7 })],
  ["no more doors than slots", ({ house }) => (house.rooms[0].doorSlots = 2)],
  ["open rooms are connected", ({ unlocked }) => unlocked.splice(1, 3)],
  ["the wanted item is reachable", (director) => (director.unlocked = [director.house.start])],
])("the checks notice a breach of: %s", (claim, spoil) => {
  const director = structuredClone(createDirector({ seed: 1 }));
  spoil(director);
  expect(brokenInvariants(director)).toContain(claim);
});

test("the checks notice a change that was not reported, or not made", () => {
  const director = createDirector({ seed: 1 });
  for (let death = 0; death < 10; death++) {
    const before = director.house;
    const changes = noteDeath(director);
    expect(falseReports(before, director.house, [])).not.toEqual([]);
    expect(falseReports(before, before, changes)).not.toEqual([]);
  }
});

function withoutStartDoor({ doors, start }) {
  const lost = doors.find(({ ends }) => ends.some(({ room }) => room === start));
  return doors.filter((door) => door !== lost);
}
