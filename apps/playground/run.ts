// One run of a game: fixed ticks, however the frames fall.
import { advanceClock, type Clock, createClock, takeTick, tickShare } from "earshot";
import { type Game, GAME_TICKS_PER_SECOND } from "earshot/playtest";
import { type Controls, endTick } from "../../games/kit/controls.js";
import type { Display, Scene, Screen } from "../../games/kit/display.js";
import type { Request } from "./request.js";

export interface Run {
  readonly game: Game;
  readonly seed: number;
  readonly world: unknown;
  readonly scene: Scene<unknown, unknown, unknown>;
  readonly bot: ((view: unknown) => unknown) | undefined;
  readonly clock: Clock;
  /** As of the last tick but one, and the last. */
  before: unknown;
  view: unknown;
}

/** A longer frame, as after a hidden tab, pauses the game for the rest. */
const LONGEST_FRAME = 0.25;
/** Seeds that the page picks are short enough to type again. */
const SEEDS = 10_000;

export function startRun(request: Request, display: Display, memory?: string): Run {
  const { game, settings, level, bot, seed = Math.floor(Math.random() * SEEDS) } = request;
  const world = game.create({ seed, settings, level, memory });
  const view = game.view(world);
  const clock = createClock(GAME_TICKS_PER_SECOND);
  return { game, seed, world, scene: display.createScene(view), bot: bot?.(seed), clock, before: view, view };
}

export function advanceRun(run: Run, dt: number, controls: Controls, screen: Screen): void {
  const { game, world, scene, bot, clock } = run;
  scene.look?.(controls, run.view, screen, Math.min(dt, LONGEST_FRAME));
  controls.gestures.length = 0;
  advanceClock(clock, dt, LONGEST_FRAME);
  while (takeTick(clock)) {
    run.before = run.view;
    if (game.outcome(world) === null) {
      game.step(world, bot ? bot(run.view) : scene.read(controls, run.view, screen));
      run.view = game.view(world);
    }
    endTick(controls);
  }
}

export function drawRun(
  { scene, before, view, clock, world }: Run,
  screen: Screen,
  showsThoughts: boolean,
): void {
  scene.draw(screen, { before, view, share: tickShare(clock), thoughts: showsThoughts ? world : null });
}
