import { type Point, pointAt } from "earshot";
import { type Box, contains } from "../box.js";
import { aimCamera, type Camera, toWorld } from "../camera.js";
import { type Bindings, type Controls, directionOf, isHeld, MOVEMENT, SHIFT } from "../controls.js";
import { besideDock, dockOf } from "../dock.js";
import type { Screen } from "../screen.js";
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
  const camera = aimCamera(besideDock(screen, dockOf(screen)), bounds, player.position);
  return readButtons(controls, player, placeTapped(controls, screen, camera));
}

/** A tap in the dock, such as a near miss of a button, is no tap on the world. */
export function placeTapped({ tap }: Controls, screen: Screen, camera: Camera): Point | null {
  const place = tap && toWorld(screen, camera, tap);
  return place && contains(camera, place) ? place : null;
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
