// Reads a tree's outline: what holds the running branch open, and what closed those before it.
import type { TraceNode } from "../core/trace.js";

export interface Loser {
  readonly option: string;
  readonly reason: string;
  /** When it lost, if that was a while ago. */
  readonly time?: number;
}

interface Branch extends TraceNode {
  readonly children: Branch[];
}

const CHOOSERS = ["selector", "resuming selector", "rules"];
const MOST_REASONS = 3;

/** The tests that hold the running branch open, outermost first. A rule has a note of its own, so it counts only if it says more. */
export function conditionsIn(nodes: readonly TraceNode[]): TraceNode[] {
  return branchesOf(nodes)
    .filter(({ status }) => status === "running")
    .flatMap((branch) => [
      ...(branch.kind === "guard" || (branch.kind === "rule" && branch.says) ? [branch] : []),
      ...branch.children.filter(({ kind, status }) => kind === "condition" && status === "success"),
    ]);
}

/** A branch that failed is never called by the `state` that the agent is in all the same. */
export function failedBranches(nodes: readonly TraceNode[], state: string): Loser[] {
  return branchesOf(nodes)
    .filter(({ kind, status }) => CHOOSERS.includes(kind) && status !== "failure")
    .flatMap(({ children }) => children.filter(hasFailed).flatMap(alternativesIn))
    .flatMap((branch) => {
      const culprits = culpritsIn(branch).filter(({ says }) => says !== "");
      if (culprits.length === 0) return [];
      const option = nameOf(branch, state) ?? `the branch for "${culprits[0].name}"`;
      return { option, reason: reasonsFor(culprits).replace(`"${option}" failed`, () => "it failed") };
    });
}

/** A selector has no name, so each of its children is an option in its own right. */
function alternativesIn(branch: Branch): Branch[] {
  return CHOOSERS.includes(branch.kind)
    ? branch.children.filter(hasFailed).flatMap(alternativesIn)
    : [branch];
}

/** The same nodes in the same order, each with its children. */
function branchesOf(nodes: readonly TraceNode[]): Branch[] {
  const trail: Branch[] = [];
  return nodes.map((node) => {
    const branch = { ...node, children: [] };
    trail[node.depth - 1]?.children.push(branch);
    return (trail[node.depth] = branch);
  });
}

/** Where one guard let it in, those beside it that did not are for other occasions, and tell nothing. */
function culpritsIn(branch: Branch): Branch[] {
  const failed = branch.children.filter(hasFailed);
  const entered = failed.filter(({ kind, children }) => kind === "guard" && children.some(hasFailed));
  return failed.length === 0 ? [branch] : (entered.length > 0 ? entered : failed).flatMap(culpritsIn);
}

function nameOf(branch: Branch, state: string): string | undefined {
  const { name, children } = branch;
  if (name && name !== state && !isTest(branch)) return name;
  return children.map((child) => nameOf(child, state)).find((found) => found !== undefined);
}

/** A test's name cannot be turned into its opposite, so one that gives no reason is told as what the branch is waiting for. */
function reasonsFor(culprits: readonly Branch[]): string {
  const few = (words: string[]): string[] => [...new Set(words)].slice(0, MOST_REASONS);
  const isAwaited = (culprit: Branch): boolean => isTest(culprit) && !culprit.says;
  const awaited = few(culprits.filter(isAwaited).map(({ name }) => name));
  const others = few(culprits.filter((culprit) => !isAwaited(culprit)).map(reasonFor));
  return [...others, ...(awaited.length > 0 ? [`only when ${awaited.join(", or ")}`] : [])].join("; ");
}

function isTest({ kind }: Branch): boolean {
  return kind === "guard" || kind === "condition";
}

function reasonFor({ kind, name, says, children }: Branch): string {
  if (says) return says;
  if (kind === "invert" && children.at(0)?.kind === "condition")
    return children[0].says || `not while ${children[0].name}`;
  if (kind === "rule") return "it does not apply now";
  if (kind === "act") return "it applies, but cannot act";
  if (kind === "timeout") return "it ran out of time";
  return `${name ? `"${name}"` : `its ${kind}`} failed`;
}

function hasFailed({ status }: Branch): boolean {
  return status === "failure";
}
