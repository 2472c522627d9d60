// The map from far out: pixels written by hand, since a hundred thousand shapes would take a canvas all day.
import { COMPASS_X, COMPASS_Y, type Grid, isBlocked } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { type Colour, mix, PALETTE } from "../../kit/palette.js";
import { createEasel, type Easel } from "../../kit/wash.js";
import { STEPS_PER_SECOND } from "../npcs.js";
import { SURVIVOR, ZOMBIE } from "../roll-call.js";
import type { EvacView } from "../view.js";
import { EVAC } from "./colours.js";
import { drawDensity } from "./density.js";

export interface Specks {
  /** 1 for each cell of rock. */
  readonly rock: Uint8Array;
  /** What was last drawn, and somewhere to prepare its density. */
  readonly picture: Easel;
  readonly easel: Easel;
  image: ImageData;
  /** The image without its people, and the camera that it was painted for. */
  ground: Uint32Array;
  framed: string;
  moment: number;
}

/** A speck's side, as a share of a cell's. */
const SPECK = 0.8;
/** With fewer CSS pixels in a cell than this, the crowd is a density, and survivors have this much light for each pixel. */
const REMOTE_CELL = 1.5;
const FAINT = 0.5;
/** A zombie's speck is this many pixels wider while there are so few of them that one could be missed. */
const LONE = { pixels: 2, zombies: 400 };

export function createSpecks(grid: Grid): Specks {
  const rock = new Uint8Array(grid.width * grid.height);
  for (let y = 0; y < grid.height; y++)
    for (let x = 0; x < grid.width; x++) rock[y * grid.width + x] = Number(isBlocked(grid, { x, y }));
  return {
    rock,
    picture: createEasel(),
    easel: createEasel(),
    image: new ImageData(1, 1),
    ground: new Uint32Array(1),
    framed: "",
    moment: 0,
  };
}

/** It works in CSS pixels, so a dense screen costs no more. */
export function drawSpecks(stage: Stage, specks: Specks, view: EvacView): void {
  const { context, camera, pixel } = stage;
  const framed = JSON.stringify(camera);
  const isRemote = 1 / pixel < REMOTE_CELL;
  // When a step is too short to see, nobody glides, and one picture serves until the next.
  const moment = isRemote ? Math.round(view.time * STEPS_PER_SECOND - view.stride) : view.time;
  if (specks.framed !== framed) paintGround(stage, specks, view.grid);
  if (specks.framed !== framed || specks.moment !== moment) paintPeople(stage, specks, view, isRemote);
  Object.assign(specks, { framed, moment });

  const { canvas } = specks.picture;
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, camera.left, camera.top, canvas.width * pixel, canvas.height * pixel);
  context.imageSmoothingEnabled = true;
}

function paintPeople(
  stage: Stage,
  { image, ground, picture, easel }: Specks,
  view: EvacView,
  isRemote: boolean,
): void {
  const side = Math.max(1, Math.round(SPECK / stage.pixel));
  const calm = isRemote ? mix(EVAC.ground, EVAC.survivor, FAINT / stage.pixel) : EVAC.survivor;
  new Uint32Array(image.data.buffer).set(ground);
  plot(stage, image, view, SURVIVOR, side, [calm, EVAC.afraid]);
  const extra = view.zombies < LONE.zombies ? LONE.pixels : isRemote ? 0 : 1;
  plot(stage, image, view, ZOMBIE, side + extra, [EVAC.zombie, EVAC.zombie]);
  picture.putImageData(image, 0, 0);
  if (isRemote) drawDensity(stage, picture, easel, view);
}

function paintGround(stage: Stage, specks: Specks, grid: Grid): void {
  const { camera, pixel } = stage;
  const [width, height] = [Math.ceil(stage.width), Math.ceil(stage.height)];
  if (specks.image.width !== width || specks.image.height !== height) {
    specks.image = new ImageData(width, height);
    specks.ground = new Uint32Array(width * height);
    Object.assign(specks.picture.canvas, { width, height });
  }
  const { ground, rock } = specks;
  const shades = Uint32Array.of(
    pack(EVAC.ground),
    pack(mix(EVAC.ground, EVAC.rock, Math.min(1, 0.1 + 0.4 / pixel))),
  );
  const columns = Int32Array.from({ length: width }, (_, x) => Math.floor(camera.left + (x + 0.5) * pixel));
  const first = columns.findIndex((column) => column >= 0);
  const last = columns.findLastIndex((column) => column < grid.width);
  ground.fill(pack(PALETTE.night));
  for (let y = 0; y < height; y++) {
    const row = Math.floor(camera.top + (y + 0.5) * pixel);
    if (row < 0 || row >= grid.height || first < 0) continue;
    for (let x = first; x <= last; x++) ground[y * width + x] = shades[rock[row * grid.width + columns[x]]];
  }
}

function plot(
  { camera, pixel }: Stage,
  { data, width, height }: ImageData,
  { people: { x, y, kind, step, fear }, stride }: EvacView,
  wanted: number,
  side: number,
  colours: readonly [calm: Colour, afraid: Colour],
): void {
  const pixels = new Uint32Array(data.buffer);
  const [calm, afraid] = colours.map(pack);
  const [scale, behind] = [1 / pixel, 1 - stride];
  const originX = (0.5 - camera.left) * scale - (side - 1) / 2;
  const originY = (0.5 - camera.top) * scale - (side - 1) / 2;
  for (let id = 0; id < kind.length; id++) {
    if (kind[id] !== wanted) continue;
    const left = Math.floor(originX + (x[id] - behind * COMPASS_X[step[id]]) * scale);
    const top = Math.floor(originY + (y[id] - behind * COMPASS_Y[step[id]]) * scale);
    if (left < 0 || top < 0 || left + side > width || top + side > height) continue;
    const colour = fear[id] > 0 ? afraid : calm;
    for (let row = top; row < top + side; row++)
      for (let column = left; column < left + side; column++) pixels[row * width + column] = colour;
  }
}

/** As four bytes of an image, read as one number on this machine. */
function pack(colour: Colour): number {
  return new Uint32Array(Uint8ClampedArray.of(...colour, 255).buffer)[0];
}
