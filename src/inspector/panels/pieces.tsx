// What the panels are made of.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TraceNote } from "../../core/trace.js";
import { shownTime } from "../session.js";
import { goTo, pause } from "../transport.js";
import { brief } from "../why.js";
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

/** "3.2 s ago", as a link to that moment. */
export function Ago({ session, act, time }: Props & { readonly time: number }): JSX.Element {
  const seconds = shownTime(session) - time;
  if (seconds < JUST_NOW) return <span class="dim">just now</span>;
  const goBack = (): void => {
    pause(session);
    goTo(session, time);
  };
  return (
    <button class="link" title="Go to that moment" onClick={() => act(goBack)}>
      {seconds.toFixed(1)} s ago
    </button>
  );
}

export function Values({ note: { values = {} } }: { readonly note: TraceNote }): JSX.Element | null {
  const shown = Object.entries(values).filter(
    ([, value]) => value !== null && value !== undefined && value !== "",
  );
  if (shown.length === 0) return null;
  return (
    <small>
      {shown
        .map(([name, value]) => `${name} ${typeof value === "number" ? brief(value) : String(value)}`)
        .join(" · ")}
    </small>
  );
}
