import {
  addActors,
  createGrid,
  createHorde,
  InputError,
  isBlocked,
  landVehicle,
  liftOff,
  placeBeacon,
  pointBeacon,
  removeBeacon,
  restoreHorde,
  saveHorde,
  stepHorde,
} from "earshot";
import { parseLevel } from "earshot/levels";
import { describe, expect, test } from "vitest";
import { centre, gridOf } from "../support/maps.js";
import { everybody, hordeOf, tick } from "./scenes.js";

/** The third beacon points to the second, which points to the first, which points to the vehicle. */
function chained() {
  const horde = hordeOf(["VB....#+>"]);
  placeBeacon(horde, centre(2, 0), "beacon-1");
  placeBeacon(horde, centre(3, 0), "beacon-2");
  return horde;
}

describe("the vehicle and beacons", () => {
  test("a chain goes on pointing to the old site until it is pointed anew", () => {
    const horde = chained();
    liftOff(horde);
    expect([horde.vehicle, horde.beacons[0].pointsTo]).toEqual([null, centre(0, 0)]);
    expect(() => pointBeacon(horde, "beacon-1", "vehicle")).toThrow(/in the air/);
    landVehicle(horde, { x: 5.2, y: 0.9 });
    expect(horde.beacons[0].pointsTo).toEqual(centre(0, 0));
    pointBeacon(horde, "beacon-1", "vehicle");
    expect(horde.beacons[0].pointsTo).toEqual(centre(5, 0));
  });

  test("removing a beacon orphans its children, and its id is not used again", () => {
    const horde = chained();
    removeBeacon(horde, "beacon-2");
    expect(horde.beacons[1]).toMatchObject({ id: "beacon-3", parent: null, pointsTo: null });
    expect(placeBeacon(horde, centre(2, 0)).id).toBe("beacon-4");
  });
});

test.each([
  [
    "a landing on rock",
    (horde) => landVehicle(horde, centre(6, 0)),
    /cannot land at \(6, 0\), which is rock/,
  ],
  ["a landing off the map", (horde) => landVehicle(horde, centre(-1, 0)), /off the map/],
  ["a landing at no point", (horde) => landVehicle(horde, { x: NaN, y: 0 }), /position.x/],
  ["a beacon in a wall", (horde) => placeBeacon(horde, centre(6, 0)), /cannot stand at \(6, 0\)/],
  ["a beacon in a closed door", (horde) => placeBeacon(horde, centre(7, 0)), /closed door/],
  ["a beacon on another", (horde) => placeBeacon(horde, { x: 1.1, y: 0 }), /already/],
  ["an unknown parent", (horde) => placeBeacon(horde, centre(4, 0), "beacon-9"), /Unknown beacon/],
  ["a loop of beacons", (horde) => pointBeacon(horde, "beacon-1", "beacon-3"), /loop/],
  ["a beacon that points to itself", (horde) => pointBeacon(horde, "beacon-2", "beacon-2"), /loop/],
  ["removing an unknown beacon", (horde) => removeBeacon(horde, "b"), /Unknown beacon/],
  [
    "a newcomer in a wall",
    (horde) => addActors(horde, { zombie: 2, survivor: [centre(6, 0)] }),
    /survivor\[0\]/,
  ],
  ["a hole in a list of newcomers", (horde) => addActors(horde, { zombie: Array(2) }), /zombie\[0\]/],
  [
    "a heading in radians",
    (horde) => addActors(horde, { zombie: [{ x: 0, y: 0, heading: 1.57 }] }),
    /heading/,
  ],
  ["an unknown kind", (horde) => addActors(horde, { zombie: 1, zombies: 1 }), /Did you mean "zombie"/],
  ["half an actor", (horde) => addActors(horde, { zombie: 0.5 }), /whole number/],
  ["too many actors", (horde) => addActors(horde, { zombie: 3e6, survivor: 3e6 }), /at most 4000000/],
  ["a negative frame", (horde) => stepHorde(horde, -1), /dt/],
  [
    "a trace that is no function",
    (horde) => stepHorde(Object.assign(horde, { onTrace: true }), 1),
    /onTrace/,
  ],
  ["something that is no horde", (horde) => stepHorde(horde.grid, 1), /createHorde/],
  ["a save from another level", (horde) => restoreHorde(gridOf(["..."]), saveHorde(horde)), /level/],
  ["half a save", (horde) => restoreHorde(horde.grid, saveHorde(horde).slice(0, 99)), /cut short/],
])("%s is refused with the reason, and changes nothing", (_, act, reason) => {
  const horde = chained();
  const before = saveHorde(horde);
  expect(() => act(horde)).toThrow(InputError);
  expect(() => act(horde)).toThrow(reason);
  expect(saveHorde(horde)).toBe(before);
});

