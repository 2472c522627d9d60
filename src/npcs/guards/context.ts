import type { OccupancyModel } from "../../believe/occupancy/model.js";
import { simulatedTime, tickTime } from "../../core/clock.js";
import type { Sighting } from "../../core/percept.js";
import { distance, type Point } from "../../core/point.js";
import { type TraceEntry, tracerOf } from "../../core/trace.js";
import type { Behavior } from "../../decide/behavior.js";
import type { Oddities } from "../../sense/oddities.js";
import { clarityAt, createEye, type LineOfSight } from "../../sense/sight.js";
import type { Stepper } from "../at-rest.js";
import type { Group, MoverContext } from "../movement/context.js";
import type { ViewCache } from "./beliefs/views.js";
import type { Cause } from "./causes.js";
import type { GuardState, Knowledge, TeamState } from "./state.js";
import { turnsOf } from "./turns.js";

/** The parts of a squad that are code. A save cannot hold them, so `restoreSquad` takes them again. */
export interface SquadFunctions<Data = unknown> {
  /** Replaces `guardTree()`. */
  readonly tree?: Behavior<GuardContext<Data>>;
  readonly lineOfSight?: LineOfSight;
  /** Multiplies how fast a sighting raises awareness: 0 for somebody who belongs here, 1 for an intruder. */
  readonly suspicion?: (sighting: Sighting, guard: Onlooker<Data>) => number;
}

export interface Onlooker<Data = unknown> {
  readonly id: string;
  readonly position: Point;
  readonly data: Data;
  /** Its state, so that any search can make it look more closely. */
  readonly state: string;
  /** Whether it is hunting this very target already. */
  readonly isHunting: boolean;
}

/** The guards, their level and their definition. Nothing in here holds the truth about a target. */
export interface Team<Data = unknown> extends Group {
  readonly state: TeamState<Data>;
  /**
   * These two forget `Data`, so that any squad can be passed to a function that takes a plain `Squad`.
   * A `lineOfSight` or `suspicion` that throws has its error deferred, and nobody is seen or suspected.
   */
  readonly functions: SquadFunctions;
  readonly tree: Behavior<GuardContext>;
  readonly model: OccupancyModel;
  readonly views: ViewCache;
  oddities: Oddities;
  readonly stepper: Stepper;
  /** Writes down a reason to search, for `forgetTarget` alone to read. */
  readonly noteCause: (guard: GuardState, cause: Cause) => void;
}

/** One guard in one tick: what its tree is given, and where the tree leaves its wishes. */
export interface GuardContext<Data = unknown> extends MoverContext {
  readonly guard: GuardState<Data>;
  readonly knowledge: Knowledge;
  readonly team: Team<Data>;
  /** The name of its state, as set by `inState`. */
  state: string | null;
}

export function contextOf<Data>(
  team: Team<Data>,
  guard: GuardState<Data>,
  onTrace?: (entry: TraceEntry) => void,
): GuardContext<Data> {
  const { clock } = team.state;
  return {
    guard,
    body: guard,
    knowledge: guard.knowledge ?? team.state.knowledge,
    grid: team.grid,
    time: simulatedTime(clock),
    team,
    trace: onTrace && tracerOf({ onTrace }, guard.id, tickTime(clock)),
    isItsTurn: (clock.tick + guard.serial) % turnsOf(team.state) === 0,
    wish: null,
    gaze: null,
    state: null,
  };
}

/** Whether that is another guard on duty, who knows what this one knows. */
export function isTeamMate<Data>(guard: GuardState<Data>, other: GuardState<Data>): boolean {
  return guard.knowledge === null && other !== guard && !other.suspended;
}

export function teamMates<Data>({ team, guard }: GuardContext<Data>): GuardState<Data>[] {
  return team.state.guards.filter((other) => isTeamMate(guard, other));
}

/** Only so many of them, nearest first. */
export function nearestTeamMates<Data>(
  { team, guard }: GuardContext<Data>,
  count: number,
): GuardState<Data>[] {
  const nearest: GuardState<Data>[] = [];
  const gaps: number[] = [];
  for (const mate of team.state.guards) {
    if (!isTeamMate(guard, mate)) continue;
    const gap = distance(mate.position, guard.position);
    let rank = nearest.length;
    for (; rank > 0 && gaps[rank - 1] > gap; rank--) {
      nearest[rank] = nearest[rank - 1];
      gaps[rank] = gaps[rank - 1];
    }
    nearest[rank] = mate;
    gaps[rank] = gap;
    if (nearest.length > count) nearest.pop();
  }
  return nearest;
}

/** The other guards on duty whom this one would see by turning its head. */
export function colleaguesInView<Data>({ grid, guard, team }: GuardContext<Data>): GuardState<Data>[] {
  const eye = createEye(grid, guard.position, null, guard.options, team.functions.lineOfSight);
  return team.state.guards.filter(
    (other) => other !== guard && !other.suspended && clarityAt(eye, other.position) > 0,
  );
}
