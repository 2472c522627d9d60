// Reads a tree's outline: what holds the running branch open, and what closed those before it.
import type { TraceNode } from "../core/trace.js";

export interface Loser {
  readonly option: string;
  readonly reason: string;
}

interface Branch extends TraceNode {
  readonly children: Branch[];
}

const CHOOSERS = ["selector", "resuming selector", "rules"];
const MOST_REASONS = 3;

export function conditionsIn(nodes: readonly TraceNode[]): string[] {
  return branchesOf(nodes)
    .filter(({ status }) => status === "running")
    .flatMap(({ kind, name, children }) => [
      ...(kind === "guard" ? [name] : []),
      ...children.flatMap((child) =>
        child.kind === "condition" && child.status === "success" ? [child.name] : [],
      ),
    ]);
}

export function failedBranches(nodes: readonly TraceNode[]): Loser[] {
  return branchesOf(nodes)
    .filter(({ kind, status }) => CHOOSERS.includes(kind) && status !== "failure")
    .flatMap(({ children }) => children.filter(hasFailed))
    .map((branch) => ({
      option: nameOf(branch) ?? `the branch for "${culpritsIn(branch)[0].name}"`,
      reason: reasonsFor(culpritsIn(branch)),
    }));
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
  const failed = branch.kind === "rule" ? [] : branch.children.filter(hasFailed);
  const entered = failed.filter(({ kind, children }) => kind === "guard" && children.some(hasFailed));
  return failed.length === 0 ? [branch] : (entered.length > 0 ? entered : failed).flatMap(culpritsIn);
}

function nameOf(branch: Branch): string | undefined {
  const { name, children } = branch;
  return name && !isTest(branch) ? name : children.map(nameOf).find((found) => found !== undefined);
}

/** A test's name cannot be turned into its opposite, so it is told as what the branch is waiting for. */
function reasonsFor(culprits: readonly Branch[]): string {
  const few = (words: string[]): string[] => [...new Set(words)].slice(0, MOST_REASONS);
  const awaited = few(culprits.filter(isTest).map(({ name }) => name));
  const others = few(culprits.filter((culprit) => !isTest(culprit)).map(reasonFor));
  return [...(awaited.length > 0 ? [`only when ${awaited.join(", or ")}`] : []), ...others].join("; ");
}

function isTest({ kind }: Branch): boolean {
  return kind === "guard" || kind === "condition";
}

function reasonFor({ kind, name, children }: Branch): string {
  if (kind === "invert" && children.at(0)?.kind === "condition") return `not while ${children[0].name}`;
  if (kind === "rule") return "it does not apply now";
  if (kind === "cooldown") return "it is too soon to do it again";
  return `${name ? `"${name}"` : `its ${kind}`} failed`;
}

function hasFailed({ status }: Branch): boolean {
  return status === "failure";
}
