// A camera is made of the guards' own senses, but all that it can do is file a report.
import {
  AWARENESS_OPTIONS,
  createEye,
  createMeter,
  type Meter,
  type Point,
  type Report,
  resolveOptions,
  SIGHT_OPTIONS,
  sin,
  spotTargets,
  stepMeter,
} from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import type { World } from "../world.js";
import { appearanceOf, PLAYER_ID } from "./disguise.js";

export interface Camera {
  readonly position: Point;
  /** The middle of its sweep. */
  readonly aim: number;
  readonly meter: Meter;
  /** What it has seen, and the guards have yet to be told. */
  footage: { readonly position: Point; readonly time: number } | null;
}

export const CAMERA_SIGHT = resolveOptions(SIGHT_OPTIONS, { sightRange: 8, sightAngle: 0.8, nearRange: 0 });
const AWARENESS = resolveOptions(AWARENESS_OPTIONS, { noticeSeconds: 0.5, forgetSeconds: 2 });
/** How far it turns each way, in radians, and how long it takes to get back. */
const SWEEP = { angle: 0.7, seconds: 9 };
const REPORT = { delay: 2, confidence: 0.8 };

export function createCamera(position: Point, aim: number): Camera {
  return { position, aim, meter: createMeter(), footage: null };
}

export function facingAt({ aim }: Camera, time: number): number {
  return aim + SWEEP.angle * sin((2 * Math.PI * time) / SWEEP.seconds);
}

/** Returns the reports that reach the guards on this tick. A camera knows faces, so a uniform is no help. */
export function stepCameras({ grid, state }: World): Report[] {
  const time = timeOf(state);
  const reports: Report[] = [];
  for (const camera of state.cameras) {
    const eye = createEye(grid, camera.position, facingAt(camera, time), CAMERA_SIGHT);
    const [sighting] = spotTargets(eye, [appearanceOf(state)]);
    stepMeter(camera.meter, sighting?.clarity ?? 0, TICK_SECONDS, AWARENESS);
    if (sighting && camera.meter.level === 1) camera.footage ??= { position: sighting.position, time };
    if (!camera.footage || time - camera.footage.time < REPORT.delay) continue;
    reports.push({ ...camera.footage, confidence: REPORT.confidence, target: PLAYER_ID });
    camera.footage = null;
  }
  return reports;
}
