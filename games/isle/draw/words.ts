import { distance, type Point } from "earshot";
import { clockFace } from "../../kit/clock-face.js";
import type { Colour } from "../../kit/palette.js";
import { timeOf } from "../../clock.js";
import { TRUST } from "../creature/feelings.js";
import { GROVE, isGreen } from "../rules/groves.js";
import type { IsleView } from "../view.js";
import type { World } from "../world.js";
import { ISLE } from "./colours.js";

interface Hint {
  readonly position: Point;
  /** In cells below the position. */
  readonly drop: number;
  readonly text: string;
  readonly colour: Colour;
}

export function tallyOf({ groves, creature, player, secondsLeft }: IsleView): Record<string, string> {
  return {
    Groves: `${groves.filter(isGreen).length}/${groves.length}`,
    Trust: `${Math.round(100 * creature.trust)}%`,
    Berries: String(player.berries),
    Time: clockFace(Math.ceil(secondsLeft)),
  };
}

/** What to do next, which is all the tutorial that there is. */
export function statusOf(view: IsleView): string {
  const { creature, player, groves, shades } = view;
  if (groves.every(isGreen)) return "Every grove is green.";
  if (shades.length > 0) return "Shades! Get close to them and flash your lantern.";
  if (creature.trust < TRUST.helps)
    return `It helps at ${100 * TRUST.helps}% trust. ${player.berries > 0 ? "Toss it a berry." : "Pick berries from a bush."}`;
  if (!groves.some((grove) => grove.thorns === 0 && !isGreen(grove)))
    return "It trusts you. Stand in a grove to clear the thorns.";
  return creature.thought?.goal.name === "Heal a grove"
    ? "It is watering. Get the next grove ready."
    : "It must see a cleared grove and a pond. Call it over.";
}

/** Labels on the nearest of whatever the player needs next. */
export function hintsOf({ creature, player, groves, bushes, time }: IsleView): Hint[] {
  const labelNearest = (items: readonly { position: Point }[], rest: Omit<Hint, "position">): Hint[] =>
    items
      .toSorted((a, b) => distance(a.position, player.position) - distance(b.position, player.position))
      .slice(0, 1)
      .map(({ position }) => ({ position, ...rest }));
  if (creature.trust < TRUST.helps) {
    if (player.berries > 0)
      return labelNearest([creature], { drop: 1.1, text: "toss it a berry", colour: ISLE.berry });
    const ripe = bushes.filter(({ ripeAt }) => ripeAt <= time);
    return labelNearest(ripe, { drop: 0.6, text: "pick berries", colour: ISLE.berry });
  }
  const thorny = groves.filter(({ thorns }) => thorns > 0);
  return labelNearest(thorny, { drop: GROVE.radius + 0.2, text: "stand here to clear", colour: ISLE.shell });
}

export function verdictOf({ state }: World): { title: string; detail: string } {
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
    detail: `Restored in ${clockFace(Math.floor(timeOf(state)))}, and your friend was ${hurt}.`,
  };
}
