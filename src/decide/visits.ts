// Which nodes were asked in one tick, and what each answered. It is kept only while tracing.
import type { TraceNode, TraceNote } from "../core/trace.js";

interface Outline {
  readonly kind: string;
  readonly name: string;
  readonly children: readonly Outline[];
}

export interface Visit {
  readonly node: Outline;
  status: TraceNode["status"];
  says: string | undefined;
  readonly visits: Visit[];
}

export function startVisit(node: Outline): Visit {
  return { node, status: null, says: undefined, visits: [] };
}

/** A nameless branch that is not listed in full goes by its first action. */
function openingOf(nodes: readonly Outline[]): string {
  const openings = nodes.map(({ kind, name, children }) =>
    kind === "action" ? `${name}…` : openingOf(children),
  );
  return openings.find((opening) => opening !== "") ?? "";
}

/** Its label is the action that is running, if any is. */
export function describeVisit(root: Visit): TraceNote {
  const nodes: TraceNode[] = [];
  const list = ({ node: { kind, name, children }, status, says, visits }: Visit, depth: number): void => {
    const title = name || (visits.length === 0 ? openingOf(children) : "");
    nodes.push({ depth, kind, name: title, status, ...(says !== undefined && { says }) });
    if (status === null) return;
    const unlisted = [...visits];
    children.forEach((child, i) => {
      // One behaviour may be a child twice, and a utility asks one child again for each target. The last answer stands.
      const isLastPlace = !children.includes(child, i + 1);
      const isOfChild = ({ node }: Visit): boolean => node === child;
      const found = isLastPlace ? unlisted.findLastIndex(isOfChild) : unlisted.findIndex(isOfChild);
      list(found < 0 ? startVisit(child) : unlisted.splice(found, 1)[0], depth + 1);
    });
  };
  list(root, 0);
  const running = nodes.findLast(({ kind, status }) => kind === "action" && status === "running");
  return { stage: "chose", part: "tree", label: running?.name ?? "", nodes };
}
