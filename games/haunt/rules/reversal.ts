// After the ritual, the player is the monster.
import { clamp, moveStalker, noteRitualDone } from "earshot";
import { timeOf } from "../../clock.js";
import type { HauntState, World } from "../state.js";
import { surveyHouse } from "../survey.js";
import { announce } from "./news.js";
import { cast } from "./spells.js";

/** In metres. */
const CATCH_RANGE = 0.9;
const INTRUDER_GAP = 2.8;
/** Long enough to see the intruder run. */
const ENDING_SECONDS = 5.5;

export function turn(world: World): void {
  const { director, stalker, state } = world;
  state.phase = "hunt";
  state.player = { ...state.player, breath: 1, isWinded: false };
  world.survey = surveyHouse(director, state);
  noteRitualDone(stalker);
  announce(state, "turned", state.player.spot);
}

export function tryCatch({ stalker, state }: World): void {
  const { spot, spell } = state.player;
  if (
    spell?.kind === "leaving" ||
    stalker.spot.room !== spot.room ||
    Math.abs(stalker.spot.x - spot.x) > CATCH_RANGE
  )
    return;
  state.phase = "ending";
  state.deadline = timeOf(state) + ENDING_SECONDS;
  state.player = { ...state.player, facing: Math.sign(stalker.spot.x - spot.x) || 1 };
  announce(state, "caught", stalker.spot);
  cast(state, "feeding");
  // It may have been caught half way through a door, where it would not be seen.
  moveStalker(stalker, stalker.spot);
}

/** It has the old monster's mind, and so bolts at the sight of the new one. */
export function admitIntruder({ stalker, survey, state }: World): void {
  const { room, x } = state.player.spot;
  const { width } = survey.rooms.get(room)!;
  const facing = x < width / 2 ? 1 : -1;
  state.player = { ...state.player, facing };
  moveStalker(stalker, { room, x: clamp(x + facing * INTRUDER_GAP, 0, width) });
  cast(state, "staring");
}

/** Neither the old monster, while it is eaten, nor the intruder, while it stares, can get away. */
export function isPreyRooted({ player: { spell } }: HauntState): boolean {
  return spell?.kind === "feeding" || spell?.kind === "staring";
}
