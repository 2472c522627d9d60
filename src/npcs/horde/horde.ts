import { checkWholeNumber } from "../../core/checks.js";
import { frameTime, tickShare } from "../../core/clock.js";
import { throwDeferred } from "../../core/deferred-error.js";
import { resolveOptions } from "../../core/options.js";
import type { Point } from "../../core/point.js";
import { createStepper, engineAtRest, engineOf, hideEngine, type Stepper } from "../../core/stepper.js";
import { listStates, type TraceEntry } from "../../core/trace.js";
import { NOWHERE, squareCentre, squareUnder } from "../../space/bits/square.js";
import type { Grid } from "../../space/grid/grid.js";
import { Actor } from "./actor.js";
import { createCursor, type Cursor } from "./cursor.js";
import { actorNear, explainFate } from "./explain.js";
import { createIndexes, indexActors, indexCries } from "./indexes.js";
import { type CompiledKind, compileKinds, copyKinds, type GivenKinds } from "./kinds.js";
import { HORDE_TUNING, type HordeTuning } from "./options.js";
import { fitPursuit, type Reached } from "./outsiders.js";
import { Senses } from "./senses.js";
import { type Newcomers, spawnActors } from "./spawn.js";
import { ABOARD, type Actors, type Beacon, type HordeState, takeOffMap } from "./state.js";

/** A handle on some actors, their level and their rules. All but `onTrace`, `traced` and `watched` is for reading. */
export interface Horde {
  readonly grid: Grid;
  /** The names of the kinds, in the order that `actors.kind` counts them: "zombie", "survivor", then your own. */
  readonly kinds: readonly string[];
  /** Adding actors makes new arrays. */
  actors: Actors;
  /** How many there are of each kind, not counting the rescued or the removed. */
  readonly counts: Record<string, number>;
  rescued: number;
  caught: number;
  /** The outsiders who were struck in the last step: an entry for each actor that struck, in each tick. */
  reached: readonly Reached[];
  /** The centre of its cell, while it is on the ground. */
  vehicle: Point | null;
  beacons: readonly Beacon[];
  /** The sum of every `dt`. */
  time: number;
  /** How far the frame is into the next tick, from 0 to 1, for drawing actors between their last two cells. */
  share: number;
  /** If it was restored after a patch: a sentence for each thing that could not go on as it was saved. */
  readonly restarted: readonly string[];
  /** Set this to hear which rules were tried and which acted. It changes nothing. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  /** The ids of the actors to trace. By default all, or 250 of them if there are more. */
  traced?: readonly number[] | undefined;
  /** For the inspector: the actor nearest to a click, and one more to trace. */
  readonly agentNear: (point: Point) => string | null;
  watched?: string | undefined;
}

/** The internals behind a horde's handle. */
export interface HordeEngine extends Stepper {
  readonly givenKinds: GivenKinds;
  compiledKinds: readonly CompiledKind[];
  readonly cursor: Cursor;
  readonly self: Actor;
  readonly senses: Senses;
}

/** The engine of a horde that is not in mid-step. `caller` is the public function that errors name. */
export function hordeAtRest(horde: Horde, caller: string): HordeEngine {
  return engineAtRest("Horde", horde, caller);
}

/** They get the next ids, in the order given. It copies every array, so add many at once. */
export function addActors(horde: Horde, actors: Newcomers): void {
  const engine = hordeAtRest(horde, "addActors");
  const { grid, kinds } = horde;
  spawnActors(grid, engine.cursor.state, kinds, actors);
  fitPursuit(engine.cursor.state);
  engine.cursor.indexes = createIndexes(grid, engine.cursor.state, kinds.length);
  updateView(horde, engine);
}

/** Takes an actor off the map, as when it is killed. No id changes, and one who has gone already stays gone. */
export function removeActor(horde: Horde, id: number): void {
  const engine = hordeAtRest(horde, "removeActor");
  const { state, indexes } = engine.cursor;
  checkWholeNumber("An actor's id", id, 0, state.actors.kind.length - 1);
  const wasOnMap = state.actors.kind[id] !== ABOARD;
  takeOffMap(state.actors, id);
  indexActors(indexes, state);
  indexCries(indexes, horde.grid, state);
  updateView(horde, engine);
  if (wasOnMap) explainFate(horde, engine, id, "removed", "the game took it off the map");
  throwDeferred(engine);
}

/** Changes options, and returns the current value of each. */
export function tuneHorde(horde: Horde, changes: Partial<HordeTuning> = {}): HordeTuning {
  const engine = hordeAtRest(horde, "tuneHorde");
  const { options } = engine.cursor.state;
  const tuned = resolveOptions(HORDE_TUNING, changes, options);
  if (Object.keys(changes).length === 0) return tuned;
  Object.assign(options, tuned);
  recompileKinds(engine);
  return tuned;
}

/** Switching a rule on or off renumbers the rules, so the record of which ones acted is cleared. */
export function recompileKinds(engine: HordeEngine): void {
  const { state } = engine.cursor;
  engine.compiledKinds = compileKinds(engine.givenKinds, state);
  state.actors.rule.fill(0);
}

/** By kind, the names of its rules as `actors.rule` counts them, from 1. Those that are switched off are left out. */
export function ruleNamesOf(horde: Horde): string[][] {
  const engine = engineOf<HordeEngine>("Horde", horde, "ruleNamesOf");
  return engine.compiledKinds.map(({ rules }) => rules.map(({ name }) => name));
}

/** Creates the handle and engine for a new or restored state. */
export function assembleHorde(
  grid: Grid,
  state: HordeState,
  givenKinds: GivenKinds,
  compiledKinds: readonly CompiledKind[],
  restarted: readonly string[] = [],
): Horde {
  const kinds = compiledKinds.map(({ name }) => name);
  const cursor = createCursor(grid, state, kinds, createIndexes(grid, state, kinds.length));
  const engine: HordeEngine = Object.assign(createStepper("Horde"), {
    givenKinds: copyKinds(givenKinds),
    compiledKinds,
    cursor,
    self: new Actor(cursor),
    senses: new Senses(cursor),
  });
  const horde: Horde = {
    grid,
    kinds,
    actors: state.actors,
    counts: Object.fromEntries(kinds.map((kind) => [kind, 0])),
    rescued: 0,
    caught: 0,
    reached: [],
    vehicle: null,
    beacons: [],
    time: 0,
    share: 0,
    restarted,
    agentNear: (point) => actorNear(horde, point),
  };
  updateView(horde, engine);
  listStates(horde, (id) => (horde.actors.kind[Number(id)] === undefined ? [] : kinds));
  return hideEngine(horde, engine);
}

/** Copies the state to the fields that the game reads. */
export function updateView(horde: Horde, engine: HordeEngine): void {
  const { kinds, counts, vehicle } = horde;
  const { state, indexes } = engine.cursor;
  for (let i = 0; i < kinds.length; i++) counts[kinds[i]] = indexes.kinds[i].end - indexes.kinds[i].start;
  horde.actors = state.actors;
  horde.rescued = state.rescued;
  horde.caught = state.caught;
  horde.beacons = state.beacons;
  horde.time = frameTime(state.clock);
  horde.share = tickShare(state.clock);
  if (state.vehicle !== (vehicle ? squareUnder(vehicle) : NOWHERE))
    horde.vehicle = state.vehicle === NOWHERE ? null : squareCentre(state.vehicle);
}
