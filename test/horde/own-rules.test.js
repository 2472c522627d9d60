import {
  addActors,
  createGrid,
  createHorde,
  EAST,
  InputError,
  landVehicle,
  NOWHERE,
  restoreHorde,
  ruleNamesOf,
  saveHorde,
  squareAt,
  stepHorde,
  STILL,
  SURVIVOR_RULES,
  tuneHorde,
  ZOMBIE_RULES,
} from "earshot";
import { describe, expect, test } from "vitest";
import { actorOf, everybody, hordeOf, STANDS, tick, walks } from "./scenes.js";

const ruled = (act, rows = ["..Z..", "....."]) =>
  hordeOf(rows, { kinds: { zombie: { rules: [{ name: "mine", act }] } } });

test("a switch that is thrown in play adds its rule, and the numbers in actors.rule follow", () => {
  const horde = hordeOf(["..Z.."]);
  const lastRule = () => [horde.actors.rule[0], ruleNamesOf(horde)[0][horde.actors.rule[0] - 1]];
  tick(horde);
  expect(lastRule()).toEqual([5, "wander"]);
  expect(tuneHorde(horde, { groans: true })).toMatchObject({ groans: true, screams: false });
  tick(horde);
  expect(lastRule()).toEqual([6, "wander"]);
});

describe("a user's rules", () => {
  test("can be the usual ones in another order", () => {
    const [vehicle, beacon, flee, ...rest] = SURVIVOR_RULES;
    const kinds = { zombie: STANDS, survivor: { rules: [flee, vehicle, beacon, ...rest] } };
    expect(actorOf(tick(hordeOf([".>..Z.V"], { kinds })), 1)).toMatchObject({ rule: "flee a zombie", x: 0 });
  });

  test("can go among the usual ones, and remember", () => {
    const rest = { name: "rest", act: (self) => ++self.memory % 3 === 0 && self.stay() };
    const horde = hordeOf(["Z.......V"], { kinds: { zombie: { rules: [rest, ...ZOMBIE_RULES] } } });
    expect([1, 2, 3, 4, 5, 6].map(() => actorOf(tick(horde), 0).x)).toEqual([1, 2, 2, 3, 4, 4]);
  });

  test("take no step if they choose one and then say that they did not act", () => {
    expect(actorOf(tick(ruled((self) => !self.step(EAST))), 0)).toMatchObject({ x: 2, rule: null });
  });

  test("can target only somebody who is there and in range", () => {
    const answers = [];
    const act = (self) => answers.push(...[3, 4, 12].map((x) => self.target("survivor", squareAt(x, 0)))) > 0;
    tick(ruled(act, ["Z..>........>"]));
    expect(answers).toEqual([true, false, false]);
  });

  test("treat a square past the north or west edge as nowhere", () => {
    const horde = tick(ruled((self) => ((self.goal = squareAt(-2, 0)), self.approach(squareAt(1, -3)))));
    expect([horde.actors.goal[0], horde.actors.step[0]]).toEqual([NOWHERE, STILL]);
  });

  test("are traced: what was sensed, what failed and what acted", () => {
    const horde = hordeOf(["Z...>.Z"]);
    const entries = [];
    Object.assign(horde, { traced: [0], onTrace: (entry) => entries.push(entry) });
    tick(horde);
    const { label, nodes } = entries.find(({ part }) => part === "tree");
    expect(label).toBe("target a survivor");
    expect(nodes.slice(1).map(({ status }) => status)).toEqual(["failure", "failure", "success", null, null]);
    expect(entries.find(({ stage }) => stage === "sensed")).toMatchObject({
      agent: "0",
      time: 0.125,
      draw: { at: { x: 4.5, y: 0.5 } },
    });
  });
});

