import { ACOUSTICS_OPTIONS, lerp, resolveOptions } from "earshot";
import { toSeconds } from "../../clock.js";
import { aimCamera, boxRound, overlap, setStage, type Stage } from "../../kit/camera.js";
import { directionOf, isHeld } from "../../kit/controls.js";
import type { Frame, Scene } from "../../kit/display.js";
import { PALETTE } from "../../kit/palette.js";
import { createBackdrop, drawBackdrop, freshenBackdrop } from "../../kit/top-down/backdrop.js";
import { allBetween, between } from "../../kit/top-down/between.js";
import { createChart, drawChart } from "../../kit/top-down/chart.js";
import { drawCone } from "../../kit/top-down/cone.js";
import { drawFittings } from "../../kit/top-down/fittings.js";
import { createRipple, drawRipple, type Ripple } from "../../kit/top-down/ripple.js";
import { boundsOf } from "../../kit/top-down/terrain.js";
import { createEasel } from "../../kit/wash.js";
import type { GalaInput } from "../input.js";
import type { Voice } from "../rules/news.js";
import { type GalaView, knowsThief } from "../view.js";
import type { World } from "../world.js";
import { drawDecor, drawFloors } from "./decor.js";
import { drawGlances, drawSightLines } from "./gazes.js";
import { drawKey } from "./key.js";
import { drawPeople, drawPlayerCaptions } from "./people.js";
import { pinsOf } from "./pins.js";
import { drawProps } from "./props.js";
import { drawTalk } from "./talk.js";
import { drawIntentions, drawKnowledge } from "./thoughts.js";

const ACOUSTICS = resolveOptions(ACOUSTICS_OPTIONS);
/** The chart shows this many cells round all that is in play. */
const CHART_MARGIN = 8;
/** The opacity of the cone of a guard who would not know the player. */
const TRUSTING = 0.45;
/** A rumour's ripple is slowed by this much, since it has so short a way to go. */
const RUMOUR_PACE = 0.45;

export function createScene(opening: GalaView): Scene<World, GalaInput, GalaView> {
  const bounds = boundsOf(opening.grid);
  const inPlay = pinsOf(opening).map(({ position }) => position);
  const chart = createChart(opening.grid, overlap(bounds, boxRound(inPlay, CHART_MARGIN))!);
  const backdrop = createBackdrop();
  const easel = createEasel();
  const ripples = new WeakMap<Voice, Ripple>();

  function drawSenses(stage: Stage, { grid, guards, time, voices }: GalaView): void {
    const { context } = stage;
    for (const guard of guards) {
      context.globalAlpha = knowsThief(guard) ? 1 : TRUSTING;
      const colour = guard.state === "chase" ? PALETTE.alarm : PALETTE.torch;
      drawCone(stage, easel, grid, { ...guard, colour, visibility: 1 });
    }
    context.globalAlpha = 1;
    for (const voice of voices) {
      if (!ripples.has(voice)) ripples.set(voice, createRipple(grid, voice.position, voice.range, ACOUSTICS));
      const pace = voice.kind === "rumour" ? RUMOUR_PACE : 1;
      drawRipple(stage, ripples.get(voice)!, pace * (time - toSeconds(voice.tick)));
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
      const view = blend(frame);
      const stage = setStage(screen, aimCamera(screen, bounds, view.player.position));
      freshenBackdrop(stage, backdrop, view.grid);
      drawBackdrop(stage, backdrop, "ground");
      drawFloors(stage, view);
      if (thoughts) drawKnowledge(stage, easel, view, thoughts);
      drawGlances(stage, view);
      drawSenses(stage, view);
      drawBackdrop(stage, backdrop, "solids");
      drawFittings(stage, view.grid);
      drawDecor(stage, view);
      drawProps(stage, view);
      drawSightLines(stage, view);
      if (thoughts) drawIntentions(stage, view, thoughts);
      drawPeople(stage, view);
      drawTalk(stage, view);
      drawPlayerCaptions(stage, view);
      drawKey(stage);
      if (stage.camera.isFollowing) drawChart(stage, chart, pinsOf(view), view.player.position);
      return stage.camera;
    },
  };
}

/** The view as it would be between two ticks. */
function blend({ before, view, share }: Frame<World, GalaView>): GalaView {
  return {
    ...view,
    time: lerp(before.time, view.time, share),
    player: between(before.player, view.player, share),
    guests: allBetween(before.guests, view.guests, share),
    guards: allBetween(before.guards, view.guards, share),
  };
}
