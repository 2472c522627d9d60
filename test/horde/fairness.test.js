import {
  createHorde,
  createRandom,
  landVehicle,
  placeBeacon,
  randomIndex,
  squareAt,
  ZOMBIE_RULES,
} from "earshot";
import { describe, expect, test } from "vitest";
import { cellsOf, gridOf, openRows } from "../support/maps.js";
import { actorOf, everybody, STANDS, SWITCHES, tick } from "./scenes.js";

const SIDE = 41;
const MIDDLE = { x: 20.5, y: 20.5 };
const CELLS = cellsOf(openRows(SIDE, SIDE));
const grid = gridOf(openRows(SIDE, SIDE));
const away = ({ x, y }) => Math.hypot(x - MIDDLE.x, y - MIDDLE.y);

describe("no cheating", () => {
  /**
   * Actor 0 stands in the middle. Two worlds agree on everything within its range, and on nothing beyond.
   * It is given one tick, since after that the world beyond may have moved its neighbours.
   */
  function isSwayed(seed, kind, kindsFor = () => ({})) {
    const range = 2 + (seed % 12);
    const near = CELLS.filter((cell) => away(cell) <= range && away(cell) > 2);
    const far = CELLS.filter((cell) => away(cell) > range && away(cell) < range + 3);
    const [first, second] = ["one", "another"].map((world) => {
      const [shared, own] = [createRandom(seed), createRandom(seed, world)];
      const draw = (random, cells, most) =>
        Array.from({ length: cells.length > 0 ? randomIndex(random, most + 1) : 0 }, () => ({
          ...cells[randomIndex(random, cells.length)],
          heading: randomIndex(random, 4),
        }));
      const some = () => [...draw(shared, near, 1), ...draw(own, far, 9)];
      const other = kind === "zombie" ? "survivor" : "zombie";
      const actors = { [kind]: [{ ...MIDDLE, heading: seed % 4 }, ...some()], [other]: some() };
      const kinds = kindsFor(() => horde);
      const horde = createHorde(grid, {
        seed,
        ...SWITCHES,
        zombieRange: range,
        survivorRange: range,
        actors,
        kinds,
      });
      landVehicle(horde, far[randomIndex(own, far.length)]);
      const sites = new Map(some().map((cell) => [`${cell.x} ${cell.y}`, cell]));
      for (const site of sites.values()) placeBeacon(horde, site, away(site) > range ? "vehicle" : null);
      const { target, ...rest } = actorOf(tick(horde), 0);
      return JSON.stringify([
        rest,
        target === null || actorOf(horde, target).kind,
        horde.actors.cry[0] === 255,
      ]);
    });
    return first !== second;
  }
  const swayed = (...given) =>
    Array.from({ length: 72 }, (_, seed) => seed).filter((seed) => isSwayed(seed, ...given));

  test.each(["zombie", "survivor"])("nothing beyond a %s's range affects it", (kind) => {
    expect(swayed(kind)).toEqual([]);
  });

  test("a rule that peeks at the horde fails that test", () => {
    const cheat = (getHorde) => {
      const peek = (self) => self.approach(squareAt(getHorde().vehicle.x | 0, getHorde().vehicle.y | 0));
      return { zombie: { rules: ZOMBIE_RULES.toSpliced(-1, 0, { name: "peek", act: peek }) } };
    };
    expect(swayed("zombie", cheat).length).toBeGreaterThan(5);
  });

  test.each(["groan", "scream", "point"])("a %s carries exactly as far as the hearer's range", (name) => {
    const listen = { name: "listen", act: (self, senses) => self.approach(senses.nearestCry(name)) };
    const cry = { name: "cry", act: (self) => (self.cry(name), true) };
    const kinds = { zombie: { rules: [listen], range: 5 }, survivor: { rules: [cry], range: 31 } };
    const zombie = CELLS.filter((cell) => away(cell) > 1);
    const horde = tick(createHorde(grid, { kinds, actors: { zombie, survivor: [MIDDLE] } }), 2);
    expect(zombie.filter((_, id) => horde.actors.rule[id] === 1)).toEqual(
      zombie.filter((cell) => away(cell) <= 5),
    );
  });
});

describe("order gives no advantage", () => {
  test("actors do the same whichever has the lower id", () => {
    // Wandering is left out, since each id has its own draws. Ids keep their parity, which breaks ties.
    const flee = { name: "flee", act: (self, senses) => self.retreat(senses.nearest("zombie")) };
    const kinds = { zombie: { rules: [ZOMBIE_RULES[2]] }, survivor: { rules: [flee], range: 2 } };
    const random = createRandom(1);
    const crowd = (count) =>
      Array.from({ length: count }, () => ({ ...CELLS[randomIndex(random, CELLS.length)], heading: 0 }));
    const [zombie, survivor] = [crowd(40), crowd(200)];
    const backwards = (list) => list.map((_, i) => list[(list.length - 1 - i) ^ 1]);
    const [one, other] = [
      { zombie, survivor },
      { survivor: backwards(survivor), zombie: backwards(zombie) },
    ].map((actors) =>
      everybody(tick(createHorde(grid, { kinds, actors }), 12)).map(({ kind, x, y }) => `${kind} ${x} ${y}`),
    );
    expect(one.filter((each) => each.startsWith("zombie")).length).toBeGreaterThan(zombie.length);
    expect(backwards(other)).toEqual(one);
  });

  test("ties do not pull the horde to one side", () => {
    const survivor = [-3, 3].flatMap((dx) => [-3, 3].map((dy) => ({ x: MIDDLE.x + dx, y: MIDDLE.y + dy })));
    const actors = { zombie: Array(100).fill(MIDDLE), survivor };
    const zombies = everybody(tick(createHorde(grid, { actors, kinds: { survivor: STANDS } }), 2)).slice(
      0,
      100,
    );
    for (const axis of ["x", "y"]) expect(zombies.reduce((sum, each) => sum + each[axis] - 20, 0)).toBe(0);
  });
});
