import {
  createStalker,
  moveStalker,
  noteHouseChanged,
  noteKill,
  noteRitualDone,
  saveStalker,
  stepStalker,
  tuneStalker,
} from "earshot";
import { expect, test } from "vitest";
import { at, door, HOUSE, run, stalkerAt, stamping, struck } from "./scene.js";

/** Rooms in a row, from left to right. */
const corridor = (...ids) => ({
  start: "start",
  rooms: ids.map((id) => ({ id })),
  doors: ids.slice(1).map((id, i) => door(`${ids[i]}-${id}`, [ids[i], "right"], [id, "left"])),
});

/** A cell, with back doors to the start at these places. */
const cell = (width, ...places) => ({
  start: "start",
  rooms: [{ id: "start" }, { id: "cell", width }],
  doors: places.map((x) => door(`at ${x}`, ["cell", "back", x], ["start", "back", x])),
});

const doorsTaken = ({ events }) => events.filter(({ type }) => type === "took-door");

test.each([0.5, 1.2, 2.75, 12])("at %f m/s it goes straight to the player's door", (speed) => {
  const stalker = stalkerAt(at("attic"), { speed, runRange: 60 });
  expect(run(stalker, 70, stamping(at("cellar", 2))).rooms).toEqual(["attic", "hall", "den"]);
});

test("when the start lies between them, it waits at the door of the start", () => {
  const stalker = createStalker(corridor("a", "b", "c", "start", "d"), { spot: at("a"), runRange: 60 });
  run(stalker, 20, stamping(at("d", 2)));
  expect(doorsTaken(run(stalker, 10, stamping(at("d", 2))))).toEqual([]);
  expect(stalker).toMatchObject({ state: "stalking", spot: at("c", expect.closeTo(8 - 1.2)), facing: 1 });
});

test("with only two rooms to search, it walks into each", () => {
  const stalker = createStalker(corridor("a", "b", "start", "c"), { spot: at("a"), stalkAt: 2 });
  const times = doorsTaken(run(stalker, 30, { player: at("c") })).map(({ time }) => time);
  expect(times.length).toBeGreaterThan(4);
  expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBeGreaterThan(8 / 2.75);
});

test.each([
  ["a narrow room", cell(2, 1), 0.9],
  ["two doors close together", cell(8, 3, 4.5), 3.2],
])("it lurks without fidgeting, given %s", (_, house, x) => {
  const stalker = createStalker(house, { spot: at("cell", x) });
  run(stalker, 3, stamping(at("start")));
  const { spot } = stalker;
  run(stalker, 1, stamping(at("start")), () => stalker.spot.x !== spot.x);
  expect(stalker.spot).toEqual(spot);
});

test.each([
  [1, {}],
  [1.5, {}],
  [8, { attackRange: 10 }],
  [8, { speed: 30, attackWidth: 0.1, patienceSeconds: 60, fedRange: 8 }],
])("in a room %f m wide, with %o, it hits a player who stands in the middle", (width, options) => {
  const stalker = createStalker(cell(width, 0.5), { spot: at("cell", 0.3), ...options });
  const blow = struck(run(stalker, 10, { player: at("cell", width / 2) }, struck).events);
  expect([blow?.from < width / 2, blow?.to > width / 2]).toEqual([true, true]);
});

test.each([5, 10, 20, 144])("at %i frames a second it hits a player who runs at it", (rate) => {
  for (let from = 20; from < 23; from += 0.25) {
    const stalker = createStalker(cell(30, 1), { spot: at("cell", 5), fedRange: 30 });
    const x = (time) => from - 4 * time;
    let blow;
    while (!blow && stalker.time < 5)
      blow = struck(stepStalker(stalker, 1 / rate, { player: at("cell", x(stalker.time + 1 / rate)) }));
    expect(Math.abs(x(blow.time) - (blow.from + blow.to) / 2)).toBeLessThan(0.6);
  }
});

test("a wanderer in a dead end does not walk out into the player", () => {
  const stalker = stalkerAt(at("attic", 1));
  noteRitualDone(stalker);
  expect(run(stalker, 20, stamping(at("hall", 2))).rooms).toEqual(["attic"]);
});

test("a room can go, with its item, its lock and a noise that is yet to be heard", () => {
  const stalker = stalkerAt(at("hall"), { items: [at("attic")], unlocked: ["start", "hall", "attic"] });
  stepStalker(stalker, 0.001, { noises: [{ spot: at("attic"), kind: "zap" }] });
  const rooms = HOUSE.rooms.filter(({ id }) => id !== "attic");
  noteHouseChanged(stalker, { house: { ...HOUSE, rooms, doors: HOUSE.doors.slice(1) } });
  expect(stepStalker(stalker, 0.1).filter(({ type }) => type === "heard")).toEqual([]);
  expect(stalker.chances).toHaveLength(4);
});

