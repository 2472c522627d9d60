import type { JSX } from "preact";
import { focusGame } from "../hand-back.js";
import { shownTime, timeSpan } from "../session.js";
import { goTo, isAtEnd, pause, play, playOnFromHere, stepBy } from "../transport.js";
import { optionsIn, tunedValues } from "../tuned.js";
import type { Props } from "./props.js";
import { Timeline } from "./timeline.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
const ICONS = {
  pause: "M2 1h3v10H2zM7 1h3v10H7z",
  play: "M2 1l9 5-9 5z",
  again: "M6 0v2a5 5 0 1 1-5 5h2a3 3 0 1 0 3-3v2L2 3z",
  sliders: "M0 2h12v1.5H0zM0 8.5h12V10H0zM7 0h2.5v5.5H7zM2.5 6.5H5V12H2.5z",
  back: "M1 1h2v10H1zM11 1L4 6l7 5z",
  forward: "M9 1h2v10H9zM1 1l7 5-7 5z",
};

export function Bar({ session, act, openTuner }: Props & { readonly openTuner: () => void }): JSX.Element {
  const { isPaused, viewed, rewinder, speed, isPanelOpen } = session;
  const [label, icon] = isAtEnd(session)
    ? ["Replay", ICONS.again]
    : isPaused
      ? ["Play", ICONS.play]
      : ["Pause", ICONS.pause];
  const tuned = optionsIn(tunedValues(session));
  const takeOver = (): void => {
    playOnFromHere(session);
    focusGame(session.spec.over);
  };
  return (
    <div class="bar" role="group" aria-label="Time">
      <button
        class="main"
        aria-label={label}
        onClick={() => act(() => (label === "Pause" ? pause : play)(session))}
      >
        <Icon path={icon} /> <span class="wide">{label}</span>
      </button>
      <button
        class="fine"
        aria-label="Step back"
        title="Step back"
        onClick={() => act(() => stepBy(session, -1))}
      >
        <Icon path={ICONS.back} />
      </button>
      <button
        class="fine"
        aria-label="Step forward"
        title="Step forward"
        onClick={() => act(() => stepBy(session, 1))}
      >
        <Icon path={ICONS.forward} />
      </button>
      <select
        class="fine"
        aria-label="Speed"
        value={speed}
        onChange={({ currentTarget }) => act(() => (session.speed = Number(currentTarget.value)))}
      >
        {SPEEDS.map((choice) => (
          <option value={choice}>{choice} ×</option>
        ))}
      </select>
      <Timeline session={session} act={act} />
      <output class="clock" aria-live="off">
        {shownTime(session).toFixed(2)} of {timeSpan(session).to.toFixed(1)} s
      </output>
      {/* Always there, so that the slider does not change its length under the pointer. */}
      {rewinder && (
        <button
          class="take-over"
          disabled={viewed === null && !rewinder.driver?.()}
          title="Play on yourself from this moment, and forget what came after it"
          onClick={() => act(takeOver)}
        >
          Take over<span class="fine"> here</span>
        </button>
      )}
      <button class="fine" disabled={viewed === null} onClick={() => act(() => goTo(session, Infinity))}>
        Latest
      </button>
      {tuned.length > 0 && (
        <button
          class="tuned"
          aria-label={`${tuned.length} tuned`}
          title={`Tuned: ${tuned.join(", ")}`}
          onClick={openTuner}
        >
          <Icon path={ICONS.sliders} /> {tuned.length}
          <span class="wide"> tuned</span>
        </button>
      )}
      <button aria-expanded={isPanelOpen} onClick={() => act(() => (session.isPanelOpen = !isPanelOpen))}>
        Inspect
      </button>
    </div>
  );
}

function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
