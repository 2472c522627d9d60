import { bearing, clamp, type Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { keepClear } from "../../kit/captions.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import { drawOval, fillDisc, fillGlow, strokeRing } from "../../kit/shapes.js";
import { crownOf, drawFigure } from "../../kit/top-down/figure.js";
import { LANTERN, SHADE } from "../rules/shades.js";
import type { IsleView } from "../view.js";
import { ISLE } from "./colours.js";
import { drawDrop, drawFruit } from "./marks.js";

/** The creature's radius, in cells. */
export const CREATURE_SIZE = 0.55;

export function drawPlayer(stage: Stage, { player, shades, time }: IsleView, isMoving: boolean): void {
  const { context, pixel } = stage;
  const { position, facing } = player;
  keepClear(stage, position, crownOf(stage));
  const charge = clamp(1 - (player.lanternReadyAt - time) / LANTERN.seconds, 0, 1);
  fillGlow(context, position, LANTERN.radius, PALETTE.lamplight, 0.3 * charge * charge);
  if (charge < 1)
    strokeRing(context, position, crownOf(stage) + 0.3, 2.5 * pixel, css(PALETTE.lamplight, 0.8), charge);
  else if (shades.length > 0) {
    context.setLineDash([2 * pixel, 7 * pixel]);
    strokeRing(context, position, LANTERN.radius, 2 * pixel, css(PALETTE.lamplight, 0.8));
    context.setLineDash([]);
  }
  drawFigure(stage, {
    position,
    facing,
    colour: PALETTE.player,
    wears: "mask",
    swing: isMoving ? Math.sin(14 * time) : 0,
    size: 1.2,
  });
}

/** Drawn upright, unlike the player, so that its face can be read. The numbers are a sketch on a body of radius 1. */
export function drawCreature({ context }: Stage, { creature, time }: IsleView, isMoving: boolean): void {
  const { position, facing, thought, progress, hasWater, hasFruit } = creature;
  const deed = progress === null ? undefined : thought?.plan[0]?.name;
  const [isAsleep, isCowering] = [deed === "sleep", thought?.goal.name === "Cower"];
  const hop = isMoving ? 0.3 * Math.abs(Math.sin(9 * time)) : 0;
  const squash =
    isAsleep || isCowering ? 0.16 + 0.03 * Math.sin(3 * time) : deed ? 0.08 * Math.sin(16 * time) : 0;
  const look = { x: 0.3 * Math.cos(facing), y: 0.16 * Math.sin(facing) };
  const oval = drawOval.bind(null, context);
  context.save();
  context.translate(position.x + (isCowering ? 0.04 * Math.sin(55 * time) : 0), position.y);
  context.scale(CREATURE_SIZE, CREATURE_SIZE);
  fillDisc(context, { x: 0, y: 0.3 }, 0.9, css(PALETTE.night, 0.35));
  context.transform(1 + squash, 0, 0, 1 - squash, 0, squash - hop);
  context.strokeStyle = css(PALETTE.night);
  context.lineWidth = 0.14;

  const shaded = mix(ISLE.fur, ISLE.fruit, 0.55);
  const droop = isAsleep || isCowering ? 1.15 : 0.4;
  oval(-3.2 * look.x, 0.4, 0.3, 0.3, shaded);
  for (const side of [-1, 1]) {
    oval(side * 1.1 * Math.sin(droop + 0.15), -1.05 * Math.cos(droop), 0.26, 0.55, shaded, side * droop);
    oval(0.45 * side, 0.8, 0.28, 0.18, shaded);
  }
  oval(0, 0, 1, 0.9, ISLE.fur);
  for (const side of [-1, 1]) {
    const eye = { x: look.x + 0.36 * side, y: look.y - 0.08 };
    fillDisc(context, { x: eye.x + 0.2 * side, y: eye.y + 0.36 }, 0.15, css(ISLE.berry, 0.5));
    if (isAsleep || isCowering) oval(eye.x, eye.y, 0.13, 0.01, PALETTE.night, isCowering ? -0.4 * side : 0);
    else {
      fillDisc(context, eye, 0.19, css(PALETTE.night));
      fillDisc(context, { x: eye.x - 0.06, y: eye.y - 0.07 }, 0.07, "white");
    }
  }
  if (hasWater) drawDrop(context, { x: 2.4 * look.x, y: 0.6 }, 0.85);
  if (hasFruit) drawFruit(context, { x: look.x, y: 0.62 }, 0.75 * (deed === "eat" ? 1 - progress! : 1));
  context.restore();
}

export function drawShades({ context, pixel }: Stage, { shades, creature, time }: IsleView): void {
  for (const { position, roseAt } of shades) {
    const age = time - roseAt;
    const size = clamp(Math.min(age / SHADE.riseSeconds, 2 * (SHADE.lifeSeconds - age)), 0, 1);
    if (size === 0) continue;
    fillGlow(context, position, 1.8, ISLE.blight, 0.7 * size);
    if (age < SHADE.riseSeconds)
      strokeRing(context, position, 2.2 - 1.5 * size, 2 * pixel, css(PALETTE.alarm, 0.9));
    drawShade(context, position, 0.55 * size, bearing(position, creature.position), time);
  }
}

export function drawShade(
  context: CanvasRenderingContext2D,
  at: Point,
  size: number,
  gaze: number,
  time: number,
): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(size, size);
  context.beginPath();
  context.arc(0, 0, 0.85, Math.PI, 0);
  for (let i = 0; i <= 6; i++)
    context.lineTo(0.85 - (1.7 * i) / 6, (i % 2 === 0 ? 1.1 : 0.6) + 0.14 * Math.sin(9 * time + i));
  context.closePath();
  context.fillStyle = css(PALETTE.night);
  context.strokeStyle = css(PALETTE.alarm);
  context.lineWidth = 0.13;
  context.fill();
  context.stroke();
  for (const side of [-1, 1])
    fillDisc(
      context,
      { x: 0.3 * side + 0.2 * Math.cos(gaze), y: 0.15 * Math.sin(gaze) },
      0.17,
      css(PALETTE.alarm),
    );
  context.restore();
}
