import type { JSX } from "preact";
import type { TraceNode } from "../../core/trace.js";
import { type Report, selfOf, treeOf } from "../history/moment.js";
import { ballotOf, isStanding, scoreOf } from "../why.js";
import { Ago, Few, Values, Words } from "./pieces.js";
import type { AgentProps } from "./props.js";

const MOST_OPTIONS = 6;
const SIGNS = { running: "▶", success: "✓", failure: "✗", unasked: "·" };
/** The tree says all that these do. */
const IN_THE_TREE = ["tree", "behavior"];
/** The "why" and the "why not" say all that these do. */
const IN_THE_WHY = ["role", "footage"];

/** Whatever was weighed and chosen, part by part, and then the tree. */
export function Decider(props: AgentProps): JSX.Element {
  const { moment } = props;
  const nodes = treeOf(moment)?.nodes;
  const reports = moment.reports.filter(
    (report) => ![...IN_THE_TREE, ...IN_THE_WHY].includes(report.part) && isStanding(moment, report),
  );
  return (
    <>
      {reports.map((report) => (
        <Ballot key={report.part} {...props} report={report} />
      ))}
      {nodes && <Tree nodes={nodes} />}
      {!nodes && reports.length === 0 && (
        <p class="dim">{selfOf(moment)?.isOut ? "It decides nothing." : "It has decided nothing lately."}</p>
      )}
    </>
  );
}

function Ballot({ report, ...props }: AgentProps & { readonly report: Report }): JSX.Element {
  const { winner, weighed } = ballotOf(report);
  const scores = weighed.map((note) => scoreOf(note) ?? 0).filter(Number.isFinite);
  const [least, most] = [Math.min(0, ...scores), Math.max(0, ...scores)];
  const chosen = report.notes.findLast(({ stage }) => stage === "chose");
  return (
    <section aria-label={report.part}>
      <h3>
        {report.part} <Ago {...props} time={report.time} />
      </h3>
      <ul>
        {chosen && (
          <li>
            <span class="won">
              <Words {...props} text={chosen.label} />
            </span>
            {chosen.says && (
              <small>
                <Words {...props} text={chosen.says} />
              </small>
            )}
            <Values {...props} note={chosen} />
          </li>
        )}
        <Few
          most={MOST_OPTIONS}
          items={weighed.map((note) => (
            <li class="option">
              <span class={note === winner ? "won" : ""}>
                {note === winner ? SIGNS.success : SIGNS.failure} <Words {...props} text={note.label} />
                {note.says && (
                  <span class="dim">
                    : <Words {...props} text={note.says} />
                  </span>
                )}
              </span>
              {scoreOf(note) === null ? (
                <span />
              ) : (
                <meter aria-hidden="true" min={least} max={most} value={Math.min(most, scoreOf(note)!)} />
              )}
              <Values {...props} note={note} />
            </li>
          ))}
        />
      </ul>
    </section>
  );
}

function Tree({ nodes }: { readonly nodes: readonly TraceNode[] }): JSX.Element {
  return (
    <section aria-label="Tree">
      <h3>Tree</h3>
      <ul class="tree">
        {nodes.map(({ depth, kind, name, status }) => (
          <li
            class={status ?? "unasked"}
            style={{ paddingLeft: `${depth * 10}px` }}
            title={`${kind} ${name}: ${status ?? "not asked"}`}
          >
            <i role="img" aria-label={status ?? "not asked"}>
              {SIGNS[status ?? "unasked"]}
            </i>
            <em>{kind}</em> {name}
          </li>
        ))}
      </ul>
    </section>
  );
}
