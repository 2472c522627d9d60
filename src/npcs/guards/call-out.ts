import { checkNumber } from "../../core/checks.js";
import { copyData } from "../../core/plain-data.js";
import { newsOf } from "../../sense/alert-ladder.js";
import { emit } from "../movement/context.js";
import type { GuardContext } from "./context.js";

/** Shouts what this guard knows, and how old it is. Those within `range` by ear learn it on the next tick. */
export function callOut<Data>(context: GuardContext<Data>, range: number): void {
  checkNumber("range", range, 0);
  const { guard, knowledge, team, time } = context;
  const word = { position: guard.position, range, news: newsOf(knowledge.ladder, true) };
  team.state.calls.push(word);
  guard.calledAt = time;
  emit(context, "called", { position: guard.position, word: copyData(word) });
}
