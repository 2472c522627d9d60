import {
  ACOUSTICS_OPTIONS,
  distance,
  lerp,
  pointAt,
  pointBetween,
  resolveOptions,
  wrapAngle,
  type Point,
} from "earshot";
import { aimCamera, boxRound, overlap, setStage, type Stage, toWorld } from "../../kit/camera.js";
import { directionOf, isHeld } from "../../kit/controls.js";
import type { Frame, Scene } from "../../kit/display.js";
import { PALETTE } from "../../kit/palette.js";
import { createBackdrop, drawBackdrop, freshenBackdrop } from "../../kit/top-down/backdrop.js";
import { createChart, drawChart } from "../../kit/top-down/chart.js";
import { drawCone } from "../../kit/top-down/cone.js";
import { drawFittings } from "../../kit/top-down/fittings.js";
import { createRipple, drawRipple, type Ripple } from "../../kit/top-down/ripple.js";
import { boundsOf } from "../../kit/top-down/terrain.js";
import { createEasel } from "../../kit/wash.js";
import { toSeconds } from "../../clock.js";
import type { HuntInput } from "../input.js";
import type { Din } from "../rules/noise.js";
import { THROW_RANGE } from "../rules/pebbles.js";
import { GAITS } from "../rules/player.js";
import type { HuntView } from "../view.js";
import type { World } from "../world.js";
import { drawFurnishings } from "./furnishings.js";
import { MOODS } from "./moods.js";
import { drawCaptions, drawPeople } from "./people.js";
import { pinsOf } from "./pins.js";
import { drawProps } from "./props.js";
import { drawBeliefs, drawIntentions } from "./thoughts.js";

const ACOUSTICS = resolveOptions(ACOUSTICS_OPTIONS);
/** The chart shows this many cells round all that is in play. */
const CHART_MARGIN = 14;
/** Whoever moves more cells than this in a tick took the stairs, and was never in between. */
const LEAP = 1;
/** The opacity of what is no danger: the cone of a guard who is fooled, and a noise that guards ignore. */
const HARMLESS = { cone: 0.35, ripple: 0.22 };

export function createScene(opening: HuntView): Scene<World, HuntInput, HuntView> {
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
    read(controls, { player }, screen) {
      const tapped =
        controls.tap && toWorld(screen, aimCamera(screen, bounds, player.position), controls.tap);
      return {
        move: directionOf(controls),
        gait: isHeld(controls, "run") ? "run" : isHeld(controls, "sneak") ? "sneak" : "walk",
        use: controls.pressed.has("use"),
        throwAt: controls.pressed.has("throw")
          ? pointAt(player.position, player.facing, THROW_RANGE)
          : tapped,
      };
    },

    draw(screen, frame) {
      const { thoughts } = frame;
      const view = blend(frame);
      const stage = setStage(screen, aimCamera(screen, bounds, view.player.position));
      freshenBackdrop(stage, backdrop, view.grid);
      drawBackdrop(stage, backdrop, "ground");
      if (thoughts) drawBeliefs(stage, easel, thoughts);
      drawSenses(stage, view);
      drawBackdrop(stage, backdrop, "solids");
      drawFittings(stage, view.grid);
      drawFurnishings(stage, view);
      drawProps(stage, view);
      if (thoughts) drawIntentions(stage, view, thoughts);
      drawPeople(stage, view);
      drawCaptions(stage, view);
      if (stage.camera.isFollowing) drawChart(stage, chart, pinsOf(view), view.player.position);
    },
  };
}

/** The view as it would be between two ticks. */
function blend({ before, view, share }: Frame<World, HuntView>): HuntView {
  const between = <Body extends { position: Point; facing: number }>(was: Body, is: Body): Body => ({
    ...is,
    position:
      distance(was.position, is.position) > LEAP
        ? is.position
        : pointBetween(was.position, is.position, share),
    facing: was.facing + wrapAngle(is.facing - was.facing) * share,
  });
  return {
    ...view,
    time: lerp(before.time, view.time, share),
    player: between(before.player, view.player),
    guards: view.guards.map((guard) =>
      between(before.guards.find(({ id }) => id === guard.id) ?? guard, guard),
    ),
  };
}
