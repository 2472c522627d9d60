import type { Pin } from "../../kit/top-down/chart.js";
import { drawJewel, exitPin } from "../../kit/top-down/loot.js";
import { dartPin, playerPin } from "../../kit/top-down/pins.js";
import type { HuntView } from "../view.js";
import { drawKey, drawUniform } from "./furnishings.js";
import { MOODS } from "./moods.js";

/** What the chart marks, each by a shape of its own. */
export function pinsOf({ exits, guards, keys, loot, player, uniforms }: HuntView): Pin[] {
  return [
    ...exits.map(exitPin),
    ...loot.map((position) => ({ position, draw: drawJewel })),
    ...keys.map(({ position }) => ({ position, draw: drawKey })),
    ...uniforms.map((position) => ({ position, draw: drawUniform })),
    ...guards.map((guard) => dartPin(guard, MOODS[guard.state].colour)),
    playerPin(player.position),
  ];
}
