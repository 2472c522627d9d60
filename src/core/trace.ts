// One format in which every part says what it sensed, believed, weighed and chose. It is all that the inspector reads.
import type { Point } from "./point.js";

/**
 * A shape that the inspector draws over the level, as a trace note's `draw`. Positions and lengths are in cells, and a
 * direction is in radians.
 */
export type TraceShape =
  | { readonly shape: "point"; readonly at: Point }
  | { readonly shape: "ring"; readonly at: Point; readonly radius: number }
  | { readonly shape: "line"; readonly through: readonly Point[] }
  | { readonly shape: "area"; readonly within: readonly Point[] }
  | { readonly shape: "arrow"; readonly from: Point; readonly direction: number }
  /** A belief about a house, with a chance for each room. Room i runs from x = 0 to x = `widths[i]`, at y = i. */
  | { readonly shape: "rooms"; readonly chances: readonly number[]; readonly widths: readonly number[] }
  | HeatShape;

/** A heat map of probabilities over a rectangle of cells. A cell's probability is `peak` × (its level / 255)². */
export interface HeatShape {
  readonly shape: "heat";
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** The probability that a level of 255 stands for. */
  readonly peak: number;
  /** A level from 0 to 255 for each cell, row by row. */
  readonly levels: Uint8Array;
  /** On a 3D level, the x, y and z of each cell in `levels`. They are used instead of the rectangle. */
  readonly centres?: Float32Array;
}

/** One node of a traced behaviour tree or other decider, with its result on this tick. Nodes are listed depth first. */
export interface TraceNode {
  /** 0 for the root, 1 for its children, and so on. */
  readonly depth: number;
  /** The type of node, such as "selector", "guard" or "action". */
  readonly kind: string;
  readonly name: string;
  /** Null if the node was not ticked. Its children are then not listed. */
  readonly status: "running" | "success" | "failure" | null;
  /**
   * Why the node's test passed or failed, such as "its fear is 0.4 of 1". "" leaves the test out of the explanation.
   */
  readonly says?: string;
}

/**
 * One thing that an NPC sensed, believed, weighed or chose. The inspector builds its panel, its overlays and its "why"
 * from these notes. It shows all text as plain text, never as markup.
 */
export interface TraceNote {
  /**
   * What the note reports.
   *
   * - `"is"`: the agent itself, on every tick. `label` is its state, `values` are its meters from 0 to 1, and `draw` is
   *   its position. With a `layer`, the note only adds a drawing.
   * - `"sensed"`: a sense's report. The parts `"hearing"` and `"sight"` also mark the timeline. The "why" tells what
   *   caused the current state, for 60 seconds, and the latest two senses to report since, for 10 seconds.
   * - `"believed"`: a belief. It is a reason for as long as it `lasts`.
   * - `"weighed"`: an option, with a bar for its `values.weight` or `values.score`. A loser is listed under "Why not".
   * - `"chose"`: the winning option, named by `label`. With `nodes`, it is a whole tree.
   * - `"truth"`: the real state of things, which no agent reads. It is compared with a belief that has the same
   *   `label`. A belief whose `label` is an agent's id is compared with that agent's position.
   */
  readonly stage: "is" | "sensed" | "believed" | "weighed" | "chose" | "truth";
  /**
   * The part that reports, such as "sight", "hearing" or your own name. A part's notes from one tick replace its
   * earlier notes.
   */
  readonly part: string;
  /** What the note is about, such as a state, a target's id or an option's name. */
  readonly label: string;
  /**
   * A clause for the agent's "why", such as "heard a knock". For a weighed option, it is the reason why the option
   * lost, and the default compares the scores. A cell written as `(7, 2)` is recognised as a place. The "why" uses at
   * most two clauses from each of a part's stages.
   */
  readonly says?: string;
  /**
   * With "is", the id of the target that the agent is acting on. With "believed", the target that the belief concerns.
   * That belief is a reason only while the agent acts on the same target.
   */
  readonly about?: string;
  /**
   * How many seconds a belief or a choice remains a reason, unless it is reported again. 0 means this tick only.
   *
   * The default is 1.5. If the agent has a tree, a choice lasts by default while the action or decider that made it is
   * running.
   */
  readonly lasts?: number;
  /** Marks a fact that is not a reason for what the agent does. The panel lists it, but the "why" leaves it out. */
  readonly isAside?: boolean;
  /**
   * With "is", marks an agent that is out of action. Its beliefs and choices are dropped, and `says` is its only
   * reason.
   */
  readonly isOut?: boolean;
  /** Named values for the panel to show. */
  readonly values?: Readonly<Record<string, number | string | boolean | null>>;
  /** The decider's nodes, with their results on this tick. */
  readonly nodes?: readonly TraceNode[];
  /** A shape to draw over the level. */
  readonly draw?: TraceShape;
  /**
   * The overlay that shows `draw`: "cones", "sound routes", "belief", "paths", "query scores" or "places". Any other
   * name gets its own switch. On "places", a point is marked with `label` only while `says` is in the agent's "why".
   */
  readonly layer?: string;
}

