import {
  createDirector,
  createStalker,
  moveStalker,
  noteHouseChanged,
  noteKill,
  noteRitualDone,
} from "earshot";
import { describe, expect, test } from "vitest";
import { at, HOUSE, run, stalkerAt, stamping, struck } from "./scene.js";

describe("searching", () => {
  test("it finds a motionless player in any room, and never goes through the start", () => {
    for (const room of ["hall", "den", "cellar"]) {
      const stalker = stalkerAt(at("attic"), { stalkAt: 2 });
      const { rooms } = run(stalker, 60, { player: at(room) }, () => stalker.spot.room === room);
      expect(rooms.at(-1)).toBe(room);
      expect(rooms).not.toContain("start");
    }
  });

  test("it stalks once it is sure, and searches again when the trail goes cold", () => {
    const stalker = stalkerAt(at("attic", 7), { speed: 0 });
    expect(run(stalker, 3, stamping(at("hall", 2))).states).toEqual(["searching", "stalking"]);
    expect(run(stalker, 120, {}, () => stalker.state === "searching").states).toEqual([
      "stalking",
      "searching",
    ]);
  });
});

describe("stalking", () => {
  test("it closes in, then lurks where a blow would land on the player's door, and does not enter", () => {
    const stalker = stalkerAt(at("attic"));
    const { rooms } = run(stalker, 25, stamping(at("cellar", 2)));
    expect(rooms).toEqual(["attic", "hall", "den"]);
    expect(stalker).toMatchObject({
      state: "stalking",
      facing: 1,
      spot: { x: expect.closeTo(8 - 1.2) },
      blocking: null,
    });
  });

  test("in the player's room it walks slowly at them, and pursues only within its range", () => {
    const stalker = stalkerAt(at("hall", 0.5), { hungerSeconds: 86400 });
    run(stalker, 2, { player: at("hall", 7.5) });
    expect(stalker).toMatchObject({ state: "stalking", spot: { x: expect.closeTo(0.5 + 2 * 1.25, 0) } });
    run(stalker, 9, { player: at("hall", 7.5) }, () => stalker.state === "pursuing");
    expect(7.5 - stalker.spot.x).toBeCloseTo(2, 0);
  });

  test("hunger grows with time, widens its range, and is reset by a kill", () => {
    const stalker = stalkerAt(at("hall", 1), { speed: 0, menaceSpeed: 0, hungerSeconds: 12 });
    run(stalker, 1);
    expect([stalker.state, stalker.hunger.toFixed(3)]).toEqual(["searching", "0.083"]);
    run(stalker, 20, { player: at("hall", 6) }, () => stalker.state === "pursuing");
    expect([stalker.time, stalker.hunger, stalker.engageRange]).toEqual(
      [6, 0.5, 5].map((value) => expect.closeTo(value, 0)),
    );
    noteKill(stalker);
    expect(stalker).toMatchObject({ state: "stalking", hunger: 0, engageRange: 2, chances: [1, 0, 0, 0, 0] });
  });

  test.each([
    [3, at("den"), "den-cellar"],
    [2, at("den"), null],
    [3, at("hall"), null],
  ])("with %i items placed and the wanted one at %o, it blocks %s", (itemsPlaced, wantedItem, door) => {
    const stalker = stalkerAt(at("den", 6));
    run(stalker, 8, stamping(at("cellar", 2), { itemsPlaced, wantedItem }));
    expect(stalker).toMatchObject({ state: "stalking", blocking: door });
    run(stalker, 0.1, stamping(at("cellar", 2), { itemsPlaced }));
    expect(stalker.blocking).toBeNull();
  });

  test("it sees which door the player leaves by", () => {
    const stalker = stalkerAt(at("hall", 1));
    run(stalker, 0.5, { player: at("hall", 7.9) });
    run(stalker, 0.2, { player: null });
    expect(stalker.chances[3]).toBeGreaterThan(0.9);
  });
});

