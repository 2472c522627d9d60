// Says when the scale or the up axis looks wrong, and what to pass instead.
import { InputError } from "../../core/input-error.js";
import type { Problem } from "../../levels/problems/problem.js";
import type { DoorLeaf } from "../../space/layered/bake.js";
import { SizeError } from "../bake/plan.js";
import type { Frame } from "./frame.js";
import type { Island } from "./islands.js";
import {
  bestScale,
  canBeTried,
  CLEAR_GAIN,
  levelArea,
  roundScales,
  sizeOf,
  type Subject,
  tryFrame,
} from "./trial-bakes.js";

/** The heights of doors, in metres. */
const DOOR = { least: 1.5, usual: 2.2, most: 5 };
/** Other scales are tried only if the largest island has fewer square metres, or a smaller share of the floor. */
const SUSPECT = { area: 100, share: 1 / 3 };
/** A level that bakes is tried at up to this many times its scale, and down to as small a part of it. */
const WIDEST_FACTOR = 5;
/** In metres. A scene that cannot be baked is too large if it is longer than this, and else too small. */
const LONG = 100;

/** Runs a step of the bake. If that refuses the scene for its size or for lack of floor, trials find the remedy. */
export function withFrameAdvice<Result>(subject: Subject, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof SizeError)) throw error;
    throw new InputError(`${error.message} ${remedyFor(subject)}`);
  }
}

function remedyFor(subject: Subject): string {
  const { frame, meshes } = subject;
  const longest = Math.max(...sizeOf(meshes));
  const sky = ` If a sky or a far landscape makes it so large, give that node the property "ignore".`;
  const [upright, turned] = canBeTried(subject)
    ? [frame.up, otherAxis(frame)].map((up) => bestScale(subject, up))
    : [];
  const best = turned && turned.floor >= CLEAR_GAIN * (upright?.floor ?? 0) ? turned : upright;
  if (best && (best.scale !== frame.scale || best.up !== frame.up))
    return adviceFor(subject, best) + (longest > LONG ? sky : "");
  return longest > LONG
    ? `If its unit is centimetres, pass scale: 0.01, and if it is millimetres, scale: 0.001.${sky}`
    : `If it is too small, pass "scale" with the metres in one of its units. If it lies on its side, pass up: "${otherAxis(frame)}".`;
}

export function frameProblems(
  subject: Subject,
  islands: readonly Island[],
  doors: readonly DoorLeaf[],
): Problem[] {
  const better = frameByDoors(subject, doors) ?? frameByTrials(subject, islands);
  if (!better) return [];
  const kind = better.up === subject.frame.up ? "scale" : "up axis";
  return [{ kind, message: `${better.evidence} ${adviceFor(subject, better)}` }];
}

type Finding = Frame & { readonly evidence: string };

/** One odd door may be a hatch or a gate, so it takes two, and all of them must agree. */
function frameByDoors({ frame }: Subject, doors: readonly DoorLeaf[]): Finding | undefined {
  const heights = doors.map(({ prism }) => prism.top - prism.bottom).sort((a, b) => a - b);
  const isOdd =
    heights.every((height) => height < DOOR.least) || heights.every((height) => height > DOOR.most);
  // The doors of a level that lies on its side are low too, but they are long.
  const areUpright = doors.every(({ prism }) => prism.top - prism.bottom > 2 * prism.halfLength);
  if (doors.length < 2 || !isOdd || !areUpright) return undefined;
  const height = heights[heights.length >> 1];
  const wanted = (frame.scale * DOOR.usual) / height;
  const error = (scale: number): number => Math.max(scale / wanted, wanted / scale);
  const scale = roundScales().reduce((best, each) => (error(each) < error(best) ? each : best));
  return { scale, up: frame.up, evidence: `Its doors are about ${height.toFixed(1)} m high.` };
}

function frameByTrials(subject: Subject, islands: readonly Island[]): Finding | undefined {
  const { frame } = subject;
  if (!canBeTried(subject)) return undefined;
  const largest = islands.reduce((most, { area }) => Math.max(most, area), 0);
  const total = islands.reduce((sum, { area }) => sum + area, 0);
  const hasRoomToGain = (up: Frame["up"]): boolean => levelArea(subject, up) >= CLEAR_GAIN * largest;
  const trials: (Frame & { floor: number })[] = [];
  if ((largest < SUSPECT.area || largest < SUSPECT.share * total) && hasRoomToGain(frame.up)) {
    const isNear = (scale: number): boolean =>
      Math.max(scale / frame.scale, frame.scale / scale) <= WIDEST_FACTOR;
    const best = bestScale(subject, frame.up, isNear);
    if (best) trials.push(best);
  }
  const turned = { scale: frame.scale, up: otherAxis(frame) };
  if (trials.every(({ scale }) => scale === frame.scale) && hasRoomToGain(turned.up))
    trials.push({ ...turned, floor: tryFrame(subject, turned) });
  const best = trials.sort((a, b) => b.floor - a.floor).at(0);
  if (!best || best.floor * frame.scale * frame.scale < CLEAR_GAIN * largest) return undefined;
  if (best.floor < CLEAR_GAIN * tryFrame(subject, frame)) return undefined;
  const share = Math.round((100 * largest) / (best.floor * frame.scale * frame.scale));
  return { ...best, evidence: `Its largest island covers only ${share}% of what it could.` };
}

function adviceFor({ meshes, frame }: Subject, { scale, up }: Frame): string {
  const [x, y, z] = sizeOf(meshes).map((length) => Number(((length * scale) / frame.scale).toFixed(1)));
  const [isScaled, isTurned] = [scale !== frame.scale, up !== frame.up];
  const fault = isTurned
    ? `The up axis ${isScaled ? "and the scale look" : "looks"} wrong.`
    : "The scale looks wrong.";
  const options = [...(isScaled ? [`scale: ${scale}`] : []), ...(isTurned ? [`up: "${up}"`] : [])];
  return `${fault} Pass ${options.join(" and ")}, which makes it ${x} × ${isTurned ? y : z} m, and ${isTurned ? z : y} m high.`;
}

function otherAxis({ up }: Frame): Frame["up"] {
  return up === "y" ? "z" : "y";
}
