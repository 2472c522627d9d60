import type { JSX } from "preact";
import { Ago, Few, Values, Words } from "./pieces.js";
import type { AgentProps } from "./props.js";

const MOST_NOTES = 3;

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
        </section>
      ))}
    </>
  );
}
