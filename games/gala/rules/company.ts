// All that the game tells the guests and the guards, and all that it hears back.
import { setDoor, stepWorld, type WorldInput } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { canGrab } from "../../kit/stealth/grab.js";
import type { Guard, NpcEvent } from "../npcs.js";
import type { GalaState, World } from "../state.js";

/** A bare stand is noticed from this share of the distance at which a person is. */
const BARE_VISIBILITY = 0.55;

export function stepCompany(world: World): void {
  const { npcs, guards, state } = world;
  const wasChased = guards.some(isChasing);
  for (const event of stepWorld(npcs, TICK_SECONDS, truthOf(state))) answer(world, event);
  if (!wasChased && guards.some(isChasing)) state.metrics.timesChased++;
}

export function isCaught({ grid, settings, guards, state: { player } }: World): boolean {
  if (settings.harmless) return false;
  return guards.some((guard) => isChasing(guard) && canGrab(grid, guard.position, player.position));
}

/** A guard chases only somebody whom it has recognised with its own eyes. */
function isChasing({ state }: Guard): boolean {
  return state === "chase";
}

function truthOf({ player, tick, valuables, voices }: GalaState): WorldInput {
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

function answer({ grid, state }: World, { type, agent: id, alert, door, word }: NpcEvent): void {
  const { tick, metrics } = state;
  if (type === "open-door" || type === "close-door") setDoor(grid, door, { open: type === "open-door" });
  if (type === "alerted") state.starts = [...state.starts, { id, alert, tick }];
  if (!word) return;
  const { position, range, news } = word;
  state.voices = [
    ...state.voices,
    { kind: news.isCall ? "call" : "rumour", speaker: id, position, range, tick },
  ];
  metrics[news.isCall ? "calls" : "rumours"]++;
}
