// Any game from above: its grid, its player and its NPCs, so far as it tells of them.
import { centreOf, type Grid, type Point } from "earshot";
import { boundsOf, boxRound } from "../../../games/kit/box.js";
import { aimCamera, type Camera, setStage, type Stage } from "../../../games/kit/camera.js";
import { drawLabel } from "../../../games/kit/captions.js";
import { css, PALETTE } from "../../../games/kit/palette.js";
import type { Screen } from "../../../games/kit/screen.js";
import { fillGlow } from "../../../games/kit/shapes.js";
import { type Backdrop, drawBackdrop, freshenBackdrop } from "../../../games/kit/top-down/backdrop.js";
import { drawFigure, swingAt } from "../../../games/kit/top-down/figure.js";
import { drawFittings } from "../../../games/kit/top-down/fittings.js";
import { COLOURS } from "../../../src/inspector/overlay/colours.js";
import { drawShape } from "../../../src/inspector/overlay/shapes.js";
import type { Overheard } from "./overhear.js";

export interface Sights {
  readonly grid: Grid | undefined;
  readonly players: readonly { readonly position: Point; readonly facing: number }[];
  readonly npcs: readonly Overheard[];
}

/** Without a grid, this many cells are shown round everybody. */
const MARGIN = 8;
/** With more NPCs than this, their states would hide the game. */
const MOST_LABELS = 16;
/** In CSS pixels. */
const LABEL_DROP = 10;
/** In metres. */
const SAME_STOREY = 1.7;
const NOTHING = "Nothing to draw: give the game lookout or npcs, or export a display";

export function drawPlainly(
  screen: Screen,
  backdrop: Backdrop,
  sights: Sights,
  showsThoughts: boolean,
): Camera {
  const { grid, players, npcs } = sights;
  const places = [...players, ...npcs].map(({ position }) => position);
  const focus = places[0] ?? { x: 0, y: 0 };
  const bounds = grid ? boundsOf(grid) : boxRound([focus, ...places], MARGIN);
  const stage = setStage(screen, aimCamera(screen, bounds, focus));

  if (grid?.space) drawStorey(stage, grid, focus);
  else if (grid) {
    freshenBackdrop(stage, backdrop, grid);
    drawBackdrop(stage, backdrop, "ground");
  }
  if (showsThoughts) drawThoughts(stage, npcs);
  if (grid && !grid.space) {
    drawBackdrop(stage, backdrop, "solids");
    drawFittings(stage, grid);
  }
  if (!grid && places.length === 0) drawLabel(stage, focus, 0, NOTHING, PALETTE.text);

  for (const { position, facing, state } of npcs) {
    const swing = swingAt(position);
    drawFigure(stage, { position, facing: facing ?? 0, colour: PALETTE.calm, wears: "cap", swing, size: 1 });
    if (npcs.length <= MOST_LABELS)
      drawLabel(stage, position, 0.5 / stage.pixel + LABEL_DROP, state, PALETTE.calm);
  }
  for (const player of players) {
    fillGlow(stage.context, player.position, 1.3, PALETTE.player, 0.22);
    drawFigure(stage, {
      ...player,
      colour: PALETTE.player,
      wears: "mask",
      swing: swingAt(player.position),
      size: 1,
    });
  }
  return stage.camera;
}

/** A 3D level is shown as a plan of the floor that is at about the height of `focus`. */
function drawStorey({ context }: Stage, grid: Grid, focus: Point): void {
  context.fillStyle = css(PALETTE.floor);
  for (const cell of grid.flags.keys()) {
    const { x, y, z } = centreOf(grid, cell);
    const side = Math.sqrt(grid.space!.areaOf(cell));
    if (Math.abs(z! - (focus.z ?? z!)) < SAME_STOREY)
      context.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

export function clear({ context, width, height, density }: Screen): void {
  context.reset();
  context.scale(density, density);
  context.fillStyle = css(PALETTE.night);
  context.fillRect(0, 0, width, height);
}

function drawThoughts({ context, camera, density, pixel }: Stage, npcs: readonly Overheard[]): void {
  const toScreen = ({ x, y }: Point): Point => ({
    x: (x - camera.left) / pixel,
    y: (y - camera.top) / pixel,
  });
  context.save();
  context.setTransform(density, 0, 0, density, 0, 0);
  // A squad shares one belief.
  for (const belief of new Set(npcs.map(({ belief }) => belief)))
    if (belief) drawShape({ context, toScreen }, belief, COLOURS.heat);
  for (const { cone } of npcs) if (cone) drawShape({ context, toScreen }, cone, COLOURS.cone);
  context.restore();
}
