import { checkFields, checkObject } from "../../core/checks.js";
import { advanceClock, frameTime, simulatedTime, takeTick, tickTime, toSeconds } from "../../core/clock.js";
import { deferError, throwDeferred } from "../../core/deferred-error.js";
import { checkFrame } from "../../core/frame-history.js";
import { FURTHEST_AHEAD, takeDue } from "../../core/timed-queue.js";
import { tracerOf } from "../../core/trace.js";
import { tickBehavior } from "../../decide/behavior.js";
import { queueNoises } from "../../sense/hearing.js";
import { bufferFrame, type Scene, takeScene } from "../../sense/input-buffer.js";
import { odditiesOf } from "../../sense/oddities.js";
import { traceTruth } from "../../sense/trace-truth.js";
import {
  checkEvidence,
  checkNoises,
  checkTargets,
  type Evidence,
  type Noise,
  type Target,
} from "../../sense/truth.js";
import { checkWords, queueWords, type Word } from "../../sense/word.js";
import { checkReadyToStep, listenerOf } from "../at-rest.js";
import { tendDoors } from "../movement/doors.js";
import { move } from "../movement/move.js";
import { checkPlacements, findFeet, type Placement, placeMovers } from "../movement/placing.js";
import { showPose } from "../movement/show.js";
import { TICK_SECONDS } from "../tick.js";
import { ageLadders, voiceAlarm } from "./alarm.js";
import { believe } from "./beliefs/believe.js";
import { checkReports, deliverReport, queueReports, type Report } from "./beliefs/reports.js";
import { keepUp } from "./beliefs/upkeep.js";
import { contextOf } from "./context.js";
import type { SquadEvent } from "./events.js";
import { explainGuards } from "./explain.js";
import { updateGuardView } from "./guard-view.js";
import { sense } from "./sense.js";
import { strangeNoises } from "./senses/listen.js";
import { unexplainedOddities } from "./senses/notice.js";
import type { Squad } from "./squad.js";
import { ageEchoes, echoOf } from "./turns.js";

export interface SquadInput {
  /** Everybody who may be seen, on every frame, hidden or not. */
  readonly targets?: readonly Target[];
  /** Each noise once, on the frame that it is made. */
  readonly noises?: readonly Noise[];
  /** All the evidence that is lying about, on every frame. */
  readonly objects?: readonly Evidence[];
  /** Each report once. */
  readonly reports?: readonly Report[];
  /** What others have said aloud, once each: `wordsIn` the events of a crowd or another squad. */
  readonly words?: readonly Word[];
  /** Where guards really are. The built-in mover leaves these alone for this frame. */
  readonly guards?: readonly Placement[];
}

/**
 * Lets a frame of `dt` seconds pass, and returns what happened in it. Bad input changes nothing.
 * If a user's function throws, the frame still passes, and its events come with those of the next.
 */
export function stepSquad<Data>(squad: Squad<Data>, dt: number, input: SquadInput = {}): SquadEvent[] {
  checkStep(squad, dt, input);
  const { targets = [], noises = [], objects = [], reports = [], words = [], guards = [] } = input;
  const {
    grid,
    inbox,
    team: { state, stepper },
  } = squad;
  queueNoises(inbox.noises, noises, state.clock);
  queueReports(inbox.reports, reports, state.clock);
  queueWords(inbox.words, words, state.clock);
  placeMovers(grid, state.guards, guards);

  const sinceTick = toSeconds(state.clock.carry) + dt;
  advanceClock(state.clock, dt, state.options.longestFrame);
  const ticksBefore = state.clock.tick;
  squad.isStepping = true;
  try {
    while (takeTick(state.clock)) {
      const spoken = [...state.calls.splice(0), ...takeDue(inbox.words, state.clock)];
      tick(
        squad,
        takeScene(inbox.buffer, targets, objects, sinceTick),
        takeDue(inbox.noises, state.clock),
        spoken,
      );
    }
  } finally {
    squad.isStepping = false;
  }

  squad.time = frameTime(state.clock);
  const hasTicked = state.clock.tick > ticksBefore;
  if (!hasTicked) bufferFrame(inbox.buffer, targets, objects, dt === 0);
  // Between ticks, only where to draw them changes.
  const show = hasTicked ? updateGuardView : showPose;
  state.guards.forEach((guard, i) => show(squad.guards[i], guard, state.clock));
  throwDeferred(stepper);
  return state.events.splice(0);
}

/** Sense, believe, decide, move. */
function tick<Data>(
  squad: Squad<Data>,
  scene: Scene,
  noises: readonly Noise[],
  words: readonly Word[],
): void {
  const { inbox, team } = squad;
  const { state, stepper } = team;
  const onTrace = listenerOf(squad, stepper);
  const time = simulatedTime(state.clock);
  const awake = state.guards.filter((guard) => !guard.suspended);
  const onDuty = awake.map((guard) => contextOf(team, guard, onTrace));
  findFeet(team, awake);
  tendDoors(team, onDuty);
  team.oddities = odditiesOf(team.grid, team.oddities);
  const oddities = unexplainedOddities(team);
  for (const noise of strangeNoises(state, noises)) inbox.echoes.push(echoOf(state, noise));

  ageLadders(state);
  for (const report of takeDue(inbox.reports, state.clock)) deliverReport(team, onDuty, report);
  for (const context of onDuty) {
    const percepts = sense(context, scene, words, inbox.echoes, oddities);
    if (percepts) believe(context, percepts);
  }
  inbox.echoes = ageEchoes(inbox.echoes);
  if (state.options.sharedBelief) keepUp(team, state.knowledge, onDuty, time, 0);
  else for (const context of onDuty) keepUp(team, context.knowledge, [context], time, context.guard.serial);

  for (const context of onDuty) {
    voiceAlarm(context);
    try {
      tickBehavior(team.tree, context.guard.behavior, context, TICK_SECONDS, context.trace);
    } catch (error) {
      deferError(stepper, error);
    }
    context.guard.state = context.state ?? context.guard.state;
  }
  move(onDuty);

  const trace = tracerOf({ onTrace }, "", tickTime(state.clock));
  if (!trace) return;
  explainGuards(onDuty);
  traceTruth(trace, { targets: scene.targets, noises }, state.noiseKinds);
}

function checkStep<Data>(squad: Squad<Data>, dt: number, input: SquadInput): void {
  checkReadyToStep("Squad", squad);
  const { state, stepper } = squad.team;
  checkFrame(stepper, dt, state.options.longestFrame);
  checkObject("stepSquad's input", input);
  checkFields("input", input, ["targets", "noises", "objects", "reports", "words", "guards"]);
  const { targets = [], noises = [], objects = [], reports = [], words = [], guards = [] } = input;
  const frameEnd = frameTime(state.clock) + dt;
  checkTargets(squad.grid, targets);
  checkNoises(noises, frameEnd + FURTHEST_AHEAD, state.noiseKinds);
  checkWords(words);
  checkEvidence(objects);
  checkReports(state, reports, frameEnd);
  checkPlacements("guard", state.guards, guards);
}
