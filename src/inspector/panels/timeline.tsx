import type { JSX } from "preact";
import type { Mark } from "../history/marks.js";
import { COLOURS } from "../overlay/colours.js";
import { shownTime, timeSpan } from "../session.js";
import { goTo, pause } from "../transport.js";
import type { Props } from "./props.js";

/** Each kind of mark has a lane of its own, in this order from the top. */
const LANES: readonly (readonly [Mark["kind"], string])[] = [
  ["noise", "noises"],
  ["sighting", "sightings"],
  ["state", "changes of state"],
];
/** Marks that fall in one of this many columns are drawn as one. */
const COLUMNS = 400;

export function Timeline({ session, act }: Props): JSX.Element {
  const { from, to } = timeSpan(session);
  const { history, selected, isPanelOpen } = session;
  const time = shownTime(session);
  const marks = history.marks.filter(
    ({ agent, time }) => time >= from && (!isPanelOpen || selected === null || agent === selected),
  );
  const pathOf = (kind: Mark["kind"], lane: number): string => {
    const columns = marks
      .filter((mark) => mark.kind === kind)
      .map((mark) => Math.round(((mark.time - from) / (to - from || 1)) * COLUMNS));
    return [...new Set(columns)].map((column) => `M${column} ${lane * 5}v4`).join("");
  };
  const scrub = (wanted: number): void => {
    pause(session);
    // The browser rounds the slider's end, which must still mean the present.
    goTo(session, to - wanted < 1e-6 ? to : wanted);
  };

  return (
    <>
      <div class="key" aria-hidden="true">
        {LANES.map(([kind, name]) => (
          <span style={{ color: COLOURS[kind] }}>{name}</span>
        ))}
      </div>
      <div class="timeline">
        <svg viewBox={`0 0 ${COLUMNS} 15`} preserveAspectRatio="none" aria-hidden="true">
          {LANES.map(([kind], lane) => (
            <path data-marks={kind} d={pathOf(kind, lane)} stroke={COLOURS[kind]} />
          ))}
        </svg>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`${time.toFixed(2)} seconds`}
          min={from}
          max={to}
          step="any"
          value={session.viewed ?? time}
          onPointerDown={() => act(() => pause(session))}
          onInput={({ currentTarget }) => act(() => scrub(currentTarget.valueAsNumber))}
        />
      </div>
    </>
  );
}
