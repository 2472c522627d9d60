import type { JSX } from "preact";
import { shownTime, timeSpan } from "../session.js";
import { goTo, pause, playOnFromHere, stepBy } from "../transport.js";
import type { Props } from "./props.js";
import { Timeline } from "./timeline.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
const ICONS = {
  pause: "M2 1h3v10H2zM7 1h3v10H7z",
  play: "M2 1l9 5-9 5z",
  back: "M1 1h2v10H1zM11 1L4 6l7 5z",
  forward: "M9 1h2v10H9zM1 1l7 5-7 5z",
};

export function Bar({ session, act }: Props): JSX.Element {
  const { isPaused, viewed, rewinder, speed, isPanelOpen } = session;
  return (
    <div class="bar" role="group" aria-label="Time">
      <button
        class="main"
        onClick={() => act(() => (isPaused ? (session.isPaused = false) : pause(session)))}
      >
        <Icon path={isPaused ? ICONS.play : ICONS.pause} /> {isPaused ? "Play" : "Pause"}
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
          disabled={viewed === null}
          title="Forget what came after this moment, and play on"
          onClick={() => act(() => playOnFromHere(session))}
        >
          Take over<span class="fine"> here</span>
        </button>
      )}
      <button class="fine" disabled={viewed === null} onClick={() => act(() => goTo(session, Infinity))}>
        Latest
      </button>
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
