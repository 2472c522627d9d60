import { clarityAt, createEye, distance } from "earshot";
import type { Gait } from "../stealth/input.js";
import type { StealthView, Watcher } from "../stealth/view.js";

/** The margins that are left round a guard's hearing and sight. */
const MARGIN = { earshot: 0.6, range: 1, angle: 1 };

/** The fastest gait that gives nothing away, unless it is too late for that. `earshot` is how far a walking step carries. */
export function safestGait(
  view: StealthView,
  must: (act: "flee" | "run") => boolean,
  watchers: readonly Watcher[],
  earshot: number,
): Gait {
  if (must("run")) return "run";
  if (must("flee")) return "walk";
  return watchers.some((watcher) => wouldNoticeWalking(view, watcher, earshot)) ? "sneak" : "walk";
}

function wouldNoticeWalking(
  { grid, player }: StealthView,
  { position, facing, sight }: Watcher,
  earshot: number,
): boolean {
  if (distance(position, player.position) < earshot + MARGIN.earshot) return true;
  const keener = {
    ...sight,
    sightRange: sight.sightRange + MARGIN.range,
    sightAngle: sight.sightAngle + MARGIN.angle,
  };
  return clarityAt(createEye(grid, position, facing, keener), player.position) > 0;
}
