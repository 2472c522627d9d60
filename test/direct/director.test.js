import {
  createDirector,
  createRoomGraph,
  InputError,
  noteDeath,
  noteDoorUsed,
  noteItemMoved,
  noteItemPlaced,
  restoreDirector,
  saveDirector,
} from "earshot";
import { expect, test } from "vitest";
import { brokenInvariants } from "../../bench/director/invariants.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

function afterEachItem(spec, read) {
  const director = createDirector(spec);
  const readings = [];
  while (director.wanted !== null) {
    readings.push(read(director));
    noteItemPlaced(director);
  }
  return readings;
}

function playOn(director, trace) {
  for (let round = 0; round < 3; round++) {
    noteDoorUsed(director, director.house.doors[round].id);
    noteDeath(director, trace);
    noteItemPlaced(director, trace);
  }
  return director;
}

test("by default there are 16 different rooms, and 8 items in different rooms outside the start", () => {
  for (const seed of SEEDS) {
    const { house, items } = createDirector({ seed });
    expect(new Set(house.rooms.map(({ name }) => name)).size).toBe(16);
    expect(new Set([house.start, ...items.map(({ place }) => place.room)]).size).toBe(9);
    expect(createRoomGraph(house).rooms).toHaveLength(16);
  }
});

test("5, 8, 13 and then all rooms open, or the stages given", () => {
  const open = ({ unlocked }) => unlocked.length;
  expect(afterEachItem({ seed: 1, items: 15 }, open).slice(0, 5)).toEqual([5, 8, 13, 16, 16]);
  expect(afterEachItem({ seed: 1, items: 15, stages: [4, 4, 10] }, open).slice(0, 4)).toEqual([4, 4, 10, 16]);
});

test("the house opens further, room by room, until it shows an item", () => {
  const directors = SEEDS.map((seed) => createDirector({ seed, items: 1 }));
  const widened = directors.filter(({ unlocked }) => unlocked.length > 5);
  expect(widened.length).toBeGreaterThan(0);
  for (const { unlocked, items } of widened) expect(unlocked.at(-1)).toBe(items[0].place.room);
});

test("the wanted item stays in reach even if the game moves it to a locked room", () => {
  const director = createDirector({ seed: 1 });
  const { id } = director.house.rooms.findLast((room) => !director.unlocked.includes(room.id));
  noteItemMoved(director, director.wanted, { room: id, x: 1 });
  expect(director.unlocked).toContain(id);
  expect(brokenInvariants(director)).toEqual([]);
});

test("a death alters more doors as items are placed, even with no door use recorded", () => {
  const altered = (director) => noteDeath(director).length;
  expect(afterEachItem({ seed: 1 }, altered)).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
  expect(afterEachItem({ seed: 1, mostAltered: 2, items: 4 }, altered)).toEqual([1, 1, 2, 2]);
});

test("with no door use recorded, the door altered is one that the player can open", () => {
  for (const seed of SEEDS) {
    const director = createDirector({ seed });
    const [{ rooms }] = noteDeath(director);
    expect(director.unlocked).toEqual(expect.arrayContaining([...rooms]));
  }
});

test("the doors altered are the most used, in order, and their counts start again", () => {
  const director = createDirector({ seed: 4 });
  for (let placed = 0; placed < 4; placed++) noteItemPlaced(director);
  const used = director.house.doors.slice(3, 8).map(({ id }) => id);
  for (const [i, id] of used.entries()) for (let use = i; use < 5; use++) noteDoorUsed(director, id);
  expect(noteDeath(director).map(({ door }) => door)).toEqual(used.slice(0, 3));
  expect(noteDeath(director).map(({ door }) => door)).toEqual(used.slice(3));
  expect(director.lastChanges).toHaveLength(2);
});

test("a death leaves the old house as it was", () => {
  const director = createDirector({ seed: 1 });
  const { house } = director;
  const copy = structuredClone(house);
  playOn(director);
  expect(house).toEqual(copy);
  expect(director.house).not.toEqual(copy);
});

