import type { JSX } from "preact";
import { type Moment, treeOf } from "../history/moment.js";
import type { Props } from "./props.js";

interface BreakpointProps extends Props {
  readonly agents: readonly string[];
  readonly moments: ReadonlyMap<string, Moment>;
}

export function Breakpoint({ session, act, agents, moments }: BreakpointProps): JSX.Element {
  const { agent = "", state = "" } = session.breakpoint ?? {};
  const change = (changes: { agent?: string; state?: string }): void =>
    act(() => (session.breakpoint = { agent, state, ...changes }));
  return (
    <>
      <div class="row">
        when
        <select
          aria-label="Who to stop for"
          value={agent}
          onChange={({ currentTarget }) => change({ agent: currentTarget.value })}
        >
          <option value="">any NPC</option>
          {agents.map((id) => (
            <option key={id} value={id}>
              {id}
            </option>
          ))}
        </select>
        enters
        <input
          type="text"
          aria-label="State to stop on"
          list="states"
          value={state}
          onInput={({ currentTarget }) => change({ state: currentTarget.value })}
        />
      </div>
      <datalist id="states">
        {[...new Set([...moments.values()].flatMap(statesOf))].sort().map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <small>Leave the state empty to stop on none.</small>
    </>
  );
}

/** Its own, and any that its tree names or its machine could go to. */
function statesOf(moment: Moment): string[] {
  const named = treeOf(moment)?.nodes!.flatMap(({ kind, name }) => (kind === "state" ? [name] : [])) ?? [];
  const next =
    moment.reports.find(({ part }) => part === "transitions")?.notes.map(({ label }) => label) ?? [];
  return [moment.state, ...named, ...next].filter((state) => state !== "");
}
