// The creature decides and walks. What comes of its deeds is decided here.
import { type CompanionChanges, type DeedEvent, stepWorld, tellCompanion } from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import type { World } from "../state.js";
import { shakeTree, takeFood } from "./food.js";
import { waterGrove } from "./groves.js";
import { announce } from "./news.js";
import { thingsIn } from "./things.js";

/** Being caught makes it spill its water, and think less of the player. */
const HURT: CompanionChanges = { facts: { water: false }, changes: { trust: -0.2, fear: 1 } };
/** A thought is shown for this many seconds after its goal has ended, unless another comes. */
const AFTERTHOUGHT = 0.25;

export function stepCreature(world: World, isHurt: boolean): void {
  const { npcs, companion, state } = world;
  if (isHurt) {
    tellCompanion(npcs, companion.id, HURT);
    state.hearts--;
    state.metrics.timesHurt++;
    announce(state, "hurt", companion.position);
  }
  for (const event of stepWorld(npcs, TICK_SECONDS, { things: thingsIn(world) })) {
    if (event.type === "did") applyDeed(world, event);
    if (event.type === "chose") state.metrics.goalsChosen++;
  }
  const { goal, plan } = companion;
  const time = timeOf(state);
  if (goal) state.thought = { goal, plan, time };
  else if (state.thought && time - state.thought.time > AFTERTHOUGHT) state.thought = null;
}

function applyDeed(world: World, { name, target }: DeedEvent): void {
  const { companion, state } = world;
  switch (name) {
    case "shake tree":
      return shakeTree(world, target);
    case "pick up":
      return takeFood(state, target);
    case "water grove":
      return waterGrove(state, target);
    case "nibble":
      state.metrics.berriesEaten++;
      announce(state, "fond", companion.position);
      return takeFood(state, target);
    case "sniff":
      state.shells = state.shells.map((shell) =>
        shell.id === target ? { ...shell, isSniffed: true } : shell,
      );
      return;
    case "go to you":
      state.player = { ...state.player, callingUntil: 0 };
  }
}
