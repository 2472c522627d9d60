// Takes the README's picture from the built playground. Usage: npm run build && node scripts/screenshots.js
import { fileURLToPath } from "node:url";
import { centreOf, chanceAt, distance, lightAt, resolveOptions, tracksOf } from "earshot";
import { GAME_TICKS_PER_SECOND } from "earshot/playtest";
import { hunt } from "../dist/games/hunt/hunt.js";
import { DESKTOP, launchChromium, openPage, servePlayground } from "../test/support/browser.js";

const PICTURE = fileURLToPath(new URL("../docs/images/hunt.png", import.meta.url));
const SEEDS = 40;
const FRAMES_PER_SECOND = 4;
/** By then the belief has spread, but has yet to grow faint. In seconds. */
const SEARCH_AGE = { least: 2, most: 7 };
/** A cell with this much of the belief shows as heat. */
const GLOW = 0.004;

/** The moments of a bot's run at which all are searching, each with a mark for how well it would look. */
function* searchesIn(seed) {
  const world = hunt.create({ seed, settings: resolveOptions(hunt.options) });
  const bot = hunt.bots.skilled(seed);
  for (let tick = 1, began = 0; !hunt.outcome(world); tick++) {
    hunt.step(world, bot(hunt.view(world)));
    const view = hunt.view(world);
    const { guards, time } = view;
    if (guards.some(({ state }) => state !== "search")) began = time;
    const isRipe = time - began > SEARCH_AGE.least && time - began < SEARCH_AGE.most;
    if (!isRipe || tick % (GAME_TICKS_PER_SECOND / FRAMES_PER_SECOND) > 0) continue;
    yield { seed, time, mark: markFor(view, tracksOf(world.squad)) };
  }
}

/** Best with people apart but central, guards where their cones are long, and a wide belief. */
function markFor({ grid, guards, player }, [{ belief }]) {
  const people = [player, ...guards].map(({ position }) => position);
  const gap = Math.min(...people.flatMap((a, i) => people.slice(0, i).map((b) => distance(a, b))));
  const light = guards.reduce((sum, { position }) => sum + lightAt(grid, position), 0);
  const glowing = grid.flags.filter((_, cell) => chanceAt(grid, belief, centreOf(grid, cell)) > GLOW).length;
  const offCentre = Math.max(...people.map(({ x }) => Math.abs(x / grid.width - 0.5)));
  return Math.min(gap, 3.5) * Math.min(glowing, 60) * light * (0.7 - offCentre);
}

// The moment is looked for afresh, since any change to the guards changes every run.
const moments = Array.from({ length: SEEDS }, (_, seed) => [...searchesIn(seed)]).flat();
const { seed, time } = moments.reduce((best, moment) => (moment.mark > best.mark ? moment : best));

const browser = await launchChromium();
const server = await servePlayground();
try {
  const url = `${server.url}?game=hunt&bot=skilled&seed=${seed}`;
  const { page, pass, problems } = await openPage(browser, url, { ...DESKTOP, deviceScaleFactor: 1.5 });
  await pass(time, FRAMES_PER_SECOND);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  await page.screenshot({ path: PICTURE });
  console.log(`${PICTURE}: seed ${seed} at ${time} s`);
} finally {
  server.close();
  await browser.close();
}
