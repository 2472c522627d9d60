import { checkList } from "../../core/checks.js";
import { advanceClock, takeTick } from "../../core/clock.js";
import { deferError, throwDeferred } from "../../core/deferred-error.js";
import { checkFrame } from "../../core/frame-history.js";
import { STILL } from "../../space/bits/compass.js";
import { checkReadyToStep } from "../at-rest.js";
import { countCries, countHeads, surveyFloor } from "./census.js";
import { decide } from "./decide.js";
import { type Horde, showState } from "./horde.js";
import { settle, takeSteps } from "./settle.js";

/** Lets a frame of `dt` seconds pass, and returns how many ticks that was. */
export function stepHorde(horde: Horde, dt: number): number {
  checkReadyToStep("Horde", horde);
  if (horde.traced !== undefined) checkList("traced", horde.traced);
  const { turn, stepper } = horde.engine;
  const { clock, options } = turn.state;
  const longest = Math.max(options.longestFrame, 1 / options.ticksPerSecond);
  checkFrame(stepper, dt, longest);
  const first = clock.tick;
  advanceClock(clock, dt, longest);
  horde.isStepping = true;
  try {
    while (takeTick(clock)) tick(horde);
  } catch (error) {
    abandonTick(horde);
    deferError(stepper, error);
  }
  horde.isStepping = false;
  showState(horde);
  throwDeferred(stepper);
  return clock.tick - first;
}

/** All decide, all move, and then all that follows is settled, so that coming first is no advantage. */
function tick(horde: Horde): void {
  const { grid, engine } = horde;
  const { state, census } = engine.turn;
  surveyFloor(census, grid);
  decide(horde);
  takeSteps(state.actors);
  settle(state, engine.breeds, census);
  countHeads(census, state);
  countCries(census, grid, state);
}

/** A rule has thrown, so nobody moves. The horde is left fit to draw, save and step. */
function abandonTick({ grid, engine }: Horde): void {
  const { state, census } = engine.turn;
  state.actors.step.fill(STILL);
  state.actors.rule.fill(0);
  state.actors.turned.fill(0);
  countCries(census, grid, state);
}
