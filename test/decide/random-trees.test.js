import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DECIDERS } from "./any-decider.js";
import { anyRun, TOGETHER } from "./any-tree.js";
import { playTree } from "./play-tree.js";

/** The nodes from the root down to the one that a name, such as "root.0.2", stands for. */
function nodesTo(tree, name) {
  const indices = name.match(/(?<=\.)\d/g) ?? [];
  return [tree, ...indices.map((i) => (tree = tree[2 + Number(i)]))];
}

/** Whether the lowest node above both may run them at once. A machine's second child is in a state inside its first's. */
function mayOverlap(tree, ...names) {
  const [one, other] = names.map((name) => nodesTo(tree, name));
  const depth = one.findLastIndex((node, i) => node === other[i]);
  const [kind, , first, second] = one[depth];
  const areNested = [one, other].every((nodes) => [first, second].includes(nodes[depth + 1]));
  return TOGETHER.includes(kind) || (kind === "machine" && areNested);
}

const isHook = ([event]) => event === "enter" || event === "exit";

/** Counts, by the kinds of node above it, each action that replaced another. */
function faultsOfActions(tree, played, preemptions) {
  const running = new Set();
  const faults = [];
  for (const { log, status } of played) {
    const ticked = new Set();
    let previous;
    for (const [event, name] of log.filter((entry) => !isHook(entry))) {
      if (running.has(name) === (event === "start")) faults.push(`${event} of ${name} is out of turn`);
      const kinds = nodesTo(tree, name).map(([kind]) => kind);
      // A utility tries the same child for its next target as soon as it fails for one.
      if (event === "tick" && ticked.has(name) && !kinds.includes("utility"))
        faults.push(`${name} ran twice in a tick`);
      if (event === "tick") ticked.add(name);
      else running.delete(name);
      if (event === "start") {
        const rivals = [...running].filter((other) => !mayOverlap(tree, name, other));
        if (rivals.length > 0) faults.push(`${name} started beside ${rivals.join()}`);
        for (const kind of previous === "abort" ? kinds : [])
          preemptions[kind] = (preemptions[kind] ?? 0) + 1;
        running.add(name);
      }
      previous = event;
    }
    const isAlive = (name) => status === "running" && (ticked.has(name) || name.endsWith("says"));
    for (const name of running) if (!isAlive(name)) faults.push(`${name} left running`);
  }
  return faults;
}

/** A state's name is that of the state round it, and one more letter. */
function faultsOfStates(tree, played) {
  const active = new Map();
  const faults = [];
  for (const { log, status } of played) {
    for (const [event, name, state] of log) {
      if (event === "enter") {
        const inner = active.get(name) ?? "";
        if (state.slice(0, -1) !== inner) faults.push(`${name} entered ${state} from inside "${inner}"`);
        active.set(name, state);
      } else if (event === "exit") {
        if (active.get(name) !== state) faults.push(`${name} left ${state} out of turn`);
        active.set(name, state.slice(0, -1));
      }
      for (const [machine, innermost] of active) {
        const isInside = name.startsWith(`${machine}.`);
        if (isInside && innermost === "")
          faults.push(`${event} of ${name} is outside the states of ${machine}`);
        const begins = (event === "start" || event === "enter") && !isInside && !machine.startsWith(name);
        if (begins && innermost !== "" && !mayOverlap(tree, name, machine))
          faults.push(`${event} of ${name} comes before ${machine} has left ${innermost}`);
      }
    }
    if (status !== "running" && [...active.values()].some(Boolean)) faults.push("a state outlived the run");
  }
  return faults;
}

test("in any nesting, an action ends or is aborted once, before its replacement starts, and states pair up", () => {
  const preemptions = {};
  fc.assert(
    fc.property(anyRun, ([tree, frames, seed]) => {
      const { played } = playTree(tree, [...frames, { resets: true }], seed);
      expect([...faultsOfActions(tree, played, preemptions), ...faultsOfStates(tree, played)]).toEqual([]);
    }),
    { numRuns: 800 },
  );
  for (const kind of ["selector", ...Object.keys(DECIDERS)])
    expect(preemptions[kind], kind).toBeGreaterThan(50);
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
    { numRuns: 60 },
  );
});

test("tracing changes nothing, and tells every start, end and abort", () => {
  const EVENTS = { started: "start", success: "end", failure: "end", aborted: "abort" };
  fc.assert(
    fc.property(anyRun, ([tree, frames, seed]) => {
      const notes = [];
      const traced = playTree(tree, frames, seed, (note) => notes.push(note));
      expect(traced).toEqual(playTree(tree, frames, seed));
      const told = notes.filter(
        ({ stage, part, label }) => stage === "chose" && part === "behavior" && label !== "say hello",
      );
      const happened = traced.played
        .flatMap(({ log }) => log)
        .filter(([event, name]) => Object.values(EVENTS).includes(event) && !name.endsWith("says"));
      expect(told.map(({ label, values }) => [EVENTS[values.status], label])).toEqual(
        happened.map(([event, name]) => [event, name]),
      );
    }),
    { numRuns: 100 },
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
