import { hashData, InputError } from "earshot";
import { parseLevel } from "earshot/levels";
import { playRun } from "earshot/playtest";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { gateOf, race } from "./race.js";

const room = (name) => parseLevel("####\n#..#\n####", { name });

test("a run reports what can be worked out from the rules", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 31, max: 130 }), (seed, length) => {
      const shutsAt = gateOf(seed);
      const tick = Math.min(length, shutsAt);
      expect(playRun(race, { seed, settings: { length } })).toEqual({
        seed,
        settings: { length },
        outcome: length <= shutsAt ? "won" : "lost",
        seconds: tick / 60,
        hash: hashData({ tick, left: length - tick, shutsAt }),
        states: { doze: 0.5, watch: (2 * tick - 30) / 60 },
        metrics: { left: length - tick },
      });
    }),
  );
});

test("the chosen bot gets the seed, and sees the view and nothing else", () => {
  const press = vi.fn(() => ({ run: true }));
  const spy = vi.fn(() => press);
  playRun({ ...race, bots: { spy } }, { seed: 7, bot: "spy", settings: { length: 2 } });
  expect(spy.mock.calls).toEqual([[7]]);
  expect(press.mock.calls).toEqual([[{ left: 2 }], [{ left: 1 }]]);
});

test("a watcher is shown the world at the start and after each tick", () => {
  const shown = [];
  playRun(race, { settings: { length: 2 } }, ({ left }, tick) => shown.push({ tick, left }));
  expect(shown).toEqual([0, 1, 2].map((tick) => ({ tick, left: 2 - tick })));
});

test("a run reports the settings that it began with, whatever the game does to them", () => {
  const create = (setup) => race.create({ ...setup, settings: Object.assign(setup.settings, { length: 1 }) });
  expect(playRun({ ...race, create }).settings).toEqual({ length: 90 });
});

test("a game that is over from the start takes no step", () => {
  expect(playRun(race, { settings: { length: 0 } })).toMatchObject({ outcome: "won", seconds: 0 });
});

test("a game that never ends is cut off after an hour", () => {
  expect(playRun({ ...race, outcome: () => null })).toMatchObject({ outcome: "timeout", seconds: 3600 });
});

test("a win on the last tick of the hour is a win", () => {
  const outcome = ({ tick }) => (tick === 3600 * 60 ? "won" : null);
  expect(playRun({ ...race, outcome }).outcome).toBe("won");
});

test("a world that holds handles is hashed as it is saved", () => {
  const game = { ...race, create: (setup) => ({ ...race.create(setup), cache: new Map() }) };
  expect(() => playRun(game)).toThrow(/cache cannot be saved/);
  const save = ({ tick, left, shutsAt }) => ({ tick, left, shutsAt });
  expect(playRun({ ...game, save }).hash).toBe(playRun(race).hash);
});

test("a game is given the user's level, or else its own first", () => {
  const create = vi.fn(race.create);
  const game = { ...race, create, levels: { first: () => room("first"), second: () => room("second") } };
  playRun(game);
  playRun(game, { level: room("mine") });
  expect(create.mock.calls.map(([setup]) => setup.level.name)).toEqual(["first", "mine"]);
});

test.each([
  ["a misspelt bot", race, { bot: "skiled" }, /Unknown bot "skiled". Did you mean "skilled"/],
  ["a bot that every object has", race, { bot: "toString" }, /Choose from: idle, skilled/],
  ["a misspelt field", race, { setings: {} }, /Did you mean "settings"/],
  ["a misspelt setting", race, { settings: { lenght: 3 } }, /Did you mean "length"/],
  ["a setting out of range", race, { settings: { length: -1 } }, /length must be .* from 0 to 500/],
  ["a seed that is not a number", race, { seed: NaN }, /seed must be .* but is NaN/],
  ["a level for a game with none", race, { level: room("mine") }, /"race" has no levels/],
  ["a level that was not awaited", { ...race, levels: {} }, { level: Promise.resolve() }, /awaited/],
  ["a game's name for the game", "hunt", {}, /The game must be an object, but is "hunt"/],
  ["a game with a part missing", { ...race, view: undefined }, {}, /game.view must be a function/],
  ["an outcome of another name", { ...race, outcome: () => "win" }, {}, /outcome must be "won" or/],
  ["a metric that is NaN", { ...race, metrics: () => ({ pace: NaN }) }, {}, /metric "pace"/],
])("%s is refused", (_, game, spec, message) => {
  expect(() => playRun(game, spec)).toThrow(InputError);
  expect(() => playRun(game, spec)).toThrow(message);
});
