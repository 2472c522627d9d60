// Pausing, stepping and moving through time.
import { clamp } from "../core/maths.js";
import { createHistory, forgetAfter, forkHistory, settleHistory } from "./history/history.js";
import type { Mark } from "./history/marks.js";
import { isBreakpoint, listen, type Session, shownMoments, shownTime, timeSpan } from "./session.js";
import type { Snapshots } from "./snapshots.js";
import { keepTuned } from "./tuned.js";

/** One tick of a guard. */
const STEP_SECONDS = 1 / 30;
/** In seconds: how much of the run-up to a moment is listened to, if the history has the rest, has lost it, or never had the agent. */
const RUN_UP = { known: 0.5, forgotten: 10, stranger: 2 };
/** Two clocks that have added up the same frames may differ by this much. */
export const ROUNDING = 1e-6;

/** How much of a frame of `dt` seconds the game should play. */
export function pace(session: Session, dt: number): number {
  if (!session.isHeeded && !session.rewinder)
    Object.assign(session, { rewinder: session.snapshots, viewed: null });
  session.isHeeded = true;
  catchUp(session);
  const { viewed, isPaused, owed, speed } = session;
  session.owed = 0;
  return viewed !== null || isAtEnd(session) ? 0 : isPaused ? owed : dt * speed;
}

export function pause(session: Session): void {
  session.isPaused = true;
  if (!session.isHeeded && !session.rewinder) session.viewed ??= shownTime(session);
}

/** From the end of a recording, it plays again from the start. */
export function play(session: Session): void {
  if (isAtEnd(session)) goTo(session, -Infinity);
  session.isPaused = false;
}

/** Whether a recording has been shown to its end. The game does not go on from there unless it is taken over. */
export function isAtEnd({ viewed, rewinder }: Session): boolean {
  return viewed === null && rewinder?.driver?.() === "recording";
}

export function stepBy(session: Session, direction: 1 | -1): void {
  pause(session);
  const time = shownTime(session);
  if (direction > 0 && session.viewed === null) session.owed += STEP_SECONDS;
  else goTo(session, snapshotsOf(session)?.beside(time, direction) ?? time + direction * STEP_SECONDS);
}

/** Shows a time. From the latest on, that is the present. */
export function goTo(session: Session, wanted: number): void {
  const { rewinder, history } = session;
  settleHistory(history);
  const { from, to } = timeSpan(session);
  const time = clamp(wanted, from, to);
  if (rewinder?.replays) replayTo(session, time);
  else rewinder?.seek(time);
  const isPresent = time >= to && (session.isHeeded || !session.isPaused || rewinder !== null);
  session.viewed = isPresent ? null : time;
  if (isPresent) adoptReplay(session);
}

/** Pauses where something happened. The last snapshot before that would not show it yet, so the first after it is used. */
export function goToEvent(session: Session, time: number): void {
  pause(session);
  goTo(session, snapshotsOf(session)?.beside(time - ROUNDING, 1) ?? time);
}

/** Forgets what came after the time on show, which becomes the present. */
export function playOnFromHere(session: Session): void {
  session.rewinder!.branch();
  forgetAfter(session.history, shownTime(session));
  adoptReplay(session);
  Object.assign(session, { viewed: null, isPaused: false });
  session.tuned.due ??= "same game";
  keepTuned(session);
}

/** For a new game. */
export function startAgain(session: Session): void {
  const { budget, onMark } = session.history;
  session.snapshots?.clear();
  Object.assign(session, {
    history: createHistory(budget, onMark),
    replayed: null,
    viewed: null,
    isPaused: false,
    tripped: null,
  });
  listen(session);
  session.tuned.due = "new game";
  keepTuned(session);
}

/** Call this on every frame, with the real seconds since the last. */
export function keepTime(session: Session, dt: number): void {
  catchUp(session);
  settleHistory(session.history);
  const { tripped, viewed, isPaused, speed, history } = session;
  if (tripped) stopAt(session, tripped);
  else if (viewed === null) snapshotsOf(session)?.capture();
  else if (!isPaused) {
    const next = viewed + dt * speed;
    const ahead = history.marks.find(
      (mark) => mark.time > viewed && mark.time <= next && isBreakpoint(session, mark),
    );
    if (ahead) stopAt(session, ahead);
    else goTo(session, next);
  }
  if (isAtEnd(session)) session.isPaused = true;
}

/** Leaves the game in the present, running, and traced by nobody but whoever was tracing it before. */
export function letGo(session: Session): void {
  session.isPaused = false;
  if (session.viewed !== null) goTo(session, Infinity);
  session.isDeaf = true;
  listen(session);
}

export function select(session: Session, agent: string | null): void {
  const time = shownTime(session);
  const silence = agent === null ? 0 : time - (shownMoments(session).get(agent)?.time ?? -Infinity);
  Object.assign(session, { selected: agent, isPanelOpen: true });
  listen(session);
  // One of a horde, which nobody was tracing. The game can play its last moments again.
  if (silence <= RUN_UP.known || !session.taps.isSampling() || !session.rewinder?.replays) return;
  session.replayed = null;
  replayTo(session, time, RUN_UP.stranger);
  if (session.viewed === null) adoptReplay(session);
}

/** Notices what the game has done behind our back: replaced its NPCs, or loaded a save of its own. */
function catchUp(session: Session): void {
  listen(session);
  if (session.snapshots?.hasStrayed()) {
    forgetAfter(session.history, shownTime(session));
    session.snapshots.branch();
    session.viewed = null;
  }
  const { to } = timeSpan(session);
  if (to < session.present) {
    forgetAfter(session.history, to);
    session.viewed &&= Math.min(session.viewed, to);
  }
  session.present = to;
  keepTuned(session);
}

function stopAt(session: Session, { agent, time }: Mark): void {
  Object.assign(session, { tripped: null, selected: agent, isPanelOpen: true });
  goToEvent(session, time);
}

function snapshotsOf({ snapshots, rewinder }: Session): Snapshots | null {
  return rewinder && snapshots;
}

function replayTo(session: Session, time: number, runUp?: number): void {
  const { history } = session;
  const rewinder = session.rewinder!;
  const gap = time - rewinder.now();
  if (runUp === undefined && gap === 0) return;
  if (!session.replayed || gap < 0 || gap > RUN_UP.forgotten) {
    const isKnown = time - RUN_UP.known > history.from && time <= history.to + RUN_UP.known;
    session.isDeaf = true;
    listen(session);
    rewinder.seek(time - (runUp ?? (isKnown ? RUN_UP.known : RUN_UP.forgotten)));
    session.isDeaf = false;
    session.replayed = forkHistory(history, rewinder.now());
    listen(session);
  }
  rewinder.seek(time);
}

/** Back in the present, each agent goes on from what it has just reported. */
function adoptReplay(session: Session): void {
  const { history, replayed } = session;
  session.replayed = null;
  if (!replayed) return;
  settleHistory(replayed);
  for (const [agent, { latest }] of replayed.lives) {
    const life = history.lives.get(agent);
    if (latest && latest.time >= (life?.latest?.time ?? -Infinity))
      history.lives.set(agent, { kept: life?.kept ?? [], latest });
  }
}
