import type { Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { fillDisc, fillGlow, traceLine } from "../../kit/shapes.js";
import type { DoorView } from "../state.js";
import type { HauntView } from "../view.js";
import { HAUNT } from "./colours.js";
import { middleOfDoor, outlineOf } from "./set.js";
import { box, disc, drawSketch, INKS, type Sketch } from "./sketch.js";

const PADLOCK: Sketch = [
  ["linen", "M-.9-2.2v-1a.9.9 0 0 1 1.8 0v1", 0.45],
  ["brass", box(-1.4, 0, 2.8, 2.3)],
  ["dark", disc(0, 1.2, 0.38)],
];
/** How long a door stands open behind whoever used it, in seconds. */
const AJAR = 0.6;

export function drawDoors({ context }: Stage, view: HauntView): void {
  for (const door of view.room.doors) {
    const [hinge, latch, latchTop, hingeTop] = outlineOf(door);
    /** A point on the leaf, by its shares of the way across and up. */
    const on = (across: number, up: number): Point => {
      const [foot, head] = [
        hinge.y + (latch.y - hinge.y) * across,
        hingeTop.y + (latchTop.y - hingeTop.y) * across,
      ];
      return { x: hinge.x + (latch.x - hinge.x) * across, y: foot + (head - foot) * up };
    };
    const fill = (colour: Colour, from: number, to: number, low: number, high: number): void => {
      traceLine(context, [on(from, low), on(to, low), on(to, high), on(from, high)]);
      context.fillStyle = css(colour);
      context.fill();
    };
    const shut = 1 - 0.8 * openness(view, door);
    const wood = mix(INKS.oak, PALETTE.night, door.isLocked ? 0.62 : 0.1);
    fill(mix(wood, PALETTE.night, 0.5), -0.08, 1.08, 0, 1.04);
    fill(PALETTE.night, 0, 1, 0, 1);
    fill(wood, 0, shut, 0, 1);
    for (const low of [0.08, 0.53])
      fill(mix(wood, PALETTE.night, 0.25), 0.17 * shut, 0.78 * shut, low, low + 0.38);
    fillDisc(context, on(0.88 * shut, 0.48), 0.04, css(INKS.brass));
    if (!door.isLocked) continue;
    context.strokeStyle = css(INKS.stone);
    context.lineWidth = 0.045;
    for (const side of [0, 1]) {
      traceLine(context, [on(side, 0.25), on(1 - side, 0.8)]);
      context.stroke();
    }
    drawSketch(context, PADLOCK, on(0.5, 0.44).x, on(0.5, 0.44).y);
  }
}

function openness({ news, player: { spell, spot }, time }: HauntView, { x }: DoorView): number {
  if (spell?.kind === "entering" && spot.x === x)
    return 1 - (time - spell.since) / (spell.until - spell.since);
  const use = news.findLast(
    ({ type, spot }) => (type === "door" || type === "passed") && Math.abs(spot.x - x) < 0.7,
  );
  return use && time - use.time < AJAR ? Math.sin((Math.PI * (time - use.time)) / AJAR) : 0;
}

/** Light that leaks round the door that the monster is behind. */
export function drawStirring({ context }: Stage, { room, stirring, phase, time }: HauntView): void {
  const door = room.doors.find(({ id }) => id === stirring?.door);
  if (!door || !stirring) return;
  const colour = phase === "ending" ? HAUNT.hoodie : PALETTE.alarm;
  const strength = (0.25 + 0.75 * stirring.nearness) * (0.85 + 0.15 * Math.sin(7 * time));
  fillGlow(context, { x: middleOfDoor(door), y: -0.2 }, 1.6, colour, 0.6 * strength);
  traceLine(context, outlineOf(door));
  context.closePath();
  context.strokeStyle = css(colour, strength);
  context.lineWidth = 0.03 + 0.04 * stirring.nearness;
  context.stroke();
}
