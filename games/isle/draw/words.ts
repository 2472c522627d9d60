import type { Verdict } from "../../kit/display.js";
import { timeLeft, timeTaken } from "../../kit/words.js";
import { TRUST } from "../creature/feelings.js";
import { isGreen } from "../rules/groves.js";
import type { World } from "../state.js";
import type { IsleView } from "../view.js";

export function tallyOf({ groves, creature, player, secondsLeft }: IsleView): Record<string, string> {
  return {
    Groves: `${groves.filter(isGreen).length}/${groves.length}`,
    Trust: `${Math.round(100 * creature.trust)}%`,
    Berries: String(player.berries),
    Time: timeLeft(secondsLeft),
  };
}

/** What to do next, which is all the tutorial that there is. */
export function statusOf(view: IsleView): string {
  const { creature, player, groves, shades } = view;
  if (groves.every(isGreen)) return "Every grove is green.";
  if (view.refusal) return view.refusal;
  if (shades.length > 0) return "Shades! Get close to them and flash your lantern.";
  if (creature.trust < TRUST.helps)
    return `It helps at ${100 * TRUST.helps}% trust. ${player.berries > 0 ? "Toss it a berry." : "Pick berries from a bush."}`;
  if (!groves.some((grove) => grove.thorns === 0 && !isGreen(grove)))
    return "It trusts you. Stand in a grove to clear the thorns.";
  return creature.thought?.goal.name === "Heal a grove"
    ? "It is watering. Get the next grove ready."
    : "It must see a cleared grove and a pond. Call it over.";
}

export function verdictOf({ state }: World): Verdict {
  const restored = `${state.groves.filter(isGreen).length} of ${state.groves.length} groves`;
  if (state.outcome === "timeout")
    return {
      title: "Out of time",
      detail: `You restored ${restored}. It waters only what it has seen cleared, so call it over.`,
    };
  if (state.outcome === "lost")
    return {
      title: "The shades took it",
      detail: `You restored ${restored}. Wait until a shade is inside the dotted ring, then flash.`,
    };
  const hurt = ["never hurt", "hurt once", "hurt twice"][state.metrics.timesHurt] ?? "badly hurt";
  return {
    title: "The isle is green",
    detail: `Restored in ${timeTaken(state)}, and your friend was ${hurt}.`,
  };
}
