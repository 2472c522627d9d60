import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { drawTags, keepButtonsClear } from "../../kit/captions.js";
import { directionOf, isHeld } from "../../kit/controls.js";
import type { Scene } from "../../kit/display.js";
import { dockOf, drawDock } from "../../kit/dock.js";
import { PALETTE } from "../../kit/palette.js";
import { blend } from "../../kit/top-down/between.js";
import { drawChart } from "../../kit/top-down/chart.js";
import { drawCone } from "../../kit/top-down/cone.js";
import { createScenery, drawNoise, drawSolids, openScene } from "../../kit/top-down/scenery.js";
import type { GalaInput } from "../input.js";
import type { World } from "../state.js";
import { type GalaView, knowsThief } from "../view.js";
import { drawDecor, drawFloors } from "./decor.js";
import { drawGlances, drawSightLines } from "./gazes.js";
import { drawKey, keySizeOn } from "./key.js";
import { drawPeople, drawPlayerCaptions } from "./people.js";
import { pinsOf } from "./pins.js";
import { drawProps } from "./props.js";
import { drawTalk } from "./talk.js";
import { drawIntentions, drawKnowledge } from "./thoughts.js";

/** The opacity of the cone of a guard who would not know the player. */
const TRUSTING = 0.45;
/** A rumour's ripple is slowed by this much, since it has so short a way to go. */
const RUMOUR_PACE = 0.45;

export function createScene(opening: GalaView): Scene<World, GalaInput, GalaView> {
  const scenery = createScenery(opening.grid, pinsOf(opening));
  const { chart, easel } = scenery;

  function drawSenses(stage: Stage, { grid, guards, time, voices }: GalaView): void {
    const { context } = stage;
    for (const guard of guards) {
      context.globalAlpha = knowsThief(guard) ? 1 : TRUSTING;
      const colour = guard.state === "chase" ? PALETTE.alarm : PALETTE.torch;
      drawCone(stage, easel, grid, { ...guard, colour, visibility: 1 });
    }
    context.globalAlpha = 1;
    for (const voice of voices) {
      const pace = voice.kind === "rumour" ? RUMOUR_PACE : 1;
      drawNoise(stage, scenery, grid, voice, pace * (time - toSeconds(voice.tick)));
    }
  }

  return {
    read: (controls) => ({
      move: directionOf(controls),
      gait: isHeld(controls, "run") ? "run" : "walk",
      use: isHeld(controls, "use"),
    }),

    draw(screen, frame) {
      const { thoughts } = frame;
      const view = blend(frame, "guests", "guards");
      const dock = dockOf(screen, keySizeOn(screen));
      const stage = openScene(screen, scenery, view.grid, view.player.position, dock);
      drawFloors(stage, view);
      if (thoughts) drawKnowledge(stage, easel, view, thoughts);
      drawGlances(stage, view);
      drawSenses(stage, view);
      drawSolids(stage, scenery, view.grid);
      drawDecor(stage, view);
      drawProps(stage, view);
      drawSightLines(stage, view);
      if (thoughts) drawIntentions(stage, view, thoughts);
      drawPeople(stage, view);
      drawPlayerCaptions(stage, view);
      drawDock(stage, dock);
      drawKey(stage, dock);
      if (stage.camera.isFollowing) drawChart(stage, chart, pinsOf(view), dock);
      keepButtonsClear(stage);
      drawTalk(stage, view);
      drawTags(stage);
      return stage.camera;
    },
  };
}
