import type { Stage } from "../../kit/camera.js";
import { drawTags } from "../../kit/captions.js";
import type { Scene } from "../../kit/display.js";
import { dockOf, drawDock } from "../../kit/dock.js";
import { PALETTE } from "../../kit/palette.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { GAITS } from "../../kit/stealth/prowler.js";
import { blend } from "../../kit/top-down/between.js";
import { drawChart, type Pin } from "../../kit/top-down/chart.js";
import { drawCone } from "../../kit/top-down/cone.js";
import { drawPebble } from "../../kit/top-down/pebble.js";
import { dartPin, playerPin } from "../../kit/top-down/pins.js";
import { readInput } from "../../kit/top-down/read-input.js";
import { createScenery, drawSolids, openScene } from "../../kit/top-down/scenery.js";
import { drawBeliefs, drawPath } from "../../kit/top-down/thoughts.js";
import type { Easel } from "../../kit/wash.js";
import type { World } from "../state.js";
import { type DreadView, isAtHand } from "../view.js";
import { propAhead } from "./aim.js";
import { drawCaptions, drawMeters, drawNames, INTRODUCTION } from "./captions.js";
import { MOODS } from "./moods.js";
import { drawPeople } from "./people.js";
import { drawProps, drawSights, labelProps, SKETCHES } from "./props.js";
import { createRipples, drawNoises, previewReach } from "./reach.js";

export function createScene(opening: DreadView): Scene<World, StealthInput, DreadView> {
  const scenery = createScenery(opening.grid, pinsOf(opening));
  const { bounds, chart, easel } = scenery;
  const ripples = createRipples();

  return {
    read(controls, view, screen) {
      const input = readInput(controls, view.player, screen, bounds);
      const mark = controls.pressed.has("throw") && propAhead(view);
      return mark ? { ...input, throwAt: mark.position } : input;
    },

    draw(screen, frame) {
      const { thoughts } = frame;
      const view = blend(frame, "residents");
      const dock = dockOf(screen);
      const stage = openScene(screen, scenery, view.grid, view.player.position, dock);
      const mark = propAhead(view);
      const previewed = view.props.find((prop) => isAtHand(view, prop)) ?? mark;
      if (thoughts) drawBeliefs(stage, easel, thoughts.npcs);
      drawCones(stage, easel, view);
      drawSolids(stage, scenery, view.grid);
      if (previewed) previewReach(stage, ripples, view, previewed);
      drawNoises(stage, ripples, view);
      drawProps(stage, view);
      if (mark) drawSights(stage, mark);
      if (view.pebble) drawPebble(stage, view.pebble, view.time);
      for (const { position, path, state } of thoughts?.npcs.agents ?? [])
        if (state !== "passive") drawPath(stage, position, path, MOODS[state].colour);
      labelProps(stage, view, view.time < INTRODUCTION);
      drawNames(stage, view);
      drawMeters(stage, view);
      drawPeople(stage, view);
      drawCaptions(stage, view, thoughts !== null);
      drawDock(stage, dock);
      if (stage.camera.isFollowing) drawChart(stage, chart, pinsOf(view), dock);
      drawTags(stage);
      return stage.camera;
    },
  };
}

/** The paralysed have none, since they can do nothing about what they see. */
function drawCones(stage: Stage, easel: Easel, { grid, player, residents }: DreadView): void {
  const { visibility } = GAITS[player.gait];
  for (const resident of residents) {
    const colour = resident.hasQuarry ? PALETTE.alarm : PALETTE.torch;
    if (resident.state !== "afraid") drawCone(stage, easel, grid, { ...resident, colour, visibility });
  }
}

function pinsOf({ player, props, residents }: DreadView): Pin[] {
  return [
    ...props.flatMap(({ trick, position }) => (trick === "knock" ? [] : { position, draw: SKETCHES[trick] })),
    ...residents.map((resident) => dartPin(resident, MOODS[resident.state].colour)),
    playerPin(player.position),
  ];
}
