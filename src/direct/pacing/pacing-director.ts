// The pacing director is not an NPC. It is shown the truth, and reaches an NPC only through hints, which are percepts.
import {
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkUniqueIds,
  findById,
} from "../../core/checks.js";
import { createClock, frameTime, simulatedTime, tickTime } from "../../core/clock.js";
import { throwDeferred } from "../../core/deferred-error.js";
import { InputError } from "../../core/input-error.js";
import { pickOptions, resolveOptions } from "../../core/options.js";
import type { Point } from "../../core/point.js";
import { createRandom } from "../../core/random.js";
import {
  checkStep,
  createStepper,
  engineAtRest,
  hideEngine,
  listenerOf,
  runTicks,
  type Stepper,
  TICK_SECONDS,
  TICKS_PER_SECOND,
} from "../../core/stepper.js";
import { listStates, type TraceEntry, tracerOf } from "../../core/trace.js";
import { checkHeight, pointOn } from "../../space/grid/cells.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { namingPlaces } from "../../space/zones/name-places.js";
import { PACING_OPTIONS, type PacingOptions } from "./options.js";
import { advancePhase, direct, type Turn } from "./phases.js";
import type { PacingInput, PacingOutput, PacingPhase, PacingState } from "./state.js";
import { updateTension } from "./tension.js";
import { unseenPlace, type UnseenPlaceSpec } from "./unseen-place.js";

/** The second argument of `createPacingDirector`: a seed and any of `PACING_OPTIONS`. */
export interface PacingSpec extends Partial<PacingOptions> {
  /** The seed of the director's random choices. The default is 0. */
  readonly seed?: number;
}

/** A pacing director, which `createPacingDirector` returns. Every step updates its fields. */
export interface PacingDirector {
  readonly grid: Grid;
  readonly phase: PacingPhase;
  /**
   * Each player's tension, from 0 to 1, and the seconds since that player's last encounter with a threat.
   *
   * Tension rises fast during a chase, slowly while a threat is near, and at once with a shock. It falls only while
   * there is no encounter.
   */
  readonly players: readonly {
    readonly id: string;
    readonly tension: number;
    readonly quietSeconds: number;
  }[];
  /** The current options, frozen. Change them with `tunePacingDirector`. */
  readonly options: PacingOptions;
  /** The sum of every `dt`, in seconds. */
  readonly time: number;
  /**
   * Set this to receive each player's tension, and the reason for each phase, hint and scare. Tracing changes no
   * behaviour.
   */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
}

interface PacingEngine extends Stepper {
  readonly state: PacingState;
}

const NAME = "PacingDirector";

/**
 * Creates a director that tracks each player's tension and cycles through build-up, peak and relief, as the director of
 * Left 4 Dead does. It steers monsters with hints, and finds unseen places for scares and spawns.
 *
 * The director is not an NPC, so it is given the players' true positions. A monster learns from it only through hints,
 * which are percepts and appear in the monster's trace. With `hints: false`, a monster knows only what it senses.
 */
export function createPacingDirector(grid: Grid, spec: PacingSpec = {}): PacingDirector {
  checkGrid(grid);
  checkObject("createPacingDirector's second argument", spec);
  checkFields("option", spec, ["seed", ...Object.keys(PACING_OPTIONS)]);
  return assemblePacing(grid, {
    options: pickOptions(PACING_OPTIONS, spec),
    clock: createClock(TICKS_PER_SECOND),
    random: createRandom(spec.seed ?? 0, "pacing"),
    players: [],
    phase: "build-up",
    lastsUntil: 0,
    hintAt: 0,
  });
}

export function assemblePacing(grid: Grid, state: PacingState): PacingDirector {
  const engine: PacingEngine = { ...createStepper(NAME), state };
  const director = hideEngine({ grid, ...viewOf(state) }, engine);
  return listStates(director, (id) => (id === "director" ? ["build-up", "peak", "relief"] : []));
}

/** `caller` is the public function that errors name. */
export function pacingAtRest(director: PacingDirector, caller: string): PacingEngine {
  return engineAtRest(NAME, director, caller);
}

function viewOf({ phase, players, options, clock }: PacingState): Omit<PacingDirector, "grid"> {
  const quiet = (metAt: number): number => simulatedTime(clock) - metAt;
  return {
    phase,
    players: players.map(({ id, tension, metAt }) => ({ id, tension, quietSeconds: quiet(metAt) })),
    options: Object.freeze(options),
    time: frameTime(clock),
  };
}

