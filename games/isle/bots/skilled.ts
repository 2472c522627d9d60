// Plays as an attentive person would: guard the creature, win its trust, clear thorns, and show it the way.
import { createRandom, distance, type Point, randomBetween } from "earshot";
import type { Bot } from "earshot/playtest";
import { TRUST } from "../creature/feelings.js";
import { type IsleInput, NO_INPUT } from "../input.js";
import { TOSS } from "../rules/food.js";
import { GROVE, isGreen } from "../rules/groves.js";
import { LANTERN } from "../rules/shades.js";
import type { IsleView } from "../view.js";
import { layCourse, steer } from "./steer.js";

/** It looks at the screen afresh this often, in seconds, and between times goes on as it was. */
const GLANCE = { least: 0.25, most: 0.55 };
/** In cells: how near it keeps to the creature, and how near a shade must be for the flash to be sure. */
const ESCORT = 2.5;
const SURE = LANTERN.radius - 0.3;
/** It has noticed a shade this many seconds after it began to rise. */
const NOTICE_SECONDS = 0.8;

interface Move extends Partial<Omit<IsleInput, "move">> {
  readonly to?: Point;
}

export const skilled: Bot<IsleView, IsleInput> = (seed) => {
  const random = createRandom(seed, "skilled");
  let nextGlance = 0;
  let course: Point[] = [];
  return (view) => {
    const { position } = view.player;
    if (view.time < nextGlance)
      return { move: steer(position, course), toss: false, call: false, flash: false };
    nextGlance = view.time + randomBetween(random, GLANCE.least, GLANCE.most);
    const { to, ...buttons } = defend(view) ?? befriend(view) ?? garden(view);
    course = to ? layCourse(view.island.grid, position, to) : [];
    return { ...NO_INPUT, ...buttons, move: steer(position, course) };
  };
};

function defend({ creature, player, shades, time }: IsleView): Move | undefined {
  const noticed = shades.filter(({ roseAt }) => time > roseAt + NOTICE_SECONDS);
  const shade = nearest(noticed, creature.position);
  if (!shade) return undefined;
  const isInReach = noticed.some(({ position }) => distance(position, player.position) < SURE);
  return { to: shade.position, flash: isInReach };
}

function befriend({ creature, player, bushes, food, time }: IsleView): Move | undefined {
  if (creature.trust >= TRUST.helps) return undefined;
  const waiting = food.find(({ kind }) => kind === "berry");
  if (player.berries > 0) {
    if (distance(player.position, creature.position) > TOSS.range - 1) return { to: creature.position };
    return { toss: !waiting || creature.thought?.goal.name !== "Try a berry" };
  }
  const bush = nearest(
    bushes.filter(({ ripeAt }) => ripeAt <= time),
    player.position,
  );
  return bush && { to: bush.position };
}

function garden({ creature, player, groves, island, time }: IsleView): Move {
  const thirsty = groves.filter((grove) => grove.thorns === 0 && !isGreen(grove));
  const thorny = nearest(
    groves.filter(({ thorns }) => thorns > 0),
    player.position,
  );
  const goal = creature.thought?.goal.name;
  const isAtLooseEnd = goal === undefined || goal === "Follow you" || goal === "Answer you";
  const wanted = nearest(thirsty, creature.position);
  const call = goal !== "Answer you" && time >= player.callingUntil;
  if (wanted && isAtLooseEnd) {
    // With work to do and no plan, it has yet to see either the grove or any water.
    const isByGrove = distance(creature.position, wanted.position) < 2 * ESCORT;
    const sight = isByGrove ? nearest(island.ponds, creature.position)! : wanted;
    return { to: sight.position, call: call && distance(player.position, creature.position) > 2 * ESCORT };
  }
  if (thorny)
    return distance(player.position, thorny.position) < GROVE.radius / 2 ? {} : { to: thorny.position };
  return distance(player.position, creature.position) > ESCORT ? { to: creature.position } : {};
}

function nearest<Item extends { readonly position: Point }>(
  items: readonly Item[],
  to: Point,
): Item | undefined {
  return items.toSorted((a, b) => distance(a.position, to) - distance(b.position, to))[0];
}
