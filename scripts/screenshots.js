// Takes the docs' pictures from the built playground: all of them, or those that are named.
// Usage: npm run build && node scripts/screenshots.js [hunt inspector …]
// The moving picture, "film", needs ffmpeg.
import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { canSee, centreOf, chanceAt, distance, lightAt, resolveOptions, tracksOf } from "earshot";
import { loadMeshLevel, saveBakedLevel } from "earshot/mesh";
import { GAME_TICKS_PER_SECOND } from "earshot/playtest";
import { dread } from "../dist/games/dread/dread.js";
import { gala } from "../dist/games/gala/gala.js";
import { haunt } from "../dist/games/haunt/haunt.js";
import { hunt } from "../dist/games/hunt/hunt.js";
import { station } from "../dist/games/station/station.js";
import { toJson } from "../dist/src/core/plain-data.js";
import {
  DESKTOP,
  launchChromium,
  openPage,
  servePlayground,
  SOFTWARE_WEBGL,
} from "../test/support/browser.js";

const IMAGES = new URL("../docs/images/", import.meta.url);
/** How many seeds of each level are looked through. */
const SEEDS = { house: 30, manor: 12, "3d": 40, outpost: 10 };
const HOUSE_3D = await loadMeshLevel(new URL("../examples/three/public/house.glb", import.meta.url));
/** Higher than this many metres is upstairs, and between it and a third of it is on the stairs. */
const UPSTAIRS = 2.5;
const FRAMES_PER_SECOND = 4;
/** By then the belief has spread, but has yet to grow faint. In seconds. */
const SEARCH_AGE = { least: 1.5, most: 7 };
/** With this many seconds left, a speech bubble has yet to fade. */
const BARK_LEFT = 0.3;
const CALL_AGE = { least: 0.3, most: 0.6 };
/** A cell with this much of the belief shows as heat. */
const GLOW = 0.004;
/** A belief that has this much in more than this many cells tints the whole level, and shows nothing. */
const HAZE = { chance: 0.0002, cells: 230 };
/** How far through its blow the monster is, and how many metres it is from the player. */
const BLOW = { least: 0.4, most: 0.8, gap: 1.6 };

/** In seconds, frames a second and pixels. */
const FILM = { seconds: 12, rate: 8, width: 800 };

/** In cells: the monster's distance from anybody and from the player, and the view. In seconds: how long a shot shows. */
const ENCOUNTER = { least: 3, most: 6.5, view: 10, flash: 0.08 };

/** Plays a bot's run, and yields the world at each frame that the page would draw. */
function* framesOf(game, seed, level) {
  const world = game.create({
    seed,
    settings: resolveOptions(game.options),
    level: typeof level === "string" ? game.levels[level]() : level,
  });
  const bot = game.bots.skilled(seed);
  for (let tick = 1; !game.outcome(world); tick++) {
    game.step(world, bot(game.view(world)));
    if (tick % (GAME_TICKS_PER_SECOND / FRAMES_PER_SECOND) === 0) yield world;
  }
}

/** The moment is looked for afresh, since any change to the NPCs changes every run. */
function firstMoment(game, isTelling, level) {
  for (let seed = 1; ; seed++) {
    for (const world of framesOf(game, seed, level)) {
      const view = game.view(world);
      if (isTelling(view))
        return { query: `game=${game.name}${level ? `&level=${level}` : ""}&seed=${seed}`, time: view.time };
    }
  }
}

/** The moments of a bot's run at which all are searching and one speaks, each with a mark for how well it would look. */
function* searchesIn(level, seed) {
  let began = 0;
  for (const world of framesOf(hunt, seed, level)) {
    const view = hunt.view(world);
    const { barks, guards, time } = view;
    if (guards.length === 0 || guards.some(({ state }) => state !== "search")) began = time;
    const isRipe = time - began > SEARCH_AGE.least && time - began < SEARCH_AGE.most;
    if (!isRipe || !barks.some(({ until }) => until - time > BARK_LEFT)) continue;
    const tracks = tracksOf(world.npcs);
    if (tracks.length === 1) yield { seed, time, mark: markFor(view, tracks) };
  }
}

