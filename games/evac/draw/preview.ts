// What a click would do, and why the last one did nothing.
import { beaconAt, beaconBranch, type Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { drawLabel } from "../../kit/captions.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { strokeRing } from "../../kit/shapes.js";
import type { EvacInput } from "../input.js";
import { RANGES } from "../npcs.js";
import { linkFrom } from "../rules/chains.js";
import { objectionTo } from "../rules/orders.js";
import type { EvacView } from "../view.js";
import { drawBeacon, drawCross, drawWay } from "./beacons.js";
import { EVAC } from "./colours.js";
import { drawPad } from "./vehicle.js";
import { REFUSAL_SECONDS } from "./words.js";

/** In CSS pixels: clear of the mouse's own pointer. */
const DROP = 34;

export function drawPreview(stage: Stage, view: EvacView, input: EvacInput): void {
  const { context, pixel } = stage;
  const at = "at" in input ? input.at : view.vehicle.position;
  const objection = objectionTo(input, view);
  const say = (text: string, colour: Colour): void => drawLabel(stage, at, DROP, text, colour);

  if (objection !== null) {
    drawCross(stage, at, PALETTE.edge);
    say(objection, PALETTE.text);
  } else if (input.order === "lift off") say("lift off", EVAC.vehicle);
  else if (input.order === "land") {
    drawPad(stage, at, 0);
    drawReach(stage, at, EVAC.vehicle);
    say("land here", EVAC.vehicle);
  } else if (input.order === "pick up") {
    const branch = beaconBranch(view.beacons, beaconAt(view.beacons, at)!);
    for (const { position } of branch)
      strokeRing(context, position, 15 * pixel, 1.5 * pixel, css(PALETTE.text));
    say(branch.length === 1 ? "pick up" : `pick up ${branch.length}`, PALETTE.text);
  } else {
    const link = linkFrom(view, at);
    const colour = !link ? EVAC.decoy : link.isClear ? EVAC.vehicle : EVAC.stale;
    if (link) drawWay(stage, at, link.position, colour, view.time);
    drawReach(stage, at, colour);
    drawBeacon(stage, { position: at }, colour, false);
    say(!link ? "too far to link: a decoy" : link.isClear ? "beacon" : "beacon: rock in the way", colour);
  }
}

export function drawRefusal(stage: Stage, { refusal, time }: EvacView): void {
  if (!refusal || time - refusal.time >= REFUSAL_SECONDS) return;
  drawCross(stage, refusal.position, PALETTE.alarm);
  drawLabel(stage, refusal.position, DROP, refusal.reason, PALETTE.alarm);
}

/** How far off survivors would see it. */
function drawReach({ context, pixel }: Stage, at: Point, colour: Colour): void {
  context.setLineDash([4 * pixel, 5 * pixel]);
  strokeRing(context, at, RANGES.survivorRange, pixel, css(colour, 0.7));
  context.setLineDash([]);
}
