import type { JSX } from "preact";
import { type Moment, selfOf } from "../history/moment.js";
import { LINGER_SECONDS } from "../overlay/overlay.js";
import { shownMoments, shownTime } from "../session.js";
import { select } from "../transport.js";
import { explain, grouped } from "../why.js";
import { Belief } from "./belief.js";
import { Breakpoint } from "./breakpoint.js";
import { Decider } from "./decider.js";
import { Habits } from "./habits.js";
import { Meters } from "./meters.js";
import { Overlays } from "./overlays.js";
import { Ago, Few, Section, Words } from "./pieces.js";
import type { AgentProps, Props } from "./props.js";
import { Senses } from "./senses.js";
import { Tuner } from "./tuner.js";

const MOST_LOSERS = 4;

export function Panel({ session, act }: Props): JSX.Element {
  const { selected, spec } = session;
  const moments = shownMoments(session);
  const agents = [...new Set([...moments.keys(), selected ?? ""])].filter((agent) => agent !== "");
  const moment = selected === null ? undefined : moments.get(selected);
  const props = { session, act };
  return (
    <aside class="panel" aria-label="Inspector">
      <header>
        <select
          aria-label="NPC"
          value={selected ?? ""}
          onChange={({ currentTarget }) => act(() => select(session, currentTarget.value || null))}
        >
          <option value="">Choose an NPC…</option>
          {agents.map((agent) => (
            <option key={agent} value={agent}>
              {captionOf(agent, moments.get(agent))}
            </option>
          ))}
        </select>
        <button aria-label="Close the inspector" onClick={() => act(() => (session.isPanelOpen = false))}>
          ✕
        </button>
      </header>
      {moment ? (
        <Agent {...props} moment={moment} moments={moments} />
      ) : (
        <p class="why dim">
          {selected === null
            ? "Choose an NPC above, or stop the game and click on one. Alt-click works while it plays."
            : "Nothing is known of this NPC at this moment."}
        </p>
      )}
      <Section title="Overlays" startsOpen>
        <Overlays {...props} moments={moments} />
      </Section>
      <Section title="Stop on a state">
        <Breakpoint {...props} agents={agents} moments={moments} />
      </Section>
      {spec.tuning && <Tuner {...props} />}
    </aside>
  );
}

/** A number alone, as one of a horde has, would not tell whom to choose. */
function captionOf(agent: string, moment: Moment | undefined): string {
  return moment?.state ? `${agent} · ${moment.state}` : agent;
}

function Agent({
  moments,
  ...props
}: AgentProps & { readonly moments: ReadonlyMap<string, Moment> }): JSX.Element {
  const { doing, because, whyNot } = explain(props.moment);
  const isOut = selfOf(props.moment)?.isOut;
  return (
    <>
      <div class="why" role="note" aria-label="Why">
        <strong>{doing || "Idle"}</strong>
        <ul>
          {because.flatMap(({ text, time }) =>
            text.split("; ").map((clause) => (
              <li>
                <Words {...props} text={clause} />
                <When {...props} time={time} />
              </li>
            )),
          )}
        </ul>
      </div>
      {!isOut && shownTime(props.session) - props.moment.time > LINGER_SECONDS && (
        <p class="stale dim">
          It last reported <Ago {...props} time={props.moment.time} />.
        </p>
      )}
      <Section title="Why not" startsOpen>
        <ul aria-label="Why not">
          <Few
            most={MOST_LOSERS}
            items={grouped(whyNot).map(({ option, reason, time }) => (
              <li>
                <b>
                  <Words {...props} text={option} />
                </b>
                : <Words {...props} text={reason} />
                <When {...props} time={time ?? null} />
              </li>
            ))}
          />
          {whyNot.length === 0 && (
            <li class="dim">{isOut ? "It is out of action." : "Nothing else was tried."}</li>
          )}
        </ul>
      </Section>
      <Section title="Senses" startsOpen>
        <Senses {...props} />
      </Section>
      <Section title="Belief and truth" startsOpen>
        <Belief {...props} moments={moments} />
      </Section>
      <Habits {...props} />
      <Section title="Meters" startsOpen>
        <Meters {...props} />
      </Section>
      <Section title="Decider" startsOpen>
        <Decider {...props} />
      </Section>
    </>
  );
}

/** The time of a reason, set apart from its words, which may end in a number. */
function When({ time, ...props }: Props & { readonly time: number | null }): JSX.Element | null {
  return time === null ? null : (
    <>
      {" "}
      <span class="unbroken">
        · <Ago {...props} time={time} />
      </span>
    </>
  );
}
