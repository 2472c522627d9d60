import type { JSX } from "preact";
import { percent, type TraceNote } from "../../core/trace.js";
import { LINGER_SECONDS } from "../overlay/overlay.js";
import { Section, Values, Words } from "./pieces.js";
import type { AgentProps } from "./props.js";

/** What the agent has learnt of its targets. There is no section until it has learnt something. */
export function Habits({ session, moment }: AgentProps): JSX.Element | null {
  const report = moment.reports.find(({ part }) => part === "habits");
  if (!report || moment.time - report.time > LINGER_SECONDS) return null;
  return (
    <Section title="Learnt habits" startsOpen>
      <ul aria-label="Learnt habits">
        {report.notes.map((note) => (
          <Habit session={session} note={note} />
        ))}
      </ul>
    </Section>
  );
}

/** A target's mixture of types, a habit with how strong it is, or a favourite place. */
function Habit({ session, note }: Pick<AgentProps, "session"> & { readonly note: TraceNote }): JSX.Element {
  const { hunts, share, usual, ...types } = note.values ?? {};
  if (typeof hunts === "number") {
    const mixture = Object.entries(types).map(([type, weight]) => `${percent(Number(weight))} ${type}`);
    return (
      <li>
        <b>{note.label}</b>, after {hunts} {hunts === 1 ? "hunt" : "hunts"}
        <small>{mixture.join(" · ")}</small>
      </li>
    );
  }
  if (typeof share !== "number") {
    return (
      <li>
        <Words session={session} text={note.label} />
        <Values session={session} note={note} />
      </li>
    );
  }
  return (
    <li class="option">
      <span>{note.label}</span>
      <meter value={share} aria-label={note.label} />
      <small>{`${percent(share)}, against ${percent(Number(usual))} at a first meeting`}</small>
    </li>
  );
}
