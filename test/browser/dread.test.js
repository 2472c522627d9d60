import { playRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { frightOf } from "../../games/dread/draw/fright.js";
import { dread } from "../../games/dread/dread.js";
import { PHONE } from "../support/browser.js";
import { expectRefusal, shareBrowser, wordsDrawn } from "./tabs.js";

// The resident is a long way round from the props, but only a wall away from them.
const HOUSE = `
  ############
  #kP...r....#
  ##+#######.#
  #...G......#
  ############
  k: clock
  r: radio
  G: guard facing=right kind=runner`;
const SMALL = { viewport: { width: 480, height: 400 } };

const openTab = await shareBrowser();

async function open(context, query, device) {
  const tab = await openTab(context, `game=dread&${query}`, device, {
    source: HOUSE,
    file: "house.txt",
    files: {},
  });
  return { ...tab, outcome: () => tab.page.locator("#verdict").getAttribute("data-outcome") };
}

test("a player on the keyboard plays three tricks, strikes, and wins", async (context) => {
  const tab = await open(context, "level=file&seed=1", SMALL);
  const { page, pass, status, until } = tab;
  expect(await status()).toBe("Residents: 1 passive.");
  await page.keyboard.press("Space");
  await page.keyboard.press("KeyE");
  await pass(0.1);
  await page.keyboard.press("KeyE");
  await until(/1 investigating/, 1);
  await until(/1 afraid/, 2);
  expect(await wordsDrawn(tab)).toContain("strike now");

  for (const [key, seconds] of [
    ["KeyS", 0.7],
    ["KeyD", 0.2],
  ]) {
    await page.keyboard.down(key);
    await pass(seconds);
    await page.keyboard.up(key);
  }
  expect(await wordsDrawn(tab)).toContain("E: strike");
  await page.keyboard.press("KeyE");
  await pass(0.2);
  expect(await tab.outcome()).toBe("won");
  expect(tab.problems).toEqual([]);
});

test("on a phone the use button plays a trick", async (context) => {
  const tab = await open(context, "level=file&seed=1", { ...PHONE, deviceScaleFactor: 1 });
  await tab.page.getByRole("button", { name: "Use", exact: true }).tap();
  await tab.until(/1 investigating/, 2);
  expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(tab.problems).toEqual([]);
});

test("a bot's game in the cottage ends in Chromium just as it does in Node", async (context) => {
  const { outcome, seconds } = playRun(dread, { seed: 1, bot: "sprinter" });
  const tab = await open(context, "seed=1&bot=sprinter", SMALL);
  await tab.pass(seconds + 1, 4);
  expect(await tab.outcome()).toBe(outcome);
  const [minutes, rest] = (await tab.page.locator('dt:text-is("Time") + dd').innerText())
    .split(":")
    .map(Number);
  expect(60 * minutes + rest).toBe(Math.ceil(300 - seconds));
  expect(tab.problems).toEqual([]);
});

test("a second throw says why it fails", async (context) => {
  const tab = await open(context, "level=file&seed=1", SMALL);
  await tab.page.keyboard.press("Space");
  await tab.pass(0.2);
  await tab.page.keyboard.press("Space");
  await expectRefusal(tab, "You have yet to find another pebble.");
});

test("a resident has its name under it, and its face follows its fear", async (context) => {
  const tab = await open(context, "level=file&seed=1", SMALL);
  const { page, pass } = tab;
  await page.evaluate(() => {
    const { Path2D } = window;
    window.Path2D = function (outline) {
      window.outlines?.push(outline);
      return new Path2D(outline);
    };
  });
  async function expectLook(fear, name) {
    await page.evaluate(() => (window.outlines = []));
    expect(await wordsDrawn(tab)).toContain(name);
    const { mouth } = frightOf({ fear, state: fear < 1 ? "passive" : "afraid" });
    expect(await page.evaluate(() => window.outlines)).toContain(mouth);
  }
  await expectLook(0, "guard");
  await page.keyboard.press("Space");
  await page.keyboard.press("KeyE");
  await pass(0.1);
  await page.keyboard.press("KeyE");
  await pass(0.3);
  await expectLook(0.25, "guard, uneasy");
  await pass(0.9);
  await expectLook(0.75, "guard, terrified");
  await tab.until(/1 afraid/, 2);
  await expectLook(1, "guard, paralysed");
  expect(tab.problems).toEqual([]);
});

test("the cottage's residents are named, with or without their thoughts", async (context) => {
  const tab = await open(context, "seed=1", { viewport: { width: 900, height: 640 } });
  await tab.page.keyboard.press("KeyT");
  expect(await wordsDrawn(tab)).toEqual(expect.arrayContaining(["Cook", "Colonel", "Lodger"]));
});
