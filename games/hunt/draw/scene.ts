import { ACOUSTICS_OPTIONS, lerp, resolveOptions } from "earshot";
import { toSeconds } from "../../clock.js";
import { aimCamera, boxRound, overlap, setStage, type Stage } from "../../kit/camera.js";
import type { Frame, Scene } from "../../kit/display.js";
import { PALETTE } from "../../kit/palette.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { GAITS } from "../../kit/stealth/prowler.js";
import { createBackdrop, drawBackdrop, freshenBackdrop } from "../../kit/top-down/backdrop.js";
import { allBetween, between } from "../../kit/top-down/between.js";
import { createChart, drawChart } from "../../kit/top-down/chart.js";
import { drawCone } from "../../kit/top-down/cone.js";
import { drawFittings } from "../../kit/top-down/fittings.js";
import { readInput } from "../../kit/top-down/read-input.js";
import { createRipple, drawRipple, type Ripple } from "../../kit/top-down/ripple.js";
import { boundsOf } from "../../kit/top-down/terrain.js";
import { drawBeliefs } from "../../kit/top-down/thoughts.js";
import { createEasel } from "../../kit/wash.js";
import type { Din } from "../rules/noise.js";
import type { HuntView } from "../view.js";
import type { World } from "../world.js";
import { drawFurnishings } from "./furnishings.js";
import { MOODS } from "./moods.js";
import { drawCaptions, drawPeople } from "./people.js";
import { pinsOf } from "./pins.js";
import { drawProps } from "./props.js";
import { drawIntentions } from "./thoughts.js";

const ACOUSTICS = resolveOptions(ACOUSTICS_OPTIONS);
/** The chart shows this many cells round all that is in play. */
const CHART_MARGIN = 14;
/** The opacity of what is no danger: the cone of a guard who is fooled, and a noise that guards ignore. */
const HARMLESS = { cone: 0.35, ripple: 0.22 };

export function createScene(opening: HuntView): Scene<World, StealthInput, HuntView> {
  const bounds = boundsOf(opening.grid);
  const inPlay = pinsOf(opening).map(({ position }) => position);
  const chart = createChart(opening.grid, overlap(bounds, boxRound(inPlay, CHART_MARGIN))!);
  const backdrop = createBackdrop();
  const easel = createEasel();
  const ripples = new WeakMap<Din, Ripple>();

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
      if (!ripples.has(noise)) ripples.set(noise, createRipple(grid, noise.position, noise.range, ACOUSTICS));
      context.globalAlpha = noise.source === null ? 1 : HARMLESS.ripple;
      drawRipple(stage, ripples.get(noise)!, time - toSeconds(noise.tick));
    }
    context.restore();
  }

  return {
    read: (controls, { player }, screen) => readInput(controls, player, screen, bounds),

    draw(screen, frame) {
      const { thoughts } = frame;
      const view = blend(frame);
      const stage = setStage(screen, aimCamera(screen, bounds, view.player.position));
      freshenBackdrop(stage, backdrop, view.grid);
      drawBackdrop(stage, backdrop, "ground");
      if (thoughts) drawBeliefs(stage, easel, thoughts.squad);
      drawSenses(stage, view);
      drawBackdrop(stage, backdrop, "solids");
      drawFittings(stage, view.grid);
      drawFurnishings(stage, view);
      drawProps(stage, view);
      if (thoughts) drawIntentions(stage, view, thoughts);
      drawPeople(stage, view);
      drawCaptions(stage, view);
      if (stage.camera.isFollowing) drawChart(stage, chart, pinsOf(view), view.player.position);
      return stage.camera;
    },
  };
}

/** The view as it would be between two ticks. */
function blend({ before, view, share }: Frame<World, HuntView>): HuntView {
  return {
    ...view,
    time: lerp(before.time, view.time, share),
    player: between(before.player, view.player, share),
    guards: allBetween(before.guards, view.guards, share),
  };
}
