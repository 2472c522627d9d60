import { chooseGoal, createPlanner, createRandom, InputError } from "earshot";
import { expect, test } from "vitest";

const DRAWS = 20_000;

/** Each goal is one action away, at the goal's `price`. Without a price, it has no plan. */
function worldOf(list, options) {
  // Only a search for its goal asks an action's cost, so this lists the searches without trusting the result.
  const searched = [];
  const planner = createPlanner(
    list.map(({ name, price = Infinity }) => ({
      name: `get ${name}`,
      effects: { [name]: true },
      cost: () => (searched.push(name), price),
    })),
  );
  const goals = list.map((goal) => ({ wants: { [goal.name]: true }, ...goal }));
  const random = createRandom(1);
  return { searched, choose: () => chooseGoal(planner, { state: {}, goals, ...options }, random) };
}

function shareOf(name, list) {
  const { choose } = worldOf(list);
  return Array.from({ length: DRAWS }, () => choose().goal).filter((goal) => goal === name).length / DRAWS;
}

const fates = ({ candidates }) => candidates.map(({ dropped, probability }) => dropped ?? probability);
const cheap = (name, score, more) => ({ name, score, price: 1, ...more });

test("of weapons weighted 5 and 1, the second is never chosen", () => {
  expect(shareOf("rifle", [cheap("rifle", 5), cheap("knife", 1)])).toBe(1);
});

test("a leader weighted 80 among 40 grouped soldiers weighted 1 is chosen two times in three", () => {
  // They all want one fact, which keeps 820,000 searches small.
  const planner = createPlanner([{ name: "shoot", effects: { shot: true } }]);
  const wants = { shot: true };
  const soldiers = Array.from({ length: 40 }, (_, i) => ({
    name: `soldier ${i}`,
    wants,
    score: 1,
    group: "men",
  }));
  const request = { state: {}, goals: [{ name: "leader", wants, score: 80 }, ...soldiers] };
  const random = createRandom(1);
  const chosen = Array.from({ length: DRAWS }, () => chooseGoal(planner, request, random).goal);
  expect(Math.abs(chosen.filter((goal) => goal === "leader").length / DRAWS - 2 / 3)).toBeLessThan(0.01);
  expect(new Set(chosen).size).toBe(41);
});

test("score 10 at cost 5 ties with score 2 at cost 1", () => {
  const share = shareOf("feast", [cheap("feast", 10, { price: 5 }), cheap("snack", 2)]);
  expect(Math.abs(share - 0.5)).toBeLessThan(0.01);
});

test("a rank-1 nap is never chosen while a rank-10 goal has a plan", () => {
  expect(
    shareOf("fight", [cheap("nap", 1000, { rank: 1 }), cheap("fight", 0.1, { rank: 10, price: 50 })]),
  ).toBe(1);
});

test("goals dropped by score or rank, or already met, are never planned, and weak ones are", () => {
  const { choose, searched } = worldOf(
    [
      cheap("unwanted", 0, { rank: 20 }),
      cheap("vetoed", 5, { rank: 20, multiplier: 0 }),
      cheap("doubly negative", -5, { rank: 20, multiplier: -1 }),
      cheap("safe", 5, { rank: 20 }),
      { name: "fly", score: 5, rank: 10 },
      cheap("eat", 3, { rank: 2, multiplier: 2, price: 2 }),
      cheap("drink", 1, { rank: 2 }),
      cheap("play", 1, { rank: 2, price: 100 }),
      cheap("nap", 99, { rank: 1 }),
    ],
    { state: { safe: true } },
  );
  const choice = choose();
  expect(fates(choice)).toEqual([
    "score",
    "score",
    "score",
    "met",
    "impossible",
    0.75,
    0.25,
    "cutoff",
    "rank",
  ]);
  expect(choice.candidates.map(({ cost }) => cost)).toEqual([
    null,
    null,
    null,
    null,
    Infinity,
    2,
    1,
    100,
    null,
  ]);
  expect(choice.candidates[4].reason).toMatch(/"fly"/);
  expect(choice.steps).toEqual([`get ${choice.goal}`]);
  expect([searched, choice.planned]).toEqual([["fly", "eat", "drink", "play"], 4]);
});

const pair = (score) => ["b", "c"].map((name) => cheap(name, score, { group: "pair" }));

test.each([
  ["a group at the cutoff is dropped", [cheap("a", 10), ...pair(1)], {}, [1, "cutoff", "cutoff"]],
  ["a group above it stays", [cheap("a", 6), ...pair(1)], {}, [0.75, 0.125, 0.125]],
  ["rounding lifts nothing over it", [cheap("a", 0.7), cheap("b", 0.14)], {}, [1, "cutoff"]],
  ["a cutoff of 0 keeps all", [cheap("a", 7), cheap("b", 1)], { cutoff: 0 }, [0.875, 0.125]],
  ["a cutoff of 1 keeps only the best", [cheap("a", 2), ...pair(1)], { cutoff: 1 }, [1, "cutoff", "cutoff"]],
  [
    "free plans share by score",
    [cheap("a", 1, { price: 0 }), cheap("b", 1, { price: 0 }), cheap("c", 9)],
    {},
    [0.5, 0.5, "cutoff"],
  ],
  ["the largest score wins", [cheap("a", Number.MAX_VALUE, { price: 0 }), cheap("b", 1)], {}, [1, "cutoff"]],
  ["the smallest score counts", [cheap("a", Number.MIN_VALUE, { price: 9 })], {}, [1]],
  ["running out is not impossibility", [cheap("a", 1)], { maxNodes: 0 }, ["budget"]],
])("%s", (_, list, options, expected) => {
  expect(fates(worldOf(list, options).choose())).toEqual(expected);
});

test("with nothing to do, the goal is null", () => {
  for (const list of [[], [{ name: "fly", score: 1 }]])
    expect(worldOf(list).choose()).toMatchObject({ goal: null, steps: [] });
});

test.each([
  [{ score: NaN }, {}, /score of goal "eat"/],
  [{ score: undefined }, {}, /score of goal "eat"/],
  [{ rank: NaN }, {}, /rank of goal "eat"/],
  [{ multiplier: null }, {}, /multiplier of goal "eat"/],
  [{ multipler: 2 }, {}, /Did you mean "multiplier"/],
  [{ wants: "fed" }, {}, /wants of goal "eat"/],
  [{}, { cutoff: 20 }, /cutoff/],
  [{ score: 0 }, { maxNodes: -1 }, /maxNodes/],
  [{}, { goals: [cheap("eat", 1), cheap("eat", 2)] }, /"eat" is used twice/],
])("a goal with %o, asked with %o, is refused by name", (fields, options, message) => {
  const { choose } = worldOf([cheap("eat", 1, fields)], options);
  expect(choose).toThrow(InputError);
  expect(choose).toThrow(message);
});
