import { advanceClock, frameTime, takeTick } from "../../core/clock.js";
import { checkAtRest } from "../at-rest.js";
import { countCries, countHeads, surveyFloor } from "./census.js";
import { decide } from "./decide.js";
import { type Horde, showState } from "./horde.js";
import { settle, takeSteps } from "./settle.js";

/** Lets a frame of `dt` seconds pass, and returns how many ticks that was. */
export function stepHorde(horde: Horde, dt: number): number {
  checkAtRest("Horde", horde, "stepHorde");
  const { clock, options } = horde.engine.turn.state;
  const first = clock.tick;
  advanceClock(clock, dt, Math.max(options.longestFrame, 1 / options.ticksPerSecond));
  horde.isStepping = true;
  try {
    while (takeTick(clock)) tick(horde);
  } finally {
    horde.isStepping = false;
  }
  horde.time = frameTime(clock);
  showState(horde);
  return clock.tick - first;
}

/** All decide, all move, and then all that follows is settled, so that coming first is no advantage. */
function tick(horde: Horde): void {
  const { grid, engine } = horde;
  const { state, census } = engine.turn;
  surveyFloor(census, grid);
  decide(horde);
  takeSteps(state.actors);
  countHeads(census, state);
  if (settle(state, engine.breeds, census)) countHeads(census, state);
  countCries(census, grid, state);
}
