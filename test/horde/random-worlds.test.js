import { isDeepStrictEqual } from "node:util";
import {
  addActors,
  copyGrid,
  restoreHorde,
  saveHorde,
  stepHorde,
  SURVIVOR_RULES,
  ZOMBIE_RULES,
} from "earshot";
import { expect, test } from "vitest";
import { createNaive, tickNaive } from "./naive.js";
import { everybody, meddle, randomWorld, tick } from "./scenes.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test("matches the naive rules tick for tick, in worlds where every rule acts", () => {
  const acted = new Set();
  for (const seed of seeds(64)) {
    const { horde, options } = randomWorld(seed);
    const naive = createNaive(horde, options);
    for (let i = 0; i < 30; i++) {
      meddle(horde, 100 * seed + i);
      tickNaive(naive, horde);
      const actual = everybody(tick(horde));
      const expected = naive.people.map(({ id: _id, cry: _cry, ...rest }) => rest);
      if (!isDeepStrictEqual(actual, expected)) expect(actual, `seed ${seed}, tick ${i}`).toEqual(expected);
      for (const { kind, rule } of actual) acted.add(`${kind}: ${rule}`);
    }
  }
  for (const { name } of ZOMBIE_RULES.filter(({ needs }) => needs !== "noises" && needs !== "targets"))
    expect(acted).toContain(`zombie: ${name}`);
  for (const { name } of SURVIVOR_RULES) expect(acted).toContain(`survivor: ${name}`);
});

test("zombies, survivors and the rescued always add up, and agree with the arrays", () => {
  for (const seed of seeds(20)) {
    const { horde } = randomWorld(seed);
    const { zombie, survivor } = horde.counts;
    for (let i = 0; i < 30; i++) {
      meddle(horde, 100 * seed + i);
      const { counts, rescued, caught, actors } = tick(horde);
      const tally = (kind) => actors.kind.filter((each) => each === kind).length;
      expect([counts.zombie + counts.survivor + rescued, counts.zombie, counts.survivor, caught]).toEqual([
        zombie + survivor,
        tally(0),
        tally(1),
        tally(0) - zombie,
      ]);
    }
  }
});

test("a restored horde continues bit for bit, newcomers included", () => {
  for (const seed of seeds(16)) {
    const { horde } = randomWorld(seed);
    const play = (each, from) => {
      for (let i = from; i < from + 12; i++) {
        meddle(each, 100 * seed + i);
        if (i === 18) addActors(each, { survivor: 3, zombie: 1 });
        stepHorde(each, 0.11);
      }
    };
    play(horde, 0);
    const restored = restoreHorde(copyGrid(horde.grid), saveHorde(horde));
    const shown = ({ grid: _grid, agentNear: _pick, ...rest }) => rest;
    expect(shown(restored)).toEqual({ ...shown(horde), restarted: [] });
    play(horde, 12);
    play(restored, 12);
    expect(saveHorde(restored)).toBe(saveHorde(horde));
  }
});

test("runs alike at 1, 10, 60 and 144 frames a second", () => {
  for (const seed of seeds(6)) {
    const saves = [1, 10, 60, 144].map((rate) => {
      const { horde } = randomWorld(seed);
      let ticks = 0;
      for (let frame = 0; frame < 3 * rate; frame++) ticks += stepHorde(horde, 1 / rate);
      expect([ticks, horde.time]).toEqual([24, 3]);
      return saveHorde(horde);
    });
    expect(new Set(saves).size).toBe(1);
  }
});

test("tracing changes nothing", () => {
  let entries = 0;
  for (const seed of seeds(10)) {
    const [plain, traced] = [randomWorld(seed).horde, randomWorld(seed).horde];
    traced.onTrace = () => entries++;
    for (let i = 0; i < 15; i++) {
      for (const horde of [plain, traced]) {
        meddle(horde, 100 * seed + i);
        tick(horde);
      }
    }
    expect(saveHorde(traced)).toBe(saveHorde(plain));
  }
  expect(entries).toBeGreaterThan(1000);
});
