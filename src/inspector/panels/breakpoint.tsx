import type { JSX } from "preact";
import { type Moment, treeOf } from "../history/moment.js";
import type { Session } from "../session.js";
import type { Props } from "./props.js";

interface BreakpointProps extends Props {
  readonly agents: readonly string[];
  readonly moments: ReadonlyMap<string, Moment>;
}

export function Breakpoint({ session, act, agents, moments }: BreakpointProps): JSX.Element {
  const { agent = "", state = "" } = session.breakpoint ?? {};
  const statesFor = (who: string): string[] => statesOf(session, who ? [who] : agents, moments);
  const chooseAgent = (who: string): void =>
    act(() => (session.breakpoint = { agent: who, state: statesFor(who).includes(state) ? state : "" }));
  // What was chosen stays listed in a new game, which may not have shown it yet.
  const listed = (names: readonly string[], chosen: string): JSX.Element[] =>
    [...new Set([...names, chosen])].filter(Boolean).map((name) => (
      <option key={name} value={name}>
        {name}
      </option>
    ));
  return (
    <div class="row">
      when
      <select
        aria-label="Who to stop for"
        value={agent}
        onChange={({ currentTarget }) => chooseAgent(currentTarget.value)}
      >
        <option value="">any NPC</option>
        {listed(agents, agent)}
      </select>
      enters
      <select
        aria-label="State to stop on"
        value={state}
        onChange={({ currentTarget }) =>
          act(() => (session.breakpoint = { agent, state: currentTarget.value }))
        }
      >
        <option value="">(never stop)</option>
        {listed(statesFor(agent), state)}
      </select>
    </div>
  );
}

/** Those that some agents declare, and any others that they have been in. */
function statesOf(
  { taps, history }: Session,
  agents: readonly string[],
  moments: BreakpointProps["moments"],
): string[] {
  const states = agents.flatMap((agent) => {
    const [declared, moment] = [taps.statesOf(agent), moments.get(agent)];
    return [...(declared.length > 0 || !moment ? declared : statesInDecider(moment)), moment?.state ?? ""];
  });
  const wanted = new Set(agents);
  for (const { agent, state } of history.marks) if (state && wanted.has(agent)) states.push(state);
  return [...new Set(states)].sort();
}

/** For an agent that declares none: any that its tree names or its machine could go to. */
function statesInDecider(moment: Moment): string[] {
  const named = treeOf(moment)?.nodes!.flatMap(({ kind, name }) => (kind === "state" ? [name] : [])) ?? [];
  const next =
    moment.reports.find(({ part }) => part === "transitions")?.notes.map(({ label }) => label) ?? [];
  return [...named, ...next];
}
