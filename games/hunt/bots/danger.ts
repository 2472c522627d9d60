import { distance } from "earshot";
import { addGaze, type Danger, dangerOf } from "../../kit/bots/danger.js";
import type { GuardView, HuntView } from "../view.js";

/** A camera is heeded from this many cells beyond its range. */
const CAMERA_MARGIN = 4;

/** From guards and cameras together. */
export function dangerIn(view: HuntView, guards: readonly GuardView[], lastLook: HuntView): Danger {
  const elapsed = view.time - lastLook.time || 1;
  const danger = dangerOf(view.grid, guards, lastLook.guards, elapsed);
  view.cameras.forEach((camera, i) => {
    if (distance(camera.position, view.player.position) < camera.sight.sightRange + CAMERA_MARGIN)
      addGaze(danger, view.grid, camera, lastLook.cameras[i], elapsed);
  });
  return danger;
}
