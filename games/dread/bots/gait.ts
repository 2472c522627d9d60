import { safestGait } from "../../kit/bots/gait.js";
import { awayFrom } from "../../kit/bots/nearness.js";
import type { Gait } from "../../kit/stealth/input.js";
import { NOISES } from "../noises.js";
import type { DreadView, ResidentView } from "../view.js";

/** How near a resident must be to be fled from, and to be sprinted from, in cells. */
const ALARM = {
  chasing: { flee: 14, run: 10 },
  searching: { flee: 8, run: 3 },
  investigating: { flee: 4, run: 2 },
};

export function isThreat(view: DreadView, resident: ResidentView, to: "flee" | "run"): boolean {
  const { state, kind, hasQuarry, position } = resident;
  const away = awayFrom(view, position);
  if (state === "investigate") return away < ALARM.investigating[to];
  return state === "attack" && kind !== "runner" && away < ALARM[hasQuarry ? "chasing" : "searching"][to];
}

export function chooseGait(view: DreadView, residents: readonly ResidentView[]): Gait {
  return safestGait(
    view,
    (act) => residents.some((resident) => isThreat(view, resident, act)),
    residents,
    NOISES.creak.range,
  );
}
