// What the creature makes of what it knows. All of it goes by its own memory, never by the world.
import { distance, type KnownThing, type Mind, nearestKnown } from "earshot";

/** The trust at which it stops backing away and comes when called, and that at which it helps. */
export const TRUST = { tame: 0.2, helps: 0.5 };
/** How near a shade must come to frighten it, and how far it must then go for the fright to pass. In cells. */
const MENACE = { calm: 4, afraid: 6 };
/** It does not feel safe until its fear is under this. */
const SHAKEN = 0.35;
/** Per second. */
const FEAR = { rises: 5, ebbs: 0.8 };
/** It is sheltered this near to a friend, in cells. */
export const SHELTER = 2.8;

export function menaceOf(mind: Mind): KnownThing | undefined {
  const shade = nearestKnown(mind, "shade");
  const near = isShaken(mind) ? MENACE.afraid : MENACE.calm;
  return shade && gapTo(mind, shade) < near ? shade : undefined;
}

export function fearGrowth(mind: Mind): number {
  return menaceOf(mind) ? FEAR.rises : -FEAR.ebbs;
}

export function isShaken({ needs }: Pick<Mind, "needs">): boolean {
  return needs.fear > SHAKEN;
}

export function isInDanger(mind: Mind): boolean {
  return isShaken(mind) || menaceOf(mind) !== undefined;
}

/** In whole hundredths, as it is shown: six berries less two hurts come to a hair under a half. */
export function trustOf({ needs }: Pick<Mind, "needs">): number {
  return Math.round(100 * needs.trust) / 100;
}

export function isTame(mind: Pick<Mind, "needs">): boolean {
  return trustOf(mind) >= TRUST.tame;
}

export function isFriend(mind: Mind): boolean {
  return trustOf(mind) >= TRUST.helps;
}

export function gapTo(mind: Mind, thing: KnownThing): number {
  return distance(mind.position, thing.position);
}

/** Whether it has a friend beside it, or one whom it can get to without running past the shade. */
export function hasProtector(mind: Mind): boolean {
  const [you, shade] = [nearestKnown(mind, "you"), menaceOf(mind)];
  if (!you || !isTame(mind)) return false;
  return gapTo(mind, you) < SHELTER || !shade || gapTo(mind, you) < distance(shade.position, you.position);
}

/** A goal that comes and goes with a distance is kept once it is taken up, or the creature would dither on the line. */
export function isSetOn({ goal }: Mind, name: string): boolean {
  return goal?.name === name;
}

/** Nothing until a need passes `from`, then slowly more, and 1 when the need is full. */
export function urge(level: number, from: number): number {
  const share = Math.max(0, (level - from) / (1 - from));
  return share * share;
}
