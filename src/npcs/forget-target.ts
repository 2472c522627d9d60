import { checkText } from "../core/checks.js";
import { refuse } from "../core/input-error.js";
import { forgetInWorld, type World } from "../world/index.js";
import { forgetInCamera, type SecurityCamera } from "./camera/security-camera.js";

/** For a target that has been caught or has respawned. Call it for each world, squad, crowd and lone camera that may know of it. */
export function forgetTarget(npcs: World | SecurityCamera, id: string): void {
  if (!["footage", "agents"].some((field) => field in Object(npcs)))
    refuse("forgetTarget's first argument", "a world, a squad, a crowd or a security camera", npcs);
  checkText("The target's id", id);
  if ("footage" in npcs) forgetInCamera(npcs, id);
  else forgetInWorld(npcs, id);
}
