import { bearing, copyPoint, distance, type Point } from "../../core/point.js";
import type { Tracer } from "../../core/trace.js";
import type { Door } from "../../space/grid/fittings.js";
import type { Grid } from "../../space/grid/grid.js";
import type { EventDetails } from "../event-details.js";
import type { Mover } from "./mover.js";
import type { Neighbours } from "./neighbours.js";

/** Those who walk together, and so keep out of each other's way and share doors: a squad, or a crowd. */
export interface Group {
  readonly grid: Grid;
  readonly state: { doorRequests: DoorRequest[] };
  /** Those who are on their feet in this tick. */
  readonly afoot: Neighbours;
  /** The grid's, by id. */
  readonly doors: ReadonlyMap<string, Door>;
  /** Keeps an event for the game. */
  readonly record: (id: string, type: string, details: EventDetails) => void;
}

/** A door that was asked for or has been seen to, and which is therefore no evidence of anything. */
export interface DoorRequest {
  readonly door: string;
  readonly asker: string;
  readonly askedAt: number;
  stage: "asked" | "refused" | "open" | "asked to close";
}

/** One body in one tick, and where its decider leaves its wishes. */
export interface MoverContext {
  readonly body: Mover;
  readonly grid: Grid;
  /** Simulated seconds. */
  readonly time: number;
  readonly team: Group;
  readonly trace: Tracer | undefined;
  /** If not, it puts off any search for a path that can wait. */
  readonly isItsTurn: boolean;
  /** The velocity that it wants. Null to stand. */
  wish: Point | null;
  /** The facing that it wants. Null to look where it is going. */
  gaze: number | null;
}

/** Tells the game something. It comes out of the step. */
export function emit({ team, body }: MoverContext, type: string, details: EventDetails = {}): void {
  const { position } = details;
  team.record(body.id, type, position ? { ...details, position: copyPoint(position) } : details);
}

/** Turns the head towards a point, for this tick. */
export function lookAt(context: MoverContext, point: Point): void {
  // A point underfoot has no steady direction.
  const isUnderfoot = distance(context.body.position, point) < 0.1;
  context.gaze = isUnderfoot ? context.body.facing : bearing(context.body.position, point);
}
