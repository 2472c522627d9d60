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

/** A horde of actors, made by `createHorde`. You may set `onTrace`, `traced` and `watched`. Only read the rest. */
export interface Horde {
  readonly grid: Grid;
  /** The names of the kinds, indexed by `actors.kind`: "zombie", "survivor", then your own in sorted order. */
  readonly kinds: readonly string[];
  /** The state of every actor. `addActors` replaces these arrays, so read them again after calling it. */
  actors: Actors;
  /** The number of actors of each kind that are on the map. */
  readonly counts: Record<string, number>;
  /** The total number of actors that have boarded the vehicle. */
  rescued: number;
  /** The total number of times that an actor has been caught and changed kind. */
  caught: number;
  /** The attacks on outsiders in the last step, with one entry per attacker per tick. Your game applies the damage. */
  reached: readonly Reached[];
  /** The centre of the vehicle's cell, or null while it is not on the ground. */
  vehicle: Point | null;
  beacons: readonly Beacon[];
  /** The horde's clock in seconds, which is the sum of every `dt`. */
  time: number;
  /** The fraction of a tick since the last one, from 0 to 1. Use it to draw actors between their last two cells. */
  share: number;
  /** After `restoreHorde` on a patched game, one sentence for each thing that had to change. */
  readonly restarted: readonly string[];
  /** Set this to receive what each traced actor sensed, which rules failed and which acted. It changes no result. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  /** The ids of the actors to trace. By default, up to 250 actors, spread evenly over the ids. */
  traced?: readonly number[] | undefined;
  /** Returns the id of the actor nearest to a point, as text, or null if none is near. The inspector uses it. */
  readonly agentNear: (point: Point) => string | null;
  /** The id of one more actor to trace, as text. The inspector sets it when you click an actor. */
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

/**
 * Adds actors to a horde. They get the next ids, in the order given. Each call copies every array in `horde.actors`, so
 * add many actors at once.
 */
export function addActors(horde: Horde, actors: Newcomers): void {
  const engine = hordeAtRest(horde, "addActors");
  const { grid, kinds } = horde;
  spawnActors(grid, engine.cursor.state, kinds, actors);
  fitPursuit(engine.cursor.state);
  engine.cursor.indexes = createIndexes(grid, engine.cursor.state, kinds.length);
  updateView(horde, engine);
}

/**
 * Takes an actor off the map, for example when it is killed. Its kind becomes `ABOARD`, and no ids change.
 *
 * Removing an actor twice is harmless. Each call takes time in proportion to the size of the horde.
 */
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

/** Changes any of `HORDE_TUNING` between two steps, and returns all those options after the change. */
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

/**
 * Returns the names of each kind's active rules, in the order of `horde.kinds`. `horde.actors.rule` counts these from
 * 1.
 *
 * Rules that are switched off are left out. The numbering changes when an option switches a rule on or off, and on the
 * first step that is given `noises` or `targets`.
 */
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
