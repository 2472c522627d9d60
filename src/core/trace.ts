// One format in which every part says what it sensed, believed, weighed and chose. It is all that the inspector reads.
import type { Point } from "./point.js";

/** Something to draw over the level, in cells. */
export type TraceShape =
  | { readonly shape: "point"; readonly at: Point }
  | { readonly shape: "ring"; readonly at: Point; readonly radius: number }
  | { readonly shape: "line"; readonly through: readonly Point[] }
  | { readonly shape: "area"; readonly within: readonly Point[] }
  | { readonly shape: "arrow"; readonly from: Point; readonly direction: number }
  /** A belief about a house. Room i runs from { x: 0, y: i } to { x: its width, y: i }. */
  | { readonly shape: "rooms"; readonly chances: readonly number[]; readonly widths: readonly number[] }
  | HeatShape;

/** Chances over a window of cells, row by row. A cell's chance is `peak` × (its level / 255)². */
export interface HeatShape {
  readonly shape: "heat";
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly peak: number;
  readonly levels: Uint8Array;
  /** On a 3D level there is no window. These are the x, y and z of the cell that each level is for. */
  readonly centres?: Float32Array;
}

/** A node of a decider, in outline order, with what it answered. One that was not asked has null, and no children listed. */
export interface TraceNode {
  readonly depth: number;
  readonly kind: string;
  readonly name: string;
  readonly status: "running" | "success" | "failure" | null;
  /** Why its test came out as it did, such as "its fear is 0.4 of 1". "" means that the test is not worth telling. */
  readonly says?: string;
}

export interface TraceNote {
  /**
   * With "is", the label is the agent's state, the values are its meters from 0 to 1, and it is drawn where the agent
   * stands; or, given a `layer`, it is only more to draw. "truth" is how things really were, for a person to set beside the belief. No agent reads it.
   */
  readonly stage: "is" | "sensed" | "believed" | "weighed" | "chose" | "truth";
  /** The part that reports, such as "sight", "hearing" or one's own. What it reports in one tick replaces its last report. */
  readonly part: string;
  readonly label: string;
  /** A clause for the agent's "why", such as "heard a knock". For something weighed, why it lost. */
  readonly says?: string;
  /** With "is", the target that the agent is acting on. A belief that has it is a reason only while the two agree. */
  readonly about?: string;
  /** For how many seconds a belief or a choice holds. 0 is for this tick alone. */
  readonly lasts?: number;
  /** It is so, but is no reason for what the agent does. The panel lists it, and leaves it out of the "why". */
  readonly isAside?: boolean;
  /** With "is": the agent is out of action, so all that it believed and chose is void. `says` tells why. */
  readonly isOut?: boolean;
  readonly values?: Readonly<Record<string, number | string | boolean | null>>;
  readonly nodes?: readonly TraceNode[];
  readonly draw?: TraceShape;
  /**
   * The overlay that shows `draw`: "cones", "sound routes", "belief", "paths", "query scores", or one's own.
   * On "places", a point is marked with the `label` only while `says` is in the agent's "why".
   */
  readonly layer?: string;
}

/** Parts report with `trace?.(note)`, so that no note is even built while tracing is off. */
export type Tracer = (note: TraceNote) => void;

/** A note with who made it and when. */
export interface TraceEntry extends TraceNote {
  /** "" for a truth that is nobody's in particular. */
  readonly agent: string;
  readonly time: number;
  /** If `says` names zones, this is the same clause with their cells, as in "at (24, 15)". */
  readonly saysByCell?: string;
  /** The zone's name for each cell in that clause or in the label, as in `{ "(24, 15)": "the pantry" }`. */
  readonly placeNames?: Readonly<Record<string, string>>;
}

/** A squad, a crowd, or any object of one's own that passes its agents' notes to `onTrace` while that is set. */
export interface Traceable {
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  /** Its clock. */
  readonly time?: number;
  /** For one with too many agents to trace them all: the nearest to a point, and the one to trace whatever else it does. */
  readonly agentNear?: (point: Point) => string | null;
  watched?: string | undefined;
  /** Every state that one of its agents can report, for the inspector's breakpoints. There are none for an unknown id. */
  readonly statesOf?: (agent: string) => readonly string[];
}

/** Gives a handle its `statesOf`, where the handle's keys do not show it. */
export function listStates<Handle extends object>(handle: Handle, statesOf: Traceable["statesOf"]): Handle {
  return Object.defineProperty(handle, "statesOf", { value: statesOf });
}

/** What to pass to one agent's parts for one tick. It is undefined while nobody is listening. */
export function tracerOf({ onTrace }: Traceable, agent: string, time: number): Tracer | undefined {
  return onTrace && ((note) => onTrace({ ...note, agent, time }));
}

/** A share as a trace says it: "41%", or "0.3%" where that matters. */
export function percent(share: number): string {
  return `${(share * 100).toFixed(share > 0 && share < 0.01 ? 1 : 0)}%`;
}

/** A place as a trace says it: its cell. On a 3D level a square metre may span a wall, so the point is more exact. */
export function placeName({ x, y, z }: Point): string {
  if (z !== undefined) return `(${[x, y, z].map((value) => Math.round(10 * value) / 10).join(", ")})`;
  return `(${Math.floor(x)}, ${Math.floor(y)})`;
}

/** A meter against the level that it must reach: "0.75 of 1". It is rounded down, so that one that falls short looks it. */
export function outOf(level: number, needed = 1): string {
  return `${Math.floor(level * 100 + (level < needed - 1e-6 ? 1e-9 : 0)) / 100} of ${needed}`;
}

/** A thing as a trace says it. An id that a counter or an editor made up tells a reader nothing, so that goes by kind and place. */
export function thingName(id: string, kind: string, at: Point): string {
  const isMadeUp = /\d$|^[\da-f-]{36}$/.test(id) || id === kind.replace(" ", "-");
  return isMadeUp ? `the ${kind} at ${placeName(at)}` : id;
}

/** The same, with its place even if it has a name. One that is called what its kind is, such as "you", has a name. */
export function thingAndPlace(id: string, kind: string, at: Point): string {
  const name = id === kind ? id : thingName(id, kind, at);
  return name === id ? `${id} at ${placeName(at)}` : name;
}