/** Best with people apart but central, guards where their cones are long, and a wide belief. */
function markFor({ grid, guards, player }, [{ belief }]) {
  const people = [player, ...guards].map(({ position }) => position);
  const gap = Math.min(...people.flatMap((a, i) => people.slice(0, i).map((b) => distance(a, b))));
  const light = guards.reduce((sum, { position }) => sum + lightAt(grid, position), 0);
  const cellsOver = (least) =>
    grid.flags.filter((_, cell) => chanceAt(grid, belief, centreOf(grid, cell)) > least).length;
  if (cellsOver(HAZE.chance) > HAZE.cells) return 0;
  const glowing = cellsOver(GLOW);
  const offCentre = Math.max(...people.map(({ x }) => Math.abs(x / grid.width - 0.5)));
  return Math.min(gap, 3.5) * Math.min(glowing, 60) * light * (0.7 - offCentre);
}

function bestSearchIn(level) {
  const moments = Array.from({ length: SEEDS[level] }, (_, seed) => [...searchesIn(level, seed)]).flat();
  const { seed, time } = moments.reduce((best, moment) => (moment.mark > best.mark ? moment : best));
  return { query: `game=hunt&level=${level}&seed=${seed}`, time };
}

/** The first stretch in which patrolling guards give chase, lose the player, search for some seconds and find them again. */
function firstHunt() {
  for (let seed = 1; ; seed++) {
    let story = "";
    for (const world of framesOf(hunt, seed, "house")) {
      const states = hunt.view(world).guards.map(({ state }) => state);
      story += states.includes("chase") ? "c" : states.includes("search") ? "s" : "p";
    }
    const start = story.search(
      new RegExp(`(?=p{8}c{4,12}s{14,24}c{4}).{${FILM.seconds * FRAMES_PER_SECOND}}`),
    );
    if (start >= 0) return { query: `game=hunt&seed=${seed}`, time: start / FRAMES_PER_SECOND };
  }
}

/** Best with the player upstairs and clear of the guards, a searcher on the stairs, a bark, and a wide belief up there. */
function markUpstairs(world) {
  const { barks, grid, guards, player, time } = hunt.view(world);
  const tracks = tracksOf(world.npcs);
  if (player.position.z < UPSTAIRS || player.hidingPlace || guards.some(({ state }) => state !== "search"))
    return 0;
  const glowing = grid.flags.filter((_, cell) => {
    const centre = centreOf(grid, cell);
    return centre.z > UPSTAIRS && tracks.some(({ belief }) => chanceAt(grid, belief, centre) > GLOW);
  }).length;
  const isClimbing = guards.some(({ position: { z } }) => z > UPSTAIRS / 3 && z < UPSTAIRS);
  const speaks = barks.some(({ until }) => until - time > BARK_LEFT);
  const gap = Math.min(...guards.map(({ position }) => distance(position, player.position)));
  return Math.min(glowing, 60) * Math.min(gap, 5) * (isClimbing ? 3 : 1) * (speaks ? 2 : 1);
}

function bestSearchUpstairs() {
  let best = { mark: -1 };
  for (let seed = 0; seed < SEEDS["3d"]; seed++) {
    for (const world of framesOf(hunt, seed, HOUSE_3D)) {
      const mark = markUpstairs(world);
      if (mark > best.mark) best = { mark, seed, time: hunt.view(world).time };
    }
  }
  return { query: `game=hunt&level=file&seed=${best.seed}`, time: best.time };
}

/** Guests on all four rungs, a guard searching, and the ripple of a call well spread. */
function isOutcry({ guards, guests, time, voices }) {
  const ages = voices
    .filter(({ kind }) => kind === "call")
    .map(({ tick }) => time - tick / GAME_TICKS_PER_SECOND);
  return (
    new Set(guests.map(({ alert }) => alert)).size === 4 &&
    guards.some(({ state }) => state === "search") &&
    ages.some((age) => age > CALL_AGE.least && age < CALL_AGE.most)
  );
}

/** One resident paralysed, and another on its way to look. */
function isFright({ residents }) {
  return ["afraid", "investigate"].every((wanted) => residents.some(({ state }) => state === wanted));
}

/** The monster's arm raised over a player who carries an item, with room between them. */
function isBlow({ monster, player }) {
  if (!monster || !player.carrying || player.spell) return false;
  return (
    monster.swing > BLOW.least && monster.swing < BLOW.most && Math.abs(monster.x - player.spot.x) > BLOW.gap
  );
}

