import { stepHorde } from "earshot";
import { GAME_TICKS_PER_SECOND, type Outcome } from "earshot/playtest";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import { checkInput, type EvacInput } from "../input.js";
import { callRoll } from "../roll-call.js";
import { headcountOf, type World } from "../world.js";
import { obey } from "./orders.js";
import { fly, takeBlows } from "./vehicle.js";

export function stepWorld(world: World, input: EvacInput): void {
  checkInput(input);
  const { horde, state } = world;
  if (state.outcome) return;
  state.tick++;

  obey(world, input);
  fly(world);
  const { rescued } = horde;
  if (stepHorde(horde, TICK_SECONDS) > 0) {
    takeBlows(world);
    world.roll = callRoll(horde, world.ruleNames);
  }
  if (horde.rescued > rescued) state.boardedAt = timeOf(state);
  if (state.tick % GAME_TICKS_PER_SECOND === 0) state.history = [...state.history, headcountOf(horde)];
  state.outcome = judge(world);
}

function judge({ settings, mission, horde, state }: World): Outcome | null {
  if (state.hull === 0) return "lost";
  const isLate = timeOf(state) >= mission.seconds;
  if (settings.playOn && horde.counts.survivor > 0 && !isLate) return null;
  if (horde.rescued >= mission.quota) return "won";
  if (horde.rescued + horde.counts.survivor < mission.quota) return "lost";
  return isLate ? "timeout" : null;
}
