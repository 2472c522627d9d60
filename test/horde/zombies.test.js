import { addActors, EAST, landVehicle, setDoor, SOUTH, WEST } from "earshot";
import { describe, expect, test } from "vitest";
import { actorOf, hordeOf, STANDS, tick, walks } from "./scenes.js";

/** The first zombie, after one tick among survivors who stand still. */
const zombieIn = (rows, spec) => actorOf(tick(hordeOf(rows, { kinds: { survivor: STANDS }, ...spec })), 0);

describe("a zombie", () => {
  test.each([
    ["goes for the vehicle", ["Z.......V"], { rule: "go for the vehicle", x: 1 }],
    ["does not sense a vehicle beyond its range", ["Z........V"], { rule: "wander" }],
    ["senses through rock, and behind it", ["<.#..Z.."], { rule: "target a survivor", x: 4 }],
    [
      "prefers the vehicle to a nearer survivor",
      [">.Z....V"],
      { rule: "go for the vehicle", x: 3, target: null },
    ],
    ["ignores a vehicle that it cannot approach", [">.Z#V"], { rule: "target a survivor", x: 1 }],
    ["targets the nearest survivor", [">...Z..>"], { x: 5, target: 2 }],
    ["passes over a nearer one that it cannot approach", [">...Z#>"], { x: 3, target: 1 }],
    ["has a round range", ["Z......", ...Array(5).fill("......."), "......>"], { rule: "wander" }],
    ["prefers a survivor to a nearer beacon", ["bZ.....>"], { rule: "target a survivor", x: 2 }],
    [
      "drifts to the nearest beacon, and does not target it",
      ["b...Z..b"],
      { rule: "drift to a beacon", x: 5, target: null },
    ],
    ["passes over a beacon that it cannot approach", ["b...Z#b"], { rule: "drift to a beacon", x: 3 }],
    ["closes the longer gap first", ["Z...", "...V"], { x: 1, y: 0 }],
    ["closes the shorter gap if the longer is blocked", ["Z#..", "...V"], { x: 0, y: 1 }],
    ["stays when walled in", ["#Z+.>"], { rule: null, x: 1 }],
  ])("%s", (_, rows, expected) => {
    expect(zombieIn(rows)).toMatchObject(expected);
  });

  test("wanders each open way about as often", () => {
    const horde = hordeOf([".#.", "...", "..."], { actors: { zombie: Array(3000).fill({ x: 1, y: 1 }) } });
    const { step: steps } = tick(horde).actors;
    const counts = [0, 1, 2, 3].map((way) => steps.filter((step) => step === way).length);
    for (const count of counts.slice(0, 3)) expect(Math.abs(count - 1000)).toBeLessThan(100);
    expect(counts[3]).toBe(0);
  });

  test("goes through a door once it is opened", () => {
    const horde = tick(hordeOf(["Z+.V"]));
    expect(actorOf(horde, 0).x).toBe(0);
    setDoor(horde.grid, "door0", { open: true });
    expect(actorOf(tick(horde), 0).x).toBe(1);
  });
});

