import type { Verdict } from "../../kit/display.js";
import { countOff, timeLeft, timeTaken } from "../../kit/words.js";
import type { Usable } from "../rules/at-hand.js";
import { isShot } from "../rules/bullets.js";
import type { World } from "../state.js";
import type { DreadView } from "../view.js";
import { MOODS } from "./moods.js";

export const PROMPTS: Readonly<Record<Usable["verb"], string>> = {
  strike: "strike",
  knock: "knock",
  radio: "switch on the radio",
  clock: "topple the clock",
  climb: "take the stairs",
  crawl: "crawl through",
};

/** What a resident may say, by event. */
export const REMARKS: Readonly<Record<string, readonly string[]>> = {
  frightened: ["Wh-what was that?", "Who's there?", "Is that you, dear?"],
  paralysed: ["I can't move!", "No, no, no…"],
  recovered: ["Pull yourself together."],
  glimpsed: ["Hm?", "Did that move?"],
  spotted: ["You're no ghost!", "Intruder!", "I see you!"],
  aimed: ["Hold still!"],
  "aimed-by-ear": ["I can hear you!"],
  "wound-up": ["Right, you!"],
  called: ["Help! Someone's in the house!"],
  noticed: ["Oh no. Oh no!"],
  dismissed: ["Just an old house.", "Only the wind."],
  "gave-up": ["Gone, I hope."],
};

/** The states in which only some remarks make sense. */
export const APT: Readonly<Partial<Record<string, readonly string[]>>> = {
  afraid: ["paralysed"],
  attack: ["spotted", "aimed", "aimed-by-ear", "wound-up", "called", "noticed"],
};

export function tallyOf({ bodies, residents, secondsLeft }: DreadView): Record<string, string> {
  return {
    Struck: `${bodies.length}/${bodies.length + residents.length}`,
    Time: timeLeft(secondsLeft),
  };
}

export function statusOf({ refusal, residents }: DreadView): string {
  if (refusal) return refusal;
  const counts = countOff(
    residents.map(({ state }) => state),
    MOODS,
  );
  return `Residents: ${counts.join(", ") || "none left"}.`;
}

export function verdictOf({ state }: World): Verdict {
  const { struck, knock, radio, clock } = state.metrics;
  const haul = `You had struck ${struck || "nobody"}.`;
  if (state.outcome === "timeout")
    return { title: "Dawn", detail: `${haul} Fear fades, so play tricks close together.` };
  if (state.outcome === "lost")
    return isShot(state)
      ? { title: "Shot", detail: `${haul} When the red line is on you, keep moving across it.` }
      : { title: "Caught", detail: `${haul} Throw from the dark, and sprint only in short bursts.` };
  const time = timeTaken(state);
  return { title: "The house is yours", detail: `It took ${time} and ${knock + radio + clock} tricks.` };
}
