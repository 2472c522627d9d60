// All that the game tells the guests and the guards, and all that it hears back.
import {
  type CrowdEvent,
  type Guard,
  type SquadEvent,
  type SquadInput,
  stepCrowd,
  stepSquad,
  wordsIn,
} from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { answerDoor } from "../../kit/stealth/doors.js";
import { canGrab } from "../../kit/stealth/grab.js";
import type { GalaState, World } from "../world.js";

/** A bare stand is noticed from this share of the distance at which a person is. */
const BARE_VISIBILITY = 0.55;

export function stepCompany(world: World): void {
  const { crowd, squad, state } = world;
  const wasChased = squad.guards.some(isChasing);
  const truth = truthOf(state);
  const ofGuests = stepCrowd(crowd, TICK_SECONDS, { ...truth, words: state.shouts, guards: squad.guards });
  const ofGuards = stepSquad(squad, TICK_SECONDS, { ...truth, words: wordsIn(ofGuests) });
  state.shouts = wordsIn(ofGuards);

  for (const event of ofGuests) answer(world, event.bystander, event);
  for (const event of ofGuards) answer(world, event.guard, event);
  if (!wasChased && squad.guards.some(isChasing)) state.metrics.timesChased++;
}

export function isCaught({ grid, settings, squad, state: { player } }: World): boolean {
  if (settings.harmless) return false;
  return squad.guards.some((guard) => isChasing(guard) && canGrab(grid, guard.position, player.position));
}

/** A guard chases only somebody whom it has recognised with its own eyes. */
function isChasing({ state }: Guard): boolean {
  return state === "chase";
}

function truthOf({
  player,
  tick,
  valuables,
  voices,
}: GalaState): Pick<SquadInput, "targets" | "noises" | "objects"> {
  return {
    targets: [{ id: "thief", position: player.position, acts: player.theft ? ["stealing"] : [] }],
    noises: voices
      .filter((voice) => voice.kind === "alarm" && voice.tick === tick)
      .map(({ kind, position }) => ({ kind, position })),
    objects: valuables.flatMap(({ position, isTaken }, i) =>
      isTaken ? { id: `stand ${i}`, kind: "bare stand", position, visibility: BARE_VISIBILITY } : [],
    ),
  };
}

function answer(world: World, id: string, { type, alert, door, word }: CrowdEvent | SquadEvent): void {
  const { state } = world;
  const { tick, metrics } = state;
  if (type === "open-door" || type === "close-door") answerDoor(world, door!, type === "open-door");
  if (type === "alerted") state.starts = [...state.starts, { id, alert: alert!, tick }];
  if (!word) return;
  const { position, range, news } = word;
  state.voices = [
    ...state.voices,
    { kind: news.isCall ? "call" : "rumour", speaker: id, position, range, tick },
  ];
  metrics[news.isCall ? "calls" : "rumours"]++;
}
