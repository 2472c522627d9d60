// A camera that stands alone, as plain data that the game steps and saves. In a world, `cameraKind` does the same job.
import { checkFields, checkNumber, checkObject, checkPoint } from "../../core/checks.js";
import { checkFrame, type FrameHistory } from "../../core/frame-history.js";
import { FULL_TURN, sin } from "../../core/maths.js";
import { type Options, pickOptions, type Settings } from "../../core/options.js";
import type { Sighting } from "../../core/percept.js";
import { copyPoint, type Point } from "../../core/point.js";
import {
  AWARENESS_OPTIONS,
  createMeter,
  type Meter,
  stepMeter,
  stepMeterBySight,
} from "../../sense/awareness.js";
import { followTargets, type Trail } from "../../sense/input-buffer.js";
import { createEye, SIGHT_OPTIONS } from "../../sense/sight.js";
import { spotTargets } from "../../sense/spotting.js";
import { checkTargets, type Target } from "../../sense/truth.js";
import { pointOn } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import type { Report } from "../../world/index.js";

/** The options of `createSecurityCamera` and `cameraKind`. */
export const SECURITY_CAMERA_OPTIONS = {
  sightRange: { ...SIGHT_OPTIONS.sightRange, default: 8 },
  sightAngle: { ...SIGHT_OPTIONS.sightAngle, default: 0.8 },
  nearRange: { ...SIGHT_OPTIONS.nearRange, default: 0 },
  darkSight: SIGHT_OPTIONS.darkSight,
  ...AWARENESS_OPTIONS,
  forgetSeconds: { ...AWARENESS_OPTIONS.forgetSeconds, default: 2 },
  sweepAngle: {
    default: 0.7,
    min: 0,
    max: Math.PI,
    unit: "radians",
    about: "How far it turns to each side of its aim.",
  },
  sweepSeconds: {
    default: 9,
    min: 0.1,
    max: 3600,
    unit: "seconds",
    about: "How long it takes to turn both ways and come back.",
  },
  reportSeconds: {
    default: 2,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "The delay between spotting a target and reporting it.",
  },
  confidence: { default: 0.8, min: 0, max: 1, unit: "", about: "How far the guards trust its reports." },
} satisfies Options;

/** A value for each of `SECURITY_CAMERA_OPTIONS`, as in `camera.options`. */
export type SecurityCameraOptions = Settings<typeof SECURITY_CAMERA_OPTIONS>;

/** Describes a camera for `createSecurityCamera`: its position, its aim and any of `SECURITY_CAMERA_OPTIONS`. */
export interface SecurityCameraSpec extends Partial<SecurityCameraOptions> {
  readonly position: Point;
  /** The middle of its sweep, in radians. The default is 0. */
  readonly aim?: number;
}

/** A sighting that a security camera has recorded and has not yet reported. */
export interface Footage {
  /** The id of the target that was seen. */
  readonly target: string;
  /** Where the target was. */
  readonly position: Point;
  /** When the target was seen, in seconds. */
  readonly time: number;
}

/**
 * A security camera that is not part of a world, made by `createSecurityCamera`. It is plain data, so you can save it
 * with the rest of your game. `outlineCone(grid, camera)` gives its cone of vision for drawing.
 */
export interface SecurityCamera {
  readonly position: Point;
  /** The middle of its sweep, in radians. */
  readonly aim: number;
  readonly options: SecurityCameraOptions;
  /** The direction in which it is looking now, in radians. */
  facing: number;
  /** Its awareness. There is one meter for all targets, and the target that it sees most clearly fills it. */
  readonly meter: Meter;
  /** The sighting that it is about to report. Set this to null to wipe it. */
  footage: Footage | null;
  /** Internal state that `stepSecurityCamera` creates and keeps between calls. */
  memory?: FrameHistory & {
    /** What the meter would show for each target alone, so that one can be forgotten. */
    shares: (Meter & { readonly target: string })[];
    trails: Trail[];
  };
}

/** What the game tells `stepSecurityCamera` about one frame. */
export interface SecurityCameraInput {
  /** The time in seconds on the clock of the squad that gets the reports. Pass `squad.time`. */
  readonly time: number;
  /** Everybody whom the camera may see. Leave a target out to let it pass. */
  readonly targets: readonly Target[];
}

