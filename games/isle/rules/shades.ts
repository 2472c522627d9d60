// Shades are weather, not NPCs: they rise near the creature and drift at it, through anything, until they fade.
import { distance, type Grid, type Point, pointAt, pointBetween, randomBetween } from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import { clearRefusal, refuse } from "../../refusal.js";
import type { IsleState, Shade, World } from "../state.js";
import { isGreen } from "./groves.js";
import { announce } from "./news.js";
import { isNear } from "./player.js";

/** In cells and seconds. One does nothing while it rises, which is the player's warning. */
export const SHADE = { speed: 2.1, touch: 0.6, riseSeconds: 1.5, lifeSeconds: 13, risesAt: 8 };
export const LANTERN = { radius: 3, seconds: 3 };
/** The blight fights back: a wave has one shade at first, and this many more by the last grove. */
const MOST_EXTRA = 2;
/** The shades of one wave come from different sides, this many seconds apart. */
const STAGGER = 1.2;
/** The time to the next wave, as a share of `shadeSeconds`. */
const LULL = { least: 0.8, most: 1.2 };

export function sendWave({ companion, island, settings, state }: World): void {
  const time = timeOf(state);
  if (time < state.nextWave) return;
  state.nextWave = time + settings.shadeSeconds * randomBetween(state.random, LULL.least, LULL.most);
  const count = 1 + Math.ceil((MOST_EXTRA * state.groves.filter(isGreen).length) / state.groves.length);
  const first = randomBetween(state.random, 0, 2 * Math.PI);
  const wave = Array.from({ length: count }, (_, i) => ({
    id: `shade ${++state.serial}`,
    position: risingPlace(island.grid, companion.position, first + (2 * Math.PI * i) / count),
    roseAt: time + i * STAGGER,
  }));
  state.shades = [...state.shades, ...wave];
}

/** Mirrored if it is off the map, so that the player can see it coming. */
function risingPlace({ width, height }: Grid, prey: Point, angle: number): Point {
  const { x, y } = pointAt(prey, angle, SHADE.risesAt);
  return { x: x < 1 || x > width - 1 ? 2 * prey.x - x : x, y: y < 1 || y > height - 1 ? 2 * prey.y - y : y };
}

export function isAbroad({ roseAt }: Shade, time: number): boolean {
  return time >= roseAt + SHADE.riseSeconds;
}

/** Says whether one has reached the creature. The whole wave goes with it, so that one lapse costs one heart. */
export function driftShades({ companion: { position: prey }, settings, state }: World): boolean {
  if (state.shades.length === 0) return false;
  const time = timeOf(state);
  const drift = (shade: Shade): Shade => {
    const share = (SHADE.speed * TICK_SECONDS) / Math.max(SHADE.touch / 2, distance(shade.position, prey));
    return { id: shade.id, position: pointBetween(shade.position, prey, share), roseAt: shade.roseAt };
  };
  state.shades = state.shades
    .filter(({ roseAt }) => time < roseAt + SHADE.lifeSeconds)
    .map((shade) => (isAbroad(shade, time) ? drift(shade) : shade));
  const hasStruck =
    !settings.harmless &&
    state.shades.some((shade) => isAbroad(shade, time) && distance(shade.position, prey) < SHADE.touch);
  if (hasStruck) state.shades = [];
  return hasStruck;
}

export function flashLantern(state: IsleState): void {
  const time = timeOf(state);
  const wait = state.player.lanternReadyAt - time;
  if (wait > 0) return refuse(state, "The lantern is not ready again yet.", wait);
  state.player = { ...state.player, lanternReadyAt: time + LANTERN.seconds };
  announce(state, "flash", state.player.position);
  const caught = state.shades.filter(
    ({ position, roseAt }) => time >= roseAt && isNear(state, position, LANTERN.radius),
  );
  if (caught.length === 0) refuse(state, "No shade was near enough.");
  else clearRefusal(state);
  for (const { position } of caught) announce(state, "banished", position);
  state.shades = state.shades.filter((shade) => !caught.includes(shade));
  state.metrics.shadesBanished += caught.length;
}
