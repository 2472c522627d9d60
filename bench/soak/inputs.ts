// What a cat on the keyboard would press, in each game.
import { type Point, type Random, randomBetween, randomFloat, randomIndex } from "earshot";

/** Gives the input for each tick of a moment: a way that is held throughout, and buttons that are tapped. */
type Fumble = (random: Random, extent: Point) => () => unknown;

/** The chance on each tick that a button is tapped, and that it is held down for a whole moment. */
const TAPPED = 0.01;
const HELD = 0.1;
/** The share of moments in which the player stands still. */
const STANDING = 0.2;
const ORDERS = ["land", "lift off", "place beacon", "place beacon", "place beacon", "pick up"];

const stealth: Fumble = (random, extent) => {
  const move = anyWay(random);
  const gait = anyOf(random, ["sneak", "walk", "run"]);
  const [use, toss] = [button(random), button(random)];
  return () => ({ move, gait, use: use(), throwAt: toss() ? anywhere(random, extent) : null });
};

export const FUMBLES: Readonly<Record<string, Fumble>> = {
  hunt: stealth,
  dread: stealth,
  gala: stealth,
  station: stealth,
  haunt(random) {
    const move = anyWay(random).x;
    const [run, enter, take] = [randomFloat(random) < 0.5, button(random), button(random)];
    return () => ({ move, run, enter: enter(), take: take() });
  },
  isle(random) {
    const move = anyWay(random);
    const [toss, call, flash] = [button(random), button(random), button(random)];
    return () => ({ move, toss: toss(), call: call(), flash: flash() });
  },
  evac(random, extent) {
    const order = button(random);
    return () =>
      order() ? { order: anyOf(random, ORDERS), at: anywhere(random, extent) } : { order: "wait" };
  },
};

export function anyOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomIndex(random, items.length)];
}

function button(random: Random): () => boolean {
  const isHeld = randomFloat(random) < HELD;
  return () => isHeld || randomFloat(random) < TAPPED;
}

/** Some are longer than a stick can be pushed. */
function anyWay(random: Random): Point {
  if (randomFloat(random) < STANDING) return { x: 0, y: 0 };
  return { x: randomBetween(random, -1.5, 1.5), y: randomBetween(random, -1.5, 1.5) };
}

/** Some are a little off the map. */
function anywhere(random: Random, { x, y }: Point): Point {
  return { x: randomBetween(random, -2, x + 2), y: randomBetween(random, -2, y + 2) };
}
