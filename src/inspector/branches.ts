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
      reason: [...new Set(culpritsIn(branch).map(reasonFor))].slice(0, MOST_REASONS).join(", and "),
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

function nameOf({ kind, name, children }: Branch): string | undefined {
  const isTest = kind === "guard" || kind === "condition";
  return name && !isTest ? name : children.map(nameOf).find((found) => found !== undefined);
}

function reasonFor({ kind, name, children }: Branch): string {
  if (kind === "guard" || kind === "condition") return `"${name}" is false`;
  if (kind === "invert" && children.at(0)?.kind === "condition") return `"${children[0].name}" is true`;
  if (kind === "rule") return "the rule does not apply";
  if (kind === "cooldown") return "it was done too lately";
  return `${name ? `"${name}"` : `its ${kind}`} failed`;
}

function hasFailed({ status }: Branch): boolean {
  return status === "failure";
}
