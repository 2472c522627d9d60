import { expect, test } from "vitest";
import { PHONE } from "../support/browser.js";
import { press } from "./actions.js";
import { expectRefusal, shareBrowser, wordsDrawn } from "./tabs.js";

// The part is to the right of the player, and the hatch to the left. The monster and the staff are walled in.
const DOCK = `
  ##########################
  #.HJ........#....#.d.b.t.#
  #E.P..$.....#..M.#.......#
  #...........#....#...s...#
  ##########################
  J: follower
  M: monster
  d: desk
  b: bunk
  t: table
  s: safe
  $: part`;
const SMALL = { viewport: { width: 480, height: 560 } };
const IN_THE_DOCK = "level=file&seed=1&set=parts=1";

const openTab = await shareBrowser();

async function open(context, query, device = SMALL) {
  const tab = await openTab(context, `game=station&${query}`, device, {
    source: DOCK,
    file: "dock.txt",
    files: {},
  });
  return { ...tab, words: async () => (await wordsDrawn(tab)).join("\n") };
}

async function hold({ page, pass }, key, seconds) {
  await page.keyboard.down(key);
  await pass(seconds);
  await page.keyboard.up(key);
}

test("a player on the keyboard unbolts the part, carries it to the shuttle, and wins", async (context) => {
  const tab = await open(context, IN_THE_DOCK);
  expect(await tab.status()).toMatch(/^Fetch the /);
  await hold(tab, "KeyD", 1);
  expect(await tab.words()).toMatch(/unbolting the .*: \d+%/);
  await tab.pass(8, 4);
  await tab.until(/Take it to the shuttle/, 4);
  await hold(tab, "KeyA", 1.8);
  await tab.until(/Lift-off/, 5, () => tab.page.locator("#verdict").textContent());
  expect(tab.problems).toEqual([]);
});

test("on a phone a tap throws a flare, which lights the room red, and the use button hides", async (context) => {
  const tab = await open(context, IN_THE_DOCK, { ...PHONE, deviceScaleFactor: 1 });
  const { page, pass } = tab;
  const redPixels = () =>
    page.locator("#screen").evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, i) => i % 4 === 0 && red > data[i + 2] + 40).length;
    });
  const unlit = await redPixels();
  const { x, y, width, height } = await page.locator("#screen").boundingBox();
  await page.touchscreen.tap(x + 0.8 * width, y + height / 2);
  await pass(1);
  expect(await redPixels()).toBeGreaterThan(unlit + 3000);

  await hold(tab, "KeyW", 0.3);
  await hold(tab, "KeyA", 0.3);
  expect(await tab.words()).toContain("Use: hide");
  await page.getByRole("button", { name: "Use", exact: true }).tap();
  await tab.until(/Hiding/, 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(tab.problems).toEqual([]);
});

test("the monster's mind is hidden until it is asked for, and the difficulty can be chosen", async (context) => {
  const tab = await open(context, "seed=1");
  const { page } = tab;
  expect(await page.locator("#thoughts").getAttribute("aria-pressed")).toBe("false");
  expect(await tab.words()).not.toMatch(/monster|Director/i);
  await page.keyboard.press("KeyT");
  expect(await tab.words()).toMatch(/Director\nbuild-up[^]*Hunger[^]*monster · \d+ m/);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByLabel("Difficulty").selectOption("hard");
  expect(new URL(page.url()).searchParams.getAll("set")).toEqual(["difficulty=hard"]);
  expect(tab.problems).toEqual([]);
});

test("a moment looks the same whichever moments were drawn before it", async (context) => {
  const { page, pass, problems } = await open(context, "seed=1&bot=skilled");
  const pictureAt = async (seconds) => {
    await page.getByRole("slider").fill(String(seconds));
    await pass(0.2);
    return page.locator("#screen").evaluate((canvas) => canvas.toDataURL());
  };
  await pass(6, 4);
  await press(page, "Pause");
  const [first, other, again] = [await pictureAt(4), await pictureAt(0.5), await pictureAt(4)];
  expect([other === first, again === first]).toEqual([false, true]);
  expect(problems).toEqual([]);
});

test("the soundtrack plays once a key has been pressed", async (context) => {
  const tab = await open(context, IN_THE_DOCK);
  await tab.page.evaluate(() => {
    window.notes = 0;
    AudioScheduledSourceNode.prototype.stop = () => window.notes++;
  });
  let laps = 0;
  const notesAfterALap = async () => {
    await hold(tab, laps++ % 2 ? "KeyA" : "KeyD", 0.7);
    return tab.page.evaluate(() => window.notes);
  };
  await expect.poll(notesAfterALap, { timeout: 30_000 }).toBeGreaterThan(0);
  expect(tab.problems).toEqual([]);
});

test("the hatch says why the shuttle does not leave", async (context) => {
  const tab = await open(context, IN_THE_DOCK);
  const [, part] = /Fetch the (.*?)\./.exec(await tab.status());
  await hold(tab, "KeyA", 0.5);
  await expectRefusal(tab, `The shuttle cannot fly without the ${part}.`);
});
