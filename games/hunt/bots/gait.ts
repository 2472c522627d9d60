import { safestGait } from "../../kit/bots/gait.js";
import { awayFrom } from "../../kit/bots/nearness.js";
import type { Gait } from "../../kit/stealth/input.js";
import { NOISE_KINDS } from "../noises.js";
import type { GuardView, HuntView } from "../view.js";

/** By a guard's state, how near it must be to be fled from, and to be run from, in cells. */
const ALARM: Readonly<Record<string, { flee: number; run: number }>> = {
  chase: { flee: 14, run: 10 },
  search: { flee: 14, run: 5 },
  investigate: { flee: 5, run: 3 },
};

export function isThreat(view: HuntView, { state, position }: GuardView, to: "flee" | "run"): boolean {
  return state in ALARM && awayFrom(view, position) < ALARM[state][to];
}

export function chooseGait(view: HuntView, guards: readonly GuardView[]): Gait {
  return safestGait(
    view,
    (act) => guards.some((guard) => isThreat(view, guard, act)),
    [...guards, ...view.cameras],
    NOISE_KINDS.footstep.range,
  );
}
