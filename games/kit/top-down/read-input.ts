import { type Point, pointAt } from "earshot";
import type { Box } from "../box.js";
import { aimCamera, toWorld } from "../camera.js";
import { type Bindings, type Controls, directionOf, isHeld, MOVEMENT, SHIFT } from "../controls.js";
import type { Screen } from "../display.js";
import type { StealthInput } from "../stealth/input.js";
import { THROW_RANGE } from "../stealth/pebble.js";
import type { Pose } from "./between.js";

/** Each game has its own words for the two gaits. */
export function stealthBindings(sneak: string, run: string): Bindings {
  return {
    ...MOVEMENT,
    use: { keys: ["KeyE"], button: { label: "Use" } },
    sneak: { keys: ["KeyC"], button: { label: sneak, latches: true } },
    run: { keys: SHIFT, button: { label: run } },
    throw: { keys: ["Space"] },
  };
}

export function readInput(controls: Controls, player: Pose, screen: Screen, bounds: Box): StealthInput {
  const tapped = controls.tap && toWorld(screen, aimCamera(screen, bounds, player.position), controls.tap);
  return readButtons(controls, player, tapped);
}

/** A tap throws to the place that was `tapped`, and the key straight ahead. */
export function readButtons(controls: Controls, player: Pose, tapped: Point | null): StealthInput {
  return {
    move: directionOf(controls),
    gait: isHeld(controls, "run") ? "run" : isHeld(controls, "sneak") ? "sneak" : "walk",
    use: controls.pressed.has("use"),
    throwAt: controls.pressed.has("throw") ? pointAt(player.position, player.facing, THROW_RANGE) : tapped,
  };
}
