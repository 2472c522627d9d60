import { pointAt } from "earshot";
import { aimCamera, type Box, toWorld } from "../camera.js";
import { type Controls, directionOf, isHeld } from "../controls.js";
import type { Screen } from "../display.js";
import type { StealthInput } from "../stealth/input.js";
import { THROW_RANGE } from "../stealth/pebble.js";
import type { Pose } from "./between.js";

/** From the actions "run", "sneak", "use" and "throw". A tap throws to that spot, and the key straight ahead. */
export function readInput(controls: Controls, player: Pose, screen: Screen, bounds: Box): StealthInput {
  const tapped = controls.tap && toWorld(screen, aimCamera(screen, bounds, player.position), controls.tap);
  return {
    move: directionOf(controls),
    gait: isHeld(controls, "run") ? "run" : isHeld(controls, "sneak") ? "sneak" : "walk",
    use: controls.pressed.has("use"),
    throwAt: controls.pressed.has("throw") ? pointAt(player.position, player.facing, THROW_RANGE) : tapped,
  };
}
