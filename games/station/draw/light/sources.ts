// Everything that gives light at one moment.
import type { Light } from "earshot";
import { toSeconds } from "../../../clock.js";
import { type Colour, PALETTE } from "../../../kit/palette.js";
import type { Pose } from "../../../kit/top-down/between.js";
import type { StationView } from "../../view.js";
import { COLOURS } from "../colours.js";
import { burningOf, flashOf } from "../effects.js";
import { flickerAt, pulseAt } from "../rhythm.js";
import { hash } from "../sketch.js";
import type { Beam } from "./beam.js";

export interface Source extends Beam {
  /** From 0 to 1. */
  readonly strength: number;
}

const POOL = [1, 0.8, 0.42, 0.14, 0];
const LAMPLIGHT: Colour = [255, 214, 150];
/** The seconds between two pulses of an emergency lamp. */
const ALARM = { before: 2.8, afterBreach: 1.1 };
/** The share of seconds in which a lamp stutters. */
const FAULTS = { before: 0.04, afterBreach: 0.2 };
/** Radii are in cells, and angles in radians. */
const TORCH = { radius: 7, angle: 0.6 };
const HEADLAMP = { radius: 8, angle: 1 };
const FLARE_RADIUS = 10;
const MUZZLE_RADIUS = 6;
/** A lamp is drawn this much wider than it shines in the rules, since the edge of its pool is too faint to see. */
const SPREAD = 1.15;

export function lampOf({ id, position, radius }: Light, { time, isBreached }: StationView): Source {
  const era = isBreached ? "afterBreach" : "before";
  const beam = { position, radius: SPREAD * radius, falloff: POOL };
  if (id.startsWith("emergency"))
    return { ...beam, colour: COLOURS.emergency, strength: 0.22 + 0.36 * pulseAt(time, ALARM[era]) };
  const isFaulty = hash(Math.floor(time), position.x + position.y) < FAULTS[era];
  return { ...beam, colour: LAMPLIGHT, strength: 0.42 - (isFaulty ? 0.14 * flickerAt(time, position.x) : 0) };
}

/** Torches, flares and gunfire. */
export function movingSourcesOf({ crew, flares, grid, player, shots, time }: StationView): Source[] {
  const torch = { colour: PALETTE.torch, falloff: POOL };
  const pointed = (
    { position, facing }: Pose,
    { radius, angle }: typeof TORCH,
    strength: number,
  ): Source => ({ ...torch, position, radius, cone: { facing, angle }, strength });
  return [
    ...(player.hidingPlace === null ? [pointed(player, HEADLAMP, 0.16)] : []),
    ...[...grid.torches.values()].map(({ position, radius }) => ({
      ...torch,
      position,
      radius,
      strength: 0.07,
    })),
    ...crew.filter(({ id }) => grid.torches.has(id)).map((guard) => pointed(guard, TORCH, 0.22)),
    ...flares.map((flare) => {
      const { position, strength } = burningOf(flare, time);
      const flicker = 0.42 + 0.2 * flickerAt(time, toSeconds(flare.tick));
      return {
        position,
        radius: FLARE_RADIUS,
        colour: COLOURS.flare,
        falloff: POOL,
        strength: strength * flicker,
      };
    }),
    ...shots.map((shot) => ({
      position: shot.from,
      radius: MUZZLE_RADIUS,
      colour: COLOURS.muzzle,
      falloff: POOL,
      strength: 0.25 * flashOf(shot, time),
    })),
  ].filter(({ strength }) => strength > 0);
}
