import type { Stage } from "../../kit/camera.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { fillDisc, fillGlow, traceLine } from "../../kit/shapes.js";
import type { News } from "../state.js";
import type { HauntView } from "../view.js";
import { progressOf } from "./cast.js";
import { HAUNT } from "./colours.js";
import { openingOf } from "./set.js";

/** How far each noise's ripple spreads, in metres: the further, the louder. */
const RIPPLES: Partial<Record<News["type"], number>> = {
  walk: 0.7,
  run: 2.8,
  door: 1.1,
  item: 1.1,
  zap: 4,
  house: 0.9,
};
const BURSTS: Partial<Record<News["type"], Colour>> = {
  offered: HAUNT.ritual,
  turned: PALETTE.player,
  killed: PALETTE.alarm,
  caught: PALETTE.alarm,
};
const SECONDS = { ripple: 0.7, burst: 1.4, spark: 0.5 };
const MOTES = 22;

/** The room is dim, and dimmer away from the player's light. */
export function drawGloom({ context }: Stage, { room, player, time }: HauntView): void {
  const { left, top, right, bottom } = openingOf(room.width);
  const flicker = 0.12 * Math.sin(9 * time) * Math.sin(2.3 * time);
  const gloom = context.createRadialGradient(player.spot.x, -1, 0.6, player.spot.x, -1, 6 + flicker);
  gloom.addColorStop(0, css(PALETTE.night, 0));
  gloom.addColorStop(0.4, css(PALETTE.night, 0.38));
  gloom.addColorStop(1, css(PALETTE.night, 0.7));
  context.fillStyle = gloom;
  context.fillRect(left, top, right - left, bottom - top);
}

export function drawEffects({ context }: Stage, { news, time }: HauntView): void {
  for (const {
    type,
    spot: { x },
    time: then,
  } of news) {
    const age = Math.max(0, time - then);
    const [spread, burst] = [RIPPLES[type], BURSTS[type]];
    if (spread && age < SECONDS.ripple) {
      const share = age / SECONDS.ripple;
      const radius = spread * Math.sqrt(share);
      context.strokeStyle = css(PALETTE.sound, 0.55 * (1 - share));
      context.lineWidth = 0.025;
      context.beginPath();
      context.ellipse(x, 0.02, radius, Math.min(0.3, 0.16 * radius), 0, 0, 2 * Math.PI);
      context.stroke();
    }
    if (burst && age < SECONDS.burst) {
      const share = age / SECONDS.burst;
      fillGlow(context, { x, y: -0.9 }, 1 + 2 * share, burst, 0.7 * (1 - share));
      for (let i = 1; i <= MOTES; i++) {
        const at = {
          x: x + 1.6 * Math.sin(i * 2.4) * Math.sqrt(share),
          y: -0.3 - ((i * 0.37) % 1) * (1 + 2 * share),
        };
        fillDisc(context, at, 0.035, css(burst, 1 - share));
      }
    }
    if (type === "zap" && age < SECONDS.spark) drawSparks(context, x, age);
  }
}

function drawSparks(context: CanvasRenderingContext2D, x: number, age: number): void {
  fillGlow(context, { x, y: -0.8 }, 1.8, PALETTE.sound, 0.6 * (1 - age / SECONDS.spark));
  context.strokeStyle = css(PALETTE.text);
  context.lineWidth = 0.03;
  for (const bolt of [0, 1]) {
    const kinks = Array.from({ length: 8 }, (_, i) => ({
      x: x + 0.35 * Math.sin(i * 8.3 + bolt * 2 + Math.floor(age * 12)),
      y: -0.25 * i,
    }));
    traceLine(context, kinks);
    context.stroke();
  }
}

/** The room dips between doors, and fades out at a death. */
export function drawCurtain({ context }: Stage, view: HauntView): void {
  const { left, top, right, bottom } = openingOf(view.room.width);
  const dip = progressOf(view, "leaving") ?? 1 - (progressOf(view, "entering") ?? 1);
  const death = progressOf(view, "dying") ?? 1 - (progressOf(view, "waking") ?? 1);
  const alpha = Math.max(0.7 * dip * dip, (view.lives > 0 ? 1 : 0.5) * death * death);
  if (alpha === 0) return;
  context.fillStyle = css(PALETTE.night, alpha);
  context.fillRect(left, top, right - left, bottom - top);
}
