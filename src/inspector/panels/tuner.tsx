import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../core/input-error.js";
import type { NumberOption, Option, Options, Settings } from "../../core/options.js";
import { tuningIn } from "../spec.js";
import { brief } from "../wording.js";
import { Section } from "./pieces.js";
import type { Props } from "./props.js";

/** A slider reaches this many times the default, where the option's own range is too wide to be of use. Typing reaches all of it. */
const SLIDER_REACH = 4;
/** Where the default is 0, it reaches this value. */
const REACH_FROM_ZERO = 20;

type Value = Settings<Options>[string];

export function Tuner({ session, act }: Props): JSX.Element {
  const [problem, setProblem] = useState("");
  const { options, tune } = tuningIn(session.spec);
  const values = tune({});
  const isInPast = session.viewed !== null && session.rewinder !== null;
  const groups = groupsOf(options);
  const code =
    groups
      .flatMap(([group, names]) => {
        const changed = names.filter((name) => values[name] !== options[name].default);
        const fields = changed.map((name) => `${labelOf(name)}: ${JSON.stringify(values[name])}`);
        return fields.length > 0 ? `${group && `${group}: `}{ ${fields.join(", ")} }` : [];
      })
      .join(",\n") || "{}";

  function set(name: string, value: Value): void {
    try {
      act(() => tune({ [name]: value as never }));
      setProblem("");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  }

  const controlsOf = (group: string, names: readonly string[]): JSX.Element => (
    <fieldset disabled={isInPast} aria-label={group ? `Options of ${group}` : "Options"}>
      {names.map((name) => (
        <Control
          key={name}
          name={name}
          option={options[name]}
          value={values[name]}
          set={(value) => set(name, value)}
        />
      ))}
    </fieldset>
  );

  return (
    <>
      {isInPast && <small>The past cannot be changed. Take over here, or go to the latest moment.</small>}
      {groups.map(([group, names]) =>
        group ? (
          <Section key={group} title={group} startsOpen={groups.length === 1}>
            {controlsOf(group, names)}
          </Section>
        ) : (
          controlsOf(group, names)
        ),
      )}
      <p role="alert">{problem}</p>
      <textarea readOnly aria-label="As code" rows={groups.length + 1} value={code} />
      <button onClick={() => void navigator.clipboard?.writeText(code)}>Copy as code</button>
    </>
  );
}

/** The names of the options, by what comes before their last dot. */
function groupsOf(options: Options): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const name of Object.keys(options)) {
    const group = name.slice(0, Math.max(0, name.lastIndexOf(".")));
    groups.set(group, [...(groups.get(group) ?? []), name]);
  }
  return [...groups];
}

function labelOf(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

interface ControlProps<Declared extends Option = Option> {
  readonly name: string;
  readonly option: Declared;
  readonly value: Value;
  readonly set: (value: Value) => void;
}

function Control({ name, option, value, set }: ControlProps): JSX.Element {
  if ("min" in option) return <Dial name={name} option={option} value={value} set={set} />;
  if ("choices" in option)
    return (
      <label title={option.about} class="row">
        {labelOf(name)}
        <select value={String(value)} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {option.choices.map((choice) => (
            <option>{choice}</option>
          ))}
        </select>
      </label>
    );
  return (
    <label title={option.about}>
      <input
        type="checkbox"
        checked={value === true}
        onChange={({ currentTarget }) => set(currentTarget.checked)}
      />{" "}
      {labelOf(name)}
    </label>
  );
}

function Dial({ name, option, value, set }: ControlProps<NumberOption>): JSX.Element {
  const { min, max, whole, unit, about } = option;
  // What is being typed is left alone until it is entered, although the panel is redrawn meanwhile.
  const [draft, setDraft] = useState<string | null>(null);
  const reach = Math.min(
    max,
    Math.max(option.default * SLIDER_REACH, min + 1, option.default === 0 ? REACH_FROM_ZERO : 0),
  );
  const slide = (wanted: number): void =>
    set(whole ? Math.round(wanted) : Math.min(max, Math.max(min, Number(wanted.toPrecision(3)))));
  return (
    <div class="dial" title={about}>
      <span>
        {labelOf(name)} {unit && !name.toLowerCase().endsWith(unit) && <span class="dim">{unit}</span>}
      </span>
      <input
        type="range"
        aria-label={name}
        min={min}
        max={reach}
        step={whole ? 1 : "any"}
        value={Number(value)}
        onInput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
      />
      <input
        type="number"
        aria-label={`${name}, exactly`}
        step="any"
        value={draft ?? brief(Number(value))}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => (setDraft(null), set(currentTarget.valueAsNumber))}
      />
    </div>
  );
}