test("a seed fixes the game, and tracing changes nothing", () => {
  const notes = [];
  const trace = (note) => notes.push(note);
  const traced = playOn(createDirector({ seed: 5 }, trace), trace);
  expect(traced).toEqual(playOn(createDirector({ seed: 5 })));
  expect(traced.house).not.toEqual(playOn(createDirector({ seed: 6 })).house);

  const chosen = notes.filter(({ stage }) => stage === "chose").map(({ values }) => values);
  expect(chosen.flatMap(({ room }) => room ?? [])).toEqual(traced.unlocked);
  expect(chosen).toEqual(
    expect.arrayContaining(traced.lastChanges.map(({ kind, door }) => ({ kind, door }))),
  );
  expect(chosen.at(-1)).toEqual({ item: traced.wanted });
});

test("a restored director goes on as the saved one does", () => {
  const director = playOn(createDirector({ seed: 7 }));
  const restored = restoreDirector(saveDirector(director));
  expect(saveDirector(playOn(restored))).toBe(saveDirector(playOn(director)));
});

test("a save that is cut short or from a later version is refused", () => {
  const text = saveDirector(createDirector({ seed: 1 }));
  expect(() => restoreDirector(text.slice(0, -9))).toThrow(/cut short/);
  expect(() => restoreDirector(text.replace('"version":1', '"version":2'))).toThrow(/Upgrade/);
});

const kind = (doorSlots) => ({ name: "cell", width: 6, doorSlots });

test.each([
  [{ seed: undefined }, /seed must be a finite number/],
  [{ room: 9 }, /Did you mean "rooms"/],
  [{ rooms: 4 }, /rooms must be a whole number from 5 to 100/],
  [{ rooms: 1e9 }, /rooms must be a whole number from 5 to 100/],
  [{ stages: [8, 5] }, /stages\[1\] must be a whole number from 8 to 16/],
  [{ rooms: 10, stages: [5, 8, 13] }, /stages\[2\] .* but is 13/],
  [{ pool: [] }, /pool is empty/],
  [{ pool: [kind(2), kind(3)] }, /too few door slots/],
  [{ pool: [kind(4), kind(1)] }, /pool\[1\]\.doorSlots/],
  [{ pool: [{ name: "cell", width: 6, doorSlot: 3 }] }, /Did you mean "doorSlots"/],
  [{ startingRoom: kind(2) }, /startingRoom\.doorSlots must be a whole number from 3/],
  [{ itemNames: [] }, /itemNames is empty/],
])("the options %j are refused with the cause", (spec, message) => {
  expect(() => createDirector({ seed: 1, ...spec })).toThrow(message);
});

test.each([
  [/Unknown door "constructor"/, (director) => noteDoorUsed(director, "constructor")],
  [/Unknown item "spoon"/, (director) => noteItemMoved(director, "spoon", { room: "room-1", x: 1 })],
  [/Unknown room "moon"/, (director) => noteItemMoved(director, "item-0", { room: "moon", x: 1 })],
  [/x of a place in "room-1"/, (director) => noteItemMoved(director, "item-0", { room: "room-1", x: 99 })],
  [/"item-0" is already placed/, (director) => noteItemMoved(director, "item-0", { room: "room-1", x: 1 })],
  [/Every item is already placed/, noteItemPlaced],
  [/trace must be a function/, (director) => noteDeath(director, {})],
])("a bad note is refused with %s, and changes nothing", (message, note) => {
  const director = createDirector({ seed: 1, items: 1 });
  noteItemPlaced(director);
  const before = saveDirector(director);
  expect(() => note(director)).toThrow(InputError);
  expect(() => note(director)).toThrow(message);
  expect(saveDirector(director)).toBe(before);
});

test.each([saveDirector, noteDeath, noteDoorUsed, noteItemMoved, noteItemPlaced])(
  "call %# refuses a house, or nothing, in place of the director",
  (call) => {
    for (const wrong of [createDirector({ seed: 1 }).house, undefined])
      expect(() => call(wrong)).toThrow(/what createDirector\(\) gives/);
  },
);
