import { bearing, canWalkStraight, distance, resolveOptions } from "earshot";
import { playRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { isle } from "../../games/isle/isle.js";
import { PHONE } from "../support/browser.js";
import { expectRefusal, shareBrowser, wordsDrawn } from "./tabs.js";

const SMALL = { viewport: { width: 960, height: 540 } };
const SEED = 3;

const openTab = await shareBrowser();

async function open(context, query, device) {
  const tab = await openTab(context, query, device);
  return { ...tab, counter: (name) => tab.page.locator(`dt:text-is("${name}") + dd`).innerText() };
}

/** Pushes the mouse's stick for a while. */
async function drag({ page, pass }, angle, seconds) {
  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(600 + 50 * Math.cos(angle), 300 + 50 * Math.sin(angle));
  await pass(seconds, 4);
  await page.mouse.up();
}

test("a player feeds the creature, picks more berries, and sees what it thinks", async (context) => {
  const tab = await open(context, `game=isle&seed=${SEED}`, SMALL);
  const { page, pass, counter, status } = tab;
  await page.keyboard.press("e");
  await pass(1, 4);
  expect(await wordsDrawn(tab)).toEqual(expect.arrayContaining(["Try a berry", "nibble", "chance", "100%"]));
  await page.keyboard.press("t");
  const plain = await wordsDrawn(tab);
  expect([plain.includes("Try a berry"), plain.includes("chance")]).toEqual([true, false]);
  await pass(2, 4);
  expect([await counter("Trust"), await counter("Berries")]).toEqual(["15%", "0"]);
  expect(await status()).toMatch(/Pick berries/);

  const { grid, start, bushes } = isle.create({ seed: SEED, settings: resolveOptions(isle.options) }).island;
  const bush = bushes.find(({ position }) => canWalkStraight(grid, start, position)).position;
  await drag(tab, bearing(start, bush), distance(start, bush) / 3.5);
  expect(await counter("Berries")).toBe("2");
  expect(tab.problems).toEqual([]);
});

test("on a phone the buttons work, and the header leads to another game", async (context) => {
  const { page, pass, counter, problems } = await open(context, `game=isle&seed=${SEED}`, PHONE);
  await page.getByRole("button", { name: "Berry" }).tap();
  await pass(3, 4);
  expect(await counter("Trust")).toBe("15%");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await page.getByRole("link", { name: "hunt" }).tap();
  await expect.poll(() => page.title(), { timeout: 30_000 }).toMatch(/^hunt/);
  expect(problems).toEqual([]);
});

test("the bot's game ends in Chromium just as it does in Node", async (context) => {
  const { outcome, seconds, metrics } = playRun(isle, { seed: SEED });
  const tab = await open(context, `game=isle&seed=${SEED}&bot=skilled`, {
    viewport: { width: 480, height: 400 },
  });
  await tab.page.keyboard.press("t");
  await tab.pass(seconds + 1, 4);
  expect(await tab.page.locator("#verdict").getAttribute("data-outcome")).toBe(outcome);
  expect(await tab.counter("Groves")).toBe(`${metrics.grovesRestored}/4`);
  const [minutes, rest] = (await tab.counter("Time")).split(":").map(Number);
  expect(60 * minutes + rest).toBe(Math.ceil(180 - seconds));
  expect(tab.problems).toEqual([]);
});

test("a call without trust says why the creature does not come", async (context) => {
  const tab = await open(context, `game=isle&seed=${SEED}`, SMALL);
  await tab.page.keyboard.press("KeyQ");
  await expectRefusal(tab, "It will not come until its trust is 20%.");
});
