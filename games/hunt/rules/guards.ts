// All that the game tells the library, and all that it hears back.
import { hypot, setDoor, setLight, stepWorld } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { canGrab } from "../../kit/stealth/grab.js";
import { STRIDE } from "../../kit/stealth/prowler.js";
import type { Guard, NpcEvent } from "../npcs.js";
import type { World } from "../state.js";
import { appearanceOf, PLAYER_ID } from "./disguise.js";
import { wakeGuards } from "./knockouts.js";
import { makeNoise } from "./noise.js";

export function stepGuards(world: World): void {
  const { npcs, guards, state } = world;
  const wasChased = isAnyIn(world, "chase");
  const wasSought = isAnyIn(world, "search");
  wakeGuards(world);
  for (const guard of guards) tread(world, guard);

  const events = stepWorld(npcs, TICK_SECONDS, {
    targets: [appearanceOf(state)],
    noises: state.noises
      .filter(({ tick }) => tick === state.tick)
      .map(({ kind, position, range, source }) => ({ kind, position, range, source: source ?? undefined })),
    // A guard who is knocked out a second time is news again.
    objects: state.bodies.map(({ guard, position, tick }) => ({
      id: `${guard} at ${tick}`,
      position,
      kind: "body",
    })),
  });

  for (const event of events) answer(world, event);
  state.events = [...state.events, ...events];
  if (isFoundOut(world)) state.player.hidingPlace = null;
  if (isAnyIn(world, "chase")) state.metrics.timesSpotted += Number(!wasChased);
  else if (wasSought && !isAnyIn(world, "search")) state.metrics.searchesOutlasted++;
}

function tread({ state }: World, { id, position, velocity, data }: Guard): void {
  data.stride += hypot(velocity.x, velocity.y) * TICK_SECONDS;
  if (data.stride < STRIDE) return;
  data.stride -= STRIDE;
  makeNoise(state, "footstep", position, id);
}

function answer({ grid, state }: World, { type, door, kind, light }: NpcEvent): void {
  const { metrics } = state;
  if (type === "open-door" || type === "close-door") setDoor(grid, door, { open: type === "open-door" });
  else if (type === "took-link") metrics.stairsTaken++;
  else if (type === "noticed" && kind === "body") metrics.bodiesFound++;
  else if (type === "switch-on" || type === "switch-off") setLight(grid, light, { on: type === "switch-on" });
  else if (type === "reported") metrics.reportsFiled++;
  else if (type === "opened") metrics.lockersOpened++;
}

/** Whether a guard has just opened the player's locker, and had its look inside. */
function isFoundOut({ guards, state: { events, player } }: World): boolean {
  return events.some(
    ({ type, agent, hidingPlace }) =>
      type === "opened" &&
      hidingPlace === player.hidingPlace &&
      guards.some(({ id, sees }) => id === agent && sees.includes(PLAYER_ID)),
  );
}

/** A locker has to be opened first. */
export function isCaught({ grid, settings, guards, state: { player } }: World): boolean {
  if (settings.harmless || player.hidingPlace !== null) return false;
  return guards.some(({ state, position }) => state === "chase" && canGrab(grid, position, player.position));
}

function isAnyIn({ guards }: World, state: string): boolean {
  return guards.some((guard) => guard.state === state);
}
