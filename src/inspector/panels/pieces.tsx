// What the panels are made of.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TraceNote } from "../../core/trace.js";
import { phrasesOf } from "../../core/phrases.js";
import { shownTime } from "../session.js";
import { goToEvent } from "../transport.js";
import { polished, valueInWords } from "../wording.js";
import type { Props } from "./props.js";

/** Anything more recent than this, in seconds, is "just now". */
const JUST_NOW = 0.15;

export function Section(props: {
  readonly title: string;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(props.startsOpen ?? false);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && <div>{props.children}</div>}
    </details>
  );
}

/** The first few items of a list, and the rest on request. */
export function Few({
  most,
  items,
}: {
  readonly most: number;
  readonly items: readonly JSX.Element[];
}): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  // The button would take as much room as one item.
  if (items.length <= most + 1) return <>{items}</>;
  return (
    <>
      {showsAll ? items : items.slice(0, most)}
      <li>
        <button class="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "fewer" : `${items.length - most} more`}
        </button>
      </li>
    </>
  );
}

/** A trace's words. A place in them is ringed over the game while the pointer is on it. */
export function Words({ session, text }: Pick<Props, "session"> & { readonly text: string }): JSX.Element {
  return (
    <>
      {phrasesOf(polished(text), session.placeName).map(({ text, at }) =>
        at ? (
          <span
            class="place"
            onPointerEnter={() => (session.pointedAt = at)}
            onPointerLeave={() => (session.pointedAt = null)}
          >
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </>
  );
}

/** "3.2 s ago", as a link to that moment. */
export function Ago({ session, act, time }: Props & { readonly time: number }): JSX.Element {
  const seconds = shownTime(session) - time;
  if (seconds < JUST_NOW) return <span class="dim">just now</span>;
  return (
    <button class="link" title="Go to that moment" onClick={() => act(() => goToEvent(session, time))}>
      {seconds.toFixed(1)} s ago
    </button>
  );
}

/** Those that the note's words have not told already. */
export function Values({
  session,
  note: { values = {}, says = "" },
}: Pick<Props, "session"> & { readonly note: TraceNote }): JSX.Element | null {
  const shown = Object.entries(values).flatMap(([name, value]) => {
    if (value === null || value === undefined || (typeof value === "string" && says.includes(value)))
      return [];
    return valueInWords(name, value);
  });
  return shown.length === 0 ? null : (
    <small>
      <Words session={session} text={shown.join(" · ")} />
    </small>
  );
}