describe("a user's kind", () => {
  const cure = { name: "cure", act: (self, senses) => self.approach(senses.nearestApproachable("zombie")) };
  const kinds = { medic: { range: 6, rules: [cure], catches: { zombie: "survivor" } }, zombie: STANDS };
  const clinic = () => hordeOf(["....Z......."], { kinds, actors: { medic: [{ x: 0, y: 0 }] } });

  test("senses, catches and is counted", () => {
    expect(tick(clinic(), 3).counts).toEqual({ zombie: 1, survivor: 0, medic: 1 });
    expect(tick(clinic(), 4).counts).toEqual({ zombie: 0, survivor: 1, medic: 1 });
  });

  test("boards if it is said to", () => {
    const rescued = (boards) =>
      tick(
        hordeOf(["..V"], {
          kinds: { dog: { range: 1, ...walks(EAST), boards } },
          actors: { dog: [{ x: 0, y: 0 }] },
        }),
      ).rescued;
    expect([rescued(true), rescued(false)]).toEqual([1, 0]);
  });

  test("and its prey turn each other in the same tick", () => {
    const rivals = { ...kinds, zombie: { ...STANDS, catches: { medic: "zombie" } } };
    const horde = tick(hordeOf([".Z"], { kinds: rivals, actors: { medic: [{ x: 0, y: 0 }] } }));
    expect(everybody(horde).map(({ kind }) => kind)).toEqual(["survivor", "zombie"]);
  });

  test("must be given again to restore a save", () => {
    const horde = tick(clinic(), 2);
    const text = saveHorde(horde);
    expect(() => restoreHorde(horde.grid, text)).toThrow(/Pass the same ones again/);
    expect(saveHorde(tick(restoreHorde(horde.grid, text, { kinds }), 9))).toBe(saveHorde(tick(horde, 9)));
  });
});

describe("a faulty rule", () => {
  test.each([
    [() => undefined, /true or false/],
    [async () => true, /true or false/],
    [(self) => self.step("north"), /EAST, SOUTH, WEST or NORTH, but is "north"/],
    [(self) => self.step(32), /heading/],
    [(self) => self.stepAtRandom(NaN), /heading/],
    [(self) => self.approach({ x: 1, y: 1 }), /squareUnder/],
    [(self) => self.retreat(undefined), /square/],
    [(self) => self.target("survivor", 1.5), /square/],
    [(self) => self.cry(""), /cry's name/],
    [(self) => self.cry("help", null), /square/],
    [(self) => Array.from({ length: 17 }, (_, i) => self.cry(`cry ${i}`)), /at most 16/],
    [(self) => self.chance(50), /from 0 to 1/],
    [(self) => self.draw(0), /count to draw/],
    [(self) => (self.fear = NaN), /fear/],
    [(self) => (self.goal = null), /square/],
    [(self) => (self.memory = 0.5), /memory/],
    [(_, senses) => senses.nearest("survivors"), /Did you mean "survivor"/],
    [(_, senses) => senses.nearestCry(), /cry's name/],
  ])("%s is refused by name, and nobody moves", (act, message) => {
    const horde = ruled(act);
    expect(() => tick(horde)).toThrow(InputError);
    expect(() => tick(horde)).toThrow(/^Rule "mine": /);
    expect(() => tick(horde)).toThrow(message);
    expect(actorOf(horde, 0)).toMatchObject({ x: 2, y: 0 });
  });

  test.each([
    ["stepHorde", (horde) => stepHorde(horde, 1)],
    ["saveHorde", saveHorde],
    ["addActors", (horde) => addActors(horde, { zombie: 1 })],
    ["landVehicle", (horde) => landVehicle(horde, { x: 0, y: 0 })],
  ])("cannot call %s", (name, call) => {
    const horde = ruled(() => call(horde));
    expect(() => tick(horde)).toThrow(`${name} was called from inside stepHorde`);
  });

  test("that throws loses the tick, and leaves a horde that saves and steps", () => {
    const fault = new RangeError("mine");
    let isFaulty = false;
    const act = (self, senses) => {
      if (isFaulty && self.id === 2) throw fault;
      if (isFaulty) self.cry("late");
      return self.approach(senses.nearestCry("late")) || self.step(EAST);
    };
    const kinds = { zombie: { rules: [{ name: "mine", act }] } };
    const horde = tick(hordeOf(["Z..Z..Z......"], { kinds }));
    isFaulty = true;
    expect(() => tick(horde)).toThrow(fault);
    expect([horde.time, ...horde.actors.x, ...horde.actors.step]).toEqual([
      0.25,
      1,
      4,
      7,
      STILL,
      STILL,
      STILL,
    ]);
    isFaulty = false;
    const restored = restoreHorde(horde.grid, saveHorde(horde), { kinds });
    expect(saveHorde(tick(restored, 3))).toBe(saveHorde(tick(horde, 3)));
  });
});

test("tuning does not take up what the game has since done to its own kinds", () => {
  const kinds = { medic: { range: 3, rules: [], catches: {} } };
  const horde = createHorde(createGrid({ width: 4, height: 4, blocked: () => false }), { actors: {}, kinds });
  const save = saveHorde(horde);
  kinds.medic.rules.push(ZOMBIE_RULES[0]);
  kinds.medic.catches.zombie = "survivor";
  kinds.dog = { range: 1, rules: [] };
  tuneHorde(horde, { groans: false });
  expect(saveHorde(horde)).toBe(save);
});
