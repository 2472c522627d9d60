import { bearing, castRay, distance, type Point, pointAt } from "earshot";
import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, fillDisc, fillGlow, strokeRing, traceLine } from "../../kit/shapes.js";
import { crownOf, drawFigure, swingAt } from "../../kit/top-down/figure.js";
import { drawProwler } from "../../kit/top-down/prowler.js";
import type { Kind } from "../resident.js";
import type { Bullet } from "../rules/bullets.js";
import type { DreadView, ResidentView } from "../view.js";
import type { Body } from "../world.js";
import { FEAR, MOODS } from "./moods.js";

/** Each kind has an outline of its own. */
const BUILDS = {
  charger: { wears: "horns", size: 1.3 },
  shooter: { wears: "cap", size: 1.1 },
  runner: { wears: "bun", size: 1.05 },
} as const satisfies Record<Kind, object>;

/** In cells, and radians a second. */
const TREMBLE = { width: 0.05, pace: 60 };
const STRIKE_SECONDS = 0.5;
/** In cells. */
const RUNWAY = { width: 0.8, overrun: 1, arrowGap: 0.6 };

export function drawPeople(stage: Stage, view: DreadView): void {
  const { bodies, bullets, player, residents, time } = view;
  for (const body of bodies) drawBody(stage, body, time);
  for (const resident of residents) {
    if (resident.aim !== null) drawAim(stage, view, resident, resident.aim);
    if (resident.windUp !== null) drawRunway(stage, resident.position, player.position, resident.windUp);
  }
  drawProwler(stage, player);
  for (const resident of residents) drawResident(stage, resident, time);
  for (const bullet of bullets) drawBullet(stage, bullet);
}

/** Paralysed, it shakes inside a ring that runs down. */
function drawResident(stage: Stage, resident: ResidentView, time: number): void {
  const { position, facing, kind, state, paralysis } = resident;
  const { context, pixel } = stage;
  const isAfraid = state === "afraid";
  if (isAfraid) {
    fillGlow(context, position, 2.2, FEAR, 0.55);
    strokeRing(context, position, 1.6 * crownOf(stage), 3 * pixel, css(FEAR), paralysis);
  }
  const shake = isAfraid ? TREMBLE.width * Math.sin(TREMBLE.pace * time) : 0;
  drawPerson(
    stage,
    kind,
    { x: position.x + shake, y: position.y },
    facing,
    MOODS[state].colour,
    swingAt(position),
  );
}

function drawPerson(
  stage: Stage,
  kind: Kind,
  position: Point,
  facing: number,
  colour: Colour,
  swing: number,
): void {
  if (kind === "shooter")
    drawAt(stage.context, position, crownOf(stage), (context) => {
      context.rotate(facing);
      for (const [width, shade] of [
        [0.46, PALETTE.night],
        [0.26, colour],
      ] as const) {
        context.strokeStyle = css(shade);
        context.lineWidth = width;
        context.stroke(new Path2D("M0 0.62L1.9 0.3"));
      }
    });
  drawFigure(stage, { position, facing, colour, swing, ...BUILDS[kind] });
}

function drawBody(stage: Stage, { position, facing, kind, tick }: Body, time: number): void {
  drawPerson(stage, kind, position, facing, mix(PALETTE.calm, PALETTE.shadow, 0.65), 2);
  drawAt(stage.context, position, 0.4 * crownOf(stage), (context) => {
    context.strokeStyle = css(PALETTE.text, 0.8);
    context.lineWidth = 0.45;
    context.stroke(new Path2D("M-1 -1L1 1M1 -1L-1 1"));
  });
  const flash = 1 - (time - toSeconds(tick)) / STRIKE_SECONDS;
  if (flash > 0) fillGlow(stage.context, position, 3, PALETTE.text, flash);
}

/** A dashed line that closes up and thickens until the shot. */
function drawAim(
  { context, pixel }: Stage,
  { grid, player }: DreadView,
  { position, sight }: ResidentView,
  aim: number,
): void {
  const facing = bearing(position, player.position);
  context.strokeStyle = css(PALETTE.alarm);
  context.lineWidth = (1.5 + 1.5 * aim) * pixel;
  context.setLineDash([0.3, 0.5 * (1 - aim)]);
  traceLine(context, [
    position,
    pointAt(position, facing, castRay(grid, position, facing, sight.sightRange)),
  ]);
  context.stroke();
  context.setLineDash([]);
}

/** The lane that a charger is about to come down. Its bed is dark, since it always lies in a red cone. */
function drawRunway({ context, pixel }: Stage, from: Point, to: Point, windUp: number): void {
  const length = distance(from, to) + RUNWAY.overrun;
  const half = RUNWAY.width / 2;
  drawAt(context, from, 1, () => {
    context.rotate(bearing(from, to));
    context.fillStyle = css(PALETTE.night, 0.85);
    context.fillRect(0, -half, length, RUNWAY.width);
    context.fillStyle = context.strokeStyle = css(PALETTE.alarm);
    context.fillRect(0, -half, windUp * length, RUNWAY.width);
    context.lineWidth = 2 * pixel;
    context.strokeRect(0, -half, length, RUNWAY.width);
    context.strokeStyle = css(PALETTE.text);
    for (let x = RUNWAY.arrowGap; x < length; x += RUNWAY.arrowGap) {
      const back = x - half / 2;
      traceLine(context, [
        { x: back, y: -half / 2 },
        { x, y: 0 },
        { x: back, y: half / 2 },
      ]);
      context.stroke();
    }
  });
}

function drawBullet({ context }: Stage, { position, facing }: Bullet): void {
  fillGlow(context, position, 0.9, PALETTE.hunting, 0.8);
  context.strokeStyle = css(PALETTE.hunting, 0.7);
  context.lineWidth = 0.12;
  traceLine(context, [position, pointAt(position, facing, -0.8)]);
  context.stroke();
  fillDisc(context, position, 0.14, "white");
}
