import type { JSX } from "preact";
import type { TraceNote } from "../../core/trace.js";
import { Ago, Few, Values, Words } from "./pieces.js";
import type { AgentProps } from "./props.js";

const MOST_NOTES = 3;

/** For the values of the built-in senses whose names do not explain them. */
const MEANINGS: Readonly<Record<string, string>> = {
  clarity: "Clarity is how well it saw, up to 1.",
  suspicion: "Suspicion multiplies how fast its awareness rises.",
  loudness: "Loudness is 1 beside the source, and 0 at the end of the noise's range.",
  novelty: "Novelty is the share of its effect that a repeated fright still has.",
};

/** The last that each sense reported. */
export function Senses(props: AgentProps): JSX.Element {
  const reports = props.moment.reports
    .map((report) => ({
      ...report,
      notes: report.notes.filter(({ stage, says, values }) => stage === "sensed" && (says ?? values)),
    }))
    .filter(({ notes }) => notes.length > 0);
  if (reports.length === 0) return <p class="dim">It has sensed nothing yet.</p>;
  return (
    <>
      {reports.map(({ part, time, notes }) => (
        <section key={part}>
          <h3>
            {part} <Ago {...props} time={time} />
          </h3>
          <ul>
            <Few
              most={MOST_NOTES}
              items={notes.map((note) => (
                <li>
                  <Words {...props} text={note.says ?? note.label} />
                  <Values {...props} note={note} />
                </li>
              ))}
            />
          </ul>
          <small>{meaningsOf(notes)}</small>
        </section>
      ))}
    </>
  );
}

function meaningsOf(notes: readonly TraceNote[]): string {
  return Object.entries(MEANINGS)
    .flatMap(([name, meaning]) => (notes.some(({ values = {} }) => name in values) ? meaning : []))
    .join(" ");
}
