import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { drawTags, keepButtonsClear } from "../../kit/captions.js";
import type { Scene } from "../../kit/display.js";
import { PALETTE } from "../../kit/palette.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { GAITS } from "../../kit/stealth/prowler.js";
import { blend } from "../../kit/top-down/between.js";
import { drawChart } from "../../kit/top-down/chart.js";
import { drawCone } from "../../kit/top-down/cone.js";
import { readInput } from "../../kit/top-down/read-input.js";
import { createScenery, drawNoise, drawSolids, openScene } from "../../kit/top-down/scenery.js";
import { drawBeliefs } from "../../kit/top-down/thoughts.js";
import type { HuntView } from "../view.js";
import type { World } from "../world.js";
import { drawBarks, drawCaptions, drawMeters } from "./captions.js";
import { drawFurnishings } from "./furnishings.js";
import { MOODS } from "./moods.js";
import { drawPeople } from "./people.js";
import { pinsOf } from "./pins.js";
import { drawProps } from "./props.js";
import { drawIntentions } from "./thoughts.js";

/** The opacity of what is no danger: the cone of a guard who is fooled, and a noise that guards ignore. */
const HARMLESS = { cone: 0.35, ripple: 0.22 };

export function createScene(opening: HuntView): Scene<World, StealthInput, HuntView> {
  const scenery = createScenery(opening.grid, pinsOf(opening));
  const { bounds, chart, easel } = scenery;

  function drawSenses(stage: Stage, { cameras, grid, guards, noises, player, time }: HuntView): void {
    const { context } = stage;
    const { visibility } = GAITS[player.gait];
    context.save();
    for (const camera of cameras) {
      const colour = camera.isReporting ? PALETTE.alarm : PALETTE.torch;
      drawCone(stage, easel, grid, { ...camera, colour, visibility });
    }
    for (const guard of guards) {
      context.globalAlpha = guard.isFooled ? HARMLESS.cone : 1;
      drawCone(stage, easel, grid, { ...guard, colour: MOODS[guard.state].cone, visibility });
    }
    for (const noise of noises) {
      context.globalAlpha = noise.source === null ? 1 : HARMLESS.ripple;
      drawNoise(stage, scenery, grid, noise, time - toSeconds(noise.tick));
    }
    context.restore();
  }

  return {
    read: (controls, { player }, screen) => readInput(controls, player, screen, bounds),

    draw(screen, frame) {
      const { thoughts } = frame;
      const view = blend(frame, "guards");
      const stage = openScene(screen, scenery, view.grid, view.player.position);
      if (thoughts) drawBeliefs(stage, easel, thoughts.npcs);
      drawSenses(stage, view);
      drawSolids(stage, scenery, view.grid);
      drawFurnishings(stage, view);
      drawProps(stage, view);
      if (thoughts) drawIntentions(stage, view, thoughts);
      drawMeters(stage, view);
      drawPeople(stage, view);
      drawCaptions(stage, view);
      if (stage.camera.isFollowing) drawChart(stage, chart, pinsOf(view), view.player.position);
      keepButtonsClear(stage);
      drawBarks(stage, view);
      drawTags(stage);
      return stage.camera;
    },
  };
}
