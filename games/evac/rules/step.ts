import { damageVehicle, flyVehicle, stepHorde } from "earshot";
import { GAME_TICKS_PER_SECOND, type Outcome } from "earshot/playtest";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import { checkInput, type EvacInput } from "../input.js";
import { callRoll, headcountOf } from "../roll-call.js";
import type { World } from "../state.js";
import { obey } from "./orders.js";

export function stepEvac(world: World, input: EvacInput): void {
  checkInput(input);
  const { horde, state } = world;
  if (state.outcome) return;
  state.tick++;

  obey(world, input);
  const wasLanding = state.vehicle.phase === "landing";
  state.vehicle = flyVehicle(horde, state.vehicle, timeOf(state));
  if (wasLanding && state.vehicle.phase === "landed") state.metrics.landings++;
  const { rescued } = horde;
  const ticks = stepHorde(horde, TICK_SECONDS);
  if (!world.settings.harmless) state.vehicle = damageVehicle(horde, state.vehicle, ticks);
  if (ticks > 0) world.roll = callRoll(horde, world.ruleNames);
  if (horde.rescued > rescued) state.boardedAt = timeOf(state);
  if (state.tick % GAME_TICKS_PER_SECOND === 0) state.history = [...state.history, headcountOf(horde)];
  state.outcome = judge(world);
}

function judge({ settings, mission, horde, state }: World): Outcome | null {
  if (state.vehicle.hull === 0) return "lost";
  const isLate = timeOf(state) >= mission.seconds;
  if (settings.playOn && horde.counts.survivor > 0 && !isLate) return null;
  if (horde.rescued >= mission.quota) return "won";
  if (horde.rescued + horde.counts.survivor < mission.quota) return "lost";
  return isLate ? "timeout" : null;
}
