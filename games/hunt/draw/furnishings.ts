// Lockers, switches, cameras, and the things to be picked up besides the loot.
import type { Point } from "earshot";
import { contains } from "../../kit/box.js";
import type { Stage } from "../../kit/camera.js";
import { write } from "../../kit/lettering.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, fillDisc, fillGlow, strokeRing, traceLine } from "../../kit/shapes.js";
import { drawLocker } from "../../kit/top-down/locker.js";
import type { CameraView, HuntView } from "../view.js";

/** A locker that a guard has looked into hangs open for this long. */
const AJAR_SECONDS = 1.5;
/** The right half of a jacket, one unit across. */
const JACKET = [
  { x: 0, y: -0.22 },
  { x: 0.16, y: -0.4 },
  { x: 0.36, y: -0.32 },
  { x: 0.52, y: 0.1 },
  { x: 0.34, y: 0.16 },
  { x: 0.27, y: -0.04 },
  { x: 0.27, y: 0.42 },
  { x: 0, y: 0.42 },
];

export function isAjar({ openings, time }: HuntView, locker: string): boolean {
  return openings.some((each) => each.hidingPlace === locker && time - each.time < AJAR_SECONDS);
}

export function drawLockers(stage: Stage, view: HuntView): void {
  for (const { id, position } of view.grid.hidingPlaces)
    if (contains(stage.camera, position))
      drawLocker(stage, position, isAjar(view, id), view.player.hidingPlace === id ? PALETTE.player : null);
}

export function drawFurnishings(stage: Stage, view: HuntView): void {
  const { context } = stage;
  for (const { position, text } of view.signs) drawSign(stage, position, text);
  for (const { position, isOn } of view.switches)
    drawAt(context, position, 1, () => drawSwitch(context, isOn));
  for (const camera of view.cameras) drawAt(context, camera.position, 1, () => drawCamera(context, camera));
  for (const position of view.glassCases) drawAt(context, position, 1, () => drawGlass(stage));
  for (const position of view.uniforms) {
    fillGlow(context, position, 1.2, PALETTE.calm, 0.25);
    drawAt(context, position, 0.85, drawUniform);
  }
  for (const { position } of view.keys) {
    fillGlow(context, position, 1.2, PALETTE.loot, 0.3);
    drawAt(context, position, 0.85, drawKey);
  }
}

export function drawKey(context: CanvasRenderingContext2D): void {
  for (const [width, colour] of [
    [0.26, PALETTE.night],
    [0.13, PALETTE.loot],
  ] as const) {
    strokeRing(context, { x: -0.28, y: 0 }, 0.18, width, css(colour));
    context.stroke(new Path2D("M-0.1 0H0.45V0.2M0.22 0V0.17"));
  }
}

export function drawUniform(context: CanvasRenderingContext2D): void {
  context.fillStyle = css(PALETTE.calm);
  traceLine(context, [...JACKET, ...JACKET.map(({ x, y }) => ({ x: -x, y })).reverse()]);
  context.fill();
  for (const y of [-0.06, 0.1, 0.26]) fillDisc(context, { x: 0, y }, 0.045, css(PALETTE.night));
}

function drawSwitch(context: CanvasRenderingContext2D, isOn: boolean): void {
  context.fillStyle = css(PALETTE.night);
  context.strokeStyle = css(isOn ? PALETTE.lamplight : PALETTE.steel);
  context.lineWidth = 0.06;
  context.beginPath();
  context.roundRect(-0.19, -0.34, 0.38, 0.68, 0.19);
  context.fill();
  context.stroke();
  fillDisc(context, { x: 0, y: isOn ? -0.15 : 0.15 }, 0.12, context.strokeStyle);
}

function drawCamera(context: CanvasRenderingContext2D, { facing, isReporting }: CameraView): void {
  context.rotate(facing);
  context.fillStyle = css(mix(PALETTE.steel, PALETTE.text, 0.5));
  context.strokeStyle = css(PALETTE.night);
  context.lineWidth = 0.1;
  const shape = new Path2D("M-0.42 -0.21H0.14V-0.08L0.42 -0.23V0.23L0.14 0.08V0.21H-0.42Z");
  context.stroke(shape);
  context.fill(shape);
  fillDisc(context, { x: -0.15, y: 0 }, isReporting ? 0.15 : 0.08, css(PALETTE.alarm));
}

function drawGlass({ context, pixel }: Stage): void {
  context.fillStyle = css(PALETTE.sound, 0.16);
  context.strokeStyle = css(PALETTE.sound, 0.9);
  context.lineWidth = 1.2 * pixel;
  context.fillRect(-0.5, -0.5, 1, 1);
  context.stroke(new Path2D("M-0.5 -0.5h1v1h-1zM0.2 0.4l0.2 -0.2"));
}

/** Painted on the floor, so it grows with the zoom. */
function drawSign({ context }: Stage, at: Point, text: string): void {
  drawAt(context, at, 1 / 20, () =>
    write(context, text.toUpperCase(), 0, 0, { colour: PALETTE.calm, alpha: 0.45, weight: 700, size: 10 }),
  );
}
