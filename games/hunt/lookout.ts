import type { Lookout } from "earshot/playtest";
import { toSeconds } from "../clock.js";
import { CAMERA_SIGHT, facingAt } from "./rules/cameras.js";
import type { World } from "./world.js";

export function lookout({ grid, squad, state }: World): Lookout {
  const cameras = state.cameras.map((camera) => ({
    position: camera.position,
    facing: facingAt(camera, toSeconds(state.tick)),
    options: CAMERA_SIGHT,
  }));
  return {
    grid,
    player: state.player.position,
    isSpotted: squad.guards.some((guard) => guard.state === "chase"),
    watchers: [...squad.guards.filter(({ suspended }) => !suspended), ...cameras],
  };
}
