// Pausing, stepping and moving through time.
import { clamp } from "../core/maths.js";
import { createHistory, forgetAfter, forkHistory, settleHistory } from "./history/history.js";
import { listen, type Session, shownMoments, shownTime, timeSpan } from "./session.js";
import { SNAPSHOT_SECONDS } from "./snapshots.js";

/** One tick of a guard. */
const STEP_SECONDS = 1 / 30;
/** In seconds: how much of the run-up to a moment is listened to, if the history has the rest, has lost it, or never had the agent. */
const RUN_UP = { known: 0.5, forgotten: 10, stranger: 2 };

/** How much of a frame of `dt` seconds the game should play. */
export function pace(session: Session, dt: number): number {
  session.isHeeded = true;
  const { viewed, isPaused, owed, speed } = session;
  session.owed = 0;
  return viewed !== null ? 0 : isPaused ? owed : dt * speed;
}

export function pause(session: Session): void {
  session.isPaused = true;
  if (!session.isHeeded && !session.rewinder) session.viewed ??= shownTime(session);
}

export function stepBy(session: Session, direction: 1 | -1): void {
  pause(session);
  if (direction > 0 && session.viewed === null) session.owed += STEP_SECONDS;
  else
    goTo(
      session,
      shownTime(session) +
        direction * (session.snapshots ? (direction > 0 ? 1.5 : 0.5) * SNAPSHOT_SECONDS : STEP_SECONDS),
    );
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

/** Forgets what came after the time on show, which becomes the present. */
export function playOnFromHere(session: Session): void {
  session.rewinder!.branch();
  forgetAfter(session.history, shownTime(session));
  adoptReplay(session);
  Object.assign(session, { viewed: null, isPaused: false });
}

/** For a new game. */
export function startAgain(session: Session): void {
  const { budget, onChange } = session.history;
  Object.assign(session, {
    history: createHistory(budget, onChange),
    replayed: null,
    viewed: null,
    isPaused: false,
    tripped: null,
  });
  listen(session);
}

/** Call this on every frame, with the real seconds since the last. */
export function keepTime(session: Session, dt: number): void {
  listen(session);
  settleHistory(session.history);
  const { tripped, viewed, isPaused, speed } = session;
  if (tripped) {
    Object.assign(session, { tripped: null, selected: tripped.agent, isPanelOpen: true });
    pause(session);
    goTo(session, tripped.time);
  } else if (viewed === null) session.snapshots?.capture();
  else if (!isPaused) goTo(session, viewed + dt * speed);
}

export function select(session: Session, agent: string | null): void {
  const isUnheard = agent !== null && !shownMoments(session).has(agent);
  Object.assign(session, { selected: agent, isPanelOpen: true });
  listen(session);
  // One of a horde, which nobody was tracing. The game can play its last moments again.
  if (!isUnheard || !session.rewinder?.replays) return;
  session.replayed = null;
  replayTo(session, shownTime(session), RUN_UP.stranger);
  if (session.viewed === null) adoptReplay(session);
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
  for (const [agent, { latest }] of replayed.lives)
    history.lives.set(agent, { kept: history.lives.get(agent)?.kept ?? [], latest });
}
