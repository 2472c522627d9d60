// Measures why a way between two islands cannot be walked, and says what to do about it.
import { planDistance } from "../../core/point.js";
import { BAKE_OPTIONS, type BakeSettings } from "../options.js";
import { floorNear, type Footfall, type Ground, STRIDE, waistOf, wallNear } from "./crossings.js";
import { above } from "./probe.js";

export interface Obstruction {
  /** Whether walls or a ceiling make it, as in a doorway. Otherwise the floor does. */
  readonly isOpening: boolean;
  readonly at: Footfall;
  /** The cause and the remedy, starting in lower case. */
  readonly why: string;
}

type Path = readonly Footfall[];

/** In metres. A way that is this much wider than a body is open however it lies on the voxels. */
const SLACK = 0.3;
/** In metres. The bake rounds heights to this, so a smaller margin may not be enough. */
const ROUNDING = 0.05;

/** The plainest cause, if one can be measured. */
export function obstructionOn(ground: Ground, path: Path): Obstruction | undefined {
  return (
    steepSlope(ground, path) ??
    highStep(ground, path) ??
    hole(path) ??
    lowCeiling(ground, path) ??
    narrowGap(ground, path) ??
    narrowFloor(ground, path)
  );
}

function steepSlope({ settings }: Ground, path: Path): Obstruction | undefined {
  const { at, value } = leastOf(path, ({ slope = 0 }) => -slope);
  const steep = path.filter(({ slope = 0 }) => slope > settings.steepestSlope);
  // One steep place is only the bevel of a step.
  if (steep.length < 2) return undefined;
  const why = `the slope is too steep, at ${degrees(-value)}. Flatten it to under ${degrees(settings.steepestSlope)}`;
  return { isOpening: false, at, why: why + orPass(settings, "steepestSlope", 0.01 - value) };
}

/** The bake compares floors that are a voxel apart, which is two strides. */
function highStep({ settings }: Ground, path: Path): Obstruction | undefined {
  const { at, value } = leastOf(path, ({ z }, i) => -Math.abs(z - path[Math.max(0, i - 2)].z));
  if (-value <= settings.stepHeight) return undefined;
  const why = `a step is too high, at ${metres(-value)}. Lower it to under ${metres(settings.stepHeight)}`;
  return { isOpening: false, at, why: why + orPass(settings, "stepHeight", ROUNDING - value) };
}

function hole(path: Path): Obstruction | undefined {
  const open = path.filter(({ slope }) => slope === undefined);
  if (open.length < 2) return undefined;
  const why = `the floor has a hole about ${(open.length * STRIDE).toFixed(1)} m wide. Close it, or add a link across it.`;
  return { isOpening: false, at: open[0], why };
}

function lowCeiling({ probe, settings }: Ground, path: Path): Obstruction | undefined {
  const needed = settings.headroom + 2 * ROUNDING;
  const { at, value } = leastOf(
    path,
    (place) => ROUNDING + (probe(above(place, ROUNDING), 0, 0, needed)?.length ?? Infinity),
  );
  // On stairs a body needs its headroom above the next tread too.
  const rise = Math.max(
    0,
    ...path.filter((place) => planDistance(place, at) <= 2 * STRIDE).map(({ z }) => z - at.z),
  );
  if (value - rise >= settings.headroom + ROUNDING) return undefined;
  const why = `the headroom is too low, at ${metres(value)}. Raise the ceiling to ${metres(needed + rise)} or more`;
  return { isOpening: true, at, why: why + orPass(settings, "headroom", value - rise - 2 * ROUNDING) };
}

/** A gap is measured from the nearest wall, through the place, to the wall opposite. */
function narrowGap(ground: Ground, path: Path): Obstruction | undefined {
  const { probe, settings } = ground;
  const needed = 2 * settings.radius + SLACK;
  const { at, value } = leastOf(path, (place) => {
    const wall = wallNear(ground, place, needed);
    const near = wall ? planDistance(wall, place) : 0;
    if (!wall || near === 0) return Infinity;
    const [dx, dy] = [(needed * (place.x - wall.x)) / near, (needed * (place.y - wall.y)) / near];
    return near + (probe(above(place, waistOf(settings)), dx, dy, 0)?.length ?? Infinity);
  });
  if (value >= needed) return undefined;
  const why = `the gap is too narrow, at ${metres(value)}. Widen it to ${metres(needed)}`;
  // A gap of less than two voxels may have no floor in it, whatever the radius.
  return { isOpening: true, at, why: why + orPass(settings, "radius", value < 0.5 ? 0 : value / 2 - 0.1) };
}

/** Such as a plank, or a ledge along a wall. */
function narrowFloor(ground: Ground, path: Path): Obstruction | undefined {
  const { probe, settings } = ground;
  const needed = 2 * settings.radius + SLACK;
  const reach = (place: Footfall, dx: number, dy: number): number => {
    let length = 0;
    for (; length < needed; length += ROUNDING) {
      const [x, y] = [dx * (length + ROUNDING / 2), dy * (length + ROUNDING / 2)];
      const { z, slope } = floorNear(ground, { x: place.x + x, y: place.y + y, z: place.z });
      const isFloor = slope !== undefined && Math.abs(z - place.z) <= settings.stepHeight;
      if (!isFloor || probe(above(place, waistOf(settings)), x, y, 0)) break;
    }
    return length;
  };
  const { at, value } = leastOf(path.slice(1), (place, i) => {
    const [dx, dy] = [(path[i].y - place.y) / STRIDE, (place.x - path[i].x) / STRIDE];
    return place.slope === undefined ? Infinity : reach(place, dx, dy) + reach(place, -dx, -dy);
  });
  if (value >= needed - ROUNDING / 2) return undefined;
  return {
    isOpening: false,
    at,
    why: `the floor is too narrow, at ${metres(value)}. Widen it to ${metres(needed)}.`,
  };
}

function leastOf(
  path: Path,
  measure: (place: Footfall, i: number) => number,
): { at: Footfall; value: number } {
  return path.map((at, i) => ({ at, value: measure(at, i) })).reduce((a, b) => (b.value < a.value ? b : a));
}

/** Ends the sentence. The option is offered only if the bake would take that value. */
function orPass(settings: BakeSettings, name: keyof BakeSettings, exact: number): string {
  const value = Number(exact.toFixed(2));
  const changed: BakeSettings = { ...settings, [name]: value };
  const isTaken =
    value >= BAKE_OPTIONS[name].min &&
    value <= BAKE_OPTIONS[name].max &&
    2 * changed.stepHeight < changed.headroom;
  return isTaken ? `, or pass ${name}: ${value}.` : ".";
}

function metres(length: number): string {
  return `${Number(length.toFixed(2))} m`;
}

function degrees(angle: number): string {
  return `${Math.round((angle * 180) / Math.PI)}°`;
}
