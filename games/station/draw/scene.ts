import { clamp, type Point } from "earshot";
import { toSeconds } from "../../clock.js";
import { type Box, grow } from "../../kit/box.js";
import { type Camera, followCamera, type Stage } from "../../kit/camera.js";
import { drawTags, keepButtonsClear } from "../../kit/captions.js";
import type { Frame, Scene } from "../../kit/display.js";
import { besideDock, dockOf, drawDock } from "../../kit/dock.js";
import type { Screen } from "../../kit/screen.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { drawBackdrop } from "../../kit/top-down/backdrop.js";
import { between, blend } from "../../kit/top-down/between.js";
import { drawChart } from "../../kit/top-down/chart.js";
import { drawBreath } from "../../kit/top-down/prowler.js";
import { placeTapped, readButtons } from "../../kit/top-down/read-input.js";
import { createScenery, openSceneWith } from "../../kit/top-down/scenery.js";
import type { World } from "../state.js";
import type { StationView } from "../view.js";
import { drawEyes, drawMonster } from "./cast/monster.js";
import { drawPeople, drawPlayer } from "./cast/people.js";
import { drawFire, drawNoises } from "./effects.js";
import { drawGuide, guideOf } from "./guide.js";
import { drawCaptions, drawMeters, drawSpeech } from "./hud/captions.js";
import { drawAnnouncement, drawPointer, drawVitals, pinsOf } from "./hud/gauges.js";
import { DOCKED_TRACKER, drawBlips, drawTracker } from "./hud/tracker.js";
import { createLighting, drawLighting } from "./light/lighting.js";
import { drawWound, painOf } from "./light/vignette.js";
import { drawObjective, followersOf, isWorking } from "./props.js";
import { flickerAt } from "./rhythm.js";
import { drawFittings, drawSignals } from "./set/fittings.js";
import { createPainter } from "./set/painter.js";
import { blocksOf } from "./set/rooms.js";
import { drawSnow } from "./set/weather.js";
import { DOCKED_READINGS, drawMind, drawReadings, revealAll } from "./thoughts.js";

/** The screen's shorter side shows so many `cells`, as long as a cell is from `least` to `most` CSS pixels. */
const ZOOM = { cells: 15, least: 24, most: 60 };
/** With thoughts on, the camera draws back until a cell is this share of its usual size. */
const WIDE_SHOT = 0.72;
/** The camera may show this many more cells of snow than it would. */
const SNOW_MARGIN = 2;
/** A wound or the breach shakes the camera by up to so many `cells`. The breach does so for so many `seconds`. */
const SHAKE = { cells: 0.35, seconds: 1.5 };
/** The map goes this many CSS pixels down, below the page's options. */
const CHART_HEADROOM = 52;

export function createScene(opening: StationView): Scene<World, StealthInput, StationView> {
  const blocks = blocksOf(opening.grid);

  const scenery = createScenery(opening.grid, opening.markers, createPainter(opening, blocks));
  const lighting = createLighting(opening.grid, blocks);
  let camera: Camera | undefined;

  return {
    read: (controls, { player }, screen) =>
      readButtons(controls, player, camera ? placeTapped(controls, screen, camera) : null),

    draw(screen, frame) {
      const { thoughts } = frame;
      const view = momentOf(frame);
      const { grid, monster, player, time } = view;
      const dock = dockOf(screen, thoughts ? DOCKED_READINGS : DOCKED_TRACKER);
      camera = aim(besideDock(screen, dock), scenery.bounds, view, thoughts !== null);
      const stage = openSceneWith(screen, scenery, grid, camera);
      drawFittings(stage, view, blocks);
      if (!thoughts) drawCast(stage, view);
      drawLighting(stage, lighting, view, !thoughts);

      // What follows is not dimmed by the dark.
      if (thoughts) drawMind(stage, scenery.easel, view, thoughts);
      drawBackdrop(stage, scenery.backdrop, "solids");
      drawSnow(stage, view);
      drawSignals(stage, view);
      drawNoises(stage, scenery, view);
      drawBlips(stage, view);
      const guide = guideOf(view);
      drawGuide(stage, guide);
      drawObjective(stage, view);
      if (thoughts) drawCast(stage, view);
      if (monster) drawEyes(stage, monster, time);
      drawPlayer(stage, view, isWorking(view));
      drawBreath(stage, player);
      drawFire(stage, view);
      drawMeters(stage, view);
      drawWound(stage, view);

      drawDock(stage, dock);
      keepButtonsClear(stage);
      drawVitals(stage, view, dock);
      drawTracker(stage, { ...frame.view, player, time }, dock);
      drawChart(stage, scenery.chart, pinsOf(view), dock, CHART_HEADROOM);
      drawAnnouncement(stage, view, dock);
      if (thoughts) drawReadings(stage, view, thoughts, dock);
      for (const target of [guide.target, ...followersOf(view)]) drawPointer(stage, player.position, target);
      drawCaptions(stage, view);
      drawSpeech(stage, view);
      drawTags(stage);
      return camera;
    },
  };
}

function drawCast(stage: Stage, view: StationView): void {
  drawPeople(stage, view);
  if (view.monster) drawMonster(stage, view.grid, view.monster, view.time);
}

function momentOf(frame: Frame<World, StationView>): StationView {
  const { before, view, share, thoughts } = frame;
  const monster = view.monster && between(before.monster ?? view.monster, view.monster, share);
  const moment = { ...blend(frame, "crew", "zombies"), monster };
  return thoughts ? revealAll(moment, thoughts) : moment;
}

function aim(screen: Screen, bounds: Box, view: StationView, isWide: boolean): Camera {
  const cell = clamp(Math.min(screen.width, screen.height) / ZOOM.cells, ZOOM.least, ZOOM.most);
  return followCamera(screen, grow(bounds, SNOW_MARGIN), shaken(view), isWide ? WIDE_SHOT * cell : cell);
}

/** Where the camera looks. */
function shaken(view: StationView): Point {
  const { noises, player, time } = view;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return player.position;
  const breach = noises.find(({ kind }) => kind === "breach");
  const force = Math.max(painOf(view), breach ? 1 - (time - toSeconds(breach.tick)) / SHAKE.seconds : 0);
  const jolt = (axis: number): number => 2 * SHAKE.cells * force * (flickerAt(2 * time, axis) - 0.5);
  return { x: player.position.x + jolt(0), y: player.position.y + jolt(1) };
}
