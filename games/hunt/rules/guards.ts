// All that the game tells the library, and all that it hears back.
import { canSee, distance, type Guard, stepSquad } from "earshot";
import { TICK_SECONDS } from "../clock.js";
import type { World } from "../world.js";
import { answerDoor } from "./doors.js";
import { GAITS } from "./player.js";

const PLAYER_ID = "player";
/** A chasing guard catches the player from this near, in cells. */
const GRAB = 0.65;

export function stepGuards(world: World): void {
  const { squad, state } = world;
  const { position, gait } = state.player;
  const wasChased = isAnyIn(world, "chase");
  const wasSought = isAnyIn(world, "search");

  const events = stepSquad(squad, TICK_SECONDS, {
    targets: [{ id: PLAYER_ID, position, visibility: GAITS[gait].visibility }],
    noises: state.noises
      .filter(({ tick }) => tick === state.tick)
      .map(({ kind, position, range }) => ({ kind, position, range })),
  });

  for (const { type, door } of events) {
    if (type === "open-door" || type === "close-door") answerDoor(world, door!, type === "open-door");
  }
  state.events = [...state.events, ...events];
  if (isAnyIn(world, "chase")) state.metrics.timesSpotted += Number(!wasChased);
  else if (wasSought && !isAnyIn(world, "search")) state.metrics.searchesOutlasted++;
}

/** The guard who has hold of the player, if any has. */
export function captorOf({ grid, settings, squad, state: { player } }: World): Guard | undefined {
  if (settings.harmless) return undefined;
  return squad.guards.find(
    ({ state, position }) =>
      state === "chase" &&
      distance(position, player.position) < GRAB &&
      canSee(grid, position, player.position),
  );
}

function isAnyIn({ squad }: World, state: string): boolean {
  return squad.guards.some((guard) => guard.state === state);
}
