import { createRandom, randomFloat } from "earshot";
import { announce } from "../announce.js";
import { heapInUse } from "../heap.js";
import { type Contender, race } from "../racing/race.js";
import { checkLead, rowsOf } from "../racing/verdicts.js";
import { type Library, onBehavior3, onEarshot, onMistreevous } from "./libraries.js";
import { FACTS, nodesOf, type Soldier, SOLDIER } from "./soldier.js";

const TARGET = { lead: 8, bytes: 200 };
const [AGENTS, FRAMES] = [1000, 30];
/** On each frame, each fact is drawn afresh with the first chance, and is then true with the second. */
const [CHANGE_CHANCE, TRUE_CHANCE] = [0.05, 0.3];
/** By library, enough agents that whatever else is on the heap does not show. */
const WEIGHED_AGENTS = [100_000, 10_000, 500];

/** Prints what a behaviour tree costs an agent in time and memory, beside two peers, and says whether both targets were met. */
export function benchTrees({ count = 12, seed = 1 }: { count?: number; seed?: number }): boolean {
  const libraries: Library<unknown>[] = [onEarshot(SOLDIER), onBehavior3(SOLDIER), onMistreevous(SOLDIER)];
  const frames = factsByFrame(seed);
  const results = race(
    libraries.map((library) => contenderOf(library, frames)),
    FRAMES,
    count,
  );
  const bytes = libraries.map((library, i) => bytesPerAgent(library, frames, WEIGHED_AGENTS[i]));

  console.log(
    `${count} rounds of ${FRAMES} frames: ${nodesOf(SOLDIER).length} nodes, ${AGENTS} agents, seed ${seed}.`,
  );
  console.table(rowsOf(results, "frame").map((row, i) => ({ ...row, "bytes an agent": bytes[i] })));
  const [ours, behavior3] = results;
  const trails = results.map(({ answers }) => answers[FRAMES - 1].map(({ trail }) => trail).join());
  return announce([
    ["Every agent takes the same actions in all three", new Set(trails).size === 1],
    checkLead(TARGET.lead, ours, behavior3),
    [`An agent holds under ${TARGET.bytes} bytes: ${bytes[0]}`, bytes[0] < TARGET.bytes],
  ]);
}

function factsByFrame(seed: number): number[][] {
  const random = createRandom(seed);
  const change = (facts: number, chance: number): number =>
    FACTS.reduce((now, _, bit) => {
      if (randomFloat(random) >= chance) return now;
      return randomFloat(random) < TRUE_CHANCE ? now | (1 << bit) : now & ~(1 << bit);
    }, facts);
  const frames = [Array.from({ length: AGENTS }, () => change(0, 1))];
  while (frames.length < FRAMES) frames.push(frames.at(-1)!.map((facts) => change(facts, CHANGE_CHANCE)));
  return frames;
}

function recruit(count: number): Soldier[] {
  return Array.from({ length: count }, (_, i) => ({ facts: 0, steps: i, trail: 0 }));
}

function contenderOf<Mind>(library: Library<Mind>, frames: number[][]): Contender<Soldier[]> {
  const soldiers = recruit(AGENTS);
  const minds = soldiers.map((soldier) => library.createMind(soldier));
  return {
    name: library.name,
    prepare(frame) {
      if (frame === 0) recruit(AGENTS).forEach((fresh, i) => Object.assign(soldiers[i], fresh));
      soldiers.forEach((soldier, i) => (soldier.facts = frames[frame][i]));
    },
    run() {
      for (let i = 0; i < AGENTS; i++) library.tick(minds[i], soldiers[i]);
      return soldiers;
    },
  };
}

/** How much of the heap is freed when minds that have been in use are let go. */
function bytesPerAgent<Mind>(library: Library<Mind>, frames: number[][], agents: number): number {
  const soldiers = recruit(agents);
  const minds = soldiers.map((soldier, i): Mind | null => {
    const mind = library.createMind(soldier);
    for (const facts of frames) library.tick(mind, Object.assign(soldier, { facts: facts[i % AGENTS] }));
    return mind;
  });
  const full = heapInUse();
  minds.fill(null);
  // Both lists are read after the weighing, so that neither is freed by it.
  return Math.round((full - heapInUse()) / Math.min(minds.length, soldiers.length));
}
