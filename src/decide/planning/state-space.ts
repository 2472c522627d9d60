// A* forwards over sets of facts, held as bits. All of it is plain data, so a search can be paused and saved.
import { scramble } from "../../core/hash.js";
import { dropFirst, enqueue, type Queued } from "./heap.js";
import type { Literal } from "./planner.js";

/** Few enough to stay a small integer in every engine. */
const BITS_PER_WORD = 30;

/** Literals as triples: the index of a word, the bits that matter in it, and their values. */
type Pattern = readonly number[];

export interface Move {
  readonly name: string;
  readonly cost: number;
  readonly needs: Pattern;
  readonly gives: Pattern;
  /** The indices of the landmarks that it is in. */
  readonly pays: readonly number[];
}

export interface StateSpace {
  readonly words: number;
  readonly moves: readonly Move[];
  /** One triple for each literal of the goal, and the least that getting that literal can cost. */
  readonly goal: Pattern;
  readonly shares: readonly number[];
  /** By landmark, its cost. */
  readonly tolls: readonly number[];
  /** By node: its `words` words, the cheapest way to it so far, and the node and move that that came by. */
  readonly bits: number[];
  readonly costs: number[];
  readonly parents: number[];
  readonly cameBy: number[];
  /** Open addressing: each entry is a node plus one, or 0. */
  table: Int32Array;
  /** A node that is reached again more cheaply is in it twice. */
  readonly heap: Queued[];
  expanded: number;
}

/** Literals that lie in one word share a triple. */
export function patternOf(literals: readonly Literal[]): number[] {
  const pattern: number[] = [];
  for (const literal of literals) {
    const word = Math.floor((literal >> 1) / BITS_PER_WORD);
    const bit = 1 << ((literal >> 1) % BITS_PER_WORD);
    let at = 0;
    while (at < pattern.length && pattern[at] !== word) at += 3;
    if (at === pattern.length) pattern.push(word, 0, 0);
    pattern[at + 1] |= bit;
    if (literal & 1) pattern[at + 2] |= bit;
  }
  return pattern;
}

export function createStateSpace(
  start: readonly boolean[],
  moves: readonly Move[],
  goal: readonly Literal[],
  shares: readonly number[],
  tolls: readonly number[],
): StateSpace {
  const bits = [0];
  start.forEach((value, fact) => {
    const word = Math.floor(fact / BITS_PER_WORD);
    bits[word] = (bits[word] ?? 0) | (Number(value) << (fact % BITS_PER_WORD));
  });
  const space = {
    words: bits.length,
    moves,
    goal: goal.flatMap((literal) => patternOf([literal])),
    shares,
    tolls,
    bits,
    costs: [],
    parents: [],
    cameBy: [],
    table: new Int32Array(16),
    heap: [],
    expanded: 0,
  };
  admit(space, -1, -1, 0, 0);
  return space;
}

/** Expands nodes until `expanded` is `limit`. Gives the node that meets the goal, "exhausted" or "paused". */
export function explore(space: StateSpace, limit: number): number | "exhausted" | "paused" {
  const { words, moves, bits, costs, heap } = space;
  const tolls = new Float64Array(space.tolls.length);
  while (heap.length > 0) {
    const { node } = heap[0];
    const isStale = heap[0].cost > costs[node];
    if (!isStale && matches(bits, node * words, space.goal)) return node;
    if (!isStale && space.expanded >= limit) return "paused";
    dropFirst(heap);
    if (isStale) continue;
    space.expanded++;
    const allTolls = findTollsAhead(space, node, tolls);
    for (let move = 0; move < moves.length; move++) {
      const { needs, gives, pays, cost } = moves[move];
      // A move that changes nothing leads nowhere.
      if (!matches(bits, node * words, needs) || matches(bits, node * words, gives)) continue;
      // Built where the next new node would go, and left there to be overwritten if it is not new.
      const at = costs.length * words;
      for (let word = 0; word < words; word++) bits[at + word] = bits[node * words + word];
      for (let i = 0; i < gives.length; i += 3)
        bits[at + gives[i]] = (bits[at + gives[i]] & ~gives[i + 1]) | gives[i + 2];
      let owed = allTolls;
      for (let i = 0; i < pays.length; i++) owed -= tolls[pays[i]];
      admit(space, node, move, costs[node] + cost, owed);
    }
  }
  return "exhausted";
}

export function stepsTo({ parents, cameBy, moves }: StateSpace, node: number): string[] {
  const steps: string[] = [];
  for (; parents[node] >= 0; node = parents[node]) steps.push(moves[cameBy[node]].name);
  return steps.reverse();
}

/** Whether the goal's literal of this index held in any state that was reached. */
export function wasEverMet({ bits, words, costs, goal }: StateSpace, index: number): boolean {
  const pattern = goal.slice(3 * index, 3 * index + 3);
  return costs.some((_, node) => matches(bits, node * words, pattern));
}

/** Fills `ahead` with the tolls, but 0 for each that the way to this node has paid, and gives their sum. Any way on must pay those. */
function findTollsAhead(
  { tolls, parents, cameBy, moves }: StateSpace,
  node: number,
  ahead: Float64Array,
): number {
  for (let i = 0; i < tolls.length; i++) ahead[i] = tolls[i];
  for (; parents[node] >= 0; node = parents[node]) {
    const { pays } = moves[cameBy[node]];
    for (let i = 0; i < pays.length; i++) ahead[pays[i]] = 0;
  }
  let sum = 0;
  for (let i = 0; i < ahead.length; i++) sum += ahead[i];
  return sum;
}

function matches(bits: readonly number[], at: number, pattern: Pattern): boolean {
  for (let i = 0; i < pattern.length; i += 3)
    if ((bits[at + pattern[i]] & pattern[i + 1]) !== pattern[i + 2]) return false;
  return true;
}

/** Queues the state that lies after the last node, unless it is already known at no more than this cost. */
function admit(space: StateSpace, parent: number, move: number, cost: number, owed: number): void {
  const { words, bits, costs, goal, shares } = space;
  if (2 * costs.length >= space.table.length) {
    space.table = new Int32Array(4 * space.table.length);
    for (let node = 0; node < costs.length; node++) space.table[entryFor(space, node)] = node + 1;
  }
  const entry = entryFor(space, costs.length);
  const node = (space.table[entry] ||= costs.length + 1) - 1;
  if (node < costs.length && costs[node] <= cost) return;
  costs[node] = cost;
  space.parents[node] = parent;
  space.cameBy[node] = move;
  let estimate = cost;
  for (let i = 0; i < goal.length; i += 3)
    if ((bits[node * words + goal[i]] & goal[i + 1]) !== goal[i + 2]) estimate += shares[i / 3];
  // An endless estimate means that part of the goal has been lost for good.
  if (estimate < Infinity) enqueue(space.heap, { node, cost, estimate: Math.max(estimate, cost + owed) });
}

/** The entry of the table that has this node's state, or the empty one where it belongs. */
function entryFor({ words, bits, table }: StateSpace, node: number): number {
  let hash = 0;
  for (let word = 0; word < words; word++) hash = scramble(hash + bits[node * words + word] + 1);
  for (let entry = hash & (table.length - 1); ; entry = (entry + 1) & (table.length - 1)) {
    const other = table[entry] - 1;
    let word = 0;
    while (other >= 0 && word < words && bits[other * words + word] === bits[node * words + word]) word++;
    if (other < 0 || word === words) return entry;
  }
}
