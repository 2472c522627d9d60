import type { Stage } from "../../kit/camera.js";
import { drawExit, drawLoot } from "../../kit/top-down/loot.js";
import { drawPebble } from "../../kit/top-down/pebble.js";
import type { HuntView } from "../view.js";

export function drawProps(stage: Stage, { exits, loot, pebbles, time }: HuntView): void {
  for (const exit of exits) drawExit(stage, exit, loot.length === 0, time);
  for (const jewel of loot) drawLoot(stage, jewel, 0.72, time);
  for (const pebble of pebbles) drawPebble(stage, pebble, time);
}