describe("createHorde", () => {
  const rule = { name: "idle", act: () => false };

  test.each([
    [{ actors: undefined }, /actors/],
    [{ seed: "one" }, /seed/],
    [{ zombieRange: 32 }, /zombieRange/],
    [{ groan: true }, /Did you mean "groans"/],
    [{ kinds: { dog: { rules: [] } } }, /Kind "dog": range/],
    [{ kinds: { dog: { range: 3 } } }, /Kind "dog": rules/],
    [{ kinds: { zombie: { rules: [rule, rule] } } }, /used twice/],
    [{ kinds: { zombie: { rules: [rule.act] } } }, /rules\[0\]/],
    [{ kinds: { zombie: { rules: [{ ...rule, needs: "howls" }] } } }, /needs/],
    [{ kinds: { zombie: { catches: { survivor: "ghoul" } } } }, /ghoul/],
    [{ kinds: { zombie: { catches: { zombie: "survivor" } } } }, /other kinds/],
  ])("refuses %j", (spec, reason) => {
    const create = () => createHorde(gridOf(["..."]), { actors: {}, ...spec });
    expect(create).toThrow(InputError);
    expect(create).toThrow(reason);
  });

  test("refuses to scatter actors on solid rock", () => {
    expect(() => createHorde(gridOf(["##"]), { actors: { zombie: 1 } })).toThrow(/no open floor/);
  });

  test("scatters over the largest area only, differently for each seed", () => {
    const columns = (seed) => createHorde(gridOf(["..#...+."]), { seed, actors: { zombie: 60 } }).actors.x;
    expect(new Set(columns(1))).toEqual(new Set([3, 4, 5, 7]));
    expect(columns(1)).not.toEqual(columns(2));
  });

  test("works in the far corner of the widest map", () => {
    const grid = createGrid({ width: 4096, height: 3, blocked: () => false });
    const horde = createHorde(grid, { zombieRange: 31, actors: { zombie: [centre(4095, 2)] } });
    landVehicle(horde, centre(4064, 2));
    expect(tick(horde, 31).actors.x[0]).toBe(4064);
  });
});

test("a stall simulates only the longest frame", () => {
  const horde = hordeOf(["Z.."]);
  expect([stepHorde(horde, 3600), horde.time, stepHorde(horde, 1 / 16), horde.share]).toEqual([
    8, 3600, 0, 0.5,
  ]);
});

test("on a loaded level, nobody enters a wall and everybody turns", () => {
  const { grid } = parseLevel(
    ["###########", "#....#....#", "#.##...##.#", "#....#....#", "###########"].join("\n"),
  );
  const horde = createHorde(grid, { seed: 1, actors: { zombie: 1, survivor: 12 } });
  for (let i = 0; i < 200; i++)
    expect(everybody(tick(horde)).filter((each) => isBlocked(grid, each))).toEqual([]);
  expect(horde.counts).toEqual({ zombie: 13, survivor: 0 });
});

test("no actor is scattered in, placed in or walks through an open door that needs a pass", () => {
  const hatch = { x: 2.5, y: 0.5 };
  const gridWith = (needs) =>
    createGrid({
      width: 5,
      height: 1,
      blocked: () => false,
      doors: [{ id: "hatch", cells: [hatch], open: true, needs }],
    });
  const columnsOf = (needs, zombie) => {
    const horde = createHorde(gridWith(needs), { actors: { zombie } });
    const columns = new Set(horde.actors.x);
    for (let frame = 0; frame < 200; frame++) {
      stepHorde(horde, 0.1);
      for (const x of horde.actors.x) columns.add(x);
    }
    return [...columns].sort((a, b) => a - b);
  };
  expect(columnsOf(null, [{ x: 0.5, y: 0.5 }])).toContain(2);
  expect(columnsOf("vents", [{ x: 0.5, y: 0.5 }])).toEqual([0, 1]);
  expect(columnsOf("vents", 40)).toEqual([0, 1, 3, 4]);
  expect(() => columnsOf("vents", [hatch])).toThrow(/needs a pass/);
});
