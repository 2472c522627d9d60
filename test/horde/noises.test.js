import { InputError, NOWHERE, restoreHorde, ruleNamesOf, saveHorde, squareAt, stepHorde } from "earshot";
import { expect, test } from "vitest";
import { actorOf, hordeOf, tick } from "./scenes.js";

const TICK = 1 / 8;
const CORRIDOR = ["Z...................."];
const noiseAt = (x, range, more) => ({ position: { x, y: 0.5 }, range, ...more });

/** What `nearestNoise(kind)` tells the actor in cell (0, 0) on one tick. */
function heard(noises, kind) {
  let square;
  const listen = { name: "listen", act: (_, senses) => ((square = senses.nearestNoise(kind)), true) };
  stepHorde(hordeOf(CORRIDOR, { kinds: { zombie: { rules: [listen] } } }), TICK, { noises });
  return square;
}

test("a zombie walks to a world's noise from beyond its own range, and then forgets it", () => {
  const horde = hordeOf(CORRIDOR);
  const position = Object.freeze({ x: 15.5, y: 0.5, z: 2 });
  const noise = Object.freeze({ position, range: 16, kind: "door", source: "ada", time: 0.1 });
  stepHorde(horde, TICK, { noises: Object.freeze([noise]) });
  expect(actorOf(tick(horde, 14), 0)).toMatchObject({ x: 15, rule: "follow a noise", goal: { x: 15, y: 0 } });
  expect(actorOf(tick(horde), 0)).toMatchObject({ rule: "wander", goal: null });
});

test("an actor hears the nearest noise that carries to it, of the kind that it asks for", () => {
  const noises = [noiseAt(9.5, 20, { kind: "glass" }), noiseAt(3.5, 3), noiseAt(6.5, 6.1), noiseAt(8.5, 20)];
  expect(heard(noises)).toBe(squareAt(6, 0));
  expect(heard(noises, "glass")).toBe(squareAt(9, 0));
  expect(heard(noises, "door")).toBe(NOWHERE);
});

test("a noise off the map is placed on the edge, and must carry from where it was made", () => {
  expect(heard([noiseAt(50.5, 51)])).toBe(squareAt(20, 0));
  expect(heard([noiseAt(50.5, 49)])).toBe(NOWHERE);
});

test("a noise from a clock that runs ahead of the horde's is not held back", () => {
  const horde = hordeOf(CORRIDOR);
  stepHorde(horde, TICK / 2, { noises: [noiseAt(15.5, 20, { time: 5000 })] });
  stepHorde(horde, TICK / 2);
  expect(actorOf(horde, 0).rule).toBe("follow a noise");
});

test("timed noises give the same run at any frame rate, and with a restore on every frame", () => {
  const noises = [noiseAt(15.5, 20, { time: 0.31 }), noiseAt(1.5, 20, { time: 1.41 })];
  const play = (rate, between = (horde) => horde) => {
    let horde = hordeOf(CORRIDOR);
    for (let frame = 0; frame < 2 * rate; frame++) {
      stepHorde(horde, 1 / rate, { noises: noises.filter(({ time }) => Math.floor(time * rate) === frame) });
      horde = between(horde);
    }
    expect(actorOf(horde, 0).goal).toEqual({ x: 1, y: 0 });
    return saveHorde(horde);
  };
  const restored = play(60, (horde) => restoreHorde(horde.grid, saveHorde(horde)));
  expect([play(1), play(10), play(144)]).toEqual([restored, restored, restored]);
});

test("the rule is listed only once the horde has been given noises", () => {
  const horde = tick(hordeOf(CORRIDOR));
  expect(ruleNamesOf(horde)[0]).not.toContain("follow a noise");
  stepHorde(horde, 0, { noises: [] });
  expect(ruleNamesOf(horde)[0]).toContain("follow a noise");
});

test("the trace says what was heard and remembered", () => {
  const horde = hordeOf(CORRIDOR);
  const said = [];
  horde.onTrace = ({ says }) => said.push(says);
  stepHorde(horde, TICK, { noises: [noiseAt(15.5, 20)] });
  expect(said).toEqual(expect.arrayContaining(["heard a noise at (15, 0)", "remembers a noise at (15, 0)"]));
});

test.each([
  [{ noise: [] }, /Did you mean "noises"/],
  [{ noises: [noiseAt(1.5, 5), noiseAt(1.5)] }, /noises\[1\].range is missing/],
  [{ noises: [noiseAt(NaN, 5)] }, /noises\[0\].position.x/],
])("bad input %# is refused and changes nothing", (input, message) => {
  const horde = hordeOf(CORRIDOR);
  const before = saveHorde(horde);
  expect(() => stepHorde(horde, TICK, input)).toThrow(InputError);
  expect(() => stepHorde(horde, TICK, input)).toThrow(message);
  expect(saveHorde(horde)).toBe(before);
});
