// What is learnt on patrol, as it starts and as a save must hold it.
import type { Shape } from "../../core/shape.js";
import type { Rounds } from "../state.js";

export function createRounds(): Rounds {
  return { absences: [], busyAt: -Infinity, chores: [], shutInHunt: [], seen: null };
}

export const ROUNDS_SHAPE: Shape = {
  absences: [
    {
      agent: "text",
      position: "point",
      watcher: "text",
      since: "time",
      seenAt: "time",
      excusedUntil: "time",
      isNoticed: "flag",
    },
  ],
  busyAt: "time",
  chores: [
    {
      source: "door|light",
      id: "text",
      agent: "text",
      claimedAt: "time",
      tries: "count",
      retryAt: "time",
      barred: [{ agent: "text", until: "number" }],
    },
  ],
  shutInHunt: [{ door: "text", until: "time" }],
  seen: (seen) =>
    seen === null || {
      "*": (sightings: unknown[]) =>
        sightings.length > 0 && [(pair: unknown[]) => pair.length === 2 && ["count"]],
    },
};
