import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { advanceClock, takeTick, tickTime, toSeconds } from "../../core/clock.js";
import { deferError, throwDeferred } from "../../core/deferred-error.js";
import { checkFrame } from "../../core/frame-history.js";
import { tracerOf } from "../../core/trace.js";
import type { Facts } from "../../decide/planning/planner.js";
import { createEye } from "../../sense/sight.js";
import { checkThings, glimpseThings, senseThings, type Thing } from "../../sense/things.js";
import { traceThings } from "../../sense/trace-truth.js";
import { nearestOpen } from "../../space/grid/areas.js";
import { isBlocked } from "../../space/grid/cells.js";
import { checkReadyToStep, listenerOf } from "../at-rest.js";
import { checkOwnFacts } from "./check-blueprint.js";
import { type Companion, showState } from "./companion.js";
import { decide } from "./decide.js";
import { createDomain, fitsDomain } from "./domain.js";
import { explain, TICKS_PER_INVENTORY } from "./explain.js";
import { mindOf } from "./mind.js";
import { changeNeeds, growNeeds } from "./needs.js";
import { TICK_SECONDS } from "./options.js";
import { remember } from "./remember.js";
import type { CompanionEvent } from "./state.js";

export interface CompanionInput {
  /** Everything that there is, on every frame, in sight or not. */
  readonly things?: readonly Thing[];
  /** Once: facts about itself that the game has changed, as when it is made to drop something. */
  readonly facts?: Facts;
  /** Once: what to add to its needs. */
  readonly changes?: Readonly<Record<string, number>>;
}

const INPUT_FIELDS = ["things", "facts", "changes"];

/** Lets a frame of `dt` seconds pass, and returns what happened in it. Bad input changes nothing. */
export function stepCompanion(
  companion: Companion,
  dt: number,
  input: CompanionInput = {},
): CompanionEvent[] {
  checkStep(companion, dt, input);
  const { things = [], facts, changes } = input;
  const { state } = companion;
  const { clock, options, events } = state;
  if (facts) state.facts = { ...state.facts, ...facts };
  if (changes) changeNeeds(state, changes);

  const backlog = Math.max(0, toSeconds(clock.carry) - TICK_SECONDS);
  advanceClock(clock, dt, Math.max(0, options.longestFrame - backlog));
  const ticksBefore = clock.tick;
  companion.isStepping = true;
  try {
    // After a deed, the rest of a long frame waits for the next: `things` does not yet show what came of it.
    while (events.at(-1)?.type !== "did" && takeTick(clock)) tick(companion, things);
  } finally {
    companion.isStepping = false;
  }
  if (clock.tick === ticksBefore) glance(companion, things);
  showState(companion, state);
  throwDeferred(companion.stepper);
  return events.splice(0);
}

/** Senses in a frame that holds no tick, so that what is there for one frame is not missed. */
function glance({ grid, state }: Companion, things: readonly Thing[]): void {
  const { position, facing, options, known, glimpses } = state;
  const isNew = (id: string): boolean =>
    !known.some((thing) => thing.id === id && thing.secondsUnseen === 0) &&
    !glimpses.some((glimpse) => glimpse.id === id);
  glimpseThings(createEye(grid, position, facing, options), things, isNew, glimpses);
}

/** Sense, remember, feel, decide and act. */
function tick(companion: Companion, things: readonly Thing[]): void {
  const { grid, definition, state, cache, stepper } = companion;
  const trace = tracerOf({ onTrace: listenerOf(companion, stepper) }, "companion", tickTime(state.clock));
  if (isBlocked(grid, state.position)) {
    state.position = nearestOpen(grid, state.position) ?? state.position;
    state.trip = null;
  }
  state.before = { position: state.position, facing: state.facing };

  const eye = createEye(grid, state.position, state.facing, state.options);
  remember(state, definition.kinds, eye, senseThings(eye, things, state.glimpses.splice(0)));
  if (!fitsDomain(cache.domain, state.known)) cache.domain = createDomain(definition.blueprint, state.known);

  try {
    growNeeds(mindOf(grid, state, trace), definition.needs);
    decide(mindOf(grid, state, trace), definition.decider, cache.domain, cache.walks);
  } catch (error) {
    deferError(stepper, error);
  }
  if (state.trip?.tick !== state.clock.tick) state.trip = null;
  if (!trace) return;
  explain(trace, grid, state);
  if (state.clock.tick % TICKS_PER_INVENTORY === 0) traceThings(trace, things);
}

function checkStep(companion: Companion, dt: number, input: CompanionInput): void {
  checkReadyToStep("Companion", companion);
  checkFrame(companion.stepper, dt, companion.state.options.longestFrame);
  checkObject("stepCompanion's input", input);
  checkFields("input", input, INPUT_FIELDS);
  const { things = [], facts, changes } = input;
  checkThings(things, companion.definition.kinds, companion.cache.checkedIds);
  if (facts !== undefined) checkOwnFacts("The input's facts", facts, false);
  if (changes === undefined) return;
  checkObject("changes", changes);
  checkFields("need", changes, Object.keys(companion.state.needs));
  for (const need in changes) checkNumber(`changes.${need}`, changes[need], -1, 1);
}
