// A frame: the game's input is checked and queued, any ticks that are due run, and the views are brought up to date.
import { checkFields, checkObject, findById } from "../core/checks.js";
import { frameTime, toSeconds } from "../core/clock.js";
import { throwDeferred } from "../core/deferred-error.js";
import { InputError, quote, within } from "../core/input-error.js";
import type { AddressedHint } from "../core/percept.js";
import { checkStep, runTicks, TICK_SECONDS } from "../core/stepper.js";
import { FURTHEST_AHEAD } from "../core/timed-queue.js";
import { queueNoises } from "../sense/hearing.js";
import { bufferFrame, takeScene } from "../sense/input-buffer.js";
import type { Thing } from "../sense/things.js";
import {
  checkEvidence,
  checkNoises,
  checkTargets,
  checkWatchmen,
  type Evidence,
  type Noise,
  type Target,
  type Watchman,
} from "../sense/truth.js";
import { checkWords, queueWords, type Word } from "../sense/word.js";
import { checkHeight } from "../space/grid/cells.js";
import { showPose, updateAgentView } from "./agent-view.js";
import { addressReports, queueReport, type Report } from "./beliefs/reports.js";
import { type Engine, hasFactions, idleEngine } from "./engine.js";
import { checkPlacements, placeAgents, type Placement } from "./movement/placing.js";
import { checkHints, queueHints } from "./senses/hints.js";
import { tick } from "./tick.js";
import type { Kinds, World, WorldEvent } from "./world.js";

/**
 * The true state of your game on one frame, for `stepWorld`. Only the agents' senses read it. Every list is optional.
 */
export interface WorldInput {
  /** Everybody whom the game moves and who may be seen, on every frame, hidden or not. */
  readonly targets?: readonly Target[];
  /** Each noise once, on the frame that it is made. */
  readonly noises?: readonly Noise[];
  /** All the evidence that is lying about, on every frame. */
  readonly objects?: readonly Evidence[];
  /** All that a companion can use or must avoid, on every frame, in sight or not. */
  readonly things?: readonly Thing[];
  /** Each report once. */
  readonly reports?: readonly Report[];
  /** What was said aloud outside this world, once each: `wordsIn` the events of another. */
  readonly words?: readonly Word[];
  /** Guards who are outside this world, on every frame. Civilians step round them, and take heart from their hunt. */
  readonly watchmen?: readonly Watchman[];
  /** What a director tells agents, once each. */
  readonly hints?: readonly AddressedHint[];
  /** Where agents really are. The built-in mover leaves these alone for this frame. */
  readonly agents?: readonly Placement[];
}

const INPUTS = ["targets", "noises", "objects", "things", "reports", "words", "watchmen", "hints", "agents"];
const PLACED_INPUTS = ["noises", "objects", "things", "reports", "words", "watchmen"] as const;
const NONE: readonly never[] = [];

/**
 * Advances a world by `dt` seconds, and returns the events of that time. Call it once a frame. Bad input throws an
 * `InputError` and changes nothing.
 *
 * A long frame is accepted, and only `longestFrame` of it is simulated. A `dt` over 10,000,000 is refused as a date. So
 * is a `dt` over both 2 seconds and `longestFrame` for 10 frames in a row, which suggests milliseconds. Frames of 55 to
 * 65 seconds do not count, because a browser may run a hidden tab once a minute.
 *
 * If one of your functions throws, the step finishes the frame and then throws the first such error. The frame's input
 * was taken, so do not pass its noises again. Its events come with those of the next step.
 *
 * | What threw | What happens in that tick |
 * | --- | --- |
 * | `onTrace`, `show` or `explain` | Nothing changes |
 * | `suspicion` or `lineOfSight` | The answer is taken to be 0, or false |
 * | An `abort`, `enter` or `exit` hook | The tree goes on as if the hook had returned |
 * | Any other part of a tree | That agent decides no further, and calls the function again on the next tick |
 */
