import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../core/input-error.js";
import type { NumberOption } from "../../core/options.js";
import type { Tuning } from "../spec.js";
import { brief } from "../wording.js";
import type { Props } from "./props.js";

/** A slider reaches this many times the default, where the option's own range is too wide to be of use. Typing reaches all of it. */
const SLIDER_REACH = 4;
/** Where the default is 0, it reaches this value. */
const REACH_FROM_ZERO = 20;

export function Tuner({
  session,
  act,
  tuning: { options, tune },
}: Props & { readonly tuning: Tuning }): JSX.Element {
  const [problem, setProblem] = useState("");
  const values = tune({});
  const isInPast = session.viewed !== null && session.rewinder !== null;
  const changed = Object.entries(options).filter(([name, option]) => values[name] !== option.default);
  const fields = changed.map(([name]) => `${name}: ${JSON.stringify(values[name])}`);
  const code = fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";

  function set(name: string, value: number | boolean | string): void {
    try {
      act(() => tune({ [name]: value as never }));
      setProblem("");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <>
      {isInPast && <small>The past cannot be changed. Take over here, or go to the latest moment.</small>}
      <fieldset disabled={isInPast} aria-label="Options">
        {Object.entries(options).map(([name, option]) =>
          "min" in option ? (
            <Dial
              key={name}
              name={name}
              option={option}
              value={Number(values[name])}
              set={(value) => set(name, value)}
            />
          ) : "choices" in option ? (
            <label key={name} title={option.about} class="row">
              {name}
              <select
                value={String(values[name])}
                onChange={({ currentTarget }) => set(name, currentTarget.value)}
              >
                {option.choices.map((choice) => (
                  <option>{choice}</option>
                ))}
              </select>
            </label>
          ) : (
            <label key={name} title={option.about}>
              <input
                type="checkbox"
                checked={values[name] === true}
                onChange={({ currentTarget }) => set(name, currentTarget.checked)}
              />{" "}
              {name}
            </label>
          ),
        )}
      </fieldset>
      <p role="alert">{problem}</p>
      <textarea readOnly aria-label="As code" rows={2} value={code} />
      <button onClick={() => void navigator.clipboard?.writeText(code)}>Copy as code</button>
    </>
  );
}

interface DialProps {
  readonly name: string;
  readonly option: NumberOption;
  readonly value: number;
  readonly set: (value: number) => void;
}

function Dial({ name, option, value, set }: DialProps): JSX.Element {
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
        {name} {unit && !name.toLowerCase().endsWith(unit) && <span class="dim">{unit}</span>}
      </span>
      <input
        type="range"
        aria-label={name}
        min={min}
        max={reach}
        step={whole ? 1 : "any"}
        value={value}
        onInput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
      />
      <input
        type="number"
        aria-label={`${name}, exactly`}
        step="any"
        value={draft ?? brief(value)}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => (setDraft(null), set(currentTarget.valueAsNumber))}
      />
    </div>
  );
}
