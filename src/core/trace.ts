import type { Point } from "./point.js";

/** Something to draw over the level, in cells. */
export type TraceShape =
  | { readonly shape: "point"; readonly at: Point }
  | { readonly shape: "line"; readonly through: readonly Point[] }
  | { readonly shape: "arrow"; readonly from: Point; readonly direction: number };

/** One thing that a part sensed, believed, weighed or chose. Every part reports in this one format. */
export interface TraceNote {
  readonly stage: "sensed" | "believed" | "weighed" | "chose";
  /** The part that reports: "sight", "hearing", "belief", "viewpoints", "behavior", or a user's own. */
  readonly part: string;
  readonly label: string;
  readonly values?: Readonly<Record<string, number | string | boolean | null>>;
  readonly draw?: TraceShape;
}

/** Parts report with `trace?.(note)`, so that no note is even built while tracing is off. */
export type Tracer = (note: TraceNote) => void;

/** A note with who made it and when. */
export interface TraceEntry extends TraceNote {
  readonly agent: string;
  readonly time: number;
}
