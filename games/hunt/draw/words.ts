import { toSeconds } from "../clock.js";
import type { Usable } from "../rules/at-hand.js";
import type { HuntView } from "../view.js";
import type { World } from "../world.js";
import { MOODS } from "./moods.js";

export const PROMPTS: Readonly<Record<Usable["verb"], string>> = {
  open: "open door",
  close: "close door",
  locked: "locked",
  climb: "climb",
};

/** What a guard may say, by event. */
export const REMARKS: Readonly<Record<string, readonly string[]>> = {
  heard: ["What was that?", "I heard something.", "Who's there?"],
  glimpsed: ["Hm?", "Did that move?", "Is someone there?"],
  spotted: ["Stop, thief!", "There!", "I see you!"],
  lost: ["Where did they go?", "Lost them!", "They can't be far."],
  dismissed: ["Just the wind.", "Nothing here.", "Must be rats."],
  noticed: ["That's not right."],
  "gave-up": ["Long gone.", "Back to my round."],
};

export function tallyOf({ loot, lootTaken, player, secondsLeft }: HuntView): Record<string, string> {
  return {
    Jewels: `${lootTaken}/${lootTaken + loot.length}`,
    Pebbles: String(player.pebbles),
    Time: clockFace(Math.ceil(secondsLeft)),
  };
}

export function statusOf({ guards, loot }: HuntView): string {
  const counts = Object.entries(MOODS).flatMap(([state, { doing }]) => {
    const { length } = guards.filter((guard) => guard.state === state);
    return length > 0 ? `${length} ${doing}` : [];
  });
  return `Guards: ${counts.join(", ") || "none"}.${loot.length === 0 ? " The way out is open." : ""}`;
}

export function verdictOf({ state }: World): { title: string; detail: string } {
  const { lootTaken, timesSpotted } = state.metrics;
  const time = clockFace(Math.floor(toSeconds(state.tick)));
  const haul = `${lootTaken} of ${lootTaken + state.loot.length} jewels`;
  if (state.outcome === "timeout") return { title: "Out of time", detail: `Dawn came, and you had ${haul}.` };
  if (state.outcome === "lost")
    return { title: "Caught", detail: `You had ${haul}. Next time, run round a corner, then sneak.` };
  const spotted =
    ["never spotted", "spotted once", "spotted twice"][timesSpotted] ?? `spotted ${timesSpotted} times`;
  return { title: "You got away", detail: `Out in ${time} with every jewel, and ${spotted}.` };
}

function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
