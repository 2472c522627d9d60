import type { Verdict } from "../../kit/display.js";
import { timeLeft, timeTaken } from "../../kit/words.js";
import { anchorsOf } from "../rules/chains.js";
import type { World } from "../state.js";
import type { EvacView } from "../view.js";

export const REFUSAL_SECONDS = 2.5;

export function spell(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function tallyOf({ mission, rescued, hull, beacons, time }: EvacView): Record<string, string> {
  return {
    Saved: `${rescued}/${mission.quota}`,
    Hull: `${Math.ceil((100 * hull) / mission.hull)}%`,
    Beacons: String(mission.beacons - beacons.length),
    Time: timeLeft(mission.seconds - time),
  };
}

/** What to do next, which is all the tutorial that there is. */
export function statusOf(view: EvacView): string {
  const { vehicle, refusal, time, attackers, beacons, mission } = view;
  if (view.hull === 0) return "The vehicle is wrecked.";
  if (view.rescued >= mission.quota) return "The quota is aboard.";
  if (view.rescued + view.survivors < mission.quota) return "Too few are left to meet the quota.";
  if (refusal && time - refusal.time < REFUSAL_SECONDS) return refusal.reason;
  if (vehicle.phase === "hovering") return "Land near survivors, away from the red zombies.";
  if (vehicle.phase === "landing") return "Landing…";
  if (vehicle.phase === "lifting") return "Lifting off…";
  if (attackers > 0) return "Zombies are on you! Hold out, or lift off.";
  const leading = anchorsOf(view).length - 1;
  if (leading < beacons.length) return "Some beacons do not lead here. Pick them up.";
  if (leading === mission.beacons) return "All are placed. Choose a beacon to pick it up.";
  return "Chain beacons to survivors. Zombies come too.";
}

export function verdictOf({ mission, horde, state }: World): Verdict {
  const saved = `You saved ${spell(horde.rescued)} of the ${spell(mission.quota)} needed.`;
  if (state.outcome === "won") {
    const time = timeTaken(state);
    return {
      title: "Evacuated",
      detail: `You saved ${spell(horde.rescued)} in ${time}, and ${spell(horde.caught)} turned.`,
    };
  }
  if (state.outcome === "timeout")
    return { title: "Out of time", detail: `${saved} When a site runs dry, fly to another.` };
  if (state.vehicle.hull === 0)
    return {
      title: "The vehicle is wrecked",
      detail: `${saved} Lifting off takes a moment, so leave sooner.`,
    };
  return { title: "Too few are left", detail: `${saved} Beacons fetch those who cannot see the vehicle.` };
}
