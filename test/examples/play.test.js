// Each example is installed with the packed library, built, and played by keyboard.
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { findChromium, launchChromium, NO_CHROMIUM } from "../support/browser.js";
import { buildExample, packLibrary } from "./build-example.js";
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

/** Walks to the far side of the cabinets that a guard is about to pass. */
async function takeCover() {
  const game = await openExample(browser, sites.three);
  await game.hold("ArrowRight", 2.25);
  return game;
}

test("in three.js, a guard spots the player over the furniture, loses it, searches and finds it", async () => {
  const game = await takeCover();
  expect(await game.until("news", /spotted/, 5)).toBe("A guard spotted you.");
  await game.hold("ArrowRight", 1.5);
  await game.hold("ArrowUp", 1.3);
  await expectHuntedDown(game);
});

test("in three.js, the same guard passes a player who crouches there", async () => {
  const game = await takeCover();
  await game.hold("KeyC", 5);
  expect([await game.story(), await game.read("status")]).toEqual([[], "Guards: patrol, patrol"]);
});