/**
 * Advances the pacing director by a frame of `dt` seconds, and returns its hints and events. Call it before
 * `stepWorld`, and pass the hints to `stepWorld`.
 *
 * Bad input throws an `InputError` and changes nothing.
 */
export function stepPacingDirector(director: PacingDirector, dt: number, input: PacingInput): PacingOutput {
  const engine = pacingAtRest(director, "stepPacingDirector");
  const { grid } = director;
  const { state } = engine;
  const { clock, options } = state;
  checkStep(engine, director, dt, options.longestFrame);
  checkInput(grid, input);
  notePlayers(grid, state, input);
  const [monsters, others] = [input.monsters, input.threats].map((list = []) =>
    list.filter(({ suspended }) => !suspended),
  );
  const output: PacingOutput = { hints: [], events: [] };
  runTicks(engine, clock, dt, options.longestFrame, () => {
    const trace = tracerOf(
      { onTrace: namingPlaces(grid, listenerOf(director, engine)) },
      "director",
      tickTime(clock),
    );
    for (const player of state.players)
      updateTension(grid, player, [...monsters, ...others], options, simulatedTime(clock), TICK_SECONDS);
    const turn: Turn = { grid, state, monsters, output, trace };
    advancePhase(turn);
    direct(turn);
    const values =
      trace && Object.fromEntries(state.players.map(({ id, tension }) => [`tension of ${id}`, tension]));
    trace?.({ stage: "is", part: "self", label: state.phase, values });
  });
  Object.assign(director, viewOf(state));
  throwDeferred(engine);
  return output;
}

/** Shocks count at once, so that none is lost in a frame that has no tick. */
function notePlayers(grid: Grid, state: PacingState, { players, shocks = [] }: PacingInput): void {
  const time = simulatedTime(state.clock);
  state.players = players.map(({ id, position }) => {
    const known = state.players.find((player) => player.id === id);
    return {
      id,
      tension: 0,
      isChased: false,
      metAt: time,
      scaredAt: time,
      ...known,
      position: pointOn(grid, position),
    };
  });
  for (const { player: id, tension } of shocks) {
    const player = findById("player", state.players, id);
    player.tension = Math.min(1, player.tension + tension);
  }
}

function checkInput(grid: Grid, input: PacingInput): void {
  checkObject("stepPacingDirector's input", input);
  checkFields("input", input, ["players", "monsters", "threats", "shocks"]);
  const { players, monsters = [], threats = [], shocks = [] } = input;
  for (const [name, list] of Object.entries({ players, monsters, threats })) {
    checkList(name, list);
    list.forEach((each, i) => {
      checkObject(`${name}[${i}]`, each);
      checkPoint(`${name}[${i}].position`, each.position);
      checkHeight(grid, `${name}[${i}].position`, each.position);
      if (name !== "players" && "sees" in each && each.sees !== undefined)
        checkList(`${name}[${i}].sees`, each.sees as []);
    });
  }
  checkUniqueIds("player", players);
  checkUniqueIds("monster", monsters);
  checkList("shocks", shocks);
  shocks.forEach((shock, i) => {
    checkObject(`shocks[${i}]`, shock);
    findById("player", players, shock.player);
    checkNumber(`shocks[${i}].tension`, shock.tension, 0, 1);
  });
}

/**
 * Returns a random place that no player can see, whichever way they turn. Returns null if 200 tries find no such place.
 *
 * The players' positions are those of the last step, so call `stepPacingDirector` first. Darkness does not count as
 * cover. If your camera shows more than a player's line of sight, make `nearest` as large as the screen.
 */
export function findSpawnPoint(director: PacingDirector, spec: Partial<UnseenPlaceSpec> = {}): Point | null {
  const { players, random } = pacingAtRest(director, "findSpawnPoint").state;
  checkObject("findSpawnPoint's second argument", spec);
  if (players.length === 0)
    throw new InputError(
      "The director knows of no player yet. Call stepPacingDirector before findSpawnPoint.",
    );
  const viewers = players.map(({ position }) => position);
  return unseenPlace(director.grid, viewers, { ...spec, near: spec.near ?? viewers[0] }, random);
}

/** Changes any of a director's `PACING_OPTIONS` between steps, and returns the current value of each. */
export function tunePacingDirector(
  director: PacingDirector,
  changes: Partial<PacingOptions> = {},
): PacingOptions {
  const { state } = pacingAtRest(director, "tunePacingDirector");
  state.options = resolveOptions(PACING_OPTIONS, changes, state.options);
  return Object.assign(director, viewOf(state)).options;
}
