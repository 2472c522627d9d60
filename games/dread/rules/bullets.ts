// A shot flies at where the player was, slowly enough to be sidestepped.
import { bearing, castRay, distance, type Point, pointAt } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { PLAYER_RADIUS } from "../../kit/stealth/prowler.js";
import type { DreadState, World } from "../state.js";

/** In cells a second, and cells. */
const SPEED = 11;
const RANGE = 14;

export function fire({ grid, state }: World, from: Point, at: Point): void {
  const facing = bearing(from, at);
  state.bullets = [...state.bullets, { position: from, facing, left: castRay(grid, from, facing, RANGE) }];
  state.metrics.shotsFired++;
}

export function flyBullets(state: DreadState): void {
  const flight = SPEED * TICK_SECONDS;
  state.bullets = state.bullets
    .filter(({ left }) => left > flight)
    .map(({ position, facing, left }) => ({
      position: pointAt(position, facing, flight),
      facing,
      left: left - flight,
    }));
}

export function isShot({ bullets, player }: DreadState): boolean {
  return bullets.some(({ position }) => distance(position, player.position) < PLAYER_RADIUS);
}
