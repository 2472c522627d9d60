import * as earshot from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzzSaves } from "../support/save-fuzzer.js";
import { anyRun } from "./any-tree.js";
import { buildTree, playTree } from "./play-tree.js";

const { action, createBehaviorState, fitBehaviorState, outlineBehavior, selector, tickBehavior } = earshot;
const FORMAT = { name: "tree", version: 1 };
const EDITS = Number(process.env.EARSHOT_EDITS ?? 300);

const fit = (tree, state, savedTree = tree) => fitBehaviorState(tree, outlineBehavior(savedTree), state);
const busy = (name) => action(name, () => "running");

function ticked(tree) {
  const state = createBehaviorState(tree);
  tickBehavior(tree, state, { facts: [false, false, false, false], log: [] }, 0.1);
  return state;
}

test("every state that a random tree gets into fits it", () => {
  fc.assert(
    fc.property(anyRun, ([description, frames, seed]) => {
      const tree = buildTree(description);
      const state = createBehaviorState(tree, seed);
      for (const { facts, dt, resets, events } of frames) {
        if (resets) earshot.abortBehavior(tree, state, { facts, log: [] });
        else tickBehavior(tree, state, { facts, log: [] }, dt);
        for (const event of events) earshot.sendEvent(state, event);
        expect(fit(tree, state)).toBe(state);
      }
    }),
    { numRuns: 60 },
  );
});

test("an edited state of a random tree is turned down, or plays on", () => {
  const totals = { opened: 0, refused: 0 };
  fc.sample(anyRun, { numRuns: EDITS / 10, seed: 1 }).forEach(([description, frames, seed], i) => {
    const tree = buildTree(description);
    const { faults, opened, refused } = fuzzSaves([playTree(description, frames, seed).save], {
      runs: 10,
      firstSeed: 10 * i,
      open(text) {
        if (fit(tree, earshot.readSave(FORMAT, text))) return text;
        throw new earshot.InputError("It does not fit.");
      },
      play: (text) => playTree(description, frames, text, () => {}),
    });
    expect(faults, JSON.stringify(description)).toEqual([]);
    totals.opened += opened;
    totals.refused += refused;
  });
  expect(Math.min(totals.opened, totals.refused)).toBeGreaterThan(EDITS / 20);
});

test("a state does not fit after an action is renamed, a branch is added or an action gains a start", () => {
  const tree = selector(busy("eat"));
  const withStart = action("eat", { start: () => 1, tick: () => "running" });
  for (const patched of [selector(busy("dine")), selector(busy("eat"), busy("nap")), selector(withStart)])
    expect(fit(patched, ticked(tree), tree)).toBe(null);
  expect(fit(selector(busy("eat")), ticked(tree), tree)).toEqual(ticked(tree));
});

test("a running action's memory must have the shape that it declares, even if that memory is 0", () => {
  const walk = (memory, remembers) =>
    action("walk", { start: () => memory, tick: () => "running", remembers });
  const patched = walk({ steps: 0 }, { steps: "count" });
  expect(fit(patched, ticked(walk({ steps: 4 })))).not.toBe(null);
  expect(fit(patched, createBehaviorState(patched))).not.toBe(null);
  for (const old of [{ paces: 4 }, { steps: -1 }, 0, null])
    expect(fit(patched, ticked(walk(old)))).toBe(null);
});

test("an action is running or it is not", () => {
  const holding = (slot) => ({ ...ticked(busy("eat")), slots: [slot] });
  expect([0, 1, 2].map((slot) => fit(busy("eat"), holding(slot)) !== null)).toEqual([true, true, false]);
});

const STEP = { name: "first", verb: "first", target: "", committed: false };

test.each([
  ["waitForEvent", 0, 1, 2],
  ["wait", 0, 5, NaN],
  ["timeout", 0, 5, -1],
  ["cooldown", 0, -1, -2],
  ["repeat", 0, 1, 0.5],
  ["retry", 0, 1, -1],
  ["selector", 0, 2, 3],
  ["resumingSelector", 0, 2, 3],
  ["sequence", 0, 2, 3],
  ["resumingSequence", 0, 2, 3],
  ["checklist", 1, "cave", 1],
  ["parallel", 2, 1, 2],
  ["race", 2, 1, 2],
  ["weightedRandom", 0, 3, 4],
  ["rules", 0, 3, 4],
  ["script", 0, 3, 4],
  ["repertoire", 0, 3, 4],
  ["repertoire", 1, 1, 1e12],
  ["machine", 0, 2, 1],
  ["machine", 0, 5, 7],
  ["machine", 1, "b", "z"],
  ["machine", 7, 1, 1e12],
  ["utility", 0, ...[2, 3].map((option) => ({ key: "k", option, target: "", handicap: 0 }))],
  ["utility", 1, [{ key: "k", until: 9 }], [null]],
  ["stup", 0, ...[[STEP], []].map((steps) => ({ goal: "work", steps, hasBegunStep: false }))],
  [
    "stup",
    0,
    ...["second", "sec"].map((verb) => ({ goal: "g", steps: [{ ...STEP, verb }], hasBegunStep: true })),
  ],
  ["stup", 2, [{ key: "k", until: 9 }], "k"],
])("in a %s, slot %i may hold %j but not %j", (kind, slot, good, bad) => {
  const tree = buildTree([kind, 1, ["action", 1], ["action", 1], ["action", 1]]);
  const holding = (value) => {
    const state = createBehaviorState(tree);
    return { ...state, time: 1000, slots: state.slots.with(slot, value) };
  };
  expect(fit(tree, holding(good))).not.toBe(null);
  expect(fit(tree, holding(bad))).toBe(null);
});
