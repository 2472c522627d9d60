import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playTree } from "./play-tree.js";

const LEAVES = ["action", "action", "action", "condition", "wait"];
const DECORATORS = ["guard", "guard", "invert", "repeat", "retry", "timeout", "cooldown", "subtree"];
const IN_TURN = ["selector", "selector", "resumingSelector", "sequence", "resumingSequence", "checklist"];
const TOGETHER = ["parallel", "race"];

function anyTree(depth) {
  const node = (kinds, children) =>
    fc.tuple(fc.constantFrom(...kinds), fc.nat(3), children).map(([kind, n, below]) => [kind, n, ...below]);
  const leaf = node(LEAVES, fc.constant([]));
  if (depth === 0) return leaf;
  const child = anyTree(depth - 1);
  const composite = node(
    [...IN_TURN, ...TOGETHER, "weightedRandom"],
    fc.array(child, { minLength: 2, maxLength: 3 }),
  );
  return fc.oneof(leaf, node(DECORATORS, fc.tuple(child)), composite, composite);
}

const anyFrame = fc.record({
  facts: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
  dt: fc.constantFrom(0, 1 / 30, 0.1),
  resets: fc.nat(11).map((n) => n === 0),
});
const anyRun = fc.noBias(
  fc.tuple(anyTree(4), fc.array(anyFrame, { minLength: 20, maxLength: 30 }), fc.nat()),
);

/** The kind of the lowest node above two actions, found from their names. */
function kindAboveBoth(tree, first, second) {
  const [one, other] = [first, second].map((name) => name.split(".").slice(1).map(Number));
  for (let i = 0; i < one.length && one[i] === other[i]; i++) tree = tree[2 + one[i]];
  return tree[0];
}

test("each started action ends or is aborted exactly once, before its replacement starts", () => {
  let preemptions = 0;
  fc.assert(
    fc.property(anyRun, ([tree, frames, seed]) => {
      const running = new Set();
      const faults = [];
      for (const { log, status } of playTree(tree, [...frames, { resets: true }], seed).played) {
        const ticked = new Set();
        log.forEach(([event, name], i) => {
          if (running.has(name) === (event === "start")) faults.push(`${event} of ${name} is out of turn`);
          if (event === "tick" && ticked.has(name)) faults.push(`${name} ran twice in a tick`);
          if (event === "tick") ticked.add(name);
          else running.delete(name);
          if (event !== "start") return;
          const rivals = [...running].filter((other) => !TOGETHER.includes(kindAboveBoth(tree, name, other)));
          if (rivals.length > 0) faults.push(`${name} started beside ${rivals.join()}`);
          if (log[i - 1]?.[0] === "abort") preemptions++;
          running.add(name);
        });
        const stranded = [...running].filter((name) => status !== "running" || !ticked.has(name));
        if (stranded.length > 0) faults.push(`${stranded.join()} left running`);
      }
      expect(faults).toEqual([]);
    }),
    { numRuns: 2000 },
  );
  expect(preemptions).toBeGreaterThan(500);
});

test("saving and restoring after every tick changes nothing", () => {
  fc.assert(
    fc.property(anyRun, ([tree, frames, seed]) => {
      let save = seed;
      const played = frames.flatMap((frame) => {
        const step = playTree(tree, [frame], save);
        save = step.save;
        return step.played;
      });
      expect({ played, save }).toEqual(playTree(tree, frames, seed));
    }),
    { numRuns: 150 },
  );
});

test("tracing changes nothing, and tells every start, end and abort", () => {
  const EVENTS = { started: "start", success: "end", failure: "end", aborted: "abort" };
  fc.assert(
    fc.property(anyRun, ([tree, frames, seed]) => {
      const notes = [];
      const traced = playTree(tree, frames, seed, (note) => notes.push(note));
      expect(traced).toEqual(playTree(tree, frames, seed));
      const told = notes.filter(({ stage }) => stage === "chose");
      const happened = traced.played.flatMap(({ log }) => log).filter(([event]) => event !== "tick");
      expect(told.map(({ label, values }) => [EVENTS[values.status], label])).toEqual(
        happened.map(([event, name]) => [event, name]),
      );
    }),
    { numRuns: 200 },
  );
});

test("a tree saved mid-wait and mid-action continues in a new process, and nothing starts again", () => {
  const either = ["weightedRandom", 0, ["action", 1], ["action", 2]];
  const tree = ["sequence", 0, either, ["parallel", 0, ["wait", 10], ["action", 8]], either];
  const frames = Array(60).fill({ facts: [true], dt: 0.1 });
  const whole = playTree(tree, frames, 5);
  const { save } = playTree(tree, frames.slice(0, 6), 5);
  const pathOf = (path) => JSON.stringify(fileURLToPath(new URL(path, import.meta.url)));
  const program = `
    import { runnerImport } from "vite";
    const resolve = { alias: { earshot: ${pathOf("../../src/index.ts")} } };
    const { module } = await runnerImport(${pathOf("play-tree.js")}, { resolve });
    console.log(JSON.stringify(module.playTree(...${JSON.stringify([tree, frames.slice(6), save])})));`;
  const continued = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" }),
  );
  expect(continued.played[0].log).toEqual([["tick", "root.1.1"]]);
  expect(continued).toEqual({ played: whole.played.slice(6), save: whole.save });
});
