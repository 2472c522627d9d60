import { cooldown, guard, selector, timeout, wait } from "earshot";
import { expect, onTestFinished, test, vi } from "vitest";
import { agentOf, scripted } from "./scripted.js";

const [a, b] = ["a", "b"].map(scripted);

/** The frames that pass until `tick` answers something other than `same`, and that answer. */
function framesUntilNot(same, tick) {
  for (let frames = 1; frames < 1000; frames++) {
    const answer = tick();
    if (answer !== same) return [frames, answer];
  }
  return null;
}

test.each([3, 10, 60, 144])("at %i Hz a wait, a timeout and a cooldown each last one game second", (rate) => {
  const afterFirstTick = (tree, same, facts) => {
    const tick = agentOf(tree);
    tick(facts, 1 / rate);
    return framesUntilNot(same, () => tick(facts, 1 / rate));
  };
  expect(afterFirstTick(wait(1), "running")).toEqual([rate, "success"]);
  expect(afterFirstTick(timeout(1, a), "running")).toEqual([rate, "abort a, failure"]);
  expect(afterFirstTick(cooldown(1, a), "failure", { a: "success" })).toEqual([rate, "start a, success"]);
});

test("a cooldown runs out while it is never visited", () => {
  const returningAfter = (seconds) => {
    const tick = agentOf(
      selector(
        guard("busy", ({ busy }) => busy, b),
        cooldown(1, a),
      ),
    );
    tick({ a: "success" });
    tick({ busy: true }, seconds);
    return tick({}, 0);
  };
  expect([returningAfter(0.99), returningAfter(1)]).toEqual([
    "abort b, failure",
    "abort b, start a, running",
  ]);
});

test("a cooldown starts when its child is aborted or fails late, but not when it fails at once", () => {
  const afterwards = (...frames) => {
    const tick = agentOf(guard("allowed", ({ stop }) => !stop, cooldown(1, a)));
    for (const facts of frames) tick(facts);
    return tick();
  };
  expect(afterwards({}, { stop: true })).toBe("failure");
  expect(afterwards({}, { a: "failure" })).toBe("failure");
  expect(afterwards({ a: "failure" })).toBe("start a, running");
  expect(afterwards({ stop: true })).toBe("start a, running");
});

test("a paused game freezes a wait, whatever the wall clock does", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const tick = agentOf(wait(1));
  tick();
  vi.advanceTimersByTime(60_000);
  expect([tick({}, 0), tick({}, 0.5), tick({}, 0.5)]).toEqual(["running", "running", "success"]);
});

test("an aborted wait or timeout starts again in full", () => {
  for (const timer of [wait(1), timeout(1, wait(9))]) {
    const tick = agentOf(guard("allowed", ({ stop }) => !stop, timer));
    for (const facts of [{}, {}, { stop: true }, {}]) tick(facts);
    expect(framesUntilNot("running", tick)[0]).toBe(10);
  }
});

test("a duration is asked for once, when the timer starts, and a wait of zero takes no tick", () => {
  const tick = agentOf(wait(({ seconds }) => seconds));
  expect(tick({ seconds: 0 }, 0)).toBe("success");
  tick({ seconds: 0.3 });
  expect(framesUntilNot("running", () => tick({ seconds: 50 }))).toEqual([3, "success"]);
});
