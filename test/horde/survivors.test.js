import { addActors, EAST, liftOff, NORTH, removeBeacon, SOUTH, STILL, WEST } from "earshot";
import { describe, expect, test } from "vitest";
import { openRows } from "../support/maps.js";
import { actorOf, everybody, hordeOf, STANDS, tick } from "./scenes.js";

/** Among zombies that stand still. */
const among = (rows, spec) => hordeOf(rows, { kinds: { zombie: STANDS }, loseInterest: 0, ...spec });
const last = (horde) => actorOf(horde, horde.actors.kind.length - 1);
const crowd = (place, count = 2000) => ({ survivor: Array(count).fill(place) });
const shareOf = (horde, isSo) => everybody(horde).filter(isSo).length / horde.counts.survivor;

describe("a survivor", () => {
  test.each([
    ["runs to the vehicle, even one behind it", ["V....>."], { rule: "run to the vehicle", x: 4 }],
    ["does not sense a vehicle beyond its range", ["V.....>."], { rule: "wander" }],
    ["boards from the next cell", ["V.>"], { kind: "aboard" }],
    ["prefers the vehicle to a beacon", ["V...>B"], { rule: "run to the vehicle", goal: null }],
    ["passes a zombie to reach the vehicle", [">..Z.V"], { rule: "run to the vehicle", fear: 0 }],
    ["ignores a vehicle that it cannot approach", ["V#>."], { rule: "wander", x: 3 }],
    [
      "heads for a beacon's parent, not the beacon",
      ["B..<........V"],
      { rule: "follow a beacon", x: 4, goal: { x: 12, y: 0 } },
    ],
    ["ignores a beacon that points nowhere", ["b..<.."], { rule: "wander", goal: null }],
    ["looks past such a beacon to one that points", ["B.b<........V"], { rule: "follow a beacon" }],
    ["prefers a beacon to fleeing", ["B.>..Z......V"], { rule: "follow a beacon", x: 3, fear: 0 }],
    ["flees a zombie ahead", [".>....Z"], { rule: "flee a zombie", x: 0 }],
    ["spots one on the diagonal", [">..", "...", "..Z"], { rule: "flee a zombie", y: 1 }],
    ["misses one just outside its quarter", [">..", "...", ".Z."], { rule: "wander" }],
    ["misses one behind it", ["Z.>."], { rule: "wander" }],
    ["misses one beyond its range", [">.....Z"], { rule: "wander" }],
    ["freezes when the only way is towards the zombie", [">..Z"], { rule: "flee a zombie", x: 0 }],
    ["turns back at a dead end", [".>"], { rule: "wander", x: 0 }],
  ])("%s", (_, rows, expected) => {
    expect(last(tick(among(rows)))).toMatchObject(expected);
  });

  test("flees any way but its heading, with any fear up to the most", () => {
    const horde = tick(
      among([".....", "....Z", "....."], { mostFear: 6, actors: crowd({ x: 1, y: 1, heading: EAST }) }),
    );
    expect(new Set(horde.actors.step.slice(1))).toEqual(new Set([SOUTH, WEST, NORTH]));
    expect(new Set(horde.actors.fear.slice(1))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6]));
  });

  test("grows no calmer while it sees a zombie", () => {
    const horde = among([">..Z"], { mostFear: 200 });
    const fears = Array.from({ length: 30 }, () => last(tick(horde)).fear);
    expect(fears).toEqual(fears.toSorted((a, b) => a - b));
    expect([fears[0] < 200, fears.at(-1)]).toEqual([true, 200]);
    expect(horde.actors.step[1]).toBe(STILL);
  });

  test("keeps a goal whose beacon and vehicle are gone", () => {
    const horde = tick(among(["B>..............V"]));
    removeBeacon(horde, "beacon-1");
    liftOff(horde);
    expect(last(tick(horde, 14))).toMatchObject({ rule: "head for safety", x: 16 });
  });

  test("flees before it heads for safety, and goes on fleeing until its fear fades", () => {
    const horde = tick(among([`${".".repeat(30)}B>.....Z.......V`], { seed: 1, mostFear: 20 }));
    removeBeacon(horde, "beacon-1");
    const { rule, fear } = last(tick(horde));
    expect([rule, fear > 2]).toEqual(["flee a zombie", true]);
    for (let left = fear - 1; left >= 0; left--)
      expect(last(tick(horde))).toMatchObject({ rule: "keep fleeing", heading: WEST, fear: left });
    expect(last(tick(horde))).toMatchObject({ rule: "head for safety", heading: EAST });
  });

  test("loses interest in its goal at the given rate", () => {
    const horde = tick(among(["B..............V"], { loseInterest: 0.2, actors: crowd({ x: 1, y: 0 }) }));
    removeBeacon(horde, "beacon-1");
    expect(shareOf(tick(horde), ({ goal, rule }) => goal === null && rule === "wander")).toBeCloseTo(0.2, 1);
  });

  test("keeps its heading about half the time when it wanders", () => {
    const horde = tick(among(openRows(3, 3), { actors: crowd({ x: 1, y: 1, heading: NORTH }) }));
    expect(shareOf(horde, ({ heading }) => heading === NORTH)).toBeCloseTo(0.5, 1);
  });
});

describe("screams", () => {
  /** The first survivor is frozen in front of a zombie, which the last has its back to. */
  const cornered = (screams) => tick(among(["Z.<#.>......"], { screams, keepHeading: 1, mostFear: 200 }));

  test("scare off somebody who has seen nothing, when switched on", () => {
    const heard = last(tick(cornered(true)));
    expect([heard.rule, heard.x, heard.fear > 0]).toEqual(["flee a scream", 7, true]);
    expect(last(tick(cornered(false)))).toMatchObject({ rule: "wander", fear: 0 });
  });

  test("come after a zombie in sight", () => {
    const horde = cornered(true);
    addActors(horde, { zombie: [{ x: 10, y: 0 }] });
    expect(actorOf(tick(horde), 2)).toMatchObject({ rule: "flee a zombie", x: 5 });
  });

  test("come before fleeing straight on, and are not passed on", () => {
    const horde = tick(among(["Z.<#>......."], { screams: true, keepHeading: 1, mostFear: 200 }), 2);
    expect(last(horde).fear).toBeGreaterThan(0);
    addActors(horde, { survivor: [{ x: 10, y: 0, heading: EAST }] });
    expect(everybody(tick(horde)).map(({ rule }) => rule)).toEqual([
      null,
      "flee a zombie",
      "flee a scream",
      "wander",
    ]);
  });
});

describe("pointing", () => {
  /** The last survivor senses the first, who is stuck behind a wall, but does not sense the vehicle. */
  const rows = ["V..#<#..<..."];

  test("gives a goal to somebody out of the vehicle's range, when switched on", () => {
    const after = (pointing) => last(tick(among(rows, { pointing, keepHeading: 1 }), 2));
    expect(after(true)).toMatchObject({ rule: "go where somebody points", goal: { x: 0, y: 0 } });
    expect(after(false)).toMatchObject({ rule: "wander", goal: null });
  });

  test("comes after fear, and before an old goal", () => {
    const minded = (change) => {
      const horde = tick(among(rows, { pointing: true, keepHeading: 1 }));
      change(horde.actors);
      return last(tick(horde));
    };
    expect(minded(({ fear }) => (fear[1] = 3))).toMatchObject({ rule: "keep fleeing", goal: null });
    expect(minded(({ goal }) => (goal[1] = 11))).toMatchObject({ x: 6, goal: { x: 0, y: 0 } });
  });
});