/**
 * Creates a security camera to use beside a squad. It sweeps a cone of vision, and `stepSecurityCamera` returns its
 * reports. In a world, use `cameraKind` instead.
 *
 * This camera hears nothing, notices no evidence and is not fooled by disguises. It sees by the grid's walls, and it
 * does not appear in the inspector.
 */
export function createSecurityCamera(spec: SecurityCameraSpec): SecurityCamera {
  checkObject("The camera", spec);
  checkFields("camera field", spec, ["position", "aim", ...Object.keys(SECURITY_CAMERA_OPTIONS)]);
  const { position, aim = 0 } = spec;
  checkPoint("position", position);
  checkNumber("aim", aim);
  const options = pickOptions(SECURITY_CAMERA_OPTIONS, spec);
  return { position: copyPoint(position), aim, options, facing: aim, meter: createMeter(), footage: null };
}

/**
 * Turns a camera and lets it look for one frame. It returns the reports that are due, at most one, for you to pass to
 * `stepSquad` as `reports`. To switch a camera off, stop calling this.
 *
 * The camera looks once in each call and has no clock of its own. For runs that repeat at any frame rate, call this on
 * a fixed step.
 */
export function stepSecurityCamera(
  grid: Grid,
  camera: SecurityCamera,
  dt: number,
  input: SecurityCameraInput,
): Report[] {
  checkObject("The input", input);
  const { time, targets } = input;
  checkNumber("time", time);
  checkTargets(grid, targets);
  const memory = camera.memory ?? { shares: [], trails: [], longFrames: 0 };
  checkFrame(memory, dt);
  camera.memory = memory;
  // A camera is its own save, which should hold nothing of those behind walls.
  const exposed = targets.filter((target) => canSee(grid, camera.position, target.position));
  followTargets(memory.trails, exposed, dt);

  const { position, aim, options, meter } = camera;
  camera.facing = sweptFacing(aim, options, time);
  const sightings = spotTargets(createEye(grid, pointOn(grid, position), camera.facing, options), exposed, {
    strides: memory.trails,
  });
  const clearest = sightings.sort((a, b) => b.clarity - a.clarity).at(0);
  const watch = (gauge: Meter, sighting: Sighting | undefined): void =>
    sighting ? stepMeterBySight(gauge, sighting, dt, options) : stepMeter(gauge, 0, dt, options);
  watch(meter, clearest);
  for (const { target } of sightings)
    if (!memory.shares.some((share) => share.target === target))
      memory.shares.push({ ...createMeter(), target });
  for (const share of memory.shares)
    watch(
      share,
      sightings.find(({ target }) => target === share.target),
    );
  memory.shares = memory.shares.filter(({ level }) => level > 0);
  if (clearest && meter.level === 1)
    camera.footage ??= { target: clearest.target, position: clearest.position, time };

  const footage = takeFootage(camera, options, time);
  return footage ? [{ ...footage, confidence: options.confidence }] : [];
}

export function sweptFacing(
  aim: number,
  { sweepAngle, sweepSeconds }: SecurityCameraOptions,
  time: number,
): number {
  return aim + sweepAngle * sin((FULL_TURN * time) / sweepSeconds);
}

/** Its footage, if that is due to be reported, which clears it. */
export function takeFootage<Kept extends Footage>(
  camera: { footage: Kept | null },
  { reportSeconds }: SecurityCameraOptions,
  time: number,
): Kept | null {
  const { footage } = camera;
  if (!footage || time - footage.time < reportSeconds) return null;
  camera.footage = null;
  return footage;
}

export function forgetInCamera(camera: SecurityCamera, id: string): void {
  const { memory, meter } = camera;
  if (camera.footage?.target === id) camera.footage = null;
  if (!memory) return;
  memory.trails = memory.trails.filter((trail) => trail.id !== id);
  if (!memory.shares.some(({ target }) => target === id)) return;
  memory.shares = memory.shares.filter(({ target }) => target !== id);
  const { level, hold } = memory.shares.reduce((a, b) => (b.level > a.level ? b : a), createMeter());
  Object.assign(meter, { level, hold });
}
