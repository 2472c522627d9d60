import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { advanceClock, takeTick, tickTime, toSeconds } from "../../core/clock.js";
import { tracerOf } from "../../core/trace.js";
import type { Facts } from "../../decide/planning/planner.js";
import { createEye } from "../../sense/sight.js";
import { checkThings, senseThings, type Thing } from "../../sense/things.js";
import { traceThings } from "../../sense/trace-truth.js";
import { nearestOpen } from "../../space/grid/areas.js";
import { isBlocked } from "../../space/grid/cells.js";
import { checkReadyToStep } from "../at-rest.js";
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
  companion.isStepping = true;
  try {
    // After a deed, the rest of a long frame waits for the next: `things` does not yet show what came of it.
    while (events.at(-1)?.type !== "did" && takeTick(clock)) tick(companion, things);
  } finally {
    companion.isStepping = false;
  }
  showState(companion, state);
  return events.splice(0);
}

/** Sense, remember, feel, decide and act. */
function tick({ grid, definition, state, cache, onTrace }: Companion, things: readonly Thing[]): void {
  const trace = tracerOf({ onTrace }, "companion", tickTime(state.clock));
  if (isBlocked(grid, state.position)) {
    state.position = nearestOpen(grid, state.position) ?? state.position;
    state.trip = null;
  }
  state.before = { position: state.position, facing: state.facing };

  const eye = createEye(grid, state.position, state.facing, state.options);
  remember(state, definition.kinds, eye, senseThings(eye, things));
  if (!fitsDomain(cache.domain, state.known)) cache.domain = createDomain(definition.blueprint, state.known);

  growNeeds(mindOf(grid, state, trace), definition.needs);
  decide(mindOf(grid, state, trace), definition.decider, cache.domain, cache.walks);
  if (state.trip?.tick !== state.clock.tick) state.trip = null;
  if (!trace) return;
  explain(trace, grid, state);
  if (state.clock.tick % TICKS_PER_INVENTORY === 0) traceThings(trace, things);
}

function checkStep(companion: Companion, dt: number, input: CompanionInput): void {
  checkReadyToStep("Companion", companion);
  checkNumber("dt", dt, 0);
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
