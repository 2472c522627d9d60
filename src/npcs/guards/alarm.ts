// A guard's part in the alert ladder, besides climbing it: time passing, and letting others know.
import { ageLadder } from "../../sense/alert-ladder.js";
import { isParalysed } from "../../sense/fear.js";
import { emit } from "../movement/context.js";
import { TICK_SECONDS } from "../tick.js";
import { isHunting } from "./beliefs/knowledge.js";
import { callOut } from "./call-out.js";
import type { GuardContext } from "./context.js";
import type { TeamState } from "./state.js";

/** A guard who keeps its quarry in sight shouts again after this many seconds. */
const CALL_SECONDS = 3;

export function ageLadders({ knowledge, guards }: TeamState): void {
  ageLadder(knowledge.ladder, TICK_SECONDS);
  for (const guard of guards) if (guard.knowledge) ageLadder(guard.knowledge.ladder, TICK_SECONDS);
}

/** Tells the game of a new rung, and shouts to anybody near that it has a target in sight. */
export function voiceAlarm<Data>(context: GuardContext<Data>): void {
  const { guard, knowledge, team, time } = context;
  const { level } = knowledge.ladder;
  // For the forewarned, "spotted" and "lost" say all that the ladder would.
  if (level !== guard.alert && !team.state.options.forewarned) {
    emit(context, "alerted", { alert: level });
    context.trace?.({
      stage: "sensed",
      part: "ladder",
      label: level,
      says: `went from ${guard.alert} to ${level}`,
      values: { from: guard.alert },
    });
  }
  guard.alert = level;
  guard.isHunting = isHunting(knowledge);

  const { callRange } = guard.options;
  if (callRange === 0 || time < guard.calledAt + CALL_SECONDS || isParalysed(guard.fear)) return;
  if (guard.contacts.some(({ stage, seenAt }) => stage === "spotted" && seenAt === time))
    callOut(context, callRange);
}
