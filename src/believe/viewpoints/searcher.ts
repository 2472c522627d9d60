import type { View } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import type { Walker } from "../../space/paths/walker.js";

/** A place to stand and look round, or to open a hiding place. */
export interface Viewpoint {
  readonly position: Point;
  readonly hidingPlace: string | null;
}

/** A viewpoint with its score, as `chooseViewpoint` returns it. */
export interface ScoredViewpoint extends Viewpoint {
  /** The share of the belief that it would reveal, less what team-mates will. */
  readonly gain: number;
  readonly seconds: number;
  readonly score: number;
}

/** What `chooseViewpoint` needs to know about the NPC who is searching. */
export interface Searcher {
  readonly position: Point;
  readonly speed: number;
  readonly walker: Walker;
  /** How far it sees, at the most. */
  readonly range: number;
  /**
   * The most cells to weigh, nearest first. The default is all within a walk of 40. A guard weighs 1,600, or as few as
   * 300 in a large team.
   */
  readonly maxCells?: number;
  /** What it would see, looking all round from the centre of a cell. */
  readonly viewFrom: (cell: number) => View;
  /** How long it takes to open a hiding place. */
  readonly openSeconds: number;
  /** Where it is heading already. */
  readonly current?: Viewpoint | null;
  /** Where its team-mates are heading. */
  readonly claimed?: readonly Viewpoint[];
  /** Places that showed nothing more, or that it found barred. */
  readonly spent?: readonly (Viewpoint & { readonly isBarred?: boolean })[];
  /** Misjudges each place by up to e to the power `size`, in the same way for as long as `seed` is the same. */
  readonly whim?: { readonly seed: number; readonly size: number };
}

/** How far off places are weighed, in cells of walking. All the belief beyond is one more candidate. */
export const HORIZON = 40;
/** The time that looking round takes, on top of getting there. */
const LOOK_SECONDS = 1.5;
const HYSTERESIS = 1.3;

/** Belief seen per second spent, with a bonus for where it is heading already. */
export function scoreOf(gain: number, seconds: number, isCurrent: boolean): number {
  return (gain / (seconds + LOOK_SECONDS)) * (isCurrent ? HYSTERESIS : 1);
}
