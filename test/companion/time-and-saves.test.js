import { createGrid, defineCompanion, distance, restoreCompanion, saveCompanion, wrapAngle } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BLUEPRINT, DEFINITION, frame, live, orchard, orchardGrid, strewn, told, tree } from "./orchard.js";

test("it lives the same life at 10, 60 and 144 frames a second", () => {
  const [slow, ...others] = [10, 60, 144].map((rate) => live(orchard(strewn(3)), 30, rate));
  expect(told(slow, "did").length).toBeGreaterThan(4);
  for (const { log, companion } of others) {
    expect(log).toEqual(slow.log);
    expect(saveCompanion(companion)).toBe(saveCompanion(slow.companion));
  }
});

test("in long frames it waits for the game to answer a deed, and so does the same", () => {
  const [smooth, jerky] = [60, 2].map((rate) => live(orchard([tree("tree 1", 7, 1)]), 10, rate));
  expect(told(smooth, "did")).toHaveLength(3);
  expect(jerky.log).toEqual(smooth.log);
});

test("a stall is skipped", () => {
  const world = orchard([]);
  frame(world, 1e6);
  expect(world.companion.needs.tiredness).toBeCloseTo(0.03);
  expect(world.companion.time).toBe(1e6);
});

test("between two frames it moves and turns no more than its speeds allow", () => {
  const world = orchard(strewn(5), { speed: 4, turnSpeed: 6 });
  const [strides, turns] = [[], []];
  for (let i = 0; i < 144 * 15; i++) {
    const { position, facing } = world.companion;
    frame(world, 1 / 144);
    strides.push(distance(position, world.companion.position));
    turns.push(Math.abs(wrapAngle(world.companion.facing - facing)));
  }
  expect(Math.max(...strides)).toBeCloseTo(4 / 144, 6);
  expect(Math.max(...turns)).toBeCloseTo(6 / 144, 6);
});

test("saved at any frame, mid-plan or not, it continues bit for bit", () => {
  let midPlan = 0;
  const continues = (seed, frames) => {
    const world = live(orchard(strewn(seed), { seed }), frames / 25, 25);
    midPlan += world.companion.plan.length > 0;
    const companion = restoreCompanion(orchardGrid(), saveCompanion(world.companion), DEFINITION);
    const copy = { companion, things: world.things, log: [...world.log] };
    expect([companion.position, companion.plan]).toEqual([world.companion.position, world.companion.plan]);
    expect(live(copy, 12, 25).log).toEqual(live(world, 12, 25).log);
    expect(saveCompanion(companion)).toBe(saveCompanion(world.companion));
  };
  fc.assert(fc.property(fc.nat(1000), fc.nat(150), continues), { numRuns: 15 });
  expect(midPlan).toBeGreaterThan(5);
});

test("a save is refused for another level, or without a definition", () => {
  const text = saveCompanion(orchard([]).companion);
  const field = createGrid({ width: 5, height: 5, blocked: () => false });
  expect(() => restoreCompanion(field, text, DEFINITION)).toThrow(/another level/);
  expect(() => restoreCompanion(orchardGrid(), text)).toThrow(/definition must be what defineCompanion/);
});

test("under a patched definition it keeps its needs and what it knows, and plans afresh", () => {
  const { companion, things } = live(orchard(strewn(3)), 1);
  const needs = { ...BLUEPRINT.needs, thirst: { start: 0.25 } };
  const patched = defineCompanion({ ...BLUEPRINT, needs, goals: { feast: BLUEPRINT.goals.dine } });
  const restored = restoreCompanion(orchardGrid(), saveCompanion(companion), patched);
  expect(restored.restarted).toEqual(['The kind "companion" has changed, so its agents start afresh.']);
  expect([companion.goal.name, restored.goal]).toEqual(["dine", null]);
  expect([restored.needs, restored.known]).toEqual([{ ...companion.needs, thirst: 0.25 }, companion.known]);
  expect(told(live({ companion: restored, things, log: [] }, 10), "chose")).toContain("feast");
});

test("tracing tells of every stage and changes nothing", () => {
  const [plain, traced] = [orchard(strewn(3)), orchard(strewn(3))];
  const stages = new Set();
  traced.companion.onTrace = ({ stage }) => stages.add(stage);
  expect(saveCompanion(live(traced, 30).companion)).toBe(saveCompanion(live(plain, 30).companion));
  expect(stages).toEqual(new Set(["is", "sensed", "believed", "weighed", "chose", "truth"]));
});
