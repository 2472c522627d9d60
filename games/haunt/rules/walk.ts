import { clamp, ROOM_TRACKER_OPTIONS } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { refuse } from "../../refusal.js";
import type { HauntInput } from "../input.js";
import type { HauntState, RoomView } from "../state.js";
import { makeNoise } from "./news.js";

/** In metres a second, and just what the stalker expects of a player. */
const SPEEDS = {
  stand: 0,
  walk: ROOM_TRACKER_OPTIONS.playerWalkSpeed.default,
  run: ROOM_TRACKER_OPTIONS.playerRunSpeed.default,
};
const STRIDE = ROOM_TRACKER_OPTIONS.stride.default;
/** The seconds in which all of it is spent, and won back; and how much a winded player needs to run again. */
const BREATH = { spent: 4, regained: 6, enough: 0.4 };
/** The refusal is brief, or it would still be up when they are running again. */
const WINDED_SECONDS = 0.2;

export function walk(state: HauntState, { width }: RoomView, { move, run }: HauntInput): void {
  const { player } = state;
  const way = Math.sign(move);
  if (way === 0 && player.gait === "stand" && player.breath === 1 && player.stillHeld === 0) return;

  if (run && way !== 0 && player.isWinded) refuse(state, "You are too out of breath to run.", WINDED_SECONDS);
  const pace = run && !player.isWinded ? "run" : "walk";
  const x = clamp(player.spot.x + way * SPEEDS[pace] * TICK_SECONDS, 0, width);
  const gait = x === player.spot.x ? "stand" : pace;
  const walked = player.walked + Math.abs(x - player.spot.x);
  const tires = gait === "run" && state.phase === "ritual";
  const breath = clamp(player.breath + TICK_SECONDS / (tires ? -BREATH.spent : BREATH.regained), 0, 1);
  state.player = {
    spot: { room: player.spot.room, x },
    facing: way || player.facing,
    gait,
    walked,
    breath,
    isWinded: breath === 0 || (player.isWinded && breath < BREATH.enough),
    stillHeld: way === player.stillHeld ? player.stillHeld : 0,
    carrying: player.carrying,
    spell: null,
  };
  if (Math.floor(walked / STRIDE) > Math.floor(player.walked / STRIDE)) makeNoise(state, pace);
}
