import { tracksOf } from "earshot";
import { houseFor } from "./compare.js";
import { type Contender, playEpisode, type Scenario } from "./episode.js";
import { storeyOf } from "./house.js";

/** A target, and whether it was met. */
type Check = readonly [string, boolean];

const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;

/** The order follows the belief if the locker being opened is likelier than the others that are still shut. */
export function benchLockers(count: number, seed: number): Check[] {
  let [pairs, inOrder] = [0, 0];
  const found = shareFound({ habit: "locker", guards: 1, seconds: 90 }, count, seed, () => {
    const opened = new Set<number>();
    return (squad, events) => {
      const id = events.find(({ type }) => type === "opened")?.hidingPlace;
      if (id === undefined) return;
      const chosen = squad.grid.hidingPlaces.findIndex((place) => place.id === id);
      const { hidden } = tracksOf(squad)[0].belief;
      opened.add(chosen);
      const shut = hidden.filter((_, place) => !opened.has(place));
      pairs += shut.length;
      inOrder += shut.filter((share) => share < hidden[chosen]).length;
    };
  });
  const order = percent(inOrder, pairs);
  console.table({
    "Ten lockers, 90 s": { "found, %": found, "opened before a less likely one, % of pairs": order },
  });
  return [
    ["Lockers: at least 70%", found >= 70],
    ["Lockers are opened in the order of the belief, in at least 70% of pairs (chance is 50%)", order >= 70],
  ];
}

/** The player hides on the other storey. There is no target for this one. */
export function benchStairs(count: number, seed: number): void {
  let followed = 0;
  const found = shareFound({ habit: "stairs", guards: 1, seconds: 90 }, count, seed, () => {
    let hasFollowed = false;
    return ({ team }) => {
      const [{ position, post }] = team.state.guards;
      if (hasFollowed || storeyOf(position) === storeyOf(post.position)) return;
      hasFollowed = true;
      followed++;
    };
  });
  console.table({
    "Two storeys, 90 s": { "found, %": found, "followed to the other storey, %": percent(followed, count) },
  });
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
