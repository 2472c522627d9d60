import {
  createDistanceField,
  distanceAt,
  type DistanceField,
  type Grid,
  isBlocked,
  type Point,
} from "earshot";
import { PLAYER } from "../../kit/placement/territory.js";
import { canReach } from "../rules/player.js";
import { worthOf } from "../rules/theft.js";
import type { Valuable } from "../state.js";
import { type GalaView, knowsThief, peopleIn } from "../view.js";
import { companyAt } from "./eyes.js";

/** In cells of walking: what it gives to avoid each thing, and to keep to the errand that it has. */
const WORTH = { onlooker: 7, accuser: 20, earlyAlarm: 60, lastAlarm: 10, constancy: 9 };
const STEPS = [-1, 0, 1];

/** The way to each valuable, and last the way out. */
export function errandsIn({ grid, valuables, exits }: GalaView): DistanceField[] {
  return [
    ...valuables.map((valuable) => createDistanceField(grid, spotsBy(grid, valuable), PLAYER)),
    createDistanceField(grid, exits, PLAYER),
  ];
}

/** The valuable that is nearest and, if it is careful, quietest. An alarm is best rung last. */
export function chooseErrand(
  errands: readonly DistanceField[],
  current: DistanceField | null,
  view: GalaView,
  isCareful: boolean,
): DistanceField {
  const { grid, player, valuables, haul, needed } = view;
  if (haul >= needed) return errands.at(-1)!;
  const people = isCareful ? peopleIn(view) : [];
  const accusers = people.filter(knowsThief);
  const costs = valuables.map((valuable, i) => {
    if (valuable.isTaken) return Infinity;
    const alarm = haul + worthOf([valuable]) >= needed ? WORTH.lastAlarm : WORTH.earlyAlarm;
    return (
      distanceAt(errands[i], player.position) +
      WORTH.onlooker * companyAt(grid, people, valuable.position) +
      WORTH.accuser * companyAt(grid, accusers, valuable.position) +
      (valuable.isAlarmed ? alarm : 0) -
      (errands[i] === current ? WORTH.constancy : 0)
    );
  });
  return errands[costs.indexOf(Math.min(...costs))];
}

function spotsBy(grid: Grid, valuable: Valuable): Point[] {
  const [x, y] = [Math.floor(valuable.position.x) + 0.5, Math.floor(valuable.position.y) + 0.5];
  return STEPS.flatMap((dy) => STEPS.map((dx) => ({ x: x + dx, y: y + dy }))).filter(
    (spot) => (spot.x === x || spot.y === y) && !isBlocked(grid, spot) && canReach(grid, spot, valuable),
  );
}
