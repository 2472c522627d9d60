// The station is drawn as if fully lit, and then blended with a small map of the light that the player can see.
// Mid grey on that map changes nothing. Anything darker dims the picture, and anything brighter glares.
import { distance, type Grid, type Light, type Point } from "earshot";
import { type Box, boxRound, contains, grow, intersects, overlap } from "../../../kit/box.js";
import type { Stage } from "../../../kit/camera.js";
import { type Colour, css } from "../../../kit/palette.js";
import { fillGlow } from "../../../kit/shapes.js";
import { createEasel, type Easel } from "../../../kit/wash.js";
import { SIGHT_RANGE, type StationView } from "../../view.js";
import { GLOWS } from "../set/furniture.js";
import { type Block, middleOf } from "../set/rooms.js";
import { type Beam, cornersOf, coverBox, drawEasel, paintBeam } from "./beam.js";
import { lampOf, movingSourcesOf } from "./sources.js";
import { paintSlats, paintVignette } from "./vignette.js";

export interface Lighting {
  readonly corners: readonly Point[];
  readonly blocks: readonly Block[];
  readonly map: Easel;
  readonly scratch: Easel;
  /** By lamp: its picture, and which of the doors near it were open when that was painted. */
  readonly lamps: Map<string, { readonly easel: Easel; readonly box: Box; readonly doors: string }>;
}

/** The light where no lamp shines, where the player cannot see, and outside. */
const GLOOM: Colour = [31, 38, 52];
const UNSEEN: Colour = [8, 18, 41];
const MOONLIGHT: Colour = [24, 33, 52];
/** A faint light on every figure, so that none is lost in the gloom. */
const AURA: Colour = [116, 122, 132];
const SIGHT = { radius: SIGHT_RANGE + 1, colour: AURA, falloff: [1, 1, 1, 0.95, 0.7, 0] };

export function createLighting(grid: Grid, blocks: readonly Block[]): Lighting {
  return { corners: cornersOf(grid), blocks, map: createEasel(), scratch: createEasel(), lamps: new Map() };
}

/** Without `hasFog`, what is out of the player's sight is lit too. */
export function drawLighting(stage: Stage, lighting: Lighting, view: StationView, hasFog: boolean): void {
  const { context, camera } = stage;
  const { corners, map, scratch } = lighting;
  const { grid, player } = view;
  // Whole cells, so that the map's pixels stay put as the camera moves.
  const box = overlap(camera, camera)!;
  const fill = (colour: Colour): void => {
    map.fillStyle = css(colour);
    map.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  };
  coverBox(map, box);
  fill(GLOOM);
  map.globalCompositeOperation = "lighter";
  addLights(lighting, view, hasFog ? (overlap(box, boxRound([player.position], SIGHT.radius)) ?? box) : box);
  if (hasFog) {
    map.globalCompositeOperation = "destination-in";
    drawEasel(map, scratch, paintBeam(scratch, grid, corners, { ...SIGHT, position: player.position }));
    map.globalCompositeOperation = "destination-over";
    fill(UNSEEN);
  }
  map.globalCompositeOperation = "lighten";
  map.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  map.rect(0, 0, grid.width, grid.height);
  map.fillStyle = css(MOONLIGHT);
  map.fill("evenodd");
  paintVignette(map, camera, view);
  if (hasFog && player.hidingPlace !== null) paintSlats(map, camera);

  context.save();
  context.globalCompositeOperation = "hard-light";
  drawEasel(context, map, box);
  context.restore();
}

function addLights(lighting: Lighting, view: StationView, box: Box): void {
  const { blocks, corners, map, scratch } = lighting;
  const { crew, grid, monster, player, zombies } = view;
  const reaches = ({ position, radius }: Beam): boolean => contains(grow(box, radius), position);
  for (const light of grid.lights) {
    const lamp = lampOf(light, view);
    if (!light.on || !reaches(lamp)) continue;
    const picture = pictureOf(lighting, grid, light, lamp);
    map.globalAlpha = lamp.strength;
    drawEasel(map, picture.easel, picture.box);
    fillGlow(map, lamp.position, 0.55, lamp.colour, 1);
  }
  for (const source of movingSourcesOf(view).filter(reaches)) {
    map.globalAlpha = source.strength;
    drawEasel(map, scratch, paintBeam(scratch, grid, corners, source));
  }
  map.globalAlpha = 1;
  for (const block of blocks) {
    const [glow, radius] = [GLOWS[block.furnishing], 1.5 + (block.bottom - block.top) / 1.5];
    if (glow && intersects(grow(block, radius), box)) fillGlow(map, middleOf(block), radius, glow, 0.5);
  }
  // These do not add up, or a crowd would glare.
  map.globalCompositeOperation = "lighten";
  for (const { position } of [player, ...crew, ...zombies]) fillGlow(map, position, 2, AURA, 1);
  if (monster && !monster.isLurking) fillGlow(map, monster.position, 5, AURA, 0.9);
}

function pictureOf(
  { corners, lamps }: Lighting,
  grid: Grid,
  { id }: Light,
  beam: Beam,
): { easel: Easel; box: Box } {
  const doors = grid.doors
    .filter(({ cells, open }) => open && distance(cells[0], beam.position) < beam.radius + cells.length)
    .map((door) => door.id)
    .join();
  if (lamps.get(id)?.doors !== doors) {
    const easel = lamps.get(id)?.easel ?? createEasel();
    lamps.set(id, { easel, doors, box: paintBeam(easel, grid, corners, beam) });
  }
  return lamps.get(id)!;
}
