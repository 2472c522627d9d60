import { checkList } from "../../core/checks.js";
import { deferError, throwDeferred } from "../../core/deferred-error.js";
import { checkStep, runTicks } from "../../core/stepper.js";
import { STILL } from "../../space/bits/compass.js";
import { countCries, countHeads, surveyFloor } from "./census.js";
import { decide } from "./decide.js";
import { type Horde, hordeAtRest, type HordeEngine, showState } from "./horde.js";
import { settle, takeSteps } from "./settle.js";

/** Lets a frame of `dt` seconds pass, and returns how many ticks that was. */
export function stepHorde(horde: Horde, dt: number): number {
  const engine = hordeAtRest(horde, "stepHorde");
  if (horde.traced !== undefined) checkList("traced", horde.traced);
  const { clock, options } = engine.turn.state;
  const longestFrame = Math.max(options.longestFrame, 1 / options.ticksPerSecond);
  checkStep(engine, horde, dt, longestFrame);
  const ticks = runTicks(engine, clock, dt, longestFrame, () => tryTick(horde, engine));
  showState(horde, engine);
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

/** All decide, all move, and then all that follows is settled, so that coming first is no advantage. */
function tick(horde: Horde, engine: HordeEngine): void {
  const { grid } = horde;
  const { state, census } = engine.turn;
  surveyFloor(census, grid);
  decide(horde, engine);
  takeSteps(state.actors);
  settle(state, engine.breeds, census);
  countHeads(census, state);
  countCries(census, grid, state);
}

/** A rule has thrown, so nobody moves. The horde is left fit to draw, save and step. */
function abandonTick({ grid }: Horde, engine: HordeEngine): void {
  const { state, census } = engine.turn;
  state.actors.step.fill(STILL);
  state.actors.rule.fill(0);
  state.actors.turned.fill(0);
  countCries(census, grid, state);
}
