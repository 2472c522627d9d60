import { bearing, clamp, isVehicleDown, type Point, vehiclePosition } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { drawLabel } from "../../kit/captions.js";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, fillDisc, fillGlow, FULL_TURN, strokeRing } from "../../kit/shapes.js";
import { RANGES } from "../npcs.js";
import type { EvacView } from "../view.js";
import { EVAC } from "./colours.js";

/** The rotor's radius in cells, and the fewest CSS pixels that it is drawn at. */
const ROTOR = { cells: 1.7, pixels: 11, turnsPerSecond: 2.2 };
const CHEER_SECONDS = 0.5;

export function drawVehicle(stage: Stage, view: EvacView): void {
  const { context, pixel } = stage;
  const { vehicle, time, hull, mission, attackers, boardedAt } = view;
  const { phase, since, destination } = vehicle;
  const at = vehiclePosition(vehicle, time);
  const radius = Math.max(ROTOR.cells, ROTOR.pixels * pixel);
  const progress = clamp(
    (time - since) / (phase === "landing" ? vehicle.landingSeconds : vehicle.liftingSeconds),
    0,
    1,
  );
  const height = { hovering: 1, landing: 1 - progress ** 2, landed: 0, lifting: progress ** 3 }[phase];

  if (destination) drawPad(stage, destination, phase === "landing" ? progress : 0);
  if (isVehicleDown(vehicle)) {
    fillGlow(context, at, RANGES.survivorRange, EVAC.vehicle, 0.22);
    const colour = attackers > 0 ? PALETTE.alarm : EVAC.vehicle;
    strokeRing(context, at, 1.25 * radius, 3 * pixel, css(colour, 0.2));
    strokeRing(context, at, 1.25 * radius, 3 * pixel, css(colour), hull / mission.hull);
  }
  const cheer = boardedAt === null ? 1 : (time - boardedAt) / CHEER_SECONDS;
  if (cheer < 1)
    strokeRing(context, at, radius * (1.25 + cheer), 2 * pixel, css(PALETTE.text, 0.7 * (1 - cheer)));

  fillDisc(
    context,
    { x: at.x + height * radius, y: at.y + height * radius },
    0.5 * radius,
    css(PALETTE.night, 0.4),
  );
  const shake = attackers > 0 ? 0.06 * Math.sin(40 * time) : 0;
  const facing = phase === "landing" ? bearing(vehicle.position, destination!) * height : 0;
  drawAt(context, at, radius * (1 + 0.35 * height), () => {
    context.rotate(facing + shake);
    drawHelicopter(
      context,
      hull === 0 ? PALETTE.wall : EVAC.vehicle,
      time * ROTOR.turnsPerSecond * FULL_TURN,
    );
  });
  if (attackers > 0 && hull > 0)
    drawLabel(stage, at, -1.25 * (radius / pixel) - 13, "under attack", PALETTE.alarm);
}

/** A ring that closes as the vehicle comes down. */
export function drawPad({ context, pixel }: Stage, at: Point, progress: number): void {
  const radius = 1.25 * Math.max(ROTOR.cells, ROTOR.pixels * pixel);
  strokeRing(context, at, radius, 1.5 * pixel, css(EVAC.vehicle, 0.5));
  if (progress > 0) strokeRing(context, at, radius, 3 * pixel, css(EVAC.vehicle), progress);
  drawAt(context, at, 0.3 * radius, () => {
    context.fillStyle = css(EVAC.vehicle, 0.7);
    context.fillRect(-0.8, -1, 0.35, 2);
    context.fillRect(0.45, -1, 0.35, 2);
    context.fillRect(-0.45, -0.17, 0.9, 0.34);
  });
}

/** Facing east, with a rotor of radius 1. */
function drawHelicopter(context: CanvasRenderingContext2D, colour: Colour, spin: number): void {
  const part = (x: number, y: number, width: number, height: number, paint: Colour): void => {
    context.fillStyle = css(paint);
    context.beginPath();
    context.roundRect(x, y - height / 2, width, height, Math.min(width, height) / 2);
    context.fill();
  };
  const dark = mix(colour, PALETTE.night, 0.4);
  for (const side of [-0.4, 0.4]) part(-0.35, side, 0.85, 0.08, dark);
  part(-1.1, 0, 0.9, 0.15, dark);
  part(-1.12, 0, 0.13, 0.46, colour);
  part(-0.45, 0, 1.1, 0.62, colour);
  part(0.27, 0, 0.3, 0.42, PALETTE.floor);
  fillDisc(context, { x: 0, y: 0 }, 1, css(PALETTE.text, 0.07));
  context.rotate(spin);
  part(-1, 0, 2, 0.07, PALETTE.text);
  part(-0.035, 0, 0.07, 2, PALETTE.text);
}
