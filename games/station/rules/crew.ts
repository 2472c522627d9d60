// All that the game tells the AI, and all that it hears back.
import {
  feedMonster,
  forgetTarget,
  frightenAgent,
  hypot,
  removeAgent,
  stepPacingDirector,
  stepWorld,
} from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { STRIDE } from "../../kit/stealth/prowler.js";
import { MONSTER, type Npc, type NpcEvent } from "../npcs.js";
import type { World } from "../state.js";
import { openDoor } from "./doors.js";
import { makeNoise } from "./noise.js";
import { PLAYER_ID, targetOf, wound } from "./player.js";

/** What a bullet adds to the monster's fear, and what a wound adds to the player's tension. */
const BULLET_FRIGHT = 0.4;
const WOUND_TENSION = 0.6;

export function stepNpcs(world: World): void {
  const { npcs, pacing, state } = world;
  for (const agent of npcs.agents) tread(world, agent);
  const player = targetOf(state);
  const { hints, events: cues } = stepPacingDirector(pacing, TICK_SECONDS, {
    players: [player],
    monsters: npcs.agents.filter(({ kind }) => kind === "monster"),
    shocks: state.player.hurtAt === state.tick - 1 ? [{ player: PLAYER_ID, tension: WOUND_TENSION }] : [],
  });
  for (const { type, position } of cues) if (type === "scare") makeNoise(state, "clatter", position);
  const events = stepWorld(npcs, TICK_SECONDS, {
    targets: [player],
    hints,
    noises: state.noises
      .filter(({ tick }) => tick === state.tick - 1)
      .map(({ kind, position, range, source }) => ({ kind, position, range, source: source ?? undefined })),
    objects: state.bodies
      .filter(({ role }) => role !== "zombie")
      .map(({ id, position }) => ({ id, position, kind: "body" })),
  });
  for (const event of events) answer(world, event);
  state.events = [...state.events, ...events];
}

function tread({ state }: World, { id, kind, position, velocity }: Npc): void {
  const stride = (state.strides[id] ?? 0) + hypot(velocity.x, velocity.y) * TICK_SECONDS;
  state.strides[id] = stride % STRIDE;
  if (stride >= STRIDE) makeNoise(state, kind === "monster" ? "stomp" : "footstep", position, id);
}

function answer(world: World, event: NpcEvent): void {
  const { npcs, state } = world;
  const { type, agent, target, position } = event;
  if (type === "open-door") openDoor(world, event.door);
  else if (type === "driven-off") state.metrics.timesDrivenOff++;
  else if (type === "took-link") {
    makeNoise(state, "vent", position, agent);
    state.metrics.ventsTaken++;
  } else if (type === "shot") {
    const shooter = npcs.agents.find(({ id }) => id === agent);
    if (shooter) makeNoise(state, "gunshot", shooter.position, agent);
    if (target === MONSTER) frightenAgent(npcs, MONSTER, "bullet", BULLET_FRIGHT);
  } else if (type === "struck") {
    if (target === PLAYER_ID) wound(world);
    else kill(world, target);
  }
}

function kill({ npcs, state }: World, victim: string): void {
  const { id, kind, position, facing } = npcs.agents.find((agent) => agent.id === victim)!;
  removeAgent(npcs, id);
  forgetTarget(npcs, id);
  feedMonster(npcs, MONSTER);
  delete state.strides[id];
  state.bodies = [
    ...state.bodies,
    { id, role: kind === "guard" ? "guard" : "staff", position, facing, tick: state.tick },
  ];
  state.metrics.crewKilled++;
}
