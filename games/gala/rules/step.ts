import { distance } from "earshot";
import type { Outcome } from "earshot/playtest";
import { timeOf } from "../../clock.js";
import { refuse } from "../../refusal.js";
import { checkInput, type GalaInput } from "../input.js";
import type { World } from "../state.js";
import { isCaught, stepCompany } from "./company.js";
import { forgetOldNews } from "./news.js";
import { stepPlayer } from "./player.js";
import { noteWitnesses } from "./theft.js";

/** An exit is reached from this near, in cells. */
const THRESHOLD = 0.7;

export function stepGala(world: World, input: GalaInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;
  forgetOldNews(state);
  const wasAtExit = isAtExit(world);
  stepPlayer(world, input);
  const { haul } = state.metrics;
  if (haul < state.needed && !wasAtExit && isAtExit(world))
    refuse(state, `You cannot leave yet: your haul is ${haul} of ${state.needed}.`);
  stepCompany(world);
  noteWitnesses(world);
  state.outcome = judge(world);
}

function isAtExit({ state }: World): boolean {
  return state.exits.some((exit) => distance(exit, state.player.position) < THRESHOLD);
}

function judge(world: World): Outcome | null {
  const { settings, state } = world;
  if (isAtExit(world) && state.metrics.haul >= state.needed) return "won";
  if (isCaught(world)) return "lost";
  return timeOf(state) >= settings.timeLimit ? "timeout" : null;
}
