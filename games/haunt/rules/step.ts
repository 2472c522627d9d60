import { observePlayer } from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import { checkInput, type HauntInput } from "../input.js";
import type { Spell, World } from "../state.js";
import { wake } from "./death.js";
import { comeIn, tryDoor } from "./doors.js";
import { offer, takeOrDrop } from "./items.js";
import { stepMonster } from "./monster.js";
import { admitIntruder, isPreyRooted, tryCatch, turn } from "./reversal.js";
import { walk } from "./walk.js";

export function stepHaunt(world: World, input: HauntInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;

  const { spell } = state.player;
  if (!spell) obey(world, input);
  else if (timeOf(state) >= spell.until) endSpell(world, spell);
  if (state.phase === "ritual") watch(world);
  if (!isPreyRooted(state)) stepMonster(world);
  if (state.phase === "hunt") tryCatch(world);
  if (timeOf(state) >= state.deadline) state.outcome ??= state.phase === "ending" ? "won" : "timeout";
}

function obey(world: World, input: HauntInput): void {
  const { state, survey } = world;
  const room = survey.rooms.get(state.player.spot.room)!;
  walk(state, room, input);
  if (input.take) takeOrDrop(world, room);
  offer(world, room);
  if (!state.player.spell) tryDoor(world, room, input);
}

function endSpell(world: World, { kind, to }: Spell): void {
  const { settings, state } = world;
  if (kind === "dying" && state.metrics.deaths === settings.lives) {
    state.outcome = "lost";
    return;
  }
  state.player = { ...state.player, spell: null };
  if (kind === "leaving") comeIn(state, to!);
  else if (kind === "dying") wake(world);
  else if (kind === "turning") turn(world);
  else if (kind === "feeding") admitIntruder(world);
}

/** Habits are what the player chooses to do: not spells, nor reading the rules before setting out. */
function watch({ stalker, state, survey }: World): void {
  const { spot, gait, spell, walked } = state.player;
  if (spell || walked === 0) return;
  const isPursued = stalker.state === "pursuing";
  observePlayer(state.log, survey.graph, { spot, gait, isPursued, items: survey.lying }, TICK_SECONDS);
}
