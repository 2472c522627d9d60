import { distance, type Point } from "earshot";
import type { Outcome } from "earshot/playtest";
import { toSeconds } from "../clock.js";
import { checkInput, type HuntInput } from "../input.js";
import type { HuntState, World } from "../world.js";
import { atHand } from "./at-hand.js";
import { pushDoor } from "./doors.js";
import { captorOf, stepGuards } from "./guards.js";
import { landPebbles, throwPebble } from "./pebbles.js";
import { movePlayer } from "./player.js";

/** Loot is taken, and an exit reached, from this near. */
const TOUCH = 0.7;
/** How long noises and events are kept for drawing. */
const RECENT_SECONDS = 2.5;

export function stepWorld(world: World, input: HuntInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;
  forgetOldNews(state);

  movePlayer(world, input);
  pushDoor(world, input.move);
  if (input.use) atHand(world)?.use(world);
  if (input.throwAt) throwPebble(world, input.throwAt);
  landPebbles(state);
  takeLoot(state);
  stepGuards(world);
  state.outcome = judge(world);
}

function forgetOldNews(state: HuntState): void {
  const since = toSeconds(state.tick) - RECENT_SECONDS;
  state.noises = state.noises.filter(({ tick }) => toSeconds(tick) > since);
  state.events = state.events.filter(({ time }) => time > since);
}

function takeLoot(state: HuntState): void {
  const left = state.loot.filter((position) => !isTouching(state, position));
  state.metrics.lootTaken += state.loot.length - left.length;
  state.loot = left;
}

function judge(world: World): Outcome | null {
  const { settings, state } = world;
  if (state.loot.length === 0 && state.exits.some((exit) => isTouching(state, exit))) return "won";
  if (captorOf(world)) return "lost";
  return toSeconds(state.tick) >= settings.timeLimit ? "timeout" : null;
}

function isTouching({ player }: HuntState, position: Point): boolean {
  return distance(player.position, position) < TOUCH;
}