/** Best with the monster near, attacking and clear of everybody, in a wide view, and with a flare or a shot. */
function markEncounter({ crew, flares, grid, monster, player, shots, time, zombies }) {
  if (!monster || player.hidingPlace) return 0;
  const gaps = [player, ...crew, ...zombies].map(({ position }) => distance(position, monster.position));
  if (Math.min(...gaps) < ENCOUNTER.least || gaps[0] > ENCOUNTER.most) return 0;
  const isLit = flares.length > 0 || shots.some((shot) => time - shot.time < ENCOUNTER.flash);
  const seen = grid.flags.filter((_, cell) => {
    const centre = centreOf(grid, cell);
    return distance(centre, player.position) < ENCOUNTER.view && canSee(grid, player.position, centre);
  }).length;
  return (monster.state === "pursuing" ? 2 : 1) * (isLit ? 1.5 : 1) * seen * Math.sqrt(gaps.length);
}

function bestEncounter() {
  let best = { mark: -1 };
  for (let seed = 1; seed <= SEEDS.outpost; seed++) {
    for (const world of framesOf(station, seed)) {
      const view = station.view(world);
      const mark = markEncounter(view);
      if (mark > best.mark) best = { mark, seed, time: view.time };
    }
  }
  return { query: `game=station&seed=${best.seed}`, time: best.time };
}

/** Pauses, and opens the panel on the guard with most to say for itself. */
async function askWhy({ page, pass }) {
  for (const name of ["Pause", "Inspect"])
    await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  const chooser = page.getByLabel("NPC", { exact: true });
  const lengths = [];
  for (let index = 1; index < (await chooser.locator("option").count()); index++) {
    await chooser.selectOption({ index });
    lengths.push((await page.getByRole("note", { name: "Why" }).textContent()).length);
  }
  await chooser.selectOption({ index: 1 + lengths.indexOf(Math.max(...lengths)) });
  await pass(1, FRAMES_PER_SECOND);
}

/** Writes the next seconds of the game's screen as a GIF. */
async function film({ page, pass }, path) {
  const [frames, clip] = [[], await page.locator("#screen").boundingBox()];
  for (let frame = 0; frame < FILM.seconds * FILM.rate; frame++) {
    await pass(1 / FILM.rate, FILM.rate);
    frames.push(await page.screenshot({ clip }));
  }
  const palette = "split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";
  const filter = `crop=ih*2.04:ih,scale=${FILM.width}:-2:flags=lanczos,${palette}`;
  const flags = ["-v", "error", "-y", "-framerate", FILM.rate, "-i", "-", "-vf", filter, path];
  execFileSync("ffmpeg", flags, { input: Buffer.concat(frames) });
}

/** Each finds its moment only if it is asked for, which takes a while. */
const PICTURES = {
  dread: () => firstMoment(dread, isFright, "villa"),
  haunt: () => firstMoment(haunt, isBlow),
  hunt: () => bestSearchIn("house"),
  "hunt-3d": bestSearchUpstairs,
  manor: () => bestSearchIn("manor"),
  evac: () => ({ query: "game=evac&seed=3", time: 31 }),
  gala: () => firstMoment(gala, isOutcry),
  isle: () => ({ query: "game=isle&seed=12", time: 77.75 }),
  station: bestEncounter,
  inspector: () => ({ ...bestSearchIn("house"), pose: askWhy }),
  film: firstHunt,
};

const asked = process.argv.slice(2).map((name) => basename(name, ".webp"));
const unknown = asked.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown !== undefined) {
  console.error(`There is no picture "${unknown}". Name any of: ${Object.keys(PICTURES).join(", ")}.`);
  process.exit(2);
}

const browser = await launchChromium(SOFTWARE_WEBGL);
const server = await servePlayground(toJson({ bake: saveBakedLevel(HOUSE_3D) }));
try {
  for (const name of asked.length > 0 ? asked : Object.keys(PICTURES)) {
    const { query, time, pose } = PICTURES[name]();
    const url = `${server.url}?${query}&bot=skilled`;
    const tab = await openPage(browser, url, { ...DESKTOP, deviceScaleFactor: 1.5 });
    await tab.pass(time, FRAMES_PER_SECOND);
    await pose?.(tab);
    if (tab.problems.length > 0) throw new Error(tab.problems.join("\n"));
    const path = fileURLToPath(new URL(name === "film" ? "film.gif" : `${name}.webp`, IMAGES));
    await (name === "film" ? film(tab, path) : tab.page.screenshot({ path, type: "webp", quality: 85 }));
    await tab.page.close();
    console.log(`${basename(path)}: ${query} at ${time} s`);
  }
} finally {
  server.close();
  await browser.close();
}
