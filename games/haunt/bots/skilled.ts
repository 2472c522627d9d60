// It learns the house by walking it, keeps quiet while it can, and runs when it must.
import { createRandom, randomBetween } from "earshot";
import { type HauntInput, NO_INPUT } from "../input.js";
import { REACH } from "../rules/at-hand.js";
import type { HauntView } from "../view.js";
import { chooseErrand, type Errand } from "./errand.js";
import { createRecollection } from "./recollection.js";

/** The seconds between two looks at the screen. */
const GLANCE = { least: 0.2, most: 0.4 };

export function skilled(seed: number): (view: HauntView) => HauntInput {
  const random = createRandom(seed, "haunt bot");
  const recollection = createRecollection();
  let errand: Errand | null = null;
  let nextGlance = 0;
  return (view) => {
    if (view.player.spell) {
      errand = null;
      return NO_INPUT;
    }
    if (!errand || view.time >= nextGlance) {
      errand = chooseErrand(recollection, view);
      nextGlance = view.time + randomBetween(random, GLANCE.least, GLANCE.most);
    }
    const away = errand.x - view.player.spot.x;
    if (Math.abs(away) > REACH / 2)
      return { move: Math.sign(away), run: errand.runs, enter: false, take: false };
    const { does } = errand;
    if (does === "wait") return NO_INPUT;
    errand = null;
    return { ...NO_INPUT, [does]: true };
  };
}
