import type { Outcome } from "earshot/playtest";
import { toSeconds } from "../../clock.js";
import { checkInput, type StealthInput } from "../../kit/stealth/input.js";
import type { DreadState, World } from "../world.js";
import { atHand } from "./at-hand.js";
import { flyBullets, isShot } from "./bullets.js";
import { pushDoor, swingDoorsShut } from "./doors.js";
import { landPebble, throwPebble } from "./pebbles.js";
import { movePlayer } from "./player.js";
import { stepProps } from "./props.js";
import { isCaught, stepResidents } from "./residents.js";

/** How long noises and events are kept for drawing. */
const RECENT_SECONDS = 2.5;

export function stepWorld(world: World, input: StealthInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;
  forgetOldNews(state);

  movePlayer(world, input);
  swingDoorsShut(world);
  pushDoor(world, input.move);
  if (input.use) atHand(world)?.use();
  if (input.throwAt) throwPebble(world, input.throwAt);
  landPebble(state);
  stepProps(state);
  stepResidents(world);
  flyBullets(state);
  state.outcome = judge(world);
}

function forgetOldNews(state: DreadState): void {
  const since = toSeconds(state.tick) - RECENT_SECONDS;
  state.noises = state.noises.filter(({ tick }) => toSeconds(tick) > since);
  state.events = state.events.filter(({ time }) => time > since);
}

function judge(world: World): Outcome | null {
  const { settings, squad, state } = world;
  if (squad.guards.length === 0) return "won";
  if (!settings.harmless && (isCaught(world) || isShot(state))) return "lost";
  return toSeconds(state.tick) >= settings.timeLimit ? "timeout" : null;
}
