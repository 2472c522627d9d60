// The players and places that searches are judged on.
import type { Scenario } from "./episode.js";
import { PACES } from "./players.js";

const ALONE = { guards: 1, seconds: 60 };

/** Each with the least that Earshot must find, in per cent. Every baseline plays these. */
export const MAIN_SCENARIOS = {
  Hider: { ...ALONE, habit: "hider", target: 91 },
  Mover: { ...ALONE, habit: "mover", target: 88 },
  Evader: { ...ALONE, habit: "evader", target: 78 },
  "Round the corner": { ...ALONE, habit: "corner", target: 90 },
  "Hider, 3 guards": { ...ALONE, habit: "hider", guards: 3, target: 95 },
} satisfies Record<string, Scenario & { readonly target: number }>;

/** Players and maps that differ from what the belief assumes. */
export const HARDER_SCENARIOS = {
  "Hider, anywhere": { ...ALONE, habit: "anywhere" },
  "Hider, furthest": { ...ALONE, habit: "furthest" },
  "Hider, fast and loud": { ...ALONE, habit: "hider", pace: PACES.fastAndLoud },
  "Hider, slow and quiet": { ...ALONE, habit: "hider", pace: PACES.slowAndQuiet },
  "Evader, fast and loud": { ...ALONE, habit: "evader", pace: PACES.fastAndLoud },
  "Evader, slow and quiet": { ...ALONE, habit: "evader", pace: PACES.slowAndQuiet },
  "Hider, den312d": { ...ALONE, habit: "hider", map: "dao/den312d" },
  "Evader, den312d": { ...ALONE, habit: "evader", map: "dao/den312d" },
  "Hider, 16room_000": { ...ALONE, habit: "hider", map: "rooms/16room_000" },
} satisfies Record<string, Scenario>;
