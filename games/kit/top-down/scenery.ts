// What every scene that is seen from above keeps from frame to frame, and the layers that they all draw.
import { ACOUSTICS_OPTIONS, type Grid, type Point, resolveOptions } from "earshot";
import { type Box, boxRound, overlap } from "../box.js";
import { aimCamera, type Camera, setStage, type Stage } from "../camera.js";
import { besideDock, type Dock } from "../dock.js";
import type { Colour } from "../palette.js";
import type { Screen } from "../screen.js";
import { createEasel, type Easel } from "../wash.js";
import { type Backdrop, createBackdrop, drawBackdrop, freshenBackdrop, type Painter } from "./backdrop.js";
import { type Chart, createChart, type Pin } from "./chart.js";
import { drawFittings } from "./fittings.js";
import { createRipple, drawRipple, type Ripple } from "./ripple.js";
import { floorBoundsOf } from "./terrain.js";

export interface Scenery {
  readonly bounds: Box;
  readonly chart: Chart;
  readonly backdrop: Backdrop;
  readonly easel: Easel;
  /** By noise. */
  readonly ripples: WeakMap<object, Ripple>;
}

/** The chart shows this many cells round all that is in play. */
const CHART_MARGIN = 14;
const ACOUSTICS = resolveOptions(ACOUSTICS_OPTIONS);

export function createScenery(
  grid: Grid,
  inPlay: readonly Pick<Pin, "position">[],
  painter?: Painter,
): Scenery {
  const bounds = floorBoundsOf(grid);
  const places = inPlay.map(({ position }) => position);
  const chart = createChart(grid, overlap(bounds, boxRound(places, CHART_MARGIN))!);
  return { bounds, chart, backdrop: createBackdrop(painter), easel: createEasel(), ripples: new WeakMap() };
}

/** Aims the camera and draws the floor. Cones, heat and ripples go on next. */
export function openScene(
  screen: Screen,
  scenery: Scenery,
  grid: Grid,
  focus: Point,
  dock: Dock | null,
): Stage {
  return openSceneWith(screen, scenery, grid, aimCamera(besideDock(screen, dock), scenery.bounds, focus));
}

/** The same for a game that aims its own camera. */
export function openSceneWith(screen: Screen, { backdrop }: Scenery, grid: Grid, camera: Camera): Stage {
  const stage = setStage(screen, camera);
  freshenBackdrop(stage, backdrop, grid);
  drawBackdrop(stage, backdrop, "ground");
  return stage;
}

export function drawSolids(stage: Stage, { backdrop }: Scenery, grid: Grid): void {
  drawBackdrop(stage, backdrop, "solids");
  drawFittings(stage, grid);
}

export function drawNoise(
  stage: Stage,
  { ripples }: Scenery,
  grid: Grid,
  noise: { readonly position: Point; readonly range: number },
  age: number,
  colour?: Colour,
): void {
  if (!ripples.has(noise)) ripples.set(noise, createRipple(grid, noise.position, noise.range, ACOUSTICS));
  drawRipple(stage, ripples.get(noise)!, age, colour);
}
