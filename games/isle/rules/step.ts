import type { Outcome } from "earshot/playtest";
import { timeOf } from "../../clock.js";
import { checkInput, type IsleInput } from "../input.js";
import type { World } from "../state.js";
import { stepCreature } from "./creature.js";
import { pickBerries, tossBerry } from "./food.js";
import { clearThorns, isGreen } from "./groves.js";
import { call, movePlayer } from "./player.js";
import { driftShades, flashLantern, sendWave } from "./shades.js";

export function stepIsle(world: World, input: IsleInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;

  const from = state.player.position;
  movePlayer(world, input.move);
  pickBerries(state, from);
  clearThorns(state);
  if (input.toss) tossBerry(world);
  if (input.call) call(world);
  if (input.flash) flashLantern(state);
  sendWave(world);
  stepCreature(world, driftShades(world));
  state.outcome = judge(world);
}

function judge({ settings, state }: World): Outcome | null {
  if (state.groves.every(isGreen)) return "won";
  if (state.hearts === 0) return "lost";
  return timeOf(state) >= settings.timeLimit ? "timeout" : null;
}
