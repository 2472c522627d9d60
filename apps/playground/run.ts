// One run of a game: fixed ticks, however the frames fall, and all of them recorded.
import { advanceClock, type Clock, createClock, takeTick, tickShare } from "earshot";
import {
  createRecorder,
  forgetFuture,
  type Game,
  GAME_TICKS_PER_SECOND,
  openRecording,
  type Recorder,
  recordTick,
  seekTick,
} from "earshot/playtest";
import type { Camera } from "../../games/kit/camera.js";
import { type Controls, endTick } from "../../games/kit/controls.js";
import type { Display, Scene } from "../../games/kit/display.js";
import type { Screen } from "../../games/kit/screen.js";
import type { Request } from "./request.js";

export interface Run {
  readonly game: Game;
  readonly recorder: Recorder;
  readonly scene: Scene<unknown, unknown, unknown>;
  /** Who can be taken over from. */
  driver: "bot" | "recording" | null;
  /** Makes the bot that plays on after a take-over, in a game that a person cannot play. */
  readonly createStandIn: (() => (view: unknown) => unknown) | undefined;
  bot: ((view: unknown) => unknown) | undefined;
  readonly clock: Clock;
  /** As of the last tick but one, and the last. */
  before: unknown;
  view: unknown;
  /** As it was last drawn. */
  camera: Camera | null;
}

/** Seeds that the page picks are short enough to type again. */
const SEEDS = 10_000;

export function startRun(request: Request, display: Display, memory?: string): Run {
  const {
    game,
    settings,
    level,
    bot,
    needsBot,
    recording,
    seed = Math.floor(Math.random() * SEEDS),
  } = request;
  const recorder = recording
    ? openRecording(game, recording, undefined, () => level!)
    : createRecorder(game, { seed, settings, level, memory });
  const view = game.view(recorder.world);
  const clock = createClock(GAME_TICKS_PER_SECOND);
  return {
    game,
    recorder,
    scene: display.createScene(view),
    driver: recording ? "recording" : bot && !needsBot ? "bot" : null,
    createStandIn: bot && needsBot ? () => bot(seed) : undefined,
    bot: bot?.(seed),
    clock,
    before: view,
    view,
    camera: null,
  };
}

/** `dt` is game time. While none passes, what is pressed is dropped, and not saved up. */
export function advanceRun(run: Run, dt: number, controls: Controls, screen: Screen): void {
  const { game, recorder, scene, clock } = run;
  if (dt === 0) endTick(controls);
  advanceClock(clock, dt, Infinity);
  while (takeTick(clock)) {
    run.before = run.view;
    if (game.outcome(recorder.world) === null) {
      recordTick(recorder, run.bot ? run.bot(run.view) : scene.read(controls, run.view, screen));
      run.view = game.view(recorder.world);
    }
    endTick(controls);
  }
}

export function seekRun(run: Run, tick: number): void {
  seekTick(run.recorder, tick);
  run.before = run.view = run.game.view(run.recorder.world);
}

/** Hands the game to the person, at the moment on show. */
export function branchRun(run: Run): void {
  forgetFuture(run.recorder);
  // It was meant for the future that has gone. The inspector gives the tuned values again.
  run.recorder.pending = null;
  run.driver = null;
  // The old bot remembers what is no longer going to happen.
  run.bot = run.createStandIn?.();
}

export function drawRun(run: Run, screen: Screen, showsThoughts: boolean): void {
  const { scene, before, view, clock, recorder } = run;
  run.camera = scene.draw(screen, {
    before,
    view,
    share: tickShare(clock),
    thoughts: showsThoughts ? recorder.world : null,
  });
}
