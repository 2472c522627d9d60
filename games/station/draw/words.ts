import type { MonsterState } from "earshot";
import type { Verdict } from "../../kit/display.js";
import { timeLeft, timeTaken } from "../../kit/words.js";
import { FOLLOWER } from "../names.js";
import type { Usable } from "../rules/player.js";
import type { World } from "../state.js";
import type { StationView } from "../view.js";

export const PROMPTS: Readonly<Record<Usable["verb"], string>> = {
  hide: "hide",
  "come out": "come out",
  climb: "climb",
  crawl: "crawl through the vent",
};

const SIGHTINGS: Readonly<Record<MonsterState, string>> = {
  wandering: "Monster prowling.",
  searching: "Monster searching.",
  stalking: "Monster stalking.",
  pursuing: "Monster attacking.",
  fleeing: "Monster fleeing.",
};

export function tallyOf({ crewAlive, parts, secondsLeft }: StationView): Record<string, string> {
  return { Parts: `${parts.fitted}/${parts.needed}`, Crew: String(crewAlive), Storm: timeLeft(secondsLeft) };
}

/** It is terse, because a second line would change the canvas's height in the middle of a chase. */
export function statusOf({ blips, crew, monster, player, refusal, wanted }: StationView): string {
  if (refusal) return refusal;
  const errand = player.isCarrying ? "Take it to the shuttle." : `Board with ${FOLLOWER}.`;
  return [
    wanted ? `Fetch the ${wanted.name}.` : errand,

    player.hidingPlace !== null && "Hiding.",
    crew.some(({ role, isDown }) => role === "follower" && isDown) && `${FOLLOWER} is down.`,
    monster ? SIGHTINGS[monster.state] : blips.length > 0 && "Movement.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function verdictOf({ settings, state }: World): Verdict {
  const { crewKilled, partsDelivered } = state.metrics;
  const progress = `${partsDelivered} of ${settings.parts} parts fitted`;
  if (state.outcome === "timeout")
    return { title: "The storm is here", detail: `Nothing can fly now. You had ${progress}.` };
  if (state.outcome === "lost")
    return {
      title: "You were killed",
      detail: `You had ${progress}. Watch the tracker, hide before you are seen, and keep a flare for a chase.`,
    };
  return {
    title: "Lift-off",
    detail: `You and ${FOLLOWER} got away in ${timeTaken(state)}, and ${crewKilled || "none"} of the crew died.`,
  };
}
