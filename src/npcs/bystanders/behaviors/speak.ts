import { newsOf } from "../../../sense/alert-ladder.js";
import type { BystanderContext } from "../context.js";
import { overhear } from "../sense.js";
import type { BystanderState } from "../state.js";

/** Says something. A call, or a turn in a conversation, also passes on what the speaker knows. */
export function speak({ team, time }: BystanderContext, speaker: BystanderState, text: string): void {
  const { id, position, options, ladder, activity, isHurried, conversation } = speaker;
  const isCall =
    isHurried && team.state.programme.responses.some(({ name, calls }) => calls && name === activity);
  speaker.saying = text;
  if (isCall) speaker.calledAt = time;
  if (!isCall && (conversation === null || ladder.level === "unaware")) {
    team.record(id, "said", { text });
    return;
  }

  const word = {
    position: { ...position },
    range: isCall ? options.callRange : options.talkRange,
    news: newsOf(ladder, isCall),
  };
  // Heard at once, not on the next tick, so that of ten who see the same thing only the first calls.
  for (const other of team.state.bystanders) if (other !== speaker) overhear(team, other, [word], time);
  team.record(id, isCall ? "called" : "said", { text, word });
}
