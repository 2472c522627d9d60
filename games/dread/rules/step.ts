import type { Outcome } from "earshot/playtest";
import { timeOf } from "../../clock.js";
import { checkInput, type StealthInput } from "../../kit/stealth/input.js";
import { forgetOldNews } from "../../kit/stealth/news.js";
import { useOrRefuse } from "../../kit/stealth/usable.js";
import type { World } from "../state.js";
import { atHand, whyNothingAtHand } from "./at-hand.js";
import { flyBullets, isShot } from "./bullets.js";
import { pushDoor, swingDoorsShut } from "./doors.js";
import { landPebble, throwPebble } from "./pebbles.js";
import { movePlayer } from "./player.js";
import { stepProps } from "./props.js";
import { isCaught, stepResidents } from "./residents.js";

export function stepDread(world: World, input: StealthInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;
  forgetOldNews(state);

  movePlayer(world, input);
  swingDoorsShut(world);
  pushDoor(world, input.move);
  if (input.use) useOrRefuse(state, atHand(world), () => whyNothingAtHand(world));
  if (input.throwAt) throwPebble(world, input.throwAt);
  landPebble(state);
  stepProps(state);
  stepResidents(world);
  flyBullets(state);
  state.outcome = judge(world);
}

function judge(world: World): Outcome | null {
  const { settings, npcs, state } = world;
  if (npcs.agents.length === 0) return "won";
  if (!settings.harmless && (isCaught(world) || isShot(state))) return "lost";
  return timeOf(state) >= settings.timeLimit ? "timeout" : null;
}
