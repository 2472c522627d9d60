import { distance } from "earshot";
import type { Outcome } from "earshot/playtest";
import { timeOf } from "../../clock.js";
import { checkInput, type GalaInput } from "../input.js";
import type { World } from "../world.js";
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
  stepPlayer(world, input);
  stepCompany(world);
  noteWitnesses(world);
  state.outcome = judge(world);
}

function judge(world: World): Outcome | null {
  const { settings, state } = world;
  const isAtExit = state.exits.some((exit) => distance(exit, state.player.position) < THRESHOLD);
  if (isAtExit && state.metrics.haul >= state.needed) return "won";
  if (isCaught(world)) return "lost";
  return timeOf(state) >= settings.timeLimit ? "timeout" : null;
}
