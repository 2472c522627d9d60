import { checkFields, checkList, checkObject } from "../../core/checks.js";
import { deferError, throwDeferred } from "../../core/deferred-error.js";
import { checkStep, runTicks } from "../../core/stepper.js";
import { takeDue } from "../../core/timed-queue.js";
import { checkTargets, type Noise } from "../../sense/truth.js";
import { STILL } from "../../space/bits/compass.js";
import { decide } from "./decide.js";
import { explainContacts } from "./explain.js";
import { type Horde, hordeAtRest, type HordeEngine, recompileKinds, updateView } from "./horde.js";
import { indexActors, indexCries, updateFloor } from "./indexes.js";
import { moveActors, resolveContacts } from "./movement.js";
import { queueNoises } from "./noises.js";
import { exposedAmong, fitPursuit, keepGlimpses, type Outsider, showOutsiders } from "./outsiders.js";

/** What the game tells a horde in one frame. */
export interface HordeInput {
  /**
   * New noises. Pass each once. You can pass `world.noises`.
   *
   * A noise is heard for one tick, by every actor within its `range`, in a straight line and through walls. Only a
   * "gunshot" may leave out `range`, which is then 30. Zombies walk towards noises, and survivors ignore them.
   *
   * A noise's `time` is on the clock of `horde.time`, and a time after this frame counts as the end of the frame.
   * `source` and `z` are ignored.
   */
  readonly noises?: readonly Noise[];
  /** The characters that zombies can see and chase. Pass them on every frame, even as an empty list. */
  readonly targets?: readonly Outsider[];
}

const NONE: readonly never[] = [];

/**
 * Advances a horde by `dt` seconds, and returns the number of ticks that ran. Call it once a frame. In each tick:
 *
 * 1. Every actor chooses one step north, south, east or west, or none.
 * 2. All actors move. Walls, low walls, thin walls, closed doors and cells that need a pass block them.
 * 3. A survivor that shares or swaps cells with a zombie becomes one. It catches nobody until the next tick.
 * 4. The remaining survivors within `boardRange` of the vehicle board it, unless a thin wall is in between.
 *
 * If a rule throws or passes an invalid value, this throws and no actor moves in that tick. Actors that had already
 * decided keep the changes to their memory. The horde can still be stepped and saved.
 */
export function stepHorde(horde: Horde, dt: number, input: HordeInput = {}): number {
  const engine = hordeAtRest(horde, "stepHorde");
  if (horde.traced !== undefined) checkList("traced", horde.traced);
  const { clock, options } = engine.cursor.state;
  const longestFrame = Math.max(options.longestFrame, 1 / options.ticksPerSecond);
  checkStep(engine, horde, dt, longestFrame);
  readInput(horde, engine, dt, input);
  const { pursuit } = engine.cursor.state;
  const present = input.targets ? exposedAmong(horde.grid, input.targets) : NONE;
  horde.reached = NONE;
  const ticks = runTicks(engine, clock, dt, longestFrame, () => tryTick(horde, engine, present));
  if (pursuit && ticks === 0) keepGlimpses(pursuit, present);
  updateView(horde, engine);
  throwDeferred(engine);
  return ticks;
}

function readInput({ grid }: Horde, engine: HordeEngine, dt: number, input: HordeInput): void {
  checkObject("stepHorde's input", input);
  checkFields("input", input, ["noises", "targets"]);
  const { noises, targets } = input;
  const { state } = engine.cursor;
  const { noises: oldNoises, pursuit: oldPursuit } = state;
  if (targets !== undefined) checkTargets(grid, targets);
  if (noises !== undefined) queueNoises(grid, state, noises, dt);
  if (targets !== undefined && !oldPursuit) {
    state.pursuit = { lastSeen: new Int32Array(0), glimpses: [] };
    fitPursuit(state);
  }
  if (state.noises !== oldNoises || state.pursuit !== oldPursuit) recompileKinds(engine);
}

/** If a rule throws, the rest of the frame waits for the next step. */
function tryTick(horde: Horde, engine: HordeEngine, present: readonly Outsider[]): "pause" | void {
  try {
    tick(horde, engine, present);
  } catch (error) {
    abandonTick(horde, engine);
    deferError(engine, error);
    return "pause";
  }
}

/** All actors decide before any moves, and all move before any is caught, so their order gives no advantage. */
function tick(horde: Horde, engine: HordeEngine, present: readonly Outsider[]): void {
  const { grid } = horde;
  const { state, indexes } = engine.cursor;
  updateFloor(indexes, grid);
  if (state.noises) engine.cursor.noises = takeDue(state.noises, state.clock);
  if (state.pursuit) showOutsiders(engine.cursor, state.pursuit, present);
  decide(horde, engine);
  if (engine.cursor.outsiders) horde.reached = horde.reached.concat(engine.cursor.outsiders.reached);
  moveActors(state.actors);
  const kindsBefore = horde.onTrace && state.actors.kind.slice();
  resolveContacts(grid, state, engine.compiledKinds, indexes);
  if (kindsBefore) explainContacts(horde, engine, kindsBefore);
  fitPursuit(state);
  indexActors(indexes, state);
  indexCries(indexes, grid, state);
}

/** Cancels all movement after a rule has thrown. The horde can still be drawn, saved and stepped. */
function abandonTick({ grid }: Horde, engine: HordeEngine): void {
  const { state, indexes } = engine.cursor;
  state.actors.step.fill(STILL);
  state.actors.rule.fill(0);
  state.actors.turned.fill(0);
  indexCries(indexes, grid, state);
}
