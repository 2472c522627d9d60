import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { drawTags, keepButtonsClear } from "../../kit/captions.js";
import type { Scene } from "../../kit/display.js";
import { dockOf, drawDock } from "../../kit/dock.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { blend } from "../../kit/top-down/between.js";
import { drawChart } from "../../kit/top-down/chart.js";
import { drawCone } from "../../kit/top-down/cone.js";
import { readInput } from "../../kit/top-down/read-input.js";
import { createScenery, drawNoise, drawSolids, openScene } from "../../kit/top-down/scenery.js";
import { drawBeliefs } from "../../kit/top-down/thoughts.js";
import type { World } from "../state.js";
import type { HuntView } from "../view.js";
import { drawBarks, drawCaptions, drawMeters } from "./captions.js";
import { drawFurnishings, drawLockers } from "./furnishings.js";
import { drawPeople } from "./people.js";
import { pinsOf } from "./pins.js";
import { drawProps } from "./props.js";
import { conesOf, opacityOfNoise } from "./senses.js";
import { drawIntentions } from "./thoughts.js";

export function createScene(opening: HuntView): Scene<World, StealthInput, HuntView> {
  const scenery = createScenery(opening.grid, pinsOf(opening));
  const { bounds, chart, easel } = scenery;

  function drawSenses(stage: Stage, view: HuntView): void {
    const { context } = stage;
    const { grid, noises, time } = view;
    context.save();
    for (const cone of conesOf(view)) {
      context.globalAlpha = cone.opacity;
      drawCone(stage, easel, grid, cone);
    }
    for (const noise of noises) {
      context.globalAlpha = opacityOfNoise(noise);
      drawNoise(stage, scenery, grid, noise, time - toSeconds(noise.tick));
    }
    context.restore();
  }

  return {
    read: (controls, { player }, screen) => readInput(controls, player, screen, bounds),

    draw(screen, frame) {
      const { thoughts } = frame;
      const view = blend(frame, "guards");
      const dock = dockOf(screen);
      const stage = openScene(screen, scenery, view.grid, view.player.position, dock);
      if (thoughts) drawBeliefs(stage, easel, thoughts.npcs);
      drawSenses(stage, view);
      drawSolids(stage, scenery, view.grid);
      drawLockers(stage, view);
      drawFurnishings(stage, view);
      drawProps(stage, view);
      if (thoughts) drawIntentions(stage, view, thoughts);
      drawMeters(stage, view);
      drawPeople(stage, view);
      drawCaptions(stage, view);
      drawDock(stage, dock);
      if (stage.camera.isFollowing) drawChart(stage, chart, pinsOf(view), dock);
      keepButtonsClear(stage);
      drawBarks(stage, view);
      drawTags(stage);
      return stage.camera;
    },
  };
}
