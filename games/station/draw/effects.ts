// Flares, gunfire and noises, which shine in the dark.
import { bearing, clamp, type Point, pointAt, pointBetween } from "earshot";
import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { fillDisc, fillGlow, FULL_TURN } from "../../kit/shapes.js";
import { FLIGHT_SECONDS, type Pebble } from "../../kit/stealth/pebble.js";
import { drawNoise, type Scenery } from "../../kit/top-down/scenery.js";
import { PLAYER_ID } from "../names.js";
import type { Din } from "../noises.js";
import { FLARE } from "../rules/flares.js";
import type { StationView } from "../view.js";
import { COLOURS } from "./colours.js";
import { flickerAt } from "./rhythm.js";
import { drawTurned, fillShape, hash, strokeLine } from "./sketch.js";

type Shot = StationView["shots"][number];

const FLASH_SECONDS = 0.16;
const SPARKS = 16;
/** The noises that mean danger. */
const OMINOUS: Readonly<Partial<Record<Din["kind"], Colour>>> = {
  stomp: PALETTE.alarm,
  vent: PALETTE.hunting,
  clatter: PALETTE.hunting,
  breach: PALETTE.alarm,
};
/** The opacity of the ripples of the crew's footsteps, and of all others. */
const RIPPLES = { crew: 0.14, rest: 0.6 };

/** Where a flare is, and how brightly it burns. It dies down over its last second. */
export function burningOf({ from, to, tick }: Pebble, time: number): { position: Point; strength: number } {
  const age = time - toSeconds(tick);
  const flown = clamp(age / FLIGHT_SECONDS, 0, 1);
  return {
    position: pointBetween(from, to, flown),
    strength: clamp(FLIGHT_SECONDS + FLARE.seconds - age, 0, 0.3 + 0.7 * flown),
  };
}

/** 1 as a shot is fired, and soon 0. */
export function flashOf(shot: Shot, time: number): number {
  return clamp(1 - (time - shot.time) / FLASH_SECONDS, 0, 1);
}

export function drawFire(stage: Stage, { flares, shots, time }: StationView): void {
  stage.context.save();
  stage.context.globalCompositeOperation = "lighter";
  for (const flare of flares) drawFlare(stage, flare, time);
  for (const shot of shots) if (flashOf(shot, time) > 0) drawShot(stage, shot, flashOf(shot, time));
  stage.context.restore();
}

export function drawNoises(stage: Stage, scenery: Scenery, { grid, noises, time }: StationView): void {
  stage.context.save();
  for (const noise of noises) {
    stage.context.globalAlpha =
      RIPPLES[noise.kind === "footstep" && noise.source !== PLAYER_ID ? "crew" : "rest"];
    drawNoise(stage, scenery, grid, noise, time - toSeconds(noise.tick), OMINOUS[noise.kind]);
  }
  stage.context.restore();
}

function drawFlare({ context }: Stage, flare: Pebble, time: number): void {
  const { position, strength } = burningOf(flare, time);
  const flicker = flickerAt(time, toSeconds(flare.tick));
  fillGlow(context, position, 1.8 + 0.6 * flicker, COLOURS.flare, 0.55 * strength);
  fillGlow(context, position, 0.7, COLOURS.muzzle, strength);
  fillDisc(context, position, 0.08 + 0.05 * flicker, "white");
  for (let spark = 0; spark < SPARKS; spark++) {
    const life = 2 * time + hash(spark);
    const [age, way] = [life % 1, FULL_TURN * hash(spark, Math.floor(life))];
    const trail = [0.8, 1].map((share) => pointAt(position, way, share * age * (0.6 + hash(spark, 1))));
    strokeLine(context, trail, 0.04, css(COLOURS.muzzle, strength * (1 - age)));
  }
}

function drawShot({ context }: Stage, { from, to }: Shot, flash: number): void {
  const facing = bearing(from, to);
  const muzzle = pointAt(from, facing, 0.85);
  strokeLine(context, [muzzle, to], 0.03, css(COLOURS.muzzle, 0.8 * flash));
  fillGlow(context, to, 0.6, COLOURS.muzzle, flash);
  drawTurned(context, muzzle, facing, () =>
    fillShape(context, "M0 0L.42 -.3L.3 -.08L.85 0L.3 .08L.42 .3Z", COLOURS.muzzle, flash),
  );
}
