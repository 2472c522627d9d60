import { type Point, pointAt, pointBetween } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { fillDisc, FULL_TURN, strokeRing, traceLine } from "../../kit/shapes.js";
import { FLIGHT_SECONDS } from "../rules/food.js";
import { GROVE, isGreen } from "../rules/groves.js";
import type { Grove } from "../state.js";
import type { IsleView } from "../view.js";
import { ISLE } from "./colours.js";
import { drawBerry, drawDrop, drawFruit } from "./marks.js";

const THORNS = 12;
const SAPLINGS = [
  { x: -0.55, y: 0.3 },
  { x: 0.55, y: 0.35 },
  { x: 0, y: -0.35 },
];

export function drawPlants(
  { context }: Stage,
  { groves, trees, bushes, shells, creature, time }: IsleView,
): void {
  for (const grove of groves) drawGrove(context, grove);
  for (const { position } of shells) drawShell(context, position);
  for (const { position, ripeAt } of bushes) {
    drawFoliage(context, position, 0.3, mix(ISLE.grass, PALETTE.night, 0.35));
    for (const turn of ripeAt <= time ? [-0.5, 2.6] : [])
      drawBerry(context, pointAt(position, turn, 0.24), 0.32);
  }
  const step = creature.progress === null ? undefined : creature.thought?.plan[0];
  for (const { id, position, ripeAt } of trees) {
    const crown = {
      x: position.x + (step?.target === id ? 0.08 * Math.sin(40 * time) : 0),
      y: position.y - 0.25,
    };
    context.fillStyle = css(mix(PALETTE.wood, PALETTE.night, 0.35));
    context.fillRect(position.x - 0.13, position.y, 0.26, 0.75);
    drawFoliage(context, crown, 0.46, mix(ISLE.grass, ISLE.sea, 0.2));
    for (const turn of ripeAt <= time ? [0.5, 2.6, 4.7] : [])
      drawFruit(context, pointAt(crown, turn, 0.4), 0.26);
  }
}

export function drawFood({ context }: Stage, { food, time }: IsleView): void {
  for (const { kind, from, position, landsAt } of food) {
    const left = Math.max(0, landsAt - time) / FLIGHT_SECONDS;
    const { x, y } = pointBetween(position, from, left);
    (kind === "fruit" ? drawFruit : drawBerry)(context, { x, y: y - 4 * left * (1 - left) }, 0.42);
  }
}

function drawGrove(context: CanvasRenderingContext2D, grove: Grove): void {
  const { position, thorns, water } = grove;
  const health = water / GROVE.waterings;
  fillDisc(context, position, GROVE.radius, css(PALETTE.night, 0.3 * (1 - health)));
  for (const sapling of SAPLINGS) {
    const [x, y] = [position.x + sapling.x, position.y + sapling.y];
    context.strokeStyle = css(thorns > 0 ? mix(PALETTE.edge, ISLE.blighted, 0.2) : PALETTE.wood);
    context.lineWidth = 0.09;
    traceLine(context, [
      { x, y: y + 0.35 },
      { x, y },
      { x: x - 0.22, y: y - 0.3 },
      { x, y },
      { x: x + 0.2, y: y - 0.38 },
    ]);
    context.stroke();
    if (health > 0) drawFoliage(context, { x, y: y - 0.35 }, 0.32 * health, mix(ISLE.leaf, ISLE.grass, 0.3));
  }

  context.strokeStyle = css(mix(ISLE.blight, PALETTE.text, 0.25));
  context.lineWidth = 0.08;
  for (let i = 0; i < Math.ceil(thorns * THORNS); i++) {
    const at = (share: number, radius: number): Point =>
      pointAt(position, (FULL_TURN * (i + share)) / THORNS - Math.PI / 2, radius * GROVE.radius);
    traceLine(context, [at(0, 0.85), at(0.3, 1.15), at(0.5, 0.9), at(0.7, 1), at(1, 0.85)]);
    context.stroke();
  }
  if (thorns > 0 || isGreen(grove)) return;
  strokeRing(context, position, GROVE.radius, 0.05, css(ISLE.water, 0.5));
  for (let i = 0; i < GROVE.waterings; i++)
    drawDrop(
      context,
      { x: position.x + 0.55 * (i - (GROVE.waterings - 1) / 2), y: position.y + GROVE.radius },
      0.45,
      i < water,
    );
}

function drawFoliage(context: CanvasRenderingContext2D, at: Point, radius: number, colour: Colour): void {
  const clumps = [0, 1, 2, 3, 4].map((i) => pointAt(at, (FULL_TURN * i) / 5 - Math.PI / 2, 0.8 * radius));
  for (const clump of clumps) fillDisc(context, clump, radius + 0.05, css(mix(colour, PALETTE.night, 0.65)));
  for (const clump of clumps) fillDisc(context, clump, radius, css(colour));
  fillDisc(context, pointAt(at, -2.2, 0.5 * radius), 0.85 * radius, css(mix(colour, ISLE.leaf, 0.25)));
}

function drawShell(context: CanvasRenderingContext2D, { x, y }: Point): void {
  const hinge = { x, y: y + 0.2 };
  context.strokeStyle = css(ISLE.shell, 0.8);
  context.lineWidth = 0.09;
  for (let rib = -2; rib <= 2; rib++) {
    traceLine(context, [hinge, pointAt(hinge, 0.38 * rib - Math.PI / 2, 0.36)]);
    context.stroke();
  }
}
