// Everybody moves at once. Then it is settled who was caught, and who got aboard.
import { isMarked } from "../../space/bitboard.js";
import { COMPASS_X, COMPASS_Y, opposite, STILL } from "../../space/compass.js";
import { firstIn, type Register } from "../../space/register.js";
import { NOWHERE, squareX, squareY } from "../../space/square.js";
import type { Census } from "./census.js";
import type { Breed } from "./kinds.js";
import { ABOARD, type Actors, type HordeState } from "./state.js";

export function takeSteps({ x, y, heading, step }: Actors): void {
  for (let id = 0; id < step.length; id++) {
    const way = step[id];
    x[id] += COMPASS_X[way];
    y[id] += COMPASS_Y[way];
    if (way !== STILL) heading[id] = way;
  }
}

/** The census stays as it was throughout, so nobody who turns now catches anybody now. Says whether anybody changed. */
export function settle(state: HordeState, breeds: readonly Breed[], census: Census): boolean {
  const { actors, vehicle, options } = state;
  const { x, y, kind, turned } = actors;
  const before = state.caught + state.rescued;
  const reach = vehicle === NOWHERE ? -1 : Math.floor(options.boardRange * options.boardRange);
  turned.fill(0);

  for (let id = 0; id < kind.length; id++) {
    if (kind[id] === ABOARD) continue;
    const { dangers, boards } = breeds[kind[id]];
    for (let i = 0; i < dangers.length && turned[id] === 0; i++) {
      if (!meets(actors, id, census.kinds[dangers[i].hunter], census)) continue;
      startAfresh(actors, id, dangers[i].becomes);
      turned[id] = 1;
      state.caught++;
    }
    const dx = x[id] - squareX(vehicle);
    const dy = y[id] - squareY(vehicle);
    if (!boards || turned[id] === 1 || Math.abs(dx) > reach || dx * dx + dy * dy > reach) continue;
    startAfresh(actors, id, ABOARD);
    actors.step[id] = STILL;
    state.rescued++;
  }
  return state.caught + state.rescued > before;
}

/** It shares a cell with a hunter, or the two have just swapped cells. */
function meets({ x, y, step }: Actors, id: number, hunters: Register, { actors, arrivals }: Census): boolean {
  if (isMarked(hunters, x[id], y[id])) return true;
  const fromX = x[id] - COMPASS_X[step[id]];
  const fromY = y[id] - COMPASS_Y[step[id]];
  return (
    isMarked(hunters, fromX, fromY) &&
    (arrivals[firstIn(hunters, actors, fromX, fromY)] & (1 << opposite(step[id]))) !== 0
  );
}

/** It becomes another kind, and keeps nothing of its old mind. */
export function startAfresh(actors: Actors, id: number, kind: number): void {
  actors.kind[id] = kind;
  actors.quarry[id] = -1;
  actors.goal[id] = actors.cryAbout[id] = NOWHERE;
  actors.rule[id] = actors.fear[id] = actors.cry[id] = actors.memory[id] = 0;
}
