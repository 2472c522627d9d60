import { render } from "preact";
import { checkNumber, checkText, checkTexts } from "../core/checks.js";
import type { TunedValues } from "../core/tuning.js";
import { drawOverlay } from "./overlay/overlay.js";
import { agentAt } from "./overlay/pick.js";
import { Bar } from "./panels/bar.js";
import { Panel } from "./panels/panel.js";
import { createSession, listen } from "./session.js";
import { createShell, fitShell, showPanel, showTuner } from "./shell.js";
import { checkSpec, type InspectorSpec } from "./spec.js";
import { goTo, keepTime, letGo, pace, pause, play, select, startAgain } from "./transport.js";
import { keepTuned, resetTuned, retryWaiting, tunedValues } from "./tuned.js";

export interface Inspector {
  /** Give it each frame's `dt`, and play for as long as it returns: 0 while paused or in the past, less while slowed. */
  pace(dt: number): number;
  readonly isPaused: boolean;
  /** Whether a past moment is on show. */
  readonly isInPast: boolean;
  pause(): void;
  play(): void;
  /** Pauses at a time, in the game's seconds. Infinity is the present. */
  goTo(time: number): void;
  /** Opens the panel on an agent. */
  select(agent: string | null): void;
  /** Listens to the NPCs at once, if they have just been replaced. Otherwise that is noticed on the next frame. */
  refresh(): void;
  /** Forgets the history, for a new game, and gives that game the tuned values. */
  reset(): void;
  /** The values that the person has tuned, by names such as "guard.speed" and "guard.speed@ada". */
  readonly tuned: TunedValues;
  /** Gives some options, or all, the values that the game had given them. */
  resetTuning(options?: readonly string[]): void;
  /** Takes it all off the page, stops the tracing, and leaves the game in the present. */
  unmount(): void;
}

/** While the game plays, the text is redrawn this often, in milliseconds. Any faster and it could not be read. */
const REDRAW = 125;
/** After a hidden tab, a replay goes on from where it was. */
const LONGEST_FRAME = 0.25;

export function mountInspector(spec: InspectorSpec): Inspector {
  checkSpec(spec);
  const session = createSession(spec);
  const shell = createShell(spec);
  const listeners = new AbortController();
  let [request, lastFrame, lastDrawn] = [0, Infinity, -Infinity];

  /** Makes a change, and shows what came of it. */
  function act(change: () => unknown = () => {}): void {
    if (listeners.signal.aborted) return;
    change();
    render(<Bar session={session} act={act} openTuner={openTuner} />, shell.bar);
    showPanel(shell, session.isPanelOpen, () =>
      render(session.isPanelOpen ? <Panel session={session} act={act} /> : null, shell.panel),
    );
  }

  function openTuner(): void {
    act(() => Object.assign(session, { isPanelOpen: true, isTunerOpen: true }));
    showTuner(shell);
  }

  function frame(now: number): void {
    request = requestAnimationFrame(frame);
    const wasPaused = session.isPaused;
    keepTime(session, Math.min(LONGEST_FRAME, Math.max(0, now - lastFrame) / 1000));
    lastFrame = now;
    if (now - lastDrawn >= REDRAW || session.isPaused !== wasPaused) {
      lastDrawn = now;
      act(() => retryWaiting(session));
    }
    const context = fitShell(shell, spec);
    drawOverlay({ context, toScreen: spec.toScreen }, session);
    for (const toScreen of spec.insets ?? []) drawOverlay({ context, toScreen, isInset: true }, session);
  }

  /** While the game plays, a plain click is the game's. */
  function onPointerDown(event: PointerEvent): void {
    if (!session.isPaused && session.viewed === null && !event.altKey) return;
    const { left, top } = spec.over.getBoundingClientRect();
    const agent = agentAt(session, { x: event.clientX - left, y: event.clientY - top });
    if (agent === null) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    act(() => select(session, agent));
  }

  spec.over.addEventListener("pointerdown", onPointerDown, { capture: true, signal: listeners.signal });
  request = requestAnimationFrame(frame);
  fitShell(shell, spec);
  act(() => keepTuned(session));
  return {
    pace(dt) {
      checkNumber("dt", dt, 0);
      return listeners.signal.aborted ? dt : pace(session, dt);
    },
    get isPaused() {
      return session.isPaused;
    },
    get isInPast() {
      return session.viewed !== null;
    },
    pause: () => act(() => pause(session)),
    play: () => act(() => play(session)),
    goTo(time) {
      if (time !== Infinity) checkNumber("time", time);
      act(() => {
        pause(session);
        goTo(session, time);
      });
    },
    select(agent) {
      if (agent !== null) checkText("The agent's id", agent);
      act(() => select(session, agent));
    },
    refresh: () => listen(session),
    reset: () => act(() => startAgain(session)),
    get tuned() {
      return tunedValues(session);
    },
    resetTuning(options) {
      if (options !== undefined) checkTexts("options", options);
      act(() => resetTuned(session, options));
    },
    unmount() {
      cancelAnimationFrame(request);
      listeners.abort();
      letGo(session);
      for (const root of [shell.bar, shell.panel]) render(null, root);
      for (const host of shell.hosts) host.remove();
    },
  };
}
