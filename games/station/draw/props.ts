// What the player is making for: the wanted part, the hatch and the follower.
import { distance, type Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { drawAt, fillDisc, fillGlow, FULL_TURN, type Pen, strokeRing } from "../../kit/shapes.js";
import { REACH } from "../rules/parts.js";
import type { StationView } from "../view.js";
import { COLOURS } from "./colours.js";
import { pulseAt } from "./rhythm.js";
import { drawTurned, fillSlab, ORIGIN, strokeShape } from "./sketch.js";

export interface Objective {
  readonly name: string;
  readonly position: Point;
  readonly colour: Colour;
}

const TEETH = 8;
const PULSE_SECONDS = 2;

export function objectiveOf({ hatch, wanted }: StationView): Objective {
  return wanted
    ? { ...wanted, colour: PALETTE.loot }
    : { name: "shuttle", position: hatch, colour: PALETTE.exit };
}

export function followersOf({ crew }: StationView): Objective[] {
  return crew
    .filter(({ role }) => role === "follower")
    .map(({ id, position }) => ({ name: id, position, colour: COLOURS.juno }));
}

export function isWorking({ player, wanted }: StationView): boolean {
  return (
    wanted !== null && player.hidingPlace === null && distance(player.position, wanted.position) <= REACH.part
  );
}

/** A cog, one unit across. */
export function drawPart(pen: Pen): void {
  for (let tooth = 0; tooth < TEETH; tooth++)
    drawTurned(pen, ORIGIN, (FULL_TURN * tooth) / TEETH, () =>
      fillSlab(pen, 0.38, 0, 0.24, 0.2, css(PALETTE.loot), 0.03),
    );
  fillDisc(pen, ORIGIN, 0.36, css(PALETTE.loot));
  fillDisc(pen, ORIGIN, 0.15, css(COLOURS.ink));
}

/** It shows through the fog. */
export function drawObjective({ context }: Stage, view: StationView): void {
  const { hatch, player, time, wanted } = view;
  const { position, colour } = objectiveOf(view);
  fillGlow(context, position, 1.7, colour, 0.25 + 0.2 * pulseAt(time, PULSE_SECONDS));
  drawAt(context, hatch, 1, () =>
    strokeShape(context, "M-.45 -.45h.9v.9h-.9zM-.2 .08L0 -.14L.2 .08", 0.07, PALETTE.exit, wanted ? 0.4 : 1),
  );
  if (!wanted) return;
  drawTurned(context, position, 2 * FULL_TURN * player.work, () => drawAt(context, ORIGIN, 0.66, drawPart));
  strokeRing(context, position, REACH.part, 0.04, css(colour, 0.4));
  if (player.work > 0) strokeRing(context, position, REACH.part, 0.14, css(colour), player.work);
}
