import {
  actAs,
  bark,
  bearing,
  canWalkStraight,
  distance,
  resumeAgent,
  sendReport,
  suspendAgent,
  wrapAngle,
} from "earshot";
import { toSeconds } from "../../clock.js";
import type { Guard } from "../npcs.js";
import type { World } from "../state.js";
import { commit } from "./disguise.js";
import { makeNoise } from "./noise.js";
import { pocket } from "./pickups.js";

/** A little more than the range at which a guard senses somebody behind it. */
const REACH = 1.8;
/** The player must be at least this far round from where the guard faces, in radians. */
const BEHIND = 2;
export const OUT_SECONDS = 45;
/** A guard who comes round is only this sure of its story. */
const DAZED = 0.5;

export function isBeside({ grid, state: { player } }: World, { position }: Guard): boolean {
  return distance(position, player.position) < REACH && canWalkStraight(grid, player.position, position);
}

export function canKnockOut(world: World, guard: Guard): boolean {
  return (
    isBeside(world, guard) &&
    !guard.suspended &&
    guard.state !== "chase" &&
    Math.abs(wrapAngle(bearing(guard.position, world.state.player.position) - guard.facing)) > BEHIND
  );
}

export function knockOut({ npcs, state }: World, guard: Guard): void {
  suspendAgent(npcs, guard.id);
  state.bodies = [...state.bodies, { guard: guard.id, position: guard.position, tick: state.tick }];
  state.metrics.knockouts++;
  pocket(state, guard.data.keys);
  commit(state, "attacking");
  makeNoise(state, "thud", guard.position);
}

/** Those who have been out long enough get up, and tell the rest where and when they were hit. */
export function wakeGuards({ npcs, state }: World): void {
  const woken = state.bodies.filter(({ tick }) => toSeconds(state.tick - tick) >= OUT_SECONDS);
  state.bodies = state.bodies.filter((body) => !woken.includes(body));
  for (const { guard, position } of woken) {
    resumeAgent(npcs, guard);
    actAs(npcs, guard, (context) => {
      sendReport(context, { position, age: OUT_SECONDS, confidence: DAZED });
      bark(context, "come-round");
    });
    state.metrics.reportsFiled++;
  }
}
