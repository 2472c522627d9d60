// Everybody moves at once. Then it is settled who was caught, and who got aboard.
import { isMarked } from "../../space/bits/bitboard.js";
import { COMPASS_X, COMPASS_Y, opposite, STILL } from "../../space/bits/compass.js";
import { fillRegister, firstIn, type Register } from "../../space/bits/register.js";
import { NOWHERE, squareX, squareY } from "../../space/bits/square.js";
import type { Census } from "./census.js";
import type { Breed } from "./kinds.js";
import { ABOARD, type Actors, type HordeState, startAfresh } from "./state.js";

export function takeSteps({ x, y, heading, step }: Actors): void {
  for (let id = 0; id < step.length; id++) {
    const way = step[id];
    x[id] += COMPASS_X[way];
    y[id] += COMPASS_Y[way];
    if (way !== STILL) heading[id] = way;
  }
}

/** The census has everybody under their old kinds throughout, so nobody who turns now catches anybody now. */
export function settle(state: HordeState, breeds: readonly Breed[], census: Census): void {
  state.actors.turned.fill(0);
  census.arrivals.fill(0);
  for (let kind = 0; kind < breeds.length; kind++)
    if (breeds[kind].hunts) noteArrivals(state.actors, census.kinds[kind], census);
  for (let kind = 0; kind < breeds.length; kind++) {
    const { dangers, boards } = breeds[kind];
    for (let i = 0; i < dangers.length; i++)
      catchAll(state, census.kinds[kind], census.kinds[dangers[i].hunter], dangers[i].becomes, census);
    if (boards && state.vehicle !== NOWHERE) takeAboard(state, census.kinds[kind], census);
  }
}

function noteArrivals({ x, y, step }: Actors, hunters: Register, { actors, arrivals }: Census): void {
  fillRegister(hunters, actors);
  for (let i = hunters.start; i < hunters.end; i++) {
    const id = actors.order[i];
    arrivals[firstIn(hunters, actors, x[id], y[id])] |= 1 << step[id];
  }
}

/** Turns those who share a cell with a hunter, or have just swapped cells with one. */
function catchAll(
  state: HordeState,
  prey: Register,
  hunters: Register,
  becomes: number,
  census: Census,
): void {
  const { x, y, step, turned } = state.actors;
  const { actors: roll, arrivals } = census;
  const { board } = hunters;
  for (let i = prey.start; i < prey.end; i++) {
    const id = roll.order[i];
    const fromX = x[id] - COMPASS_X[step[id]];
    const fromY = y[id] - COMPASS_Y[step[id]];
    const meets =
      isMarked(board, x[id], y[id]) ||
      (isMarked(board, fromX, fromY) &&
        (arrivals[firstIn(hunters, roll, fromX, fromY)] & (1 << opposite(step[id]))) !== 0);
    if (!meets || turned[id] === 1) continue;
    startAfresh(state.actors, id, becomes);
    turned[id] = 1;
    state.caught++;
  }
}

function takeAboard(state: HordeState, { start, end }: Register, { actors: { order } }: Census): void {
  const { x, y, step, turned } = state.actors;
  const atX = squareX(state.vehicle);
  const atY = squareY(state.vehicle);
  const reach = Math.floor(state.options.boardRange * state.options.boardRange);
  for (let i = start; i < end; i++) {
    const id = order[i];
    const dx = x[id] - atX;
    const dy = y[id] - atY;
    if (dx * dx + dy * dy > reach || turned[id] === 1) continue;
    startAfresh(state.actors, id, ABOARD);
    step[id] = STILL;
    state.rescued++;
  }
}
