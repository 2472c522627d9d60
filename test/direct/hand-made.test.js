import {
  alterDoors,
  createDirector,
  createRandom,
  createRoomGraph,
  noteDeath,
  noteDoorUsed,
  noteItemPlaced,
  randomIndex,
  restoreDirector,
  saveDirector,
} from "earshot";
import { expect, test } from "vitest";

/** A random tree of rooms with some more doors. It may have two doors at one spot, or between the same rooms. */
function anyHouse(seed) {
  const random = createRandom(seed, "house");
  const rooms = Array.from({ length: 2 + (seed % 13) }, (_, i) => ({
    id: `r${i}`,
    ...(i % 2 && { width: 5 }),
  }));
  const taken = new Set();
  const endIn = (i) => {
    const side = ["left", "right", "back"][randomIndex(random, 3)];
    const isFree = taken.size < taken.add(`${i} ${side}`).size;
    return { room: `r${i}`, side: isFree ? side : "back" };
  };
  const later = rooms.map((_, i) => i).slice(1);
  const doors = [...later, ...later.filter(() => randomIndex(random, 3) < seed % 4)].map((i, n) => ({
    id: n % 2 ? `door-${n}` : `oak ${n}`,
    ends: [endIn(i), endIn(randomIndex(random, i))],
  }));
  return { start: "r0", rooms, doors };
}

function areConnected({ doors }, rooms) {
  const reached = new Set([rooms[0]]);
  for (const room of reached)
    for (const { ends } of doors)
      if (ends.some((end) => end.room === room) && ends.every((end) => rooms.includes(end.room)))
        for (const end of ends) reached.add(end.room);
  return reached.size === rooms.length;
}

const countSameSides = ({ doors }) =>
  doors.filter(({ ends: [a, b] }) => a.side !== "back" && a.side === b.side).length;
const countAtStart = ({ doors }) => doors.filter(({ ends }) => ends.some(({ room }) => room === "r0")).length;

test("alterations keep a hand-made house connected, and make it no worse", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 80; seed++) {
    const given = anyHouse(seed);
    const director = createDirector({ seed, house: given, items: 4 });
    const others = given.rooms.slice(1).map(({ id }) => id);
    const random = createRandom(seed);
    for (let round = 0; round < 10; round++) {
      const before = director.house;
      noteDoorUsed(director, before.doors[randomIndex(random, before.doors.length)].id);
      for (const { kind, opened } of noteDeath(director)) kinds.add(opened ? "replaced" : kind);
      const { house, unlocked, items, wanted } = director;
      // It refuses a room that is cut off, an id that is used twice and two doors in one side wall.
      createRoomGraph(house);
      expect(areConnected(house, unlocked)).toBe(true);
      expect(areConnected(house, others) || !areConnected(before, others)).toBe(true);
      expect(countSameSides(house)).toBeLessThanOrEqual(countSameSides(before));
      expect(countAtStart(house)).toBe(countAtStart(given));
      if (wanted === null) continue;
      expect(unlocked).toContain(items.find(({ id }) => id === wanted).place.room);
      if (round % 2) noteItemPlaced(director);
    }
    expect(director.unlocked).toHaveLength(given.rooms.length);
    expect(given).toEqual(anyHouse(seed));
  }
  expect(kinds).toEqual(new Set(["reconnected", "removed", "replaced", "rotated"]));
});

const ROW = {
  start: "a",
  rooms: "abcdef".split("").map((id) => ({ id })),
  doors: "abcde".split("").map((room, i) => ({
    id: room,
    ends: [
      { room, side: "right" },
      { room: "bcdef"[i], side: "left" },
    ],
  })),
};
const ITEMS = [
  { id: "near", place: { room: "b", x: 4 } },
  { id: "far", name: "the lamp", place: { room: "c", x: 4 } },
  { id: "last", place: { room: "f", x: 4 } },
];

test("rooms open in stages, and the listed items in them are weighed by distance cubed", () => {
  const notes = [];
  const director = createDirector({ seed: 1, house: ROW, items: ITEMS, stages: [3, 4] }, (note) =>
    notes.push(note),
  );
  expect(director.unlocked).toEqual("abc".split(""));
  const weights = notes.filter(({ stage }) => stage === "weighed").map(({ values }) => values.weight);
  expect(weights).toEqual([expect.closeTo(9.375 ** 3), expect.closeTo(18.75 ** 3)]);
  noteItemPlaced(director);
  expect(director.unlocked).toEqual("abcd".split(""));
});

test("alterDoors leaves the wanted item alone, and a restored director goes on alike", () => {
  const director = createDirector({ seed: 2, house: anyHouse(11) });
  const { wanted } = director;
  for (let round = 0; round < 5; round++) {
    expect(alterDoors(director)).toHaveLength(1);
    expect(director.wanted).toBe(wanted);
  }
  const restored = restoreDirector(saveDirector(director));
  for (const each of [director, restored])
    for (const note of [noteItemPlaced, noteDeath, noteDeath]) note(each);
  expect(restored).toEqual(director);
});

test.each([
  [{ rooms: 9 }, /rooms is for generating a house/],
  [{ house: { ...ROW, doors: [] } }, /Room "b" cannot be reached/],
  [{ house: { start: "a", rooms: [{ id: "a" }], doors: [] } }, /only its starting room/],
  [{ items: [ITEMS[0], ITEMS[0]] }, /"near" is used twice/],
  [{ items: [{ id: "cup" }] }, /The place of item "cup" must be an object/],
  [{ items: [{ id: "cup", place: { room: "z", x: 1 } }] }, /Unknown room "z"/],
  [{ stages: [7] }, /stages\[0\] must be a whole number from 1 to 6/],
])("a hand-made house with %j is refused", (spec, message) => {
  expect(() => createDirector({ seed: 1, house: ROW, ...spec })).toThrow(message);
});
