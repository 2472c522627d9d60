import type { Verdict } from "../../kit/display.js";
import { timeLeft, timeTaken } from "../../kit/words.js";
import type { World } from "../state.js";
import type { HauntView } from "../view.js";

/** How long the house's changes stay on show, in seconds. */
const OMEN_SECONDS = 12;
export const HOUSE_MOVED = "While you lay dead, the house moved.";

export function tallyOf({
  offered,
  offerings,
  lives,
  secondsLeft,
  phase,
}: HauntView): Record<string, string> {
  return {
    Ritual: `${offered.length}/${offerings}`,
    Lives: String(lives),
    Lantern: phase === "ending" ? "–" : timeLeft(secondsLeft),
  };
}

/** What to do next, which is all the tutorial that there is. */
export function errandOf({ phase, player, wanted }: HauntView): string {
  if (phase === "ending")
    return player.spell?.kind === "feeding" ? "Its watch is over." : "Someone has broken in.";
  if (phase === "hunt") return "You are the monster now. Catch the old one.";
  if (player.spell?.kind === "turning" || !wanted)
    return "The ritual is complete. Something is wrong with you.";
  if (player.carrying) return `Bring the ${wanted.name} to the pentagram.`;
  return wanted.seenIn
    ? `Fetch the ${wanted.name} from the ${wanted.seenIn.name}.`
    : `Find the ${wanted.name}.`;
}

export function omensOf({ omens, wokeAt, time, room }: HauntView): readonly string[] {
  return room.isStart && time - wokeAt < OMEN_SECONDS ? omens : [];
}

export function statusOf(view: HauntView): string {
  const { phase, player, monster, stirring, room } = view;
  // A warning of the monster matters more, and the room shows the refusal too.
  if (view.refusal && !monster && !player.spell) return view.refusal;
  if (phase !== "ritual") return errandOf(view);
  if (player.spell?.kind === "dying") return "It has you.";
  if (player.spell?.kind === "zapped") return "The wrong item. That was loud.";
  if (omensOf(view).length > 0) return HOUSE_MOVED;
  if (monster) return monster.isPursuing ? "It is coming for you. Run!" : "It is here. Back away.";
  const door = room.doors.find(({ id }) => id === stirring?.door);
  return door ? `It is in the ${door.name}.` : errandOf(view);
}

export function verdictOf({ state, settings }: World): Verdict {
  const { outcome, phase, offered, metrics } = state;
  const progress = `You placed ${offered.length} of ${settings.offerings} items.`;
  if (outcome === "lost")
    return {
      title: "The house keeps you",
      detail: `${progress} It hears running from far off, and waits behind doors that glow.`,
    };
  if (outcome === "timeout") {
    const detail =
      phase === "hunt"
        ? "The old one got away. Follow its scent, and run."
        : `${progress} Each one refills the lantern.`;
    return { title: "Your lantern went out", detail };
  }
  const deaths =
    ["without dying", "dying once", "dying twice"][metrics.deaths] ?? `dying ${metrics.deaths} times`;
  return {
    title: "The house is yours",
    detail: `You took its place in ${timeTaken(state)}, ${deaths}. The intruder will be looking for a candle, a skull, a book…`,
  };
}
