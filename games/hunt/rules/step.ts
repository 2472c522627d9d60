import type { Outcome } from "earshot/playtest";
import { timeOf } from "../../clock.js";
import { checkInput, type StealthInput, whileHiding } from "../../kit/stealth/input.js";
import { forgetOldNews } from "../../kit/stealth/news.js";
import { useOrRefuse } from "../../kit/stealth/usable.js";
import { refuse } from "../../refusal.js";
import type { World } from "../state.js";
import { atHand, whyNothingAtHand } from "./at-hand.js";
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

  const allowed = state.player.hidingPlace === null ? input : whileHiding(state, input);
  const wasAtExit = isAtExit(world);
  movePlayer(world, allowed);
  pushDoor(world, allowed.move);
  if (allowed.use) useOrRefuse(state, atHand(world), () => whyNothingAtHand(world));
  if (allowed.throwAt) throwPebble(world, allowed.throwAt);
  landPebbles(state);
  pickUp(world);
  const { length: left } = state.loot;
  if (left > 0 && !wasAtExit && isAtExit(world))
    refuse(state, `You cannot leave yet: ${left} ${left === 1 ? "jewel" : "jewels"} still to take.`);
  stepGuards(world);
  state.outcome = judge(world);
}

function isAtExit(world: World): boolean {
  return world.state.exits.some((exit) => isTouching(world, exit));
}

function judge(world: World): Outcome | null {
  const { settings, state } = world;
  if (state.loot.length === 0 && isAtExit(world)) return "won";
  if (isCaught(world)) return "lost";
  return timeOf(state) >= settings.timeLimit ? "timeout" : null;
}
