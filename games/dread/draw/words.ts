import { toSeconds } from "../../clock.js";
import { clockFace } from "../../kit/clock-face.js";
import type { Usable } from "../rules/at-hand.js";
import { isShot } from "../rules/bullets.js";
import type { DreadView } from "../view.js";
import type { World } from "../world.js";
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
  "wound-up": ["Right, you!"],
  called: ["Help! Someone's in the house!"],
  noticed: ["Oh no. Oh no!"],
  dismissed: ["Just an old house.", "Only the wind."],
  "gave-up": ["Gone, I hope."],
};

/** The states in which only some remarks make sense. */
export const APT: Readonly<Partial<Record<string, readonly string[]>>> = {
  afraid: ["paralysed"],
  attack: ["spotted", "aimed", "wound-up", "called", "noticed"],
};

export function tallyOf({ bodies, residents, secondsLeft }: DreadView): Record<string, string> {
  return {
    Struck: `${bodies.length}/${bodies.length + residents.length}`,
    Time: clockFace(Math.ceil(secondsLeft)),
  };
}

export function statusOf({ residents }: DreadView): string {
  const counts = Object.entries(MOODS).flatMap(([state, { doing }]) => {
    const { length } = residents.filter((resident) => resident.state === state);
    return length > 0 ? `${length} ${doing}` : [];
  });
  return `Residents: ${counts.join(", ") || "none left"}.`;
}

export function verdictOf({ state }: World): { title: string; detail: string } {
  const { struck, knock, radio, clock } = state.metrics;
  const haul = `You had struck ${struck || "nobody"}.`;
  if (state.outcome === "timeout")
    return { title: "Dawn", detail: `${haul} Fear fades, so play tricks close together.` };
  if (state.outcome === "lost")
    return isShot(state)
      ? { title: "Shot", detail: `${haul} When the red line is on you, keep moving across it.` }
      : { title: "Caught", detail: `${haul} Throw from the dark, and sprint only in short bursts.` };
  const time = clockFace(Math.floor(toSeconds(state.tick)));
  return { title: "The house is yours", detail: `It took ${time} and ${knock + radio + clock} tricks.` };
}