export function stepWorld<Of extends Kinds>(
  world: World<Of>,
  dt: number,
  input: WorldInput = {},
): WorldEvent<Of>[] {
  const engine = idleEngine(world, "stepWorld");
  const { state, inbox } = engine;
  const { clock } = state;
  const longestFrame = state.kinds.reduce((most, { options }) => Math.max(most, options.longestFrame), 0);
  checkStep(engine, world, dt, longestFrame);
  checkInput(engine, dt, input);
  const {
    targets = NONE,
    noises = NONE,
    objects = NONE,
    reports = NONE,
    words = NONE,
    agents = NONE,
  } = input;
  for (const report of addressReports(engine, reports, targets, dt)) queueReport(engine, report);
  queueNoises(inbox.noises, noises, clock);
  queueWords(inbox.words, words, clock);
  queueHints(engine, input.hints ?? NONE);
  placeAgents(engine, agents);
  engine.things = input.things ?? NONE;
  engine.watchmen = input.watchmen ?? NONE;
  engine.world.noises = NONE;

  const sinceTick = toSeconds(clock.carry) + dt;
  // Ticks that waited for the game count towards the longest frame.
  const backlog = Math.max(0, toSeconds(clock.carry) - TICK_SECONDS);
  const ticks = runTicks(engine, clock, dt, Math.max(0, longestFrame - backlog), () => {
    engine.isWaiting = false;
    engine.scene = takeScene(inbox.buffer, targets, objects, sinceTick);
    tick(engine);
    return engine.isWaiting ? "pause" : undefined;
  });

  engine.world.time = frameTime(clock);
  if (ticks > 0) engine.contexts.forEach(updateAgentView);
  else passTicklessFrame(engine, targets, objects, dt);
  throwDeferred(engine);
  return state.events.splice(0) as WorldEvent<Of>[];
}

/** What is new in the frame is kept for the next tick. Of the views, only where to draw each agent changes. */
function passTicklessFrame(
  engine: Engine,
  targets: readonly Target[],
  objects: readonly Evidence[],
  dt: number,
): void {
  const { inbox, contexts, things } = engine;
  bufferFrame(inbox.buffer, targets, objects, dt === 0);
  for (const context of contexts) {
    if (things.length > 0 && !context.agent.suspended) context.archetype.definition.things?.glance(context);
    showPose(context);
  }
}

function checkInput(engine: Engine, dt: number, input: WorldInput): void {
  const { grid, state, definitions } = engine;
  checkObject("stepWorld's input", input);
  checkFields("input", input, INPUTS);
  const {
    targets = NONE,
    noises = NONE,
    objects = NONE,
    words = NONE,
    watchmen = NONE,
    agents = NONE,
  } = input;
  checkTargets(grid, targets);
  if (hasFactions(engine)) targets.forEach((target, i) => checkIdAndFaction(engine, target, i));
  checkNoises(noises, frameTime(state.clock) + dt + FURTHEST_AHEAD, state.noiseKinds);
  checkWords(words);
  checkEvidence(objects);
  checkWatchmen("watchmen", watchmen);
  checkHints(engine, input.hints ?? NONE);
  checkPlacements(engine, agents);
  for (const name of grid.space ? PLACED_INPUTS : NONE)
    input[name]?.forEach?.(
      (each, i) => each?.position && checkHeight(grid, `${name}[${i}].position`, each.position),
    );
  if (input.things === undefined) return;
  const senses = [...definitions.values()].flatMap(({ things }) => things ?? []);
  if (senses.length === 0)
    throw new InputError("things were given, but no kind in this world senses things.");
  senses[0].check(input.things, senses);
}

function checkIdAndFaction({ state, byId }: Engine, { id, faction }: Target, i: number): void {
  if (faction !== undefined) within(`targets[${i}]`, () => findById("faction", state.factions, faction));
  if (byId.has(id))
    throw new InputError(
      `targets[${i}] has the id of the agent ${quote(id)}. Agents sense each other, so pass only those whom the game moves.`,
    );
}
