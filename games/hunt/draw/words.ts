import type { Grid } from "earshot";
import type { Verdict } from "../../kit/display.js";
import { countOff, timeLeft, timeTaken } from "../../kit/words.js";
import type { Guard } from "../npcs.js";
import type { Verb } from "../rules/at-hand.js";
import type { World } from "../state.js";
import type { HuntView } from "../view.js";
import { MOODS } from "./moods.js";

const PROMPTS: Readonly<Record<Verb, string>> = {
  open: "open door",
  close: "close door",
  unlock: "unlock door",
  locked: "locked: find the key",
  climb: "take the stairs",
  crawl: "crawl through",
  hide: "hide",
  "come out": "come out",
  "switch on": "light on",
  "switch off": "light off",
  "knock out": "knock out",
};

/** The stairs of a 3D level are walked, so its links are ladders and drops. */
export function promptFor(grid: Grid, verb: Verb): string {
  return verb === "climb" && grid.space ? "climb" : PROMPTS[verb];
}

/** What gives a uniform away, by act. */
export const GIVEAWAYS: Readonly<Record<string, string>> = {
  carrying: "jewel on show",
  running: "staff never run",
  stealing: "stealing",
  attacking: "attacking",
};

/** What a guard is doing in each role that its state does not already tell. */
const ROLES: Readonly<Record<string, string>> = {
  partner: "backing up",
  "exit-cover": "covering exit",
  flanker: "cutting off",
  sentry: "hanging back",
};

/** Wariness is left out during a search or a chase, where it goes without saying. */
export function activityOf({ state, role, isWary }: Pick<Guard, "state" | "role" | "isWary">): string {
  const doing = ROLES[role ?? ""] ?? MOODS[state].doing;
  return isWary && (state === "patrol" || state === "investigate") ? `${doing}, wary` : doing;
}

export function tallyOf({ keys, loot, lootTaken, player, secondsLeft }: HuntView): Record<string, string> {
  return {
    Jewels: `${lootTaken}/${lootTaken + loot.length}`,
    ...(keys.length + player.keys.length > 0 && { Keys: String(player.keys.length) }),
    Pebbles: String(player.pebbles),
    Time: timeLeft(secondsLeft),
  };
}

export function statusOf({ bodies, guards, loot, player, refusal }: HuntView): string {
  if (refusal) return refusal;
  const counts = countOff(
    guards.map(({ state }) => state),
    MOODS,
  );
  if (bodies.length > 0) counts.push(`${bodies.length} out cold`);
  const cover =
    player.hidingPlace !== null ? " You are hiding." : player.isDisguised ? " You are in uniform." : "";
  return `Guards: ${counts.join(", ") || "none"}.${cover}${loot.length === 0 ? " The way out is open." : ""}`;
}

export function verdictOf({ state }: World): Verdict {
  const { lootTaken, timesSpotted } = state.metrics;
  const time = timeTaken(state);
  const haul = `${lootTaken} of ${lootTaken + state.loot.length} jewels`;
  if (state.outcome === "timeout") return { title: "Out of time", detail: `Dawn came, and you had ${haul}.` };
  if (state.outcome === "lost")
    return { title: "Caught", detail: `You had ${haul}. Next time, run round a corner, then sneak.` };
  const spotted =
    ["never spotted", "spotted once", "spotted twice"][timesSpotted] ?? `spotted ${timesSpotted} times`;
  return { title: "You got away", detail: `Out in ${time} with every jewel, and ${spotted}.` };
}
