// The controls of one kind of NPC, or of the game as a whole.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../core/input-error.js";
import { nameForAgent, splitTunedName, type TunedValues, type Tuning } from "../../core/tuning.js";
import type { Session } from "../session.js";
import { isFixed, resetTuned, setTuned } from "../tuned.js";
import { groupOf, labelOf } from "../tuning-code.js";
import type { Props } from "./props.js";
import { spell, TuningControl } from "./tuning-control.js";

interface GroupProps extends Props {
  readonly tuning: Tuning;
  readonly values: TunedValues;
  /** The names of the options that are tuned. */
  readonly tuned: readonly string[];
  readonly group: string;
  /** Those of its options that are on show. */
  readonly names: readonly string[];
}

/** A note names this many agents who have other values. */
const MOST_NAMED = 2;

export function TuningGroup({ session, act, tuning, values, tuned, group, names }: GroupProps): JSX.Element {
  const [problem, setProblem] = useState({ name: "", message: "" });
  const { options } = tuning;
  const own = ownOptionsOf(session, tuning).filter((name) => groupOf(name) === group);
  const agent = own.length > 0 ? session.selected : null;
  const hasKinds = Object.keys(options).some((name) => !["", group].includes(groupOf(name)));
  const scopes = new Map<Session["scope"], string>([["kind", `every ${group}`]]);
  if (agent !== null) scopes.set("agent", `only ${agent}`);
  if (group && hasKinds) scopes.set("all", "every kind of NPC");
  const scope = scopes.has(session.scope) ? session.scope : "kind";

  function namesChangedBy(name: string): string[] {
    if (scope === "agent" && own.includes(name)) return [nameForAgent(name, agent!)];
    if (scope !== "all") return [name];
    return Object.keys(options).filter((other) => groupOf(other) && labelOf(other) === labelOf(name));
  }

  function set(name: string, value: TunedValues[string]): void {
    try {
      act(() => setTuned(session, Object.fromEntries(namesChangedBy(name).map((each) => [each, value]))));
      setProblem({ name, message: "" });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem({ name, message: error.message });
    }
  }

  function noteOn(name: string, shown: TunedValues[string]): string {
    if (scope === "agent" && !own.includes(name)) return `Every ${group} shares this one.`;
    if (!tuning.ownOptionsOf) {
      // This tuning knows no agents, but a squad still shows what each of its guards has.
      const real = session.selected === null ? undefined : session.taps.optionsOf(session.selected)?.[name];
      return real === undefined || real === shown ? "" : `${session.selected} has ${spell(real)}.`;
    }
    const others = Object.keys(values)
      .filter((key) => key.startsWith(nameForAgent(name, "")) && values[key] !== shown)
      .map((key) => `${splitTunedName(key).agent} has ${spell(values[key])}.`);
    const more = others.length > MOST_NAMED ? [`Others who differ: ${others.length - MOST_NAMED}.`] : [];
    const usual = values[name] === shown ? [] : [`The usual ${group} has ${spell(values[name])}.`];
    return [...usual, ...others.slice(0, MOST_NAMED), ...more].join(" ");
  }

  return (
    <fieldset disabled={isFixed(session)} aria-label={group ? `Options of ${group}` : "Options"}>
      <div class="row">
        {agent !== null && <span>These are the values of {agent}.</span>}
        {scopes.size === 1 ? (
          <span>A change is for {group ? scopes.get("kind") : "the whole game"}.</span>
        ) : (
          <label class="row">
            A change is for
            <select
              value={scope}
              onChange={({ currentTarget }) =>
                act(() => (session.scope = currentTarget.value as Session["scope"]))
              }
            >
              {[...scopes].map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {names.map((name) => {
        const value = (agent === null ? undefined : values[nameForAgent(name, agent)]) ?? values[name];
        const reset = (): void =>
          act(() => resetTuned(session, scope === "all" ? namesChangedBy(name) : [name]));
        return (
          <div key={name}>
            <TuningControl
              name={name}
              option={options[name]}
              value={value}
              set={(wanted) => set(name, wanted)}
              note={noteOn(name, value)}
              reset={tuned.includes(name) ? reset : undefined}
            />
            {problem.name === name && problem.message && <p role="alert">{problem.message}</p>}
          </div>
        );
      })}
    </fieldset>
  );
}

/** Those that the chosen agent can have its own value of. */
export function ownOptionsOf({ selected }: Session, tuning: Tuning): readonly string[] {
  return (selected !== null && tuning.ownOptionsOf?.(selected)) || [];
}
