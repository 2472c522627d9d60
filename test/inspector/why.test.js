import {
  action,
  condition,
  createBehaviorState,
  createStalker,
  guard,
  invert,
  repertoire,
  selector,
  sequence,
  stepStalker,
  subtree,
  tickBehavior,
} from "earshot";
import { expect, test } from "vitest";
import { addNote, createHistory, settleHistory } from "../../src/inspector/history/history.ts";
import { phrasesOf } from "../../src/core/phrases.ts";
import { explain } from "../../src/inspector/why.ts";
import { inWords, valueInWords } from "../../src/inspector/wording.ts";

const busy = (name) => action(name, () => "running");
const [yes, no] = [() => true, () => false];

/** `play` is given a function to hand notes to, each with its time. */
function whyAfter(play) {
  const history = createHistory(Infinity);
  play((note, time = 0) => addNote(history, "a", time, note));
  settleHistory(history);
  return explain(history.lives.get("a").latest);
}

const whyOf = (tree) => whyAfter((trace) => tickBehavior(tree, createBehaviorState(tree, 1), {}, 0.1, trace));

test("it tells what set off the state and when, then the belief, then the choice", () => {
  const why = whyAfter((trace) => {
    trace({ stage: "sensed", part: "smell", label: "", says: "smelt soup" }, 0);
    trace({ stage: "is", part: "self", label: "idle" }, 0);
    trace({ stage: "sensed", part: "hearing", label: "", says: "heard a knock" }, 10);
    trace({ stage: "is", part: "self", label: "search" }, 10);
    trace({ stage: "believed", part: "hunch", label: "", says: "suspected the cat" }, 10);
    trace({ stage: "weighed", part: "rooms", label: "hall", values: { score: 0.25 } }, 13);
    trace({ stage: "weighed", part: "rooms", label: "pantry", values: { score: 0.5 } }, 13);
    trace({ stage: "chose", part: "rooms", label: "pantry", says: "the pantry is nearest" }, 13);
    trace({ stage: "believed", part: "belief", label: "", says: "suspects the cook" }, 13);
  });
  expect(why).toEqual({
    doing: "search",
    because: [
      { text: "heard a knock", time: 10 },
      { text: "suspects the cook", time: null },
      { text: "the pantry is nearest", time: null },
    ],
    whyNot: [{ option: "hall", reason: "it scored 0.25 against 0.5" }],
  });
});

test("a branch is blamed on the tests behind the guard that let it in, and not on the last that failed", () => {
  const attack = selector(
    guard(
      "it is a charger",
      yes,
      selector(guard("it has a run", no, busy("charge")), guard("it hunts", no, busy("search"))),
    ),
    guard("it is a runner", no, busy("run")),
  );
  expect(whyOf(selector(subtree("attack", attack), guard("it has a route", yes, busy("walk"))))).toEqual({
    doing: "walk",
    because: [{ text: "it has a route", time: null }],
    whyNot: [{ option: "attack", reason: "only when it has a run, or it hunts" }],
  });
});

test("a branch with no name goes by its first action, and an inverted test is blamed for being true", () => {
  const tree = selector(
    guard("it is hungry", no, sequence(busy("cook"), busy("eat"))),
    sequence(invert(condition("it is watched", yes)), busy("steal")),
    busy("wait"),
  );
  expect(whyOf(tree).whyNot).toEqual([
    { option: "cook…", reason: "only when it is hungry" },
    { option: "steal", reason: "not while it is watched" },
  ]);
});

test("a repertoire's losers are told the odds that they had", () => {
  const lines = [{ wait: 1 }];
  const activities = [
    { name: "drink", weight: 3, lines },
    { name: "dance", weight: 1, lines },
    { name: "leave", weight: 9, lines, when: no },
  ];
  const { because, whyNot } = whyOf(repertoire({ instructions: { wait: () => busy("wait") }, activities }));
  const odds = { drink: "75%", dance: "25%" };
  const [winner, loser] = because[0].text.includes("drink") ? ["drink", "dance"] : ["dance", "drink"];
  expect(because[0].text).toBe(`drew "${winner}" at ${odds[winner]}`);
  expect(whyNot).toContainEqual({ option: loser, reason: `it lost the draw, at ${odds[loser]}` });
  expect(whyNot).toContainEqual({ option: "leave", reason: "it cannot be begun now" });
});

test.each([
  [true, /heard a noise through the door to the chapel.*belief is in the chapel/],
  [false, /heard a noise through d2.*belief is in r2/],
])("a stalker speaks of rooms by name if they have names (%s)", (isNamed, sentence) => {
  const rooms = ["porch", "hall", "chapel"].map((name, i) => ({ id: `r${i}`, ...(isNamed && { name }) }));
  const doors = [1, 2].map((i) => ({
    id: `d${i}`,
    ends: [
      { room: `r${i - 1}`, side: "right" },
      { room: `r${i}`, side: "left" },
    ],
  }));
  const stalker = createStalker({ start: "r0", rooms, doors }, { spot: { room: "r1", x: 6 } });
  const spot = { room: "r2", x: 1 };
  const { because } = whyAfter((trace) => {
    stalker.onTrace = (entry) => entry.agent && trace(entry, entry.time);
    stepStalker(stalker, 0.2, { player: spot, noises: [{ spot, kind: "run" }] });
  });
  expect(because.map(({ text }) => text).join("; ")).toMatch(sentence);
});

test("every option that lost is told why, however many there are", () => {
  const { whyNot } = whyAfter((trace) => {
    for (let score = 0; score <= 20; score++)
      trace({ stage: "weighed", part: "rooms", label: `room ${score}`, values: { score } });
    trace({ stage: "chose", part: "rooms", label: "room 20" });
  });
  expect([whyNot.length, whyNot[0].option]).toEqual([20, "room 19"]);
});

test.each([
  ["saw a cat at (1, 2), not at (9, 2)", "saw a cat in the pantry, not at (9, 2)"],
  ["41% is visible from (3, 0)", "41% is visible from the pantry"],
  ["is near (1, 2), not near (9, 2)", "is in the pantry, not near (9, 2)"],
  ["that (1, 2) is taken", "that the pantry is taken"],
  ["(1, 2)", "the pantry (1, 2)"],
  ["heard a noise (clock)", "heard a noise (clock)"],
])("a place goes by the game's name for it: %s", (words, named) => {
  const textOf = (phrases) => phrases.map(({ text }) => text).join("");
  expect(textOf(phrasesOf(words, ({ x }) => (x < 5 ? "the pantry" : null)))).toBe(named);
  expect(textOf(phrasesOf(words))).toBe(words);
});

test("names from code are shown as words", () => {
  expect(["secondsUnseen", "faceToFace", "HP", "not crowded"].map(inWords)).toEqual([
    "seconds unseen",
    "face to face",
    "HP",
    "not crowded",
  ]);
  const values = Object.entries({ isOpen: false, held: true, plan: "eat", timeLeft: 1.2345 });
  expect(values.map((entry) => valueInWords(...entry))).toEqual([
    "not open",
    "held",
    "plan: eat",
    "time left 1.23",
  ]);
});
