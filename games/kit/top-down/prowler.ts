import type { Point } from "earshot";
import type { Stage } from "../camera.js";
import { drawLabel, keepClear } from "../captions.js";
import { controlName } from "../key-names.js";
import { type Colour, css, PALETTE } from "../palette.js";
import { fillGlow, strokeRing } from "../shapes.js";
import type { Prowler } from "../stealth/prowler.js";
import { crownOf, drawFigure, swingAt } from "./figure.js";

const CROUCH = 0.82;

export function drawProwler(stage: Stage, prowler: Prowler, coat?: Colour): void {
  const { position, facing, gait } = prowler;
  const { context } = stage;
  keepClear(stage, position, crownOf(stage));
  fillGlow(context, position, 1.3, PALETTE.player, gait === "sneak" ? 0.1 : 0.22);
  drawBreath(stage, prowler);
  drawFigure(stage, {
    position,
    facing,
    colour: PALETTE.player,
    coat,
    wears: "mask",
    swing: swingAt(position),
    size: gait === "sneak" ? CROUCH : 1,
  });
}

/** A ring that runs down as they run. */
export function drawBreath(stage: Stage, { position, breath, isWinded }: Prowler): void {
  const { context, pixel } = stage;
  const style = css(isWinded ? PALETTE.alarm : PALETTE.player, 0.8);
  if (breath < 1) strokeRing(context, position, crownOf(stage) + 4 * pixel, 2 * pixel, style, breath);
}

/** What the use button would do. */
export function drawPrompt(stage: Stage, at: Point, drop: number, text: string, isPossible: boolean): void {
  const button = controlName(stage, "KeyE", "Use");
  drawLabel(
    stage,
    at,
    drop,
    isPossible ? `${button}: ${text}` : text,
    isPossible ? PALETTE.player : PALETTE.wood,
  );
}
