import { simulatedTime, tickTime } from "../../core/clock.js";
import { type TraceEntry, tracerOf } from "../../core/trace.js";
import type { Behavior } from "../../decide/behavior.js";
import { clarityAt, createEye, type LineOfSight } from "../../sense/sight.js";
import type { Stepper } from "../at-rest.js";
import type { Group, MoverContext } from "../movement/context.js";
import type { Obstacle } from "../movement/spacing.js";
import type { BystanderState, CrowdState } from "./state.js";

/** The bystanders, their level and their tree. Nothing in here holds the truth about a target. */
export interface Gathering<Data = unknown> extends Group {
  readonly state: CrowdState<Data>;
  readonly tree: Behavior<BystanderContext>;
  /** If it throws, its error is deferred and nothing is seen. */
  readonly lineOfSight: LineOfSight | undefined;
  readonly stepper: Stepper;
  /** The crowd's, as of this tick. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
}

/** One bystander in one tick. */
export interface BystanderContext extends MoverContext {
  readonly body: BystanderState;
  readonly team: Gathering;
  /** The targets and guards that it sees, and so steps round. */
  strangers: readonly Obstacle[];
}

export function contextOf(
  team: Gathering,
  body: BystanderState,
  onTrace?: (entry: TraceEntry) => void,
): BystanderContext {
  const { clock } = team.state;
  return {
    body,
    grid: team.grid,
    time: simulatedTime(clock),
    team,
    trace: onTrace && tracerOf({ onTrace }, body.id, tickTime(clock)),
    strangers: [],
    isItsTurn: true,
    wish: null,
    gaze: null,
  };
}

export function partnerOf({ body: { conversation }, team }: BystanderContext): BystanderState | undefined {
  return conversation ? team.state.bystanders.find(({ id }) => id === conversation.partner) : undefined;
}

/** Of the others who pass a test, those whom it would see by turning its head. */
export function othersInView(
  { body, grid, team }: BystanderContext,
  passes: (other: BystanderState) => boolean = () => true,
): BystanderState[] {
  const eye = createEye(grid, body.position, null, body.options, team.lineOfSight);
  return team.state.bystanders.filter(
    (other) => other !== body && passes(other) && clarityAt(eye, other.position) > 0,
  );
}
