// All that the inspector knows and has been asked to show. There is no DOM in here.
import type { Point } from "../core/point.js";
import { addNote, createHistory, type History, settleHistory } from "./history/history.js";
import { momentAt } from "./history/life.js";
import type { Mark } from "./history/marks.js";
import type { Moment } from "./history/moment.js";
import { createSnapshots, type Snapshots } from "./snapshots.js";
import { type InspectorSpec, npcsOf, type Rewinder } from "./spec.js";
import { createTaps, type Taps } from "./taps.js";
import { createTuned, type Tuned } from "./tuned.js";

export interface Session {
  readonly spec: InspectorSpec;
  readonly taps: Taps;
  /** The game's own name for a place, or else that of its zone. */
  readonly placeName: (cell: Point) => string | undefined;
  readonly snapshots: Snapshots | null;
  /** Snapshots become this once the game is heeding us. Put back any sooner, it would run on from there. */
  rewinder: Rewinder | null;
  history: History;
  /** While the game replays a past moment for us, what it reports goes here. It has every tick, where `history` has samples. */
  replayed: History | null;
  /** While the game replays what is of no interest, nobody listens, and it goes faster. */
  isDeaf: boolean;

  /** The latest time, as of the last look. */
  present: number;
  /** The past time that was asked for, or null for the present. */
  viewed: number | null;
  isPaused: boolean;
  speed: number;
  /** Seconds that a step has asked the game to play. */
  owed: number;
  /** Whether the game asks us how much time to let pass. If not, it cannot be stopped, and a pause holds only our view. */
  isHeeded: boolean;
  /** An agent of "" is any. */
  breakpoint: { readonly agent: string; readonly state: string } | null;
  tripped: Mark | null;

  readonly tuned: Tuned;
  /** Whom a change of an option is for: the chosen agent, its kind, or every kind that has the option. */
  scope: "agent" | "kind" | "all";
  isTunerOpen: boolean;

  selected: string | null;
  isPanelOpen: boolean;
  /** A place in the panel's text that the pointer is over. */
  pointedAt: Point | null;
  readonly hiddenLayers: Set<string>;
}

const USUAL_BUDGET = 64 * 1024 * 1024;

export function createSession(spec: InspectorSpec): Session {
  const { save, restore, budget = USUAL_BUDGET } = spec;
  const taps = createTaps((agent, time, note) => {
    // What a game says while it is held in the past is no news.
    const isHeld = session.viewed !== null && session.rewinder?.replays === false;
    if (!isHeld) addNote(session.replayed ?? session.history, agent, time, note);
  }, spec.rewinder?.now);
  const restoreAndListen = (saved: never): void => {
    restore!(saved);
    listen(session);
  };
  const snapshots = save ? createSnapshots(save, restoreAndListen, taps.now, budget / 2) : null;
  const session: Session = {
    spec,
    taps,
    placeName: (cell) => spec.placeName?.(cell) || taps.zoneName(cell),
    snapshots,
    rewinder: spec.rewinder ?? null,
    history: createHistory(snapshots ? budget / 2 : budget, (mark) => {
      if (isBreakpoint(session, mark)) session.tripped ??= mark;
      snapshots?.expectMark();
    }),
    replayed: null,
    isDeaf: false,
    present: -Infinity,
    viewed: null,
    isPaused: false,
    speed: 1,
    owed: 0,
    isHeeded: false,
    breakpoint: null,
    tripped: null,
    tuned: createTuned(spec),
    scope: "kind",
    isTunerOpen: false,
    selected: null,
    isPanelOpen: false,
    pointedAt: null,
    hiddenLayers: new Set(),
  };
  listen(session);
  return session;
}

/** Catches up with whichever NPCs the game has now. */
export function listen({ spec, taps, isDeaf, selected }: Session): void {
  if (isDeaf) taps.watch(null);
  taps.attach(isDeaf ? [] : npcsOf(spec));
  taps.watch(selected);
}

/** The time on show. */
export function shownTime({ rewinder, viewed, taps }: Session): number {
  return rewinder?.now() ?? viewed ?? taps.now();
}

export function timeSpan({ rewinder, history, taps }: Session): {
  readonly from: number;
  readonly to: number;
} {
  const to = rewinder?.latest() ?? taps.now();
  return { from: Math.min(to, rewinder?.earliest() ?? history.from), to };
}

/** Every agent as it was at the time on show, with the truth under "". */
export function shownMoments(session: Session): Map<string, Moment> {
  const history = session.replayed ?? session.history;
  // Two clocks that have added up the same frames may differ in their last digits.
  const time = shownTime(session) + 1e-6;
  settleHistory(history);
  const moments = new Map<string, Moment>();
  for (const [agent, life] of history.lives) {
    const moment = momentAt(life, time);
    if (moment) moments.set(agent, moment);
  }
  return moments;
}

export function isBreakpoint({ breakpoint }: Session, { agent, state }: Mark): boolean {
  const wanted = breakpoint?.state.trim().toLowerCase();
  return !!wanted && state?.toLowerCase() === wanted && ["", agent].includes(breakpoint!.agent);
}
