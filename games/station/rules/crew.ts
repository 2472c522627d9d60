// All that the game tells the AI on each tick, and all that it hears back.
import {
  callFollower,
  hordeTargets,
  hypot,
  orderFollower,
  stepHorde,
  stepPacingDirector,
  stepWorld,
} from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { STRIDE } from "../../kit/stealth/prowler.js";
import { FOLLOWER, MONSTER, PLAYER_ID } from "../names.js";
import type { Npc, NpcEvent } from "../npcs.js";
import type { World } from "../state.js";
import { openDoor } from "./doors.js";
import { harm } from "./harm.js";
import { makeNoise } from "./noise.js";
import { targetOf } from "./player.js";

/** What a wound adds to the player's tension. */
const WOUND_TENSION = 0.6;
/** The player keeps the follower posted by radio, once in so many ticks. */
const RADIO_TICKS = 90;

export function stepNpcs(world: World): void {
  const { npcs, horde, pacing, state } = world;
  const player = targetOf(state);
  const zombies = hordeTargets(horde);
  const monsters = npcs.agents.filter(({ id }) => id === MONSTER);
  const people = npcs.agents.filter(({ id }) => id !== MONSTER);
  // What was done in the last tick is told in this one, so that the answers to events are heard too.
  const noises = state.noises
    .filter(({ tick }) => tick === state.tick - 1)
    .map(({ kind, position, range, source }) => ({ kind, position, range, source: source ?? undefined }));
  const shocks =
    state.player.hurtAt === state.tick - 1 ? [{ player: PLAYER_ID, tension: WOUND_TENSION }] : [];
  const objects = state.bodies
    .filter(({ role }) => role !== "zombie")
    .map(({ id, position }) => ({ id, position, kind: "body" }));

  const { hints, events: cues } = stepPacingDirector(pacing, TICK_SECONDS, {
    players: [player],
    monsters,
    threats: zombies,
    shocks,
  });
  const events = stepWorld(npcs, TICK_SECONDS, { targets: [player, ...zombies], noises, objects, hints });
  stepHorde(horde, TICK_SECONDS, {
    targets: [player, ...people],
    noises: noises.filter(({ kind }) => kind !== "footstep"),
  });

  for (const { type, position } of cues) if (type === "scare") makeNoise(state, "clatter", position);
  for (const agent of npcs.agents) tread(world, agent);
  for (const event of events) answer(world, event);
  for (const { target } of horde.reached)
    harm(world, target, [player, ...people].find(({ id }) => id === target)!.position, "bite");
  if (state.tick % RADIO_TICKS === 0) radioFollower(world);
  state.events = [...state.events, ...events];
}

function radioFollower({ npcs, state: { player } }: World): void {
  const { sees, suspended } = npcs.agents.find(({ id }) => id === FOLLOWER)!;
  if (suspended) return;
  orderFollower(npcs, FOLLOWER, player.hidingPlace === null ? "follow" : "hide");
  if (player.hidingPlace === null && !sees.includes(PLAYER_ID)) callFollower(npcs, FOLLOWER, player.position);
}

function tread({ state }: World, agent: Npc): void {
  const { id, kind, position, velocity } = agent;
  const stride = (state.strides[id] ?? 0) + hypot(velocity.x, velocity.y) * TICK_SECONDS;
  state.strides[id] = stride % STRIDE;
  // The follower is light on her feet.
  if (stride >= STRIDE && kind !== "follower")
    makeNoise(state, kind === "monster" ? "stomp" : "footstep", position, id);
}

function answer(world: World, event: NpcEvent): void {
  const { npcs, state } = world;
  const { type, agent } = event;
  if (type === "open-door") openDoor(world, event.door);
  else if (type === "struck") harm(world, event.target, event.position, "blow");
  else if (type === "driven-off") state.metrics.timesDrivenOff++;
  else if (type === "took-link") {
    makeNoise(state, "vent", event.position, agent);
    state.metrics.ventsTaken++;
  } else if (type === "shot") {
    const shooter = npcs.agents.find(({ id }) => id === agent);
    if (shooter) makeNoise(state, "gunshot", shooter.position, agent);
    harm(world, event.target, event.position, "bullet");
  }
}
