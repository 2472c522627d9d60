// Each example is installed with the packed library, built, and played by keyboard.
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { packLibrary } from "../package/npm.js";
import { findChromium, launchChromium, NO_CHROMIUM } from "../support/browser.js";
import { holdNamed, LAYOUTS } from "../support/keyboards.js";
import { buildExample } from "./build-example.js";
import { openExample } from "./open-example.js";

const SETUP_MILLISECONDS = 300_000;

const root = temporaryFolder({}, afterAll);
const sites = {};
let browser;

beforeAll(async () => {
  packLibrary(root);
  for (const name of ["phaser", "three"]) sites[name] = buildExample(root, name);
  browser = findChromium() && (await launchChromium());
}, SETUP_MILLISECONDS);
afterAll(() => browser?.close());
beforeEach(({ skip }) => skip(!browser, NO_CHROMIUM));

/** The player has been spotted, has run, and now keeps still. */
async function expectHuntedDown({ until, story, page, paintedShare, problems }) {
  expect(await until("outcome", /./, 60)).toMatch(/^Caught/);
  expect((await story()).join("\n")).toMatch(
    /spotted you. Guards: chase.*lost you. Guards: search.*spotted you. Guards: chase/s,
  );
  expect(await paintedShare()).toBeGreaterThan(0.4);
  await page.getByRole("button", { name: "Inspect" }).click();
  await page.locator(".panel > header select").selectOption({ index: 1 });
  expect(await page.locator(".why").textContent()).toMatch(/chas.*player/is);
  expect(problems()).toEqual([]);
}

test("in Phaser, a guard hears the player, spots it, loses it round a corner, searches and finds it", async () => {
  const game = await openExample(browser, sites.phaser);
  // Phaser counts each of its first 120 frames as a sixtieth of a second at most.
  await game.play(2.2, 60);
  expect(await game.read("status")).toBe("Guards: patrol, patrol, patrol");
  await game.hold("ArrowLeft", 0.65);
  await game.hold("Space", 0.1);
  expect(await game.read("news")).toBe("A guard heard something.");
  await game.hold("ArrowUp", 0.6);
  expect(await game.until("news", /spotted/, 10)).toBe("A guard spotted you.");
  await game.hold("ArrowDown", 1.4);
  await game.hold("ArrowRight", 1.2);
  await expectHuntedDown(game);
});

const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown", E: "KeyE" };

/** Plays moves such as "L0.5 2 E": left for half a second, a wait of two seconds, and a press of E. */
async function follow(game, moves) {
  for (const [, letter, seconds] of moves.matchAll(/(?=\S)([A-Z]?)([\d.]*)/g))
    await (letter ? game.hold(KEYS[letter], Number(seconds || 0.05)) : game.play(Number(seconds)));
}

test("in three.js, guards spot the player in the hall, lose it, search and find it", async () => {
  const game = await openExample(browser, sites.three);
  await follow(game, "1 R0.2 D1 R0.3 D1.9 1.3 U1.7 L0.3 U0.8 L1.2");
  await expectHuntedDown(game);
});

test("in three.js, a player climbs the ladder, takes the gold behind a closed door, drops to the hall and wins", async () => {
  const game = await openExample(browser, sites.three);
  await follow(game, "L0.5 D0.35 L0.95 U0.45 E R0.5 D0.55 11 R1 U0.4 R1.45 E R0.5 E D2.65 R0.5");
  expect(await game.read("goal")).toMatch(/^You have the gold/);
  await follow(game, "L0.5 U2.65 E L0.5 E L1.65 2 D3.1 E 0.5 R0.5");
  expect(await game.read("outcome")).toMatch(/^You got away/);
  expect(game.problems()).toEqual([]);
});

test("in three.js, the R that the page names restarts it on a Dvorak keyboard too", async () => {
  const { page } = await openExample(browser, sites.three);
  const loaded = page.waitForEvent("load");
  await holdNamed(page, LAYOUTS.Dvorak, "R", () => loaded);
  expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].type)).toBe("reload");
});

test("in three.js, a guard in the next room hears the player walk, and not creep", async () => {
  async function storyOf(isCreeping) {
    const game = await openExample(browser, sites.three);
    await follow(game, "L0.5 D0.35 L0.45 D1.05 L0.3 9.5");
    if (isCreeping) await game.page.keyboard.down("KeyC");
    await follow(game, "U0.3 D0.3 U0.3 D0.3 U0.3 D0.3");
    return game.story();
  }
  expect((await storyOf(false))[0]).toMatch(/^A guard heard something/);
  expect(await storyOf(true)).toEqual([]);
});
