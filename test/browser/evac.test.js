import { centreOf, distance, isBlocked, resolveOptions } from "earshot";
import { expect, test } from "vitest";
import { evac } from "../../games/evac/evac.js";
import { PHONE } from "../support/browser.js";
import { shareBrowser, wordsDrawn } from "./tabs.js";

const SMALL = { viewport: { width: 880, height: 560 } };
const SEED = 3;
const { grid } = evac.create({ seed: SEED, settings: resolveOptions(evac.options) }).horde;
const MIDDLE = { x: grid.width / 2, y: grid.height / 2 };

const openTab = await shareBrowser();

/** The cell nearest to a place that is rock, or open, for a cell all round. */
function cellNear(place, isRock) {
  const isSuch = ({ x, y }) =>
    [-1, 0, 1].every((dx) => [-1, 0, 1].every((dy) => isBlocked(grid, { x: x + dx, y: y + dy }) === isRock));
  const cells = Array.from(grid.flags, (_, cell) => centreOf(grid, cell)).filter(isSuch);
  return cells.reduce((best, cell) => (distance(cell, place) < distance(best, place) ? cell : best));
}

const ROCK = cellNear(MIDDLE, true);
const SITE = cellNear(MIDDLE, false);
const NEARBY = cellNear({ x: SITE.x + 7, y: SITE.y }, false);

async function open(context, query, device) {
  const tab = await openTab(context, `game=evac&seed=${SEED}${query}`, device);
  const { page, pass } = tab;
  /** Where on the page a place is drawn now, and how large a cell is, by the canvas's own transform. */
  const find = (place) =>
    page.evaluate((cells) => {
      const canvas = document.querySelector("canvas");
      const transform = canvas.getContext("2d").getTransform();
      const [{ x, y }, box] = [transform.transformPoint(cells), canvas.getBoundingClientRect()];
      return [
        box.left + x / devicePixelRatio,
        box.top + y / devicePixelRatio,
        transform.a / devicePixelRatio,
      ];
    }, place);
  /** The page hears of the mouse a little later than the test moves it. */
  const settled = (read) => expect.poll(() => pass(0.1).then(read), { timeout: 30_000 });
  return { ...tab, find, settled, counter: (name) => page.locator(`dt:text-is("${name}") + dd`).innerText() };
}

test("with a mouse, a player lands, places a beacon, moves the map and flies on", async (context) => {
  const tab = await open(context, "", SMALL);
  const { page, pass, status, counter, find, settled } = tab;
  const click = async (place, button) => {
    const [x, y] = await find(place);
    await page.mouse.click(x, y, { button });
    await pass(0.1);
  };
  await click(ROCK);
  expect(await status()).toBe("You cannot land on rock.");
  await click(SITE);
  await pass(3, 4);
  await page.mouse.move(...(await find(NEARBY)).slice(0, 2));
  await settled(() => wordsDrawn(tab)).toEqual(expect.arrayContaining(["beacon", "zombies", "rescued"]));
  await click(NEARBY);
  expect(await counter("Beacons")).toBe("7");

  const [x, y, size] = await find(NEARBY);
  await page.mouse.wheel(0, -300);
  await settled(() => find(NEARBY)).toEqual([
    expect.closeTo(x, -1),
    expect.closeTo(y, -1),
    expect.closeTo(2 * size),
  ]);
  await page.mouse.down();
  await page.mouse.move(x - 80, y + 40, { steps: 2 });
  await page.mouse.up();
  await settled(() => find(NEARBY)).toEqual([
    expect.closeTo(x - 80, -1),
    expect.closeTo(y + 40, -1),
    expect.closeTo(2 * size),
  ]);
  expect(await counter("Beacons")).toBe("7");

  await pass(2, 4);
  expect(await counter("Saved")).not.toMatch(/^0/);
  await click(NEARBY, "right");
  await pass(2, 4);
  expect([await status(), await wordsDrawn(tab)]).toEqual([
    "Landing…",
    expect.arrayContaining(["old chain"]),
  ]);
  await click(NEARBY);
  expect(await counter("Beacons")).toBe("8");
  expect(tab.problems).toEqual([]);
});

test("on a phone, a player taps to land, pinches, and lifts off with the button", async (context) => {
  const { page, pass, status, counter, find, settled, problems } = await open(context, "", PHONE);
  const tap = async (place) => page.touchscreen.tap(...(await find(place)).slice(0, 2));
  await tap(SITE);
  await pass(3.25, 4);
  await tap(NEARBY);
  await settled(() => counter("Beacons")).toBe("7");

  const [x, y, size] = await find(SITE);
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
    });
  await touch("touchStart", -40, 40);
  await touch("touchMove", -80, 80);
  await touch("touchEnd");
  await settled(() => find(SITE)).toEqual([
    expect.closeTo(x, -1),
    expect.closeTo(y, -1),
    expect.closeTo(2 * size, 1),
  ]);
  expect(await counter("Beacons")).toBe("7");

  await page.getByRole("button", { name: "Lift off" }).tap();
  await settled(status).toBe("Lifting off…");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(problems).toEqual([]);
});

test("the keys aim and act, and the size control starts a larger game that the address keeps", async (context) => {
  const tab = await open(context, "&set=screams=true", SMALL);
  const { page, pass, status, find } = tab;
  await page.keyboard.down("d");
  await pass(2, 4);
  await page.keyboard.up("d");
  // The cursor has reached the edge, and pushed the map.
  expect((await find(MIDDLE))[0]).toBeLessThan(SMALL.viewport.width / 2 - 100);
  await page.keyboard.press("Space");
  await pass(0.1);
  expect(await status()).toBe("You cannot land off the map.");

  await page.getByText("Options").click();
  expect(await page.getByLabel("Survivors scream").isChecked()).toBe(true);
  await page.getByLabel("Size").selectOption("5,000");
  await pass(0.1);
  const words = await wordsDrawn(tab);
  const countOf = (name) => Number(words[words.indexOf(name) + 1].replace(",", ""));
  expect(countOf("survivors") + countOf("zombies")).toBe(5000);
  expect(new URL(page.url()).searchParams.getAll("set")).toEqual(["screams=true", "actors=5000"]);
  expect(tab.problems).toEqual([]);
});

test("a size past the limit is refused on the page", async (context) => {
  const { page } = await open(context, "&set=actors=100001", SMALL);
  expect(await page.locator("#error-detail").innerText()).toMatch(
    /"set" in the address.*actors.*200 to 100000/,
  );
});
