import { findPath, type Point, tracksOf } from "earshot";
import type { Check } from "../announce.js";
import { houseFor, percent } from "./compare.js";
import { type Contender, playEpisode, type Scenario } from "./episode.js";
import { storeyOf } from "./house.js";

/** The least that must be found in a locker, in per cent. */
const LOCKERS_TARGET = 70;

/**
 * Counts only players who got into their locker unnoticed. For the order, each locker that is opened is paired
 * with each that is still shut, to see how often it was the likelier; so is the nearest one, for comparison.
 */
export function benchLockers(count: number, seed: number): Check[] {
  const order = { pairs: 0, chosen: 0, nearest: 0 };
  const found = shareFound({ habit: "locker", guards: 1, seconds: 90 }, count, seed, () => {
    const opened = new Set<number>();
    let setOffFrom: Point | undefined;
    return (squad, events) => {
      const {
        grid,
        guards: [{ position }],
      } = squad;
      const from = (setOffFrom ??= position);
      const id = events.find(({ type }) => type === "opened")?.hidingPlace;
      if (id === undefined) return;
      const { hidden } = tracksOf(squad)[0].belief;
      const shut = [...hidden.keys()].filter((place) => !opened.has(place));
      const walks = grid.hidingPlaces.map((place) => findPath(grid, from, place.position).length);
      const chosen = grid.hidingPlaces.findIndex((place) => place.id === id);
      const nearest = shut.reduce((a, b) => (walks[b] < walks[a] ? b : a), shut[0]);
      if (!opened.has(chosen)) {
        order.pairs += shut.length - 1;
        order.chosen += shut.filter((place) => hidden[place] < hidden[chosen]).length;
        order.nearest += shut.filter((place) => hidden[place] < hidden[nearest]).length;
      }
      opened.add(chosen);
      setOffFrom = position;
    };
  });
  const [chosen, nearest] = [order.chosen, order.nearest].map((pairs) => percent(pairs, order.pairs));
  console.table({
    "Ten lockers, 90 s": {
      "found, %": found,
      "pairs in the belief's order, %": chosen,
      "were the nearest opened, %": nearest,
    },
  });
  return [
    [`Lockers: at least ${LOCKERS_TARGET}%`, found >= LOCKERS_TARGET],
    ["Lockers follow the belief better than nearest-first would", chosen > nearest],
  ];
}

/** The player hides on the other storey. */
export function benchStairs(count: number, seed: number): Check[] {
  let followed = 0;
  const found = shareFound({ habit: "stairs", guards: 1, seconds: 90 }, count, seed, () => {
    let hasFollowed = false;
    return ({ guards: [{ position }] }, _events, post) => {
      if (hasFollowed || storeyOf(position) === storeyOf(post)) return;
      hasFollowed = true;
      followed++;
    };
  });
  console.table({
    "Two storeys, 90 s": { "found, %": found, "followed to the other storey, %": percent(followed, count) },
  });
  return [["Stairs: most are followed", followed > count / 2]];
}

function shareFound(
  scenario: Scenario,
  count: number,
  seed: number,
  newWatcher: () => Contender["watch"],
): number {
  let found = 0;
  for (let kept = 0; kept < count; seed++) {
    const seconds = playEpisode(houseFor(scenario, seed), seed, scenario, { watch: newWatcher() });
    kept += Number(seconds !== null);
    found += Number(seconds !== null && seconds < Infinity);
  }
  return percent(found, count);
}