describe("pursuing", () => {
  const hungry = (x) => stalkerAt(at("hall", x), { fedRange: 8 });

  test("it strikes a still player from its fixed range, and stalks again when they leave", () => {
    const stalker = hungry(1);
    const blow = struck(run(stalker, 5, { player: at("hall", 6) }, struck).events);
    expect([blow.from < 6, blow.to > 6, blow.from - stalker.spot.x]).toEqual([
      true,
      true,
      expect.closeTo(0.6),
    ]);
    run(stalker, 0.2, { player: at("hall", 8) });
    expect(run(stalker, 0.1, { player: at("den", 0) }).states).toEqual(["pursuing", "stalking"]);
  });

  test.each([
    ["away", 2.5, 1.5],
    ["towards it", 7.9, -3],
  ])("it leads a player who is moving %s", (_, from, speed) => {
    const stalker = hungry(0.5);
    const x = (time) => from + speed * time;
    const blow = struck(run(stalker, 4, (time) => ({ player: at("hall", x(time)) }), struck).events);
    expect(x(blow.time)).toBeGreaterThan(blow.from);
    expect(x(blow.time)).toBeLessThan(blow.to);
  });

  test.each([
    [4, 4.2, -1],
    [7.6, 7.8, 1],
  ])("from %f it waits, then steps clear of a player at %f and strikes", (from, x, facing) => {
    const stalker = hungry(from);
    run(stalker, 1.4, { player: at("hall", x) });
    expect(Math.abs(stalker.spot.x - from)).toBeLessThan(0.1);
    const blow = struck(run(stalker, 3, { player: at("hall", x) }, struck).events);
    expect([blow.from < x, blow.to > x, stalker.facing]).toEqual([true, true, facing]);
  });

  test("a blow is dropped when the player leaves in mid-swing", () => {
    const stalker = hungry(4);
    run(stalker, 5, { player: at("hall", 7.9) }, () => stalker.swing !== null);
    expect(struck(run(stalker, 1, { player: null }).events)).toBeUndefined();
    expect(stalker.swing).toBeNull();
  });
});

describe("after the ritual", () => {
  test("it is forced to flee, runs from the player's side, and then wanders", () => {
    const stalker = stalkerAt(at("den", 5), { fedRange: 8 });
    run(stalker, 0.2, { player: at("den", 7) });
    expect(stalker.state).toBe("pursuing");
    noteRitualDone(stalker);
    const { states, rooms } = run(stalker, 3, { player: at("den", 7) });
    expect([states, rooms]).toEqual([
      ["fleeing", "wandering"],
      ["den", "hall"],
    ]);
  });

  test("it wanders everywhere, the start too, but where it hears the player; and flees when found", () => {
    const stalker = stalkerAt(at("hall"));
    noteRitualDone(stalker);
    const { states, rooms } = run(stalker, 240, stamping(at("attic", 6)));
    expect(new Set(rooms)).toEqual(new Set(["hall", "den", "cellar", "start"]));
    expect(states).toEqual(["fleeing", "wandering"]);
    moveStalker(stalker, at("attic", 1));
    expect(run(stalker, 0.2, { player: at("attic", 6) }).states).toEqual(["wandering", "fleeing"]);
  });
});

test("each state's weights decide its door, and a user can change them", () => {
  const firstDoor = (doorWeights) => {
    const stalker = stalkerAt(at("hall", 3), { doorWeights, doorJitter: 0 });
    noteRitualDone(stalker);
    return run(stalker, 5, { player: at("hall", 3.5) }).events[0].door;
  };
  expect(firstDoor({})).toBe("attic-hall");
  expect(firstDoor({ fleeing: { playerBetween: 0 } })).toBe("hall-start");
});

test("it carries on when the door that it was making for is rewired away", () => {
  const stalker = stalkerAt(at("hall", 1), { stalkAt: 2 });
  run(stalker, 1, stamping(at("den")));
  const doors = HOUSE.doors.with(1, {
    id: "attic-den",
    ends: [
      { room: "attic", side: "left" },
      { room: "den", side: "back" },
    ],
  });
  noteHouseChanged(stalker, { house: { ...HOUSE, doors } });
  expect(run(stalker, 20, stamping(at("den")), () => stalker.spot.room === "den").rooms).toEqual([
    "hall",
    "attic",
    "den",
  ]);
});

test("while the player is likeliest in the start, it does not shuttle through one door", () => {
  for (const seed of [1, 2, 3, 4]) {
    const { house, unlocked } = createDirector({ seed });
    const stalker = createStalker(house, { seed, unlocked, stalkAt: 2 });
    const doors = run(stalker, 120, { player: at(house.start) }).events;
    const shuttles = doors.filter(
      ({ door, time }, i) =>
        i > 1 && doors.slice(i - 2, i).every((old) => old.door === door && time - old.time < 3),
    );
    expect(doors.length).toBeGreaterThan(15);
    expect(shuttles).toEqual([]);
  }
});
