import fc from "fast-check";
import { expect, test } from "vitest";
import { addNote, createHistory, forgetAfter, settleHistory } from "../../src/inspector/history/history.ts";
import { momentAt } from "../../src/inspector/history/life.ts";

const is = (label, values) => ({ stage: "is", part: "self", label, values });
const sensed = (part) => ({ stage: "sensed", part, label: "player", says: "sensed the player" });

function historyOf(ticks, notesAt, budget = Infinity) {
  const history = createHistory(budget);
  for (let tick = 0; tick < ticks; tick++)
    for (const note of notesAt(tick)) addNote(history, "a", tick / 30, note);
  settleHistory(history);
  return history;
}

test("though it keeps only samples, it has the state of every tick, and when that began", () => {
  const spells = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.integer({ min: 1, max: 20 })), {
    minLength: 1,
  });
  const agrees = (runs) => {
    const states = runs.flatMap(([state, ticks]) => Array(ticks).fill(state));
    const { lives, marks } = historyOf(states.length, (tick) => [is(states[tick], { tick })]);
    const began = (tick) => (states[tick - 1] === states[tick] ? began(tick - 1) : tick);
    const moments = states.map((_, tick) => momentAt(lives.get("a"), tick / 30));
    expect(moments.map(({ state, since }) => [state, since])).toEqual(
      states.map((state, tick) => [state, began(tick) / 30]),
    );
    expect(marks.map(({ time }) => time)).toEqual(
      states.flatMap((_, tick) => (tick > 0 && began(tick) === tick ? [tick / 30] : [])),
    );
  };
  fc.assert(fc.property(spells, agrees), { numRuns: 40 });
});

test("a long look is one sighting, and a noise of one tick is never lost between samples", () => {
  const { lives, marks } = historyOf(150, (tick) => [
    is("idle"),
    ...((tick >= 10 && tick < 60) || tick > 120 ? [sensed("sight")] : []),
    ...(tick === 71 ? [sensed("hearing")] : []),
  ]);
  expect(marks.map(({ kind, time }) => [kind, Math.round(time * 30)])).toEqual([
    ["sighting", 10],
    ["noise", 71],
    ["sighting", 121],
  ]);
  const hasHeard = (tick) =>
    momentAt(lives.get("a"), tick / 30).reports.some(({ part }) => part === "hearing");
  expect([70, 71].map(hasHeard)).toEqual([false, true]);
});

test("a spent budget loses the oldest moments, but not their marks", () => {
  const heat = (tick) => ({
    stage: "believed",
    part: "belief",
    label: "",
    draw: { levels: new Uint8Array(10_000).fill(tick) },
  });
  const { lives, marks, from } = historyOf(
    3000,
    (tick) => [is(tick < 30 ? "early" : "late"), heat(tick)],
    500_000,
  );
  const life = lives.get("a");
  expect(life.kept.length * 10_000).toBeLessThan(500_000);
  expect(life.kept.length * 10_000).toBeGreaterThan(250_000);
  expect([momentAt(life, from - 0.1), momentAt(life, from + 0.3).state]).toEqual([null, "late"]);
  expect(marks).toMatchObject([{ time: 1, state: "late" }]);
});

test("what is forgotten leaves it as if that had never been told", () => {
  const notesAt = (tick) => [is(`state ${tick >> 4}`), ...(tick % 20 === 0 ? [sensed("hearing")] : [])];
  const history = historyOf(200, notesAt);
  forgetAfter(history, 96 / 30);
  expect(history).toEqual(historyOf(97, notesAt));
});
