// "See what they think": the only drawing that looks past the view, into the NPCs.
import { type Point, tracksOf } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { addTag } from "../../kit/captions.js";
import { css, PALETTE } from "../../kit/palette.js";
import { strokeRing } from "../../kit/shapes.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { drawPath } from "../../kit/top-down/thoughts.js";
import type { World } from "../state.js";
import type { HuntView } from "../view.js";
import { MOODS } from "./moods.js";
import { activityOf } from "./words.js";

/** The place of the last sighting is marked for this many seconds. */
const LAST_SEEN_SECONDS = 8;

/** `toStage` says where a place of the world is drawn. The view's own places are drawn as they are. */
export function drawIntentions(
  stage: Stage,
  { guards }: HuntView,
  world: World,
  toStage = (place: Point): Point => place,
): void {
  const { context, pixel } = stage;
  const { npcs } = world;
  const drop = crownOf(stage) / pixel + 11;
  for (const { id, position, state } of guards) {
    const guard = world.guards.find((each) => each.id === id)!;
    const path = guard.path.map((point) => ({ ...point, ...toStage(point) }));
    if (state !== "patrol") drawPath(stage, position, path, MOODS[state].colour);
    addTag(stage, position, drop, activityOf(guard), MOODS[state].colour);
  }
  for (const { lastKnown, spottedAt } of tracksOf(npcs)) {
    if (npcs.time - spottedAt > LAST_SEEN_SECONDS || guards.some(({ state }) => state === "chase")) continue;
    context.setLineDash([2 * pixel, 4 * pixel]);
    strokeRing(context, toStage(lastKnown), 0.4, 1.5 * pixel, css(PALETTE.player));
    context.setLineDash([]);
    addTag(stage, toStage(lastKnown), drop, "last seen", PALETTE.player);
  }
}
