import { checkText } from "../core/checks.js";
import { refuse } from "../core/input-error.js";
import { forgetInWorld, type World } from "../world/index.js";
import { forgetInCamera, type SecurityCamera } from "./camera/security-camera.js";

/**
 * Makes NPCs forget a target that has been caught or has respawned. Call it for each world, squad, crowd and lone
 * camera, or a witness will start the hunt again.
 *
 * | It ends | It leaves |
 * | --- | --- |
 * | Awareness of the target, its hunt, and any errand or charge for it | All that is about other targets |
 * | Noises with it as their `source`, and a search that only they began | Other noises |
 * | Pending reports, calls, footage and events that name it | Those that name nobody |
 * | Memories of its crimes, and a crisis over it, which drops to alert | Other alert levels, fear and evidence |
 *
 * Guards blame whatever has no name on the target that they are hunting. When that target is forgotten, evidence, a
 * report that names nobody or a noise with another `source` leaves a search for somebody unknown. A noise with no
 * `source` is taken to have been the target's, and leaves no search.
 */
export function forgetTarget(npcs: World | SecurityCamera, id: string): void {
  if (!["footage", "agents"].some((field) => field in Object(npcs)))
    refuse("forgetTarget's first argument", "a world, a squad, a crowd or a security camera", npcs);
  checkText("The target's id", id);
  if ("footage" in npcs) forgetInCamera(npcs, id);
  else forgetInWorld(npcs, id);
}
