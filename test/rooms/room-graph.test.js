import { createRoomGraph, farSide, InputError, roomDistance, routeBetween } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyHouse, anyPlace, corridor } from "./houses.js";

/** Relaxes the house's own door list until nothing improves. */
function walkingDistance({ doors }, doorCost, avoid, from, to) {
  if (from.room === to.room) return Math.abs(from.x - to.x);
  const arrivals = new Map([[from, 0]]);
  for (let round = 0; round < 2 * doors.length; round++) {
    for (const [at, distance] of arrivals) {
      if (at !== from && avoid.includes(at.room)) continue;
      for (const [near, far] of doors.flatMap(({ ends }) => [ends, ends.toReversed()])) {
        const further = distance + Math.abs(at.x - near.x) + doorCost;
        if (near.room === at.room && further < (arrivals.get(far) ?? Infinity)) arrivals.set(far, further);
      }
    }
  }
  const ways = [...arrivals].filter(([at]) => at.room === to.room);
  return Math.min(...ways.map(([at, distance]) => distance + Math.abs(at.x - to.x)));
}

const anyJourney = [anyHouse, anyPlace, anyPlace, fc.subarray(["r0", "r1"]), fc.constantFrom(0, 0.5, 3)];

test("routes are as short as a search over the doors finds, with or without rooms to avoid", () => {
  fc.assert(
    fc.property(...anyJourney, (house, start, end, avoid, doorSeconds) => {
      const graph = createRoomGraph(house, { avoid, doorSeconds, speed: 2 });
      const [from, to] = [start(house), end(house)];
      const expected = walkingDistance(house, 2 * doorSeconds, avoid, from, to);
      expect(routeBetween(graph, from, to).distance).toBeCloseTo(expected, 4);
    }),
    { numRuns: 500 },
  );
});

test("taking each door that a route names leads to the room, and through none that is avoided", () => {
  fc.assert(
    fc.property(...anyJourney, (house, start, end, avoid, doorSeconds) => {
      const graph = createRoomGraph(house, { avoid, doorSeconds });
      const to = end(house);
      let at = start(house);
      fc.pre(routeBetween(graph, at, to).distance < Infinity);
      for (let doors = 0; at.room !== to.room; doors++) {
        at = farSide(graph, routeBetween(graph, at, to).via);
        expect(doors).toBeLessThan(house.doors.length);
        expect(at.room === to.room || !avoid.includes(at.room)).toBe(true);
      }
    }),
    { numRuns: 500 },
  );
});

test("a door costs its time at the walker's speed, and side doors are in the walls", () => {
  const graph = createRoomGraph(corridor(3, 6), { doorSeconds: 2, speed: 1.5 });
  expect(roomDistance(graph, "r0", "r2")).toBe(3 + 3 + 6 + 3 + 3);
});

test("a graph does not change when the house that it was made from does", () => {
  const house = corridor(3);
  const graph = createRoomGraph(house);
  house.doors[0].ends[0].room = "r2";
  house.rooms.pop();
  expect(graph.house).toEqual(corridor(3));
});

test.each([
  ["a dangling door", (house) => (house.doors[1].ends[1].room = "attic"), /"d1".*"attic"/],
  ["a door with one end", (house) => house.doors[1].ends.pop(), /"d1" must have two ends/],
  ["an unreachable room", (house) => house.rooms.push({ id: "crypt" }), /"crypt" cannot be reached/],
  ["a door to its own room", (house) => (house.doors[0].ends[1].room = "r0"), /Both ends of door "d0"/],
  ["two doors in one side wall", (house) => (house.doors[1].ends[0].side = "left"), /"d0" and "d1"/],
  [
    "a door outside its room",
    (house) => Object.assign(house.doors[0].ends[0], { side: "back", x: 9 }),
    /"d0"/,
  ],
  ["a side door with an x elsewhere", (house) => (house.doors[0].ends[0].x = 3), /"d0".*"back"/],
  ["an id used twice", (house) => (house.rooms[1].id = "r0"), /"r0" is used twice/],
  ["a misspelt width", (house) => (house.rooms[1] = { id: "r1", widht: 5 }), /Did you mean "width"/],
  ["a start that is no room", (house) => (house.start = "porch"), /"porch"/],
  ["too many doors", (house) => Object.assign(house, corridor(1002)), /at most 1000/],
])("%s is refused by name", (_, spoil, message) => {
  const house = corridor(3);
  spoil(house);
  expect(() => createRoomGraph(house)).toThrow(InputError);
  expect(() => createRoomGraph(house)).toThrow(message);
});
