import type { Outcome } from "earshot/playtest";
import { timeOf } from "../../clock.js";
import { checkInput, NO_INPUT, type StealthInput } from "../../kit/stealth/input.js";
import { forgetOldNews } from "../../kit/stealth/news.js";
import type { World } from "../world.js";
import { atHand } from "./at-hand.js";
import { pushDoor } from "./doors.js";
import { isCaught, stepGuards } from "./guards.js";
import { landPebbles, throwPebble } from "./pebbles.js";
import { isTouching, pickUp } from "./pickups.js";
import { movePlayer } from "./player.js";

export function stepHunt(world: World, input: StealthInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;
  forgetOldNews(state);

  // Inside a locker, the only button that works is the one that gets out.
  const allowed = state.player.hidingPlace === null ? input : { ...NO_INPUT, use: input.use };
  movePlayer(world, allowed);
  pushDoor(world, allowed.move);
  if (allowed.use) atHand(world)?.use();
  if (allowed.throwAt) throwPebble(world, allowed.throwAt);
  landPebbles(state);
  pickUp(world);
  stepGuards(world);
  state.outcome = judge(world);
}

function judge(world: World): Outcome | null {
  const { settings, state } = world;
  if (state.loot.length === 0 && state.exits.some((exit) => isTouching(world, exit))) return "won";
  if (isCaught(world)) return "lost";
  return timeOf(state) >= settings.timeLimit ? "timeout" : null;
}
