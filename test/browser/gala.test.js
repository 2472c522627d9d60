import { expect, test } from "vitest";
import { PHONE } from "../support/browser.js";
import { expectRefusal, shareBrowser, wordsDrawn } from "./tabs.js";

const SMALL = { viewport: { width: 800, height: 480 } };

// The guests and the guard are all in the next room, out of sight.
const QUIET = `
  ##########################
  #E.P..$#.................#
  ######.#................G#
  ######.#.................#
  ######...................#
  ##########################`;

const WATCHED = `
  ############
  #..........#
  #E.P$G.....#
  #..........#
  ############
  G: guard facing=left`;

const openTab = await shareBrowser();

async function open(context, source, device) {
  const served = { source, file: "test.txt", files: {} };
  const tab = await openTab(context, "game=gala&level=file&seed=1", device, served);
  const text = (selector) => tab.page.locator(selector).innerText();
  return { ...tab, text, counter: (name) => text(`dt:text-is("${name}") + dd`) };
}

async function holdKey({ page, pass }, key, seconds) {
  await page.keyboard.down(key);
  await pass(seconds, 4);
  await page.keyboard.up(key);
}

test("a player on the keyboard lifts a jewel unseen, and leaves", async (context) => {
  const tab = await open(context, QUIET, SMALL);
  await holdKey(tab, "KeyD", 0.75);
  expect(await wordsDrawn(tab)).toContain("unseen: hold E");
  await holdKey(tab, "KeyE", 1);
  expect(await tab.counter("Haul")).toBe("0/1");
  await holdKey(tab, "KeyE", 2.75);
  expect(await tab.text("#status")).toMatch(/^Guests: \d+ unaware. Time to leave.$/);
  await holdKey(tab, "ArrowLeft", 2);
  expect(await tab.text("#verdict")).toMatch(/You got away[^]*no guest the wiser/);
  expect(tab.problems).toEqual([]);
});

test("on a phone, a player who is warned of a look and steals anyway is caught", async (context) => {
  const tab = await open(context, WATCHED, { ...PHONE, deviceScaleFactor: 1 });
  await tab.pass(0.25, 4);
  expect(await wordsDrawn(tab)).toContain(`wait: ${await tab.counter("Looking")} looking`);
  await tab.page.getByRole("button", { name: "Use", exact: true }).tap();
  await tab.pass(3, 4);
  expect(await tab.text("#verdict")).toMatch(/Caught/);
  expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(tab.problems).toEqual([]);
});

test("the exit says why it does not let the player out", async (context) => {
  const tab = await open(context, QUIET, SMALL);
  await holdKey(tab, "KeyA", 1);
  await expectRefusal(tab, "You cannot leave yet: your haul is 0 of 1.");
});
