import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { NumberOption, Option } from "../../core/options.js";
import type { TunedValues } from "../../core/tuning.js";
import { labelOf } from "../tuning-code.js";

/** A slider reaches this many times the default, where the option's own range is too wide to be of use. Typing reaches all of it. */
const SLIDER_REACH = 4;
/** Where the default is 0, it reaches this value. */
const REACH_FROM_ZERO = 20;

type Value = TunedValues[string];

interface ControlProps {
  readonly name: string;
  readonly option: Option;
  readonly value: Value;
  readonly set: (value: Value) => void;
}

interface RowProps extends ControlProps {
  /** A remark on whom it changes, or on who has another value. */
  readonly note: string;
  /** Given while the option is tuned. */
  readonly reset: (() => void) | undefined;
}

export function TuningControl({ note, reset, ...props }: RowProps): JSX.Element {
  const { name, option } = props;
  const unit = "unit" in option && !name.toLowerCase().endsWith(option.unit) && option.unit;
  return (
    <div class={reset ? "dial tuned" : "dial"} title={option.about}>
      <span>
        <b>{labelOf(name)}</b> {unit && <span class="dim">{unit}</span>}
      </span>
      {"min" in option ? <Dial {...props} option={option} /> : <Switch {...props} />}
      {reset && (
        <button class="undo" aria-label={`Reset ${name}`} title="Reset" onClick={reset}>
          ↺
        </button>
      )}
      {note && <small>{note}</small>}
    </div>
  );
}

/** Without the last digits of a product such as 6 × 1.4. */
export function spell(value: Value): string {
  return String(typeof value === "number" ? Number(value.toPrecision(5)) : value);
}

function Switch({ name, option, value, set }: ControlProps): JSX.Element {
  return "choices" in option ? (
    <select
      aria-label={name}
      value={String(value)}
      onChange={({ currentTarget }) => set(currentTarget.value)}
    >
      {option.choices.map((choice) => (
        <option>{choice}</option>
      ))}
    </select>
  ) : (
    <input
      type="checkbox"
      aria-label={name}
      checked={value === true}
      onChange={({ currentTarget }) => set(currentTarget.checked)}
    />
  );
}

function Dial({ name, option, value, set }: ControlProps & { readonly option: NumberOption }): JSX.Element {
  const { min, max, whole } = option;
  // What is being typed is left alone until it is entered, although the panel is redrawn meanwhile.
  const [draft, setDraft] = useState<string | null>(null);
  // The slider grows to hold the real value. It never shrinks, or it would move under the pointer.
  const reach = useRef(
    Math.max(option.default * SLIDER_REACH, min + 1, option.default === 0 ? REACH_FROM_ZERO : 0),
  );
  reach.current = Math.min(max, Math.max(reach.current, Number(value)));
  const slide = (wanted: number): void =>
    set(whole ? Math.round(wanted) : Math.min(max, Math.max(min, Number(wanted.toPrecision(3)))));
  return (
    <>
      <input
        type="range"
        aria-label={name}
        min={min}
        max={reach.current}
        step={whole ? 1 : "any"}
        value={Number(value)}
        onInput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
      />
      <input
        type="number"
        aria-label={`${name}, exactly`}
        step="any"
        value={draft ?? spell(value)}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => (setDraft(null), set(currentTarget.valueAsNumber))}
        onBlur={() => setDraft(null)}
      />
    </>
  );
}
