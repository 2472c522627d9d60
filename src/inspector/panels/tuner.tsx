import type { JSX, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import { tuningIn } from "../spec.js";
import { isFixed, optionsIn, resetTuned, tunedValues } from "../tuned.js";
import { groupOf, labelOf, tuningAsCode } from "../tuning-code.js";
import { Section } from "./pieces.js";
import type { Props } from "./props.js";
import { ownOptionsOf, TuningGroup } from "./tuning-group.js";

/** More options than this get a field to search them by. */
const FEW_OPTIONS = 12;
const MOST_ROWS = 12;

/** The session says whether it is open, since the time bar opens it too. */
export function Tuner({ session, act }: Props): JSX.Element {
  return (
    <details
      class="tuner"
      open={session.isTunerOpen}
      onToggle={({ currentTarget }) => act(() => (session.isTunerOpen = currentTarget.open))}
    >
      <summary>Tuning</summary>
      {session.isTunerOpen && <Controls session={session} act={act} />}
    </details>
  );
}

function Controls({ session, act }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const [copied, setCopied] = useState("");
  const tuning = tuningIn(session.spec);
  const values = tuning.tune({});
  const tuned = optionsIn(tunedValues(session));
  const code = tuningAsCode(tuning, values, tuned);
  const all = Object.keys(tuning.options);
  const found = all.filter((name) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const chosen = ownOptionsOf(session, tuning).map(groupOf).at(0) ?? session.selected;
  const groups = [...new Set(found.map(groupOf))].sort((a, b) => Number(b === chosen) - Number(a === chosen));

  async function copy({ currentTarget }: TargetedMouseEvent<HTMLButtonElement>): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setCopied(code);
    } catch {
      // A page that is not served securely has no clipboard, so the text is left selected for the person to copy.
      const field = currentTarget.closest("details")!.querySelector("textarea")!;
      setTimeout(() => (field.focus(), field.select()));
    }
  }

  return (
    <div>
      <p role="status">
        {tuned.length === 0
          ? "Nothing is tuned."
          : `Tuned until you reset: ${[...new Set(tuned.map(labelOf))].join(", ")}.`}
        {copied === code && " Copied."}
      </p>
      <div class="row">
        <button onClick={(event) => void copy(event)}>Copy as code</button>
        <button
          disabled={Object.keys(session.tuned.values).length === 0}
          onClick={() => act(() => resetTuned(session))}
        >
          Reset all
        </button>
        {all.length > FEW_OPTIONS && (
          <input
            type="search"
            aria-label="Find an option"
            placeholder="Find an option"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        )}
      </div>
      {isFixed(session) && (
        <small>These are the values at the moment on show. Take over to change them.</small>
      )}
      {found.length === 0 && <p class="dim">No option has that name.</p>}
      {groups.map((group) => {
        const names = found.filter((name) => groupOf(name) === group);
        const controls = <TuningGroup {...{ session, act, tuning, values, tuned, group, names }} />;
        if (all.every((name) => !groupOf(name))) return controls;
        const startsOpen = group === chosen || search !== "" || groups.length === 1;
        return (
          <Section key={`${group} ${startsOpen}`} title={group || "the game"} startsOpen={startsOpen}>
            {controls}
          </Section>
        );
      })}
      <textarea
        readOnly
        aria-label="As code"
        rows={Math.min(MOST_ROWS, code.split("\n").length + 1)}
        value={code}
      />
    </div>
  );
}
