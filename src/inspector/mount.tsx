import { render } from "preact";
import { checkNumber, checkText, checkTexts } from "../core/checks.js";
import type { TunedValues } from "../core/tuning.js";
import { drawOverlay } from "./overlay/overlay.js";
import { agentAt } from "./overlay/pick.js";
import { Bar } from "./panels/bar.js";
import { Panel } from "./panels/panel.js";
import { createSession, listen } from "./session.js";
import { createShell, fitShell, placeControls, showPanel, showTuner } from "./shell.js";
import { checkSpec, type InspectorSpec } from "./spec.js";
import { goTo, keepTime, letGo, pace, pause, play, select, startAgain } from "./transport.js";
import { keepTuned, resetTuned, retryWaiting, tunedValues } from "./tuned.js";

/**
 * A mounted inspector, as `mountInspector` returns it. Call `pace` on every frame. The other members control the
 * inspector from code.
 */
export interface Inspector {
  /**
   * Takes the frame's length in seconds, and returns how many seconds the game should play. The result is 0 while the
   * game is paused or in the past, and is scaled by the chosen speed.
   *
   * If the game never calls this, pausing freezes only the inspector's view, and the game plays on.
   */
  pace(dt: number): number;
  /** Whether the inspector is paused. */
  readonly isPaused: boolean;
  /** Whether the inspector is showing a past moment. */
  readonly isInPast: boolean;
  /** Pauses, as the Pause button does. */
  pause(): void;
  /** Resumes, as the Play button does. From a past moment, it shows again what happened next. */
  play(): void;
  /** Pauses at a time, in seconds of game time. `Infinity` is the present. */
  goTo(time: number): void;
  /** Opens the panel on the agent with this id. Null selects nobody. */
  select(agent: string | null): void;
  /** Starts tracing NPCs that the game has just replaced. Without this call, tracing starts on the next frame. */
  refresh(): void;
  /** Clears the history and applies the tuned values again. Call it when a new game starts. */
  reset(): void;
  /** The values that the person has tuned, by names such as "guard.speed" and "guard.speed@ada". */
  readonly tuned: TunedValues;
  /** Resets the named options, or all options, to the values that the game gave each kind and agent. */
  resetTuning(options?: readonly string[]): void;
  /** Removes the inspector from the page, stops tracing, and returns the game to the present. */
  unmount(): void;
}

/** While the game plays, the text is redrawn this often, in milliseconds. Any faster and it could not be read. */
const REDRAW = 125;
/** After a hidden tab, a replay goes on from where it was. */
const LONGEST_FRAME = 0.25;

/**
 * Adds the inspector to the page: a time bar, a panel that explains each NPC, and overlays on the game. It needs no
 * framework, and its styles are isolated in shadow roots.
 *
 * Overlays are drawn for the selected NPC, which has a solid ring. A target's true position has a dashed ring. Until an
 * NPC is selected, overlays are drawn for all NPCs, if there are at most twelve.
 *
 * The inspector has no shortcuts that could clash with the game's keys:
 *
 * - After a click on a control, the keyboard returns to the game. In a field, press Enter to return.
 * - Tab reaches every control, and Escape returns to the game. A key that operates a control does not reach the game.
 * - On the timeline, the arrows, Page Up, Page Down, Home and End move in time. Shift with an arrow goes to the next
 *   mark.
 *
 * The time bar and the panel use empty room beside or below the game, and otherwise lie over it. To place them
 * yourself, give `dock`. A one-line time bar of 730 pixels or less hides Step, Speed and Latest. On a screen of 760
 * pixels or less, the panel is as wide as the game.
 */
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
      placeControls(shell, spec);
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
  placeControls(shell, spec);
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
