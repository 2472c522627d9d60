// Doors, vents, lockers and lamps.
import { type Door, type Grid, type Point } from "earshot";
import { contains, grow } from "../../../kit/box.js";
import type { Stage } from "../../../kit/camera.js";
import { write } from "../../../kit/lettering.js";
import { css, mix, PALETTE } from "../../../kit/palette.js";
import { drawAt, fillDisc, type Pen, strokeRing } from "../../../kit/shapes.js";
import { enterDoorway } from "../../../kit/top-down/fittings.js";
import { drawLocker } from "../../../kit/top-down/locker.js";
import type { StationView } from "../../view.js";
import { COLOURS } from "../colours.js";
import { fillShape, fillSlab, ORIGIN, strokeShape } from "../sketch.js";
import { type Block, middleOf } from "./rooms.js";

const { emergency, enamel, hazard, ice, ink, iron, steel } = COLOURS;

const LOCKER = "M-.34 -.44h.68v.88h-.68z";

/** What takes the light. */
export function drawFittings(
  stage: Stage,
  { grid, isBreached }: StationView,
  blocks: readonly Block[],
): void {
  const { context } = stage;
  const shown = grow(stage.camera, 2);
  forEachDoor(stage, grid, (door, half) =>
    isBreached && door.id.startsWith("breach") ? drawWreck(context, half) : drawDoor(context, door, half),
  );
  if (isBreached)
    for (const pod of blocks.filter(({ furnishing }) => furnishing === "pod"))
      drawAt(context, middleOf(pod), 1, drawShards);
  grid.links.forEach(({ from, to }, i) => {
    for (const end of [from, to]) if (contains(shown, end)) drawVent(context, end, i + 1);
  });
  for (const { position } of grid.hidingPlaces)
    if (contains(shown, position)) drawLocker(stage, position, false, null);
  for (const { position } of grid.lights) strokeRing(context, position, 0.17, 0.07, css(iron, 0.7));
}

/** What shows in the dark: each door's signal, each locker's outline, and the player or the follower inside one. */
export function drawSignals(stage: Stage, { crew, grid, player }: StationView): void {
  const { context } = stage;
  forEachDoor(stage, grid, ({ open, locked }, half) => {
    for (const x of [-half - 0.14, half + 0.14])
      fillSlab(context, x, 0, 0.1, 0.3, css(locked ? emergency : PALETTE.exit, 0.75));
    if (!open)
      fillSlab(
        context,
        0,
        0,
        2 * half,
        locked ? 0.2 : 0.06,
        css(locked ? emergency : COLOURS.blueprint, 0.7),
        0,
      );
  });
  for (const { cells, locked } of grid.doors) {
    const [first, last] = [cells[0], cells.at(-1)!];
    if (locked) drawAt(context, { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 }, 0.6, drawPadlock);
  }
  for (const { id, position } of grid.hidingPlaces) {
    drawAt(context, position, 1, () => strokeShape(context, LOCKER, 0.035, COLOURS.blueprint, 0.5));
    if (player.hidingPlace === id) drawLocker(stage, position, false, PALETTE.player);
    else if (crew.some(({ hidingPlace }) => hidingPlace === id))
      drawLocker(stage, position, false, COLOURS.juno);
  }
}

function drawPadlock(pen: Pen): void {
  fillDisc(pen, ORIGIN, 0.56, css(emergency));
  strokeShape(pen, "M-.16 0v-.16a.16 .16 0 0 1 .32 0v.16", 0.09, ink);
  fillSlab(pen, 0, 0.12, 0.54, 0.38, css(ink));
}

/** Calls `draw` with the context in the doorway of each door that is on the screen. */
function forEachDoor({ context, camera }: Stage, grid: Grid, draw: (door: Door, half: number) => void): void {
  for (const door of grid.doors) {
    if (!contains(grow(camera, door.cells.length + 1), door.cells[0])) continue;
    context.save();
    draw(door, enterDoorway(context, grid, door).half);
    context.restore();
  }
}

function drawDoor(pen: Pen, { open }: Door, half: number): void {
  fillSlab(pen, 0, 0, 2 * half, 1, css(iron), 0);
  for (let x = -half; x < half - 0.1; x += 1 / 3)
    fillShape(pen, `M${x} -.34l.1 -.16h.17l-.1 .16zM${x} .5l.1 -.16h.17l-.1 .16z`, hazard, 0.8);
  fillSlab(pen, 0, 0, 2 * half, 0.08, css(ink), 0);
  const leaf = open ? 0.12 : half - 0.02;
  for (const side of [-1, 1])
    fillSlab(pen, side * (half - leaf / 2), 0, leaf, 0.5, css(mix(steel, enamel, 0.5)), 0.04);
}

/** The vault's door, torn open and rimed with frost. */
function drawWreck(pen: Pen, half: number): void {
  fillShape(
    pen,
    `M${-half} -1.2l.5 .4l.3 -1.3l.4 1.1l.6 -.8l.2 2.7l-.5 -.3l-.3 1.4l-.5 -1.2l-.7 .7z`,
    ice,
    0.4,
  );
  fillShape(
    pen,
    `M${-half} -.25l.4 -.6l-.05 .45l.25 .1l-.6 .55zM${half} .25l-.45 -.2l.15 -.2l-.2 -.7l.5 .6z`,
    enamel,
  );
}

/** The hole in a cryo pod's lid, and its glass on the floor. */
function drawShards(pen: Pen): void {
  fillShape(
    pen,
    "M-.36 0l.14 -.22l.14 .08l.16 -.16l.1 .14l.18 0l-.04 .34l-.2 0l-.12 .12l-.14 -.14l-.14 .04z",
    ink,
  );
  fillShape(
    pen,
    "M-.3 .6l.2 .05l-.14 .2zM.2 .55l.25 .2l-.28 .04zM.6 .2l.2 -.1l-.04 .22zM-.6 .3l-.2 .1l.14 .12z",
    ice,
  );
}

/** Both ends bear one number, which shows where each leads. */
function drawVent(pen: Pen, at: Point, number: number): void {
  drawAt(pen, at, 1, () => {
    fillSlab(pen, 0, 0, 0.94, 0.94, css(mix(steel, enamel, 0.3)), 0.1);
    fillDisc(pen, ORIGIN, 0.4, css(ink));
    strokeShape(pen, "M-.3 -.24h.6M-.38 -.08h.76M-.38 .08h.76M-.3 .24h.6", 0.05, steel);
    pen.scale(1 / 32, 1 / 32);
    write(pen, `V${number}`, 0, 23, { colour: enamel, weight: 800, size: 10 });
  });
}
