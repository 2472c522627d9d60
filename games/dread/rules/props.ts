// Doors, cupboards, radios and clocks: what the player sets off, by hand or with a pebble. Each resets, so tricks never run out.
import { distance, type Grid, type Point } from "earshot";
import { toSeconds } from "../../clock.js";
import { landingOf, THROW_RANGE } from "../../kit/stealth/pebble.js";
import type { DreadState, Prop } from "../state.js";
import { makeNoise } from "./noise.js";

/** In seconds from being set off. A radio warms up and a clock teeters, which is the time to get away. */
export const TIMING = {
  knock: { sounds: 0, resets: 2 },
  radio: { sounds: 1, resets: 12 },
  clock: { sounds: 1, resets: 25 },
};

export const NOT_READY: Readonly<Record<Prop["trick"], string>> = {
  knock: "It is too soon to knock there again.",
  radio: "The radio is not ready again yet.",
  clock: "The clock is not ready again yet.",
};

/** A pebble that lands this near a prop, in cells, has hit it. */
const HIT = 1.1;

export function isReady({ age }: Prop): boolean {
  return age === null;
}

export function setOff(state: DreadState, prop: Prop): void {
  state.props = state.props.map((other) => (other === prop ? { ...prop, age: 0 } : other));
  state.metrics[prop.trick]++;
}

/** Of two, it hits one that is ready. */
export function propHitAt(props: readonly Prop[], landing: Point): Prop | undefined {
  const away = ({ position }: Prop): number => distance(position, landing);
  const near = props.filter((prop) => away(prop) < HIT).sort((a, b) => away(a) - away(b));
  return near.find(isReady) ?? near[0];
}

export function canHit(grid: Grid, from: Point, { position }: Prop): boolean {
  return distance(from, position) < THROW_RANGE && distance(landingOf(grid, from, position), position) < HIT;
}

export function stepProps(state: DreadState): void {
  state.props = state.props.map((prop) => {
    const { trick, position, age } = prop;
    if (age === null) return prop;
    const { sounds, resets } = TIMING[trick];
    if (toSeconds(age - 1) < sounds && toSeconds(age) >= sounds) makeNoise(state, trick, position);
    return { ...prop, age: toSeconds(age) < resets ? age + 1 : null };
  });
}