describe("a zombie's target", () => {
  const chased = (rows, survivor = STANDS) => {
    const horde = tick(hordeOf(rows, { kinds: { survivor } }));
    expect(actorOf(horde, 0).target).not.toBeNull();
    return horde;
  };

  test("comes before a nearer survivor", () => {
    const horde = chased([".....Z....>"]);
    addActors(horde, { survivor: [{ x: 4, y: 0 }] });
    expect(actorOf(tick(horde), 0)).toMatchObject({ rule: "chase its target", target: 1, x: 7 });
  });

  test("comes after the vehicle, and is remembered meanwhile", () => {
    const horde = chased([".....Z....>"]);
    landVehicle(horde, { x: 0, y: 0 });
    expect(actorOf(tick(horde), 0)).toMatchObject({ rule: "go for the vehicle", target: 1, x: 5 });
  });

  test("gives way to another when it cannot be approached", () => {
    expect(actorOf(tick(chased([">.....Z.#>"])), 0)).toMatchObject({
      rule: "target a survivor",
      target: 1,
      x: 6,
    });
  });

  test("is dropped when it leaves the range", () => {
    const horde = chased(["Z.#....>....."], walks(EAST));
    const targets = [1, 2].map(() => actorOf(tick(horde), 0).target);
    expect(targets).toEqual([1, null]);
  });

  test("is dropped when it turns", () => {
    expect(actorOf(tick(chased(["Z.....>Z"])), 0)).toMatchObject({ rule: "wander", target: null });
  });

  test("is dropped when it boards", () => {
    const horde = chased(["Z.......>V"]);
    expect(horde.rescued).toBe(1);
    expect(actorOf(tick(horde), 0).target).toBeNull();
  });
});

describe("groans", () => {
  const second = (rows, groans) =>
    actorOf(tick(hordeOf(rows, { groans, kinds: { survivor: STANDS } }), 2), 0);

  test("draw a zombie that cannot sense the survivor, ahead of a beacon, when switched on", () => {
    const rows = ["b....Z....Z.......>"];
    expect(second(rows, true)).toMatchObject({ rule: "follow a groan", x: 5 });
    expect(second(rows, false)).toMatchObject({ rule: "drift to a beacon", x: 3 });
  });

  test("come after a survivor of its own", () => {
    expect(second([">.......Z...Z......>"], true)).toMatchObject({ rule: "chase its target", x: 6 });
    const horde = tick(hordeOf(["b....Z....Z.......>"], { groans: true, kinds: { survivor: STANDS } }));
    addActors(horde, { survivor: [{ x: 0, y: 0 }] });
    expect(actorOf(tick(horde), 0)).toMatchObject({ rule: "target a survivor", x: 3 });
  });
});

describe("catching", () => {
  const after = (rows, zombie, survivor) => tick(hordeOf(rows, { kinds: { zombie, survivor } }));

  test.each([
    ["meeting in a cell", ["Z.<"], walks(EAST), walks(WEST), 1],
    ["swapping cells", ["Z<"], walks(EAST), walks(WEST), 1],
    ["stepping onto one who stands", ["Z<"], walks(EAST), STANDS, 1],
    ["being walked into", ["Z<"], STANDS, walks(WEST), 1],
    ["following a step behind", ["Z>."], walks(EAST), walks(EAST), 0],
    ["cutting in from the side", ["Z>", ".."], walks(EAST), walks(SOUTH), 0],
    ["being followed", [">Z."], walks(EAST), walks(EAST), 0],
  ])("by %s", (_, rows, zombie, survivor, caught) => {
    const horde = after(rows, zombie, survivor);
    expect([horde.caught, horde.counts.zombie, horde.actors.turned[1]]).toEqual([caught, 1 + caught, caught]);
  });

  test("finds the one zombie that swapped among several in a cell", () => {
    const byId = { rules: [{ name: "converge", act: (self) => self.step([EAST, WEST][self.id]) }] };
    expect(after(["Z>Z"], byId, walks(EAST)).caught).toBe(1);
  });

  test("does not pass on within a tick", () => {
    const pass = { rules: [{ name: "pass", act: (self) => self.step(self.id === 1 ? EAST : WEST) }] };
    const horde = hordeOf(["><"], {
      actors: { zombie: [{ x: 1, y: 0 }] },
      kinds: { zombie: STANDS, survivor: pass },
    });
    expect([...tick(horde).actors.turned]).toEqual([0, 1, 0]);
  });

  test("comes before boarding", () => {
    const horde = tick(hordeOf(["Z.<", ".V."], { kinds: { zombie: walks(EAST), survivor: walks(WEST) } }));
    expect([horde.caught, horde.rescued]).toEqual([1, 0]);
  });
});