/**
 * A function that reports one agent's trace notes. Call it as `trace?.(note)`, so that no note is built while tracing
 * is off.
 */
export type Tracer = (note: TraceNote) => void;

/** A trace note with its agent and its time, as `onTrace` receives it. */
export interface TraceEntry extends TraceNote {
  /** The agent's id, or "" for a truth that applies to all agents. */
  readonly agent: string;
  /** The game time, in seconds. */
  readonly time: number;
  /** If `says` names zones, this is the same clause with cells instead, as in "at (24, 15)". */
  readonly saysByCell?: string;
  /** The zone name for each cell that the entry names, as in `{ "(24, 15)": "the pantry" }`. */
  readonly placeNames?: Readonly<Record<string, string>>;
}

/**
 * An object whose agents report trace notes, so that the inspector can show them. Worlds, hordes and stalkers are
 * traceable. To make your own object traceable, see `tracerOf`.
 */
export interface Traceable {
  /** Set this to receive every note. Tracing is off while it is undefined. Tracing never changes a run. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  /** The object's game time, in seconds. */
  readonly time?: number;
  /** For an object that traces only some of its agents, returns the id of the agent nearest to a point. */
  readonly agentNear?: (point: Point) => string | null;
  /**
   * For an object that traces only some of its agents, the id of an agent that must be traced. The inspector sets it.
   */
  watched?: string | undefined;
  /**
   * Lists every state that an agent can be in, for the inspector's breakpoints. It returns an empty list for an unknown
   * id. Without it, breakpoints offer the states that the trace has shown so far.
   */
  readonly statesOf?: (agent: string) => readonly string[];
}

/** Gives a handle its `statesOf`, where the handle's keys do not show it. */
export function listStates<Handle extends object>(handle: Handle, statesOf: Traceable["statesOf"]): Handle {
  return Object.defineProperty(handle, "statesOf", { value: statesOf });
}

/**
 * Returns the function with which one agent reports its notes during one tick, or undefined while nothing is listening.
 * Use it to show your own AI in the inspector.
 *
 * ```ts
 * const cats: Traceable = {}; // mountInspector({ npcs: [cats], … })
 *
 * // On every tick:
 * const trace = tracerOf(cats, "Tom", time);
 * trace?.({ stage: "is", part: "self", label: "prowl", draw: { shape: "point", at: position } });
 * trace?.({ stage: "sensed", part: "smell", label: "fish", says: "smelt fish at (7, 2)" });
 * trace?.({ stage: "weighed", part: "whim", label: "nap", values: { score: 0.2 } });
 * trace?.({ stage: "weighed", part: "whim", label: "steal", values: { score: 0.9 } });
 * trace?.({ stage: "chose", part: "whim", label: "steal", says: "the cook is out" });
 * ```
 */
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
