import type { JSX } from "preact";
import { distance } from "../../core/point.js";
import { percent, type TraceNote } from "../../core/trace.js";
import { chanceNear } from "../heat.js";
import { type Moment, placeOf } from "../history/moment.js";
import { beliefsOf, isListed, truthsFor } from "../truth.js";
import { Few, Values, Words } from "./pieces.js";
import type { AgentProps } from "./props.js";

const MOST_NOTES = 4;
/** A belief is right in so far as it is within this many cells of the truth. */
const NEAR = 3;

/** A truth that has the same label as a belief is measured against it. */
export function Belief({
  session,
  moment,
  moments,
}: AgentProps & { readonly moments: ReadonlyMap<string, Moment> }): JSX.Element {
  const beliefs = beliefsOf(moment);
  const told = beliefs.filter(isListed);
  const truths = truthsFor(moment, moments).filter(
    // A squad and a crowd may both report the one thief.
    ({ says }, i, all) => says && all.findIndex((note) => note.says === says) === i,
  );
  return (
    <div class="pair">
      <section aria-label="Belief">
        <h3>It believes</h3>
        <ul>
          <Few
            most={MOST_NOTES}
            items={told.map((note) => (
              <li>
                <Words session={session} text={note.says ?? note.label} />
                <Values session={session} note={note} />
              </li>
            ))}
          />
          {told.length === 0 && <li class="dim">Nothing in particular.</li>}
        </ul>
      </section>
      <section class="truth" aria-label="Truth">
        <h3>In truth</h3>
        <ul>
          <Few
            most={MOST_NOTES}
            items={truths.map((note) => (
              <li>
                <Words session={session} text={note.says!} />
                <small>{verdictOn(beliefs, note)}</small>
              </li>
            ))}
          />
          {truths.length === 0 && <li class="dim">Not reported.</li>}
        </ul>
      </section>
    </div>
  );
}

function verdictOn(beliefs: readonly TraceNote[], truth: TraceNote): string {
  const at = placeOf(truth);
  if (!at) return "";
  const about = beliefs.filter(({ label }) => label === truth.label);
  const heat = about.find(({ draw }) => draw?.shape === "heat")?.draw;
  if (heat?.shape === "heat")
    return `${percent(chanceNear(heat, at, NEAR))} of the belief is within ${NEAR} cells`;
  const guess = placeOf(about.at(0));
  return guess ? `its belief is ${distance(guess, at).toFixed(1)} cells out` : "";
}
