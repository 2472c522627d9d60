// Fetching the shuttle's parts.
import { alterDoors, distance, noteItemPlaced, type Point } from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import { marked } from "../../kit/placement/marked.js";
import { refuse } from "../../refusal.js";
import { FOLLOWER, PLAYER_ID } from "../names.js";
import type { Npc } from "../npcs.js";
import type { World } from "../state.js";
import { breach, BREACH_AFTER_PARTS } from "./breach.js";
import { makeNoise } from "./noise.js";

/** In cells: how near they must stand to a part to work on it, and they and the follower to the shuttle's hatch. */
export const REACH = { part: 1.2, hatch: 1.5, follower: 6 };
/** Unbolting takes so many `seconds`, and makes so many `noises`. */
const WORK = { seconds: 9, noises: 3 };

export function hatchOf({ level }: World): Point {
  return marked(level, "exit")[0];
}

/** The part to fetch next, until the shuttle has all that it needs. */
export function wantedPart({
  director,
  settings,
  state,
}: World): { name: string; position: Point } | undefined {
  return state.metrics.partsDelivered < settings.parts
    ? director.items.find(({ id }) => id === director.wanted)
    : undefined;
}

/** Whether every part is fitted, and the player and the follower are at the hatch. */
export function canLaunch(world: World): boolean {
  const isReady = ({ kind, position, suspended }: Npc): boolean =>
    kind !== "follower" || (!suspended && distance(position, hatchOf(world)) < REACH.follower);
  return !wantedPart(world) && isAtHatch(world) && world.npcs.agents.every(isReady);
}

export function isAtHatch(world: World): boolean {
  return distance(world.state.player.position, hatchOf(world)) < REACH.hatch;
}

/** Says why the shuttle stays: once to somebody who comes empty-handed, and for as long as they wait for the follower. */
export function refuseLaunch(world: World, wasAtHatch: boolean): void {
  const { state } = world;
  if (!isAtHatch(world) || state.player.isCarrying || canLaunch(world)) return;
  const part = wantedPart(world);
  if (!part) refuse(state, `You cannot leave without ${FOLLOWER}.`);
  else if (!wasAtHatch) refuse(state, `The shuttle cannot fly without the ${part.name}.`);
}

export function fetchParts(world: World): void {
  const { state } = world;
  const { player } = state;
  if (player.isCarrying && isAtHatch(world)) deliver(world);
  const wanted = wantedPart(world)?.position;
  if (!wanted || player.isCarrying || player.hidingPlace || distance(player.position, wanted) > REACH.part)
    return;
  const before = player.work;
  player.work = Math.min(1, before + TICK_SECONDS / WORK.seconds);
  if (Math.floor(player.work * WORK.noises) > Math.floor(before * WORK.noises))
    makeNoise(state, "wrench", wanted, PLAYER_ID);
  if (player.work === 1) Object.assign(player, { isCarrying: true, work: 0 });
}

/** Each part opens more of the station, and sets off a lockdown of the doors that the player has used most. */
function deliver(world: World): void {
  const { state, director } = world;
  state.player.isCarrying = false;
  const { name } = wantedPart(world)!;
  const count = ++state.metrics.partsDelivered;
  noteItemPlaced(director);
  const isDone = wantedPart(world) === undefined;
  const changes = isDone ? [] : alterDoors(director);
  const next = isDone
    ? "Bring Juno to the hatch to launch."
    : changes.length > 0
      ? "Lockdown: doors rerouted."
      : "";
  state.announcement = { text: `The ${name} is fitted. ${next}`.trim(), time: timeOf(state) };
  if (count === BREACH_AFTER_PARTS) breach(world, hatchOf(world));
}
