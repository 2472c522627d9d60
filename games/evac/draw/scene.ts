import { setStage, toWorld } from "../../kit/camera.js";
import { drawTags } from "../../kit/captions.js";
import type { Scene } from "../../kit/display.js";
import { besideDock, drawDock } from "../../kit/dock.js";
import type { Screen } from "../../kit/screen.js";
import type { EvacInput } from "../input.js";
import type { World } from "../state.js";
import type { EvacView } from "../view.js";
import { drawBeacons } from "./beacons.js";
import { createSprites, drawCrowd, inSight, LEGIBLE_CELL } from "./crowd.js";
import { createBackdrop, drawGround } from "./ground.js";
import { orderAt, read } from "./orders.js";
import { dockOn, drawCards } from "./panel.js";
import { cameraFor, createPilot, look } from "./pilot.js";
import { drawPreview, drawRefusal } from "./preview.js";
import { createSpecks, drawSpecks } from "./specks.js";
import { drawIntentions, drawMinds } from "./thoughts.js";
import { drawVehicle } from "./vehicle.js";

/** It never reads a frame's `before`, whose people have moved on. Each of them glides by its own last step. */
export function createScene({ grid }: EvacView): Scene<World, EvacInput, EvacView> {
  const pilot = createPilot();
  const backdrop = createBackdrop();
  const sprites = createSprites();
  const specks = createSpecks(grid);

  return {
    look: (controls, view, screen, dt) => look(pilot, controls, view, mapOn(screen), dt),
    read: (controls, view, screen) => read(pilot, controls, view, mapOn(screen)),

    draw(screen, { view, thoughts }) {
      const dock = dockOn(screen);
      const camera = cameraFor(pilot, view, besideDock(screen, dock));
      const stage = setStage(screen, camera);
      const pointer = pilot.cursor && toWorld(screen, camera, pilot.cursor);
      const isClose = 1 / stage.pixel >= LEGIBLE_CELL;
      const ids = isClose ? inSight(view, camera) : [];

      if (isClose) drawGround(stage, backdrop, grid);
      else drawSpecks(stage, specks, view);
      drawBeacons(stage, view);
      if (thoughts) drawIntentions(stage, thoughts, view, ids);
      if (isClose) drawCrowd(stage, sprites, view, ids);
      drawVehicle(stage, view);
      if (thoughts) drawMinds(stage, thoughts, view, ids, pointer);
      if (pilot.cursor) drawPreview(stage, view, orderAt(pilot.cursor, view, screen, camera));
      drawRefusal(stage, view);
      drawDock(stage, dock);
      drawCards(stage, view, thoughts, dock);
      drawTags(stage);
      return stage.camera;
    },
  };
}

function mapOn(screen: Screen): Screen {
  return besideDock(screen, dockOn(screen));
}
