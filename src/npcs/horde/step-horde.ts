import { checkList } from "../../core/checks.js";
import { deferError, throwDeferred } from "../../core/deferred-error.js";
import { checkStep, runTicks } from "../../core/stepper.js";
import { STILL } from "../../space/bits/compass.js";
import { decide } from "./decide.js";
import { type Horde, hordeAtRest, type HordeEngine, updateView } from "./horde.js";
import { indexActors, indexCries, updateFloor } from "./indexes.js";
import { moveActors, resolveContacts } from "./movement.js";

/** Lets a frame of `dt` seconds pass, and returns how many ticks that was. */
export function stepHorde(horde: Horde, dt: number): number {
  const engine = hordeAtRest(horde, "stepHorde");
  if (horde.traced !== undefined) checkList("traced", horde.traced);
  const { clock, options } = engine.cursor.state;
  const longestFrame = Math.max(options.longestFrame, 1 / options.ticksPerSecond);
  checkStep(engine, horde, dt, longestFrame);
  const ticks = runTicks(engine, clock, dt, longestFrame, () => tryTick(horde, engine));
  updateView(horde, engine);
  throwDeferred(engine);
  return ticks;
}

/** If a rule throws, the rest of the frame waits for the next step. */
function tryTick(horde: Horde, engine: HordeEngine): "pause" | void {
  try {
    tick(horde, engine);
  } catch (error) {
    abandonTick(horde, engine);
    deferError(engine, error);
    return "pause";
  }
}

/** All actors decide before any moves, and all move before any is caught, so their order gives no advantage. */
function tick(horde: Horde, engine: HordeEngine): void {
  const { grid } = horde;
  const { state, indexes } = engine.cursor;
  updateFloor(indexes, grid);
  decide(horde, engine);
  moveActors(state.actors);
  resolveContacts(state, engine.compiledKinds, indexes);
  indexActors(indexes, state);
  indexCries(indexes, grid, state);
}

/** Cancels all movement after a rule has thrown. The horde can still be drawn, saved and stepped. */
function abandonTick({ grid }: Horde, engine: HordeEngine): void {
  const { state, indexes } = engine.cursor;
  state.actors.step.fill(STILL);
  state.actors.rule.fill(0);
  state.actors.turned.fill(0);
  indexCries(indexes, grid, state);
}
