// The motion tracker, in the dock or the bottom left corner. North is up, as on the screen.
import { bearing, distance } from "earshot";
import type { Stage } from "../../../kit/camera.js";
import { drawOverWorld } from "../../../kit/captions.js";
import type { Dock, Size } from "../../../kit/dock.js";
import { write } from "../../../kit/lettering.js";
import { css, mix, PALETTE } from "../../../kit/palette.js";
import { fillDisc, fillGlow, FULL_TURN, strokeRing } from "../../../kit/shapes.js";
import { type StationView, TRACKER_RANGE } from "../../view.js";
import { COLOURS } from "../colours.js";
import { SWEEP_SECONDS } from "../rhythm.js";
import { ORIGIN, strokeShape } from "../sketch.js";

/** In CSS pixels, but for `share`, which is of the screen's shorter side. */
const DIAL = { most: 62, share: 0.125, margin: 14, docked: 40, rim: 4 };
export const DOCKED_TRACKER: Size = {
  width: 2 * (DIAL.docked + DIAL.rim),
  height: 2 * (DIAL.docked + DIAL.rim),
};
const { tracker } = COLOURS;

/** The tracker's blips, and the monster and the zombies that are in sight. */
function contactsOf({ blips, monster, zombies }: StationView): StationView["blips"] {
  return [
    ...blips,
    ...zombies.map(({ position }) => ({ position, isLarge: false })),
    ...(monster ? [{ position: monster.position, isLarge: true }] : []),
  ];
}

/** In cells. It is Infinity if there is no contact. */
export function nearestContact(view: StationView): number {
  return Math.min(...contactsOf(view).map(({ position }) => distance(position, view.player.position)));
}

export function drawTracker(stage: Stage, view: StationView, dock: Dock | null): void {
  const { context } = stage;
  const { player, time } = view;
  const radius = dock ? DIAL.docked : Math.min(DIAL.most, DIAL.share * Math.min(stage.width, stage.height));
  const side = 2 * (radius + DIAL.rim);
  const { left, top } = dock?.panel ?? { left: DIAL.margin, top: stage.height - DIAL.margin - side };
  const sweep = (time / SWEEP_SECONDS) * FULL_TURN;
  const nearest = nearestContact(view);
  drawOverWorld(stage, { left, top, right: left + side, bottom: top + side }, () => {
    context.translate(side / 2, side / 2);
    fillDisc(context, ORIGIN, radius, css(mix(PALETTE.night, tracker, 0.05), 0.92));
    strokeRing(context, ORIGIN, radius + DIAL.rim / 2, DIAL.rim, css(COLOURS.iron));
    for (const share of [1 / 3, 2 / 3, 1]) strokeRing(context, ORIGIN, share * radius, 1, css(tracker, 0.25));
    strokeShape(context, `M${-radius} 0H${radius}M0 ${-radius}V${radius}`, 1, tracker, 0.15);
    const afterglow = context.createConicGradient(sweep % FULL_TURN, 0, 0);
    afterglow.addColorStop(0.7, css(tracker, 0));
    afterglow.addColorStop(1, css(tracker, 0.4));
    context.fillStyle = afterglow;
    context.beginPath();
    context.arc(0, 0, radius, 0, FULL_TURN);
    context.fill();
    for (const { position, isLarge } of contactsOf(view)) {
      const way = bearing(player.position, position);
      const reach = Math.min(1, distance(player.position, position) / TRACKER_RANGE) * (radius - 4);
      const at = { x: reach * Math.cos(way), y: reach * Math.sin(way) };
      const freshness = 1 - 0.6 * (((sweep - way) / FULL_TURN + 1) % 1);
      fillGlow(context, at, isLarge ? 16 : 7, tracker, freshness);
      fillDisc(context, at, isLarge ? 4.5 : 2, css(PALETTE.text, freshness));
    }
    fillDisc(context, ORIGIN, 2.5, css(PALETTE.player));
    const reading = nearest === Infinity ? "MOTION" : `${Math.round(nearest)} m`;
    write(context, reading, 0, 0.74 * radius, {
      colour: tracker,
      alpha: 0.85,
      weight: 700,
      size: nearest === Infinity ? 8 : 11,
    });
  });
}

/** The same blips where they are in the station, as rings that spread with each sweep. */
export function drawBlips({ context, pixel }: Stage, { blips, time }: StationView): void {
  const age = (time / SWEEP_SECONDS) % 1;
  for (const { position, isLarge } of blips) {
    const size = isLarge ? 1.2 : 0.5;
    fillGlow(context, position, size, tracker, 0.5 * (1 - age) + 0.1);
    strokeRing(context, position, size * (0.2 + age), 1.5 * pixel, css(tracker, 0.7 * (1 - age)));
  }
}
