import { checkFields, checkObject } from "../../core/checks.js";
import { advanceClock, frameTime, takeTick, tickTime, toSeconds } from "../../core/clock.js";
import { throwDeferred } from "../../core/deferred-error.js";
import { checkFrame } from "../../core/frame-history.js";
import { FURTHEST_AHEAD, takeDue } from "../../core/timed-queue.js";
import { tracerOf } from "../../core/trace.js";
import { tickBehavior } from "../../decide/behavior.js";
import { queueNoises } from "../../sense/hearing.js";
import { bufferFrame, takeScene } from "../../sense/input-buffer.js";
import { traceTruth } from "../../sense/trace-truth.js";
import {
  checkEvidence,
  checkNoises,
  checkTargets,
  checkWatchmen,
  type Evidence,
  type Noise,
  type Target,
  type Watchman,
} from "../../sense/truth.js";
import { checkWords, queueWords, type Word } from "../../sense/word.js";
import { checkReadyToStep, listenerOf } from "../at-rest.js";
import { tendDoors } from "../movement/doors.js";
import { move } from "../movement/move.js";
import { checkPlacements, findFeet, type Placement, placeMovers } from "../movement/placing.js";
import { TICK_SECONDS } from "../tick.js";
import { faceWhatMatters } from "./behaviors/bystander-tree.js";
import { contextOf } from "./context.js";
import { type Crowd, updateViews } from "./crowd.js";
import { explain } from "./explain.js";
import { growNeeds } from "./needs.js";
import { sense, type Truth } from "./sense.js";
import type { CrowdEvent } from "./state.js";

export interface CrowdInput {
  /** Everybody who may be seen, on every frame, with the `acts` that they are at. */
  readonly targets?: readonly Target[];
  /** Each noise once, on the frame that it is made. */
  readonly noises?: readonly Noise[];
  /** All the evidence that is lying about, on every frame. */
  readonly objects?: readonly Evidence[];
  /** What others have said aloud, once each: `wordsIn` the events of a squad or another crowd. */
  readonly words?: readonly Word[];
  /** The guards, on every frame. `squad.guards` will do. */
  readonly guards?: readonly Watchman[];
  /** Where bystanders really are. The built-in mover leaves these alone for this frame. */
  readonly bystanders?: readonly Placement[];
}

const INPUTS = ["targets", "noises", "objects", "words", "guards", "bystanders"];

/** Lets a frame of `dt` seconds pass, and returns what happened in it. Bad input changes nothing. */
export function stepCrowd<Data>(crowd: Crowd<Data>, dt: number, input: CrowdInput = {}): CrowdEvent[] {
  checkStep(crowd, dt, input);
  const { targets = [], noises = [], objects = [], words = [], guards = [], bystanders = [] } = input;
  const { grid, inbox, team } = crowd;
  const { state } = team;
  const { clock } = state;
  queueNoises(inbox.noises, noises, clock);
  queueWords(inbox.words, words, clock);
  placeMovers(grid, state.bystanders, bystanders);

  const sinceTick = toSeconds(clock.carry) + dt;
  advanceClock(clock, dt, state.options.longestFrame);
  const ticksBefore = clock.tick;
  crowd.isStepping = true;
  try {
    while (takeTick(clock))
      tick(crowd, {
        ...takeScene(inbox.buffer, targets, objects, sinceTick),
        guards,
        noises: takeDue(inbox.noises, clock),
        words: takeDue(inbox.words, clock),
      });
  } finally {
    crowd.isStepping = false;
  }

  if (clock.tick === ticksBefore) bufferFrame(inbox.buffer, targets, objects, dt === 0);
  crowd.time = frameTime(clock);
  updateViews(crowd);
  throwDeferred(team.stepper);
  return state.events.splice(0);
}

/** Sense, decide, move. */
function tick<Data>(crowd: Crowd<Data>, truth: Truth): void {
  const { team } = crowd;
  const onTrace = listenerOf(crowd, team.stepper);
  const { bystanders } = team.state;
  const contexts = bystanders.map((body) => contextOf(team, body, onTrace));
  team.onTrace = onTrace;
  findFeet(team, bystanders);
  tendDoors(team, contexts);

  growNeeds(team.state.programme.needs, bystanders);
  for (const context of contexts) sense(context, truth);
  for (const context of contexts) {
    tickBehavior(team.tree, context.body.behavior, context, TICK_SECONDS, context.trace);
    faceWhatMatters(context);
  }
  move(contexts, ({ strangers }) => strangers);

  const trace = tracerOf(team, "", tickTime(team.state.clock));
  if (!trace) return;
  contexts.forEach(explain);
  traceTruth(trace, truth, team.state.noiseKinds);
}

function checkStep<Data>(crowd: Crowd<Data>, dt: number, input: CrowdInput): void {
  checkReadyToStep("Crowd", crowd);
  const { state, stepper } = crowd.team;
  checkFrame(stepper, dt, state.options.longestFrame);
  checkObject("stepCrowd's input", input);
  checkFields("input", input, INPUTS);
  const { targets = [], noises = [], objects = [], words = [], guards = [], bystanders = [] } = input;
  checkTargets(crowd.grid, targets);
  checkNoises(noises, frameTime(state.clock) + dt + FURTHEST_AHEAD, state.noiseKinds);
  checkEvidence(objects);
  checkWords(words);
  checkWatchmen(guards);
  checkPlacements("bystander", state.bystanders, bystanders);
}
