import type { Verdict } from "../../kit/display.js";
import { countOff, timeLeft, timeTaken } from "../../kit/words.js";
import type { Usable } from "../rules/player.js";
import type { World } from "../state.js";
import { type GalaView, peopleIn } from "../view.js";
import { RUNGS } from "./rungs.js";

/** Given the button's name. */
export const PROMPTS: Readonly<Record<Usable["verb"], (button: string) => string>> = {
  lift: (button) => `unseen: hold ${button}`,
  climb: (button) => `${button}: take the stairs`,
  crawl: (button) => `${button}: crawl through`,
};

/** What is said outside any script. A rumour takes the place of the small talk that carried it. */
export const LINES = {
  challenge: ["Stop, thief!", "Over here!", "Hold it!"],
  cry: ["Thief!"],
  doubt: ["Psst: something's amiss.", "Did you notice that?"],
  warning: ["Psst: there's a thief!", "Watch for a mask."],
  puzzlement: ["That's odd.", "Hm?", "Surely not."],
  recognition: ["It's them!", "Oh!", "That mask!"],
} as const;

export function tallyOf(view: GalaView): Record<string, string> {
  return {
    Haul: `${view.haul}/${view.needed}`,
    Looking: String(peopleIn(view).filter(({ isLooking }) => isLooking).length),
    Time: timeLeft(view.secondsLeft),
  };
}

export function statusOf({ guards, guests, haul, needed, refusal }: GalaView): string {
  if (refusal) return refusal;
  const counts = countOff(
    guests.map(({ alert }) => alert),
    RUNGS,
  );
  const isChased = guards.some(({ state }) => state === "chase");
  const advice = isChased ? " Security is after you!" : haul >= needed ? " Time to leave." : "";
  return `Guests: ${counts.join(", ") || "none"}.${advice}`;
}

export function verdictOf({ guests, state }: World): Verdict {
  const haul =
    state.metrics.haul >= state.needed
      ? "all that you came for"
      : `a haul of ${state.metrics.haul} out of ${state.needed}`;
  if (state.outcome === "timeout")
    return { title: "The party is over", detail: `You were still inside, with ${haul}.` };
  if (state.outcome === "lost")
    return {
      title: "Caught",
      detail: `You had ${haul}. Let go when somebody turns, and shun those who are alert.`,
    };
  const { length } = guests.filter(({ alert }) => alert !== "unaware");
  const wiser = ["no guest", "one guest"][length] ?? `${length} guests`;
  return {
    title: "You got away",
    detail: `Out in ${timeTaken(state)}, with ${wiser} the wiser.`,
  };
}
