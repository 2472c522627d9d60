import { checkFields, checkNumber, checkObject, checkPoint } from "../../core/checks.js";
import { createClock, frameTime, tickShare } from "../../core/clock.js";
import { InputError } from "../../core/input-error.js";
import { resolveOptions } from "../../core/options.js";
import { copyPoint, type Point, pointBetween, wrapAngle } from "../../core/point.js";
import { createRandom } from "../../core/random.js";
import type { TraceEntry } from "../../core/trace.js";
import { createBehaviorState } from "../../decide/behavior.js";
import type { Facts } from "../../decide/planning/planner.js";
import { isBlocked } from "../../space/grid/cells.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import { createStepper, type Stepper } from "../at-rest.js";
import { createWalks, type Walks } from "./costs.js";
import { checkDefinition, type CompanionDefinition } from "./definition.js";
import { createDomain, type Domain } from "./domain.js";
import { COMPANION_OPTIONS, type CompanionOptions, TICKS_PER_SECOND } from "./options.js";
import type { Aim, CompanionState, KnownThing, WeighedGoal } from "./state.js";

export interface CompanionSpec extends Partial<CompanionOptions> {
  readonly definition: CompanionDefinition;
  readonly position: Point;
  readonly facing?: number;
  readonly seed?: number;
}

/** A handle on one creature, its level and its definition. What it shows is as of the last step. */
export interface Companion {
  /** Smooth at any frame rate, ready to draw. */
  readonly position: Point;
  readonly facing: number;
  /** The sum of every `dt`. */
  readonly time: number;
  readonly needs: Readonly<Record<string, number>>;
  readonly facts: Facts;
  readonly known: readonly KnownThing[];
  /** Null while it idles. */
  readonly goal: Aim | null;
  /** What is left to do, the step in hand first. */
  readonly plan: readonly Aim[];
  /** How far it is through the deed in hand, from 0 to 1, or null while it walks or idles. */
  readonly progress: number | null;
  /** The corners that it has yet to turn. */
  readonly path: readonly Waypoint[];
  /** Every goal, as it was weighed when the present one was chosen. */
  readonly candidates: readonly WeighedGoal[];
  /** Set this to hear of all that it senses, believes, weighs and chooses. It changes nothing. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;

  readonly grid: Grid;
  readonly definition: CompanionDefinition;
  readonly state: CompanionState;
  readonly cache: { domain: Domain; readonly walks: Walks; readonly checkedIds: string[] };
  readonly stepper: Stepper;
  isStepping: boolean;
}

export function createCompanion(grid: Grid, spec: CompanionSpec): Companion {
  checkGrid(grid);
  checkObject("createCompanion's second argument", spec);
  checkFields("option", spec, [
    "definition",
    "position",
    "facing",
    "seed",
    ...Object.keys(COMPANION_OPTIONS),
  ]);
  const { definition, position, facing = 0, seed = 0, ...options } = spec;
  checkDefinition(definition);
  checkPoint("position", position);
  checkNumber("facing", facing);
  if (isBlocked(grid, position)) {
    throw new InputError(
      `The position (${position.x}, ${position.y}) is in a wall or off the map. Give an open place, in cells.`,
    );
  }
  const pose = { position: copyPoint(position), facing: wrapAngle(facing) };
  return assembleCompanion(grid, definition, {
    options: resolveOptions(COMPANION_OPTIONS, options),
    clock: createClock(TICKS_PER_SECOND),
    random: createRandom(seed, "companion"),
    behavior: createBehaviorState(definition.decider, seed),
    ...pose,
    before: pose,
    trip: null,
    needs: Object.fromEntries(definition.needs.map(([name, { start = 0 }]) => [name, start])),
    facts: {},
    known: [],
    glimpses: [],
    goal: null,
    plan: [],
    progress: null,
    candidates: [],
    events: [],
  });
}

/** Puts a handle round a state, new or restored. */
export function assembleCompanion(
  grid: Grid,
  definition: CompanionDefinition,
  state: CompanionState,
): Companion {
  const cache = {
    domain: createDomain(definition.blueprint, state.known),
    walks: createWalks(),
    checkedIds: [],
  };
  const companion = {
    grid,
    definition,
    state,
    cache,
    stepper: createStepper(),
    isStepping: false,
  };
  return showState(companion, state);
}

type Shown = Omit<Companion, "grid" | "definition" | "state" | "cache" | "stepper" | "isStepping">;

/** Field by field, because it runs on every frame. */
export function showState<Handle extends object>(handle: Handle, state: CompanionState): Handle & Shown {
  const shown = handle as Handle & { -readonly [Field in keyof Shown]: Shown[Field] };
  const { before, clock, trip } = state;
  // Over 1 while ticks wait for the game to answer a deed.
  const share = Math.min(1, tickShare(clock));
  shown.position = pointBetween(before.position, state.position, share);
  shown.facing = wrapAngle(before.facing + wrapAngle(state.facing - before.facing) * share);
  shown.time = frameTime(clock);
  shown.needs = state.needs;
  shown.facts = state.facts;
  shown.known = state.known;
  shown.goal = state.goal;
  shown.plan = state.plan;
  shown.progress = state.progress;
  shown.path = trip ? trip.follower.points.slice(trip.follower.next) : [];
  shown.candidates = state.candidates;
  return shown;
}
