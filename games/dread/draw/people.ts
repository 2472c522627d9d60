import type { Point } from "earshot";
import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { keepClear } from "../../kit/captions.js";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, fillGlow, strokeRing } from "../../kit/shapes.js";
import { crownOf, drawFigure, swingAt } from "../../kit/top-down/figure.js";
import { drawProwler } from "../../kit/top-down/prowler.js";
import type { Kind } from "../resident.js";
import type { DreadView, ResidentView } from "../view.js";
import type { Body } from "../world.js";
import { drawAim, drawBullet, drawRunway } from "./attacks.js";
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

export function drawPeople(stage: Stage, view: DreadView): void {
  const { bodies, bullets, player, residents, time } = view;
  for (const body of bodies) drawBody(stage, body, time);
  for (const resident of residents) {
    if (resident.aim !== null) drawAim(stage, view, resident, player.position, resident.aim);
    if (resident.windUp !== null) drawRunway(stage, resident.position, player.position, resident.windUp);
    if (resident.blindAim === null) continue;
    const { position, progress } = resident.blindAim;
    if (resident.kind === "shooter") drawAim(stage, view, resident, position, progress);
    else drawRunway(stage, resident.position, position, progress);
  }

  for (const resident of residents) drawResident(stage, resident, time);
  drawProwler(stage, player);
  for (const bullet of bullets) drawBullet(stage, bullet);
}

/** Paralysed, it shakes inside a ring that runs down. */
function drawResident(stage: Stage, resident: ResidentView, time: number): void {
  const { position, facing, kind, state, paralysis } = resident;
  const { context, pixel } = stage;
  const isAfraid = state === "afraid";
  keepClear(stage, position, crownOf(stage));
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
