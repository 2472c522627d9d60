import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { keepClear } from "../../kit/captions.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import { fillGlow, strokeRing } from "../../kit/shapes.js";
import { crownOf, swingAt } from "../../kit/top-down/figure.js";
import { drawProwler } from "../../kit/top-down/prowler.js";
import type { Body } from "../state.js";
import type { DreadView, ResidentView } from "../view.js";
import { drawAim, drawBullet, drawRunway } from "./attacks.js";
import { costumeOf } from "./costumes.js";
import { drawPortrait, heightOf } from "./figure.js";
import { frightOf } from "./fright.js";
import { FEAR, MOODS } from "./moods.js";

/** In radians a second. */
const TREMBLE_PACE = 60;
const STRIKE_SECONDS = 0.5;

export function drawPeople(stage: Stage, view: DreadView): void {
  const { bodies, bullets, player, residents } = view;
  for (const body of bodies) drawBody(stage, view, body);
  for (const resident of residents) {
    if (resident.aim !== null) drawAim(stage, view, resident, player.position, resident.aim);
    if (resident.windUp !== null) drawRunway(stage, resident.position, player.position, resident.windUp);
    if (resident.blindAim === null) continue;
    const { position, progress } = resident.blindAim;
    if (resident.kind === "shooter") drawAim(stage, view, resident, position, progress);
    else drawRunway(stage, resident.position, position, progress);
  }

  for (const resident of residents) drawResident(stage, view, resident);
  drawProwler(stage, player);
  for (const bullet of bullets) drawBullet(stage, bullet);
}

/** Paralysed, it is inside a ring that runs down. */
function drawResident(stage: Stage, view: DreadView, resident: ResidentView): void {
  const { id, position, facing, kind, state, paralysis } = resident;
  const { context, pixel } = stage;
  keepClear(stage, position, crownOf(stage));
  if (state === "afraid") {
    fillGlow(context, position, 2.2, FEAR, 0.55);
    strokeRing(context, position, heightOf(stage) + 2 * pixel, 3 * pixel, css(FEAR), paralysis);
  }
  const fright = frightOf(resident);
  drawPortrait(stage, {
    position: { x: position.x + fright.tremble * Math.sin(TREMBLE_PACE * view.time), y: position.y },
    facing,
    kind,
    costume: costumeOf(view, id),
    colour: MOODS[state].colour,
    fright,
    swing: swingAt(position),
  });
}

function drawBody(stage: Stage, view: DreadView, { id, position, facing, kind, tick }: Body): void {
  const colour = mix(PALETTE.calm, PALETTE.shadow, 0.55);
  drawPortrait(stage, {
    position,
    facing,
    kind,
    costume: costumeOf(view, id),
    colour,
    fright: null,
    swing: 2,
  });
  const flash = 1 - (view.time - toSeconds(tick)) / STRIKE_SECONDS;
  if (flash > 0) fillGlow(stage.context, position, 3, PALETTE.text, flash);
}
