// All that the game tells the library, and all that it hears back.
import {
  type Guard,
  hypot,
  type Report,
  type SquadEvent,
  stepSecurityCamera,
  stepSquad,
  type Target,
} from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import { answerDoor } from "../../kit/stealth/doors.js";
import { canGrab } from "../../kit/stealth/grab.js";
import { STRIDE } from "../../kit/stealth/prowler.js";
import type { World } from "../world.js";
import { appearanceOf, type Badge, PLAYER_ID } from "./disguise.js";
import { wakeGuards } from "./knockouts.js";
import { noteFault } from "./lights.js";
import { makeNoise } from "./noise.js";

export function stepGuards(world: World): void {
  const { squad, state } = world;
  const wasChased = isAnyIn(world, "chase");
  const wasSought = isAnyIn(world, "search");
  const targets = [appearanceOf(state)];
  const reports = [...stepCameras(world, targets), ...wakeGuards(world)];
  for (const guard of squad.guards) tread(world, guard);

  const events = stepSquad(squad, TICK_SECONDS, {
    targets,
    noises: state.noises
      .filter(({ tick }) => tick === state.tick)
      .map(({ kind, position, range, source }) => ({ kind, position, range, source: source ?? undefined })),
    // A guard who is knocked out a second time is news again.
    objects: state.bodies.map(({ guard, position, tick }) => ({
      id: `${guard} at ${tick}`,
      position,
      kind: "body",
    })),
    reports,
  });

  for (const event of events) answer(world, event);
  state.events = [...state.events, ...events];
  if (isFoundOut(world)) state.player.hidingPlace = null;
  state.metrics.reportsFiled += reports.length;
  if (isAnyIn(world, "chase")) state.metrics.timesSpotted += Number(!wasChased);
  else if (wasSought && !isAnyIn(world, "search")) state.metrics.searchesOutlasted++;
}

/** A camera knows faces, so a uniform is no help. */
function stepCameras({ grid, state }: World, targets: readonly Target[]): Report[] {
  const input = { time: timeOf(state), targets };
  return state.cameras.flatMap((camera) => stepSecurityCamera(grid, camera, TICK_SECONDS, input));
}

function tread({ state }: World, { id, position, velocity, data }: Guard<Badge>): void {
  data.stride += hypot(velocity.x, velocity.y) * TICK_SECONDS;
  if (data.stride < STRIDE) return;
  data.stride -= STRIDE;
  makeNoise(state, "footstep", position, id);
}

function answer(world: World, { type, door, kind, object }: SquadEvent): void {
  const { state } = world;
  const { metrics } = state;
  if (type === "open-door" || type === "close-door") answerDoor(world, door!, type === "open-door");
  else if (type === "took-link") metrics.stairsTaken++;
  else if (type === "noticed" && kind === "body") metrics.bodiesFound++;
  else if (type === "noticed" && kind === "light") noteFault(state, object!);
  else if (type === "opened") metrics.lockersOpened++;
}

/** Whether a guard has just opened the player's locker, and had its look inside. */
function isFoundOut({ squad, state: { events, player } }: World): boolean {
  return events.some(
    ({ type, guard, hidingPlace }) =>
      type === "opened" &&
      hidingPlace === player.hidingPlace &&
      squad.guards.some(({ id, sees }) => id === guard && sees.includes(PLAYER_ID)),
  );
}

/** A locker has to be opened first. */
export function isCaught({ grid, settings, squad, state: { player } }: World): boolean {
  if (settings.harmless || player.hidingPlace !== null) return false;
  return squad.guards.some(
    ({ state, position }) => state === "chase" && canGrab(grid, position, player.position),
  );
}

function isAnyIn({ squad }: World, state: string): boolean {
  return squad.guards.some((guard) => guard.state === state);
}
