import { copyGrid, type Grid } from "earshot";
import { announce, type Check } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { loadPublicMesh } from "../mesh/levels.js";
import { gridOf } from "../racing/moving-ai.js";
import { roundTo } from "../round-to.js";
import { LOCKERS, percent } from "../search/compare.js";
import { generateHouse } from "../search/house.js";
import { type Hunt, playHunt, randomProwler } from "./hunts.js";

/** How many times as often as a random prowler it must find a hider. */
const LEAST_RATIO = 1.5;
const LOST: Hunt = { habit: "hider", hasTrail: true, seconds: 60 };
const COLD: Hunt = { habit: "hider", hasTrail: false, seconds: 120 };

/** Prints how often the monster, with its default options and no hints, finds a hider. */
export async function benchMonster({ count = 200, seed = FIRST_REPORTED_SEED }: Flags): Promise<boolean> {
  const [den, castle] = [gridOf("dao/den312d"), copyGrid((await loadPublicMesh("Castle.glb")).grid)];
  const rows: Record<string, [Hunt, (seed: number) => Grid]> = {
    Houses: [LOST, generateHouse],
    "Houses, radius 0.9": [{ ...LOST, radius: 0.9 }, generateHouse],
    "Houses, in a locker": [{ ...LOST, habit: "locker" }, (house) => generateHouse(house, LOCKERS)],
    "Houses, no trail": [COLD, generateHouse],
    den312d: [LOST, () => den],
    "den312d, no trail": [COLD, () => den],
    Castle: [LOST, () => castle],
  };
  console.log(`Hiders found, %. ${count} paired episodes a row, from seed ${seed}.`);
  const table = Object.entries(rows).map(
    ([name, [hunt, levelOf]]) => [name, compare(hunt, levelOf, count, seed)] as const,
  );
  console.table(Object.fromEntries(table));
  return announce(
    table.map(([name, { ratio }]): Check => [
      `${name}: ${LEAST_RATIO} times as often as a random prowler`,
      ratio >= LEAST_RATIO,
    ]),
  );
}

function compare(
  hunt: Hunt,
  levelOf: (seed: number) => Grid,
  count: number,
  seed: number,
): Record<"monster" | "prowler" | "ratio", number> {
  let [monster, prowler] = [0, 0];
  for (let kept = 0; kept < count; seed++) {
    const grid = levelOf(seed);
    const own = playHunt(grid, seed, hunt, {});
    const rival = own === null ? null : playHunt(grid, seed, hunt, { tree: randomProwler() });
    if (rival === null) continue;
    [kept, monster, prowler] = [kept + 1, monster + Number(own), prowler + Number(rival)];
  }
  return {
    monster: percent(monster, count),
    prowler: percent(prowler, count),
    ratio: roundTo(monster / prowler, 2),
  };
}