test("a noise with null for its range and time is a usual one", () => {
  const [usual, given] = [{}, { range: null, time: null }].map((blanks) =>
    stepStalker(stalkerAt(at("hall")), 0.1, { noises: [{ spot: at("den"), kind: "zap", ...blanks }] }),
  );
  expect(given).toEqual(usual);
});

test("with stalkAt above 1 it searches even after a kill, and at 1 it attacks a player whom it sees", () => {
  const searcher = stalkerAt(at("hall"), { stalkAt: 1.1 });
  noteKill(searcher);
  expect(run(searcher, 1).states).toEqual(["searching"]);

  const shares = { stand: 0.7, walk: 0.2, run: 0.1 };
  const playerModel = { shares, explore: 1, tryItem: 1, goOn: 1, seconds: 1, visits: 1 };
  const doubter = stalkerAt(at("hall"), { stalkAt: 1, playerModel });
  expect(run(doubter, 0.2, { player: at("hall", 5) }).states).toContain("pursuing");
});

test("it shows no door scores while it lurks", () => {
  const stalker = stalkerAt(at("den", 1), { speed: 0, leakRate: 1e-6 });
  noteKill(stalker);
  run(stalker, 0.1);
  expect(stalker.doorScores.filter(({ isChosen }) => isChosen)).toHaveLength(1);
  const { states } = run(stalker, 3, stamping(at("cellar", 1)));
  expect([states, stalker.doorScores]).toEqual([["stalking"], []]);
});

test("changing what the handle or a trace shows does not change the stalker", () => {
  const [meddled, spared] = [0, 1].map(() => stalkerAt(at("hall"), { stalkAt: 2 }));
  meddled.onTrace = ({ values = {}, draw }) =>
    [values, draw?.at ?? {}].map((part) => Object.assign(part, { x: 0 }));
  for (const stalker of [meddled, spared]) run(stalker, 0.3, stamping(at("hall", 7)));
  meddled.lastSound.volume = 0;
  meddled.doorScores.reverse()[0].factors.seconds = 99;
  expect(() => (meddled.options.speed = 9)).toThrow(TypeError);
  expect(saveStalker(meddled)).toBe(saveStalker(spared));
});

test("a number in place of a state's door weights is refused", () => {
  expect(() => stalkerAt(at("hall"), { doorWeights: { fleeing: 2 } })).toThrow(/doorWeights\.fleeing/);
});

test("a moment's doubt does not turn it from the door that it is watching", () => {
  const stalker = stalkerAt(at("den", 6.8), { stalkAt: 0.9 });
  run(stalker, 3, stamping(at("cellar", 2)));
  const { spot } = stalker;
  let leastChance = 1;
  const watch = () => {
    leastChance = Math.min(leastChance, stalker.chances[4]);
    expect(stalker).toMatchObject({ state: "stalking", spot, facing: 1 });
  };
  run(stalker, 5, stamping(at("hall", 6)), () => (watch(), leastChance < 0.8));
  run(stalker, 3, stamping(at("cellar", 2)), watch);
  expect(leastChance).toBeLessThan(0.8);
});

test("a weight that is undefined is the usual one", () => {
  const doorWeights = { fleeing: { seconds: undefined } };
  expect(saveStalker(stalkerAt(at("den"), { doorWeights }))).toBe(saveStalker(stalkerAt(at("den"))));
});

test("in a house of one room, the player can vanish", () => {
  const stalker = stalkerAt(at("den"));
  noteRitualDone(stalker);
  noteHouseChanged(stalker, { house: corridor("start") });
  run(stalker, 0.2, { player: at("start") });
  expect(run(stalker, 0.2).states).toEqual(["fleeing", "wandering"]);
});

test("it is not left coming through a door that has gone", () => {
  const stalker = createStalker(corridor("start", "a", "b"));
  run(stalker, 10, {}, () => stalker.passing !== null);
  noteHouseChanged(stalker, { items: [] });
  expect(stalker.passing).toBe("a-b");
  noteHouseChanged(stalker, { house: corridor("b", "start", "a") });
  expect(stalker.passing).toBeNull();
});

test("with stalkAt tuned above 1 it breaks off a hunt", () => {
  const stalker = stalkerAt(at("den"));
  expect(run(stalker, 0.3, { player: at("den", 5) }).states).toContain("pursuing");
  tuneStalker(stalker, { stalkAt: 1.1 });
  expect(run(stalker, 1, { player: at("den", 5) }).states).toEqual(["searching"]);
});

test.each([stepStalker, saveStalker, tuneStalker, noteKill, noteHouseChanged, noteRitualDone, moveStalker])(
  "call %# refuses what is not a stalker, and a stalker in mid-step",
  (call) => {
    expect(() => call(HOUSE)).toThrow(/what createStalker\(\) gives/);
    const stalker = stalkerAt(at("den"));
    stalker.onTrace = () => call(stalker);
    expect(() => stepStalker(stalker, 0.1)).toThrow(/from inside stepStalker/);
    expect(() => saveStalker(stalker)).not.toThrow();
  },
);
