import { canApproach, distance, type Point, type Random, randomIndex } from "earshot";
import { SURVIVOR, ZOMBIE } from "../roll-call.js";
import type { EvacView } from "../view.js";
import { bestOf, countNear, placesOf } from "./survey.js";

/** How many places it considers. */
const GLANCES = 24;
/** In cells: how far off a survivor can soon be fetched from, and how far off a zombie will soon arrive from. */
const REACH = { survivor: 14, zombie: 16 };
/** In survivors. A zombie costs more the nearer it is. */
const ZOMBIE_COST = 6;

/** Somewhere with many survivors who have a clear run to it, and few zombies. */
export function chooseSite(view: EvacView, random: Random): Point | null {
  const { grid, people } = view;
  const everybody = placesOf(people, SURVIVOR, view.vehicle.position, Infinity);
  if (everybody.length === 0) return null;
  const sites = Array.from({ length: GLANCES }, () => everybody[randomIndex(random, everybody.length)]);
  const worthOf = (site: Point): number => {
    const survivors = placesOf(people, SURVIVOR, site, REACH.survivor);
    const inView = survivors.filter((place) => canApproach(grid, place, site));
    const threat = placesOf(people, ZOMBIE, site, REACH.zombie).reduce(
      (sum, place) => sum + Math.max(0, 1 - distance(place, site) / REACH.zombie),
      0,
    );
    return countNear(inView, site, REACH.survivor) - ZOMBIE_COST * threat;
  };
  return bestOf(sites, worthOf, -Infinity);
}
