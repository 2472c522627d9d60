import { createRandom, randomBetween } from "earshot";
import type { Bot } from "earshot/playtest";
import { type EvacInput, NO_INPUT } from "../input.js";
import { ZOMBIE } from "../roll-call.js";
import type { EvacView } from "../view.js";
import { clearUp, extendChains } from "./beacons.js";
import { chooseSite } from "./site.js";
import { countNear, placesOf } from "./survey.js";

/** The seconds between two clicks, as for a practised person. */
const PAUSE = { least: 0.7, most: 1.3 };
/** It leaves a site at which nobody has boarded for this many seconds. */
const PATIENCE = 6;
/** It leaves when this many zombies are within this many cells. */
const MOB = { size: 3, radius: 5 };
/** With less than this share of the hull, one zombie is a mob. */
const FRAIL = 0.4;

/** Lands among survivors, grows chains towards more, and moves on when the site is mobbed or spent. */
export const skilled: Bot<EvacView, EvacInput> = (seed) => {
  const random = createRandom(seed, "skilled");
  let readyAt = PAUSE.most;
  return (view) => {
    if (view.time < readyAt) return NO_INPUT;
    readyAt = view.time + randomBetween(random, PAUSE.least, PAUSE.most);
    const { phase } = view.vehicle;
    if (phase === "hovering" || (phase === "landed" && (isMobbed(view) || isSpent(view)))) {
      const at = chooseSite(view, random);
      return at ? { order: "land", at } : NO_INPUT;
    }
    return clearUp(view) ?? (phase === "landed" ? extendChains(view) : null) ?? NO_INPUT;
  };
};

function isMobbed({ people, vehicle: { position }, hull, mission }: EvacView): boolean {
  const near = countNear(placesOf(people, ZOMBIE, position, MOB.radius + 1), position, MOB.radius);
  return near >= (hull < FRAIL * mission.hull ? 1 : MOB.size);
}

function isSpent({ time, vehicle, boardedAt }: EvacView): boolean {
  return time - Math.max(vehicle.since, boardedAt ?? 0) > PATIENCE;
}
