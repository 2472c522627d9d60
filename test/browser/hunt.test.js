import { playRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { hunt } from "../../games/hunt/hunt.js";
import { PHONE } from "../support/browser.js";
import { expectRefusal, shareBrowser, wordsDrawn } from "./tabs.js";

// The player starts just out of a guard's sight, with a winding way to the loot and the exit behind them.
const CHASE = `
  #############################
  #E$...........###############
  #############.###############
  #############.###############
  #############.###############
  #############....P.........G#
  #############################
  G: guard facing=left`;

const SAFE = `
  ####################
  #P...+...$...E.#..G#
  ####################`;

const openTab = await shareBrowser();

async function open(context, query, { source, file = "test.txt", device } = {}) {
  const tab = await openTab(context, query, device, source && { source, file, files: {} });
  const text = (selector) => tab.page.locator(selector).innerText();
  return { ...tab, text, counter: (name) => text(`dt:text-is("${name}") + dd`) };
}

async function holdKey({ page, pass }, key, seconds) {
  await page.keyboard.down(key);
  await pass(seconds);
  await page.keyboard.up(key);
}

/** How many of the canvas's pixels are the magenta that only heat has. */
function countHeat({ page }) {
  return page.locator("#screen").evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4)
      count += data[i] > data[i + 1] + 50 && data[i + 2] > data[i + 1] + 50;
    return count;
  });
}

test("a player on the keyboard is spotted, escapes, sees the search begin and wins", async (context) => {
  const tab = await open(context, "game=hunt&level=file&seed=1", { source: CHASE });
  const { page, pass, status, until } = tab;
  await pass(2);
  expect(await status()).toBe("Guards: 1 patrolling.");
  expect(await countHeat(tab)).toBe(0);

  await holdKey(tab, "ArrowRight", 0.7);
  await until(/1 chasing/, 10);
  await page.keyboard.down("Shift");
  await holdKey(tab, "KeyA", 1.2);
  await holdKey(tab, "KeyW", 0.9);
  await holdKey(tab, "KeyA", 0.8);
  await until(/1 searching/, 1);
  await pass(0.3);
  expect(await countHeat(tab)).toBeGreaterThan(500);

  await page.keyboard.press("KeyT");
  await pass(0.1);
  expect(await countHeat(tab)).toBe(0);
  await holdKey(tab, "KeyA", 3);
  expect(await tab.text("#verdict")).toMatch(/You got away[^]*spotted/);
  expect(tab.problems).toEqual([]);
});

test("what a guard says is drawn as text, with the level's own name for the room", async (context) => {
  const source = `${CHASE.replace("P..", "P1.")}\n  1: room name="<b>cellar</b>"`;
  const tab = await open(context, "level=file&seed=1&set=harmless=true", { source });
  await holdKey(tab, "KeyD", 0.7);
  const words = [];
  for (let look = 0; look < 10; look++) words.push(...(await tab.pass(0.5, 4).then(() => wordsDrawn(tab))));
  expect(words).toEqual(expect.arrayContaining(["Thief! In the <b>cellar</b>!", "chasing"]));
  expect(tab.problems).toEqual([]);
});

test("a player who is caught is told so, and one key starts again", async (context) => {
  const tab = await open(context, "level=file", { source: CHASE });
  await holdKey(tab, "KeyD", 5);
  expect(await tab.text("#verdict")).toMatch(/Caught/);
  await tab.page.keyboard.press("KeyR");
  await tab.pass(0.1);
  expect(await tab.page.locator("#verdict").isVisible()).toBe(false);
  expect(await tab.status()).toBe("Guards: 1 patrolling.");
  expect(tab.problems).toEqual([]);
});

test.for([
  ["top", `${CHASE.split("\n").slice(1, -1).reverse().join("\n")}\n  G: guard facing=left`, "bottom"],
  ["bottom", CHASE, "top"],
])("a catch at the %s of the level is not hidden by the verdict", async ([, source, edge], context) => {
  const tab = await open(context, "level=file", { source });
  await holdKey(tab, "KeyD", 5);
  const [card, screen] = await Promise.all(
    ["#verdict", "#screen"].map((id) => tab.page.locator(id).boundingBox()),
  );
  const middle = screen.y + screen.height / 2;
  expect(edge === "top" ? middle - card.y - card.height : card.y - middle).toBeGreaterThan(0);
});

test("the house plays out in the browser as it does in Node", async (context) => {
  const { outcome, seconds, metrics } = playRun(hunt, { seed: 1 });
  const tab = await open(context, "seed=1&bot=skilled");
  await tab.pass(Math.floor(seconds - 0.1), 4);
  expect(await tab.page.locator("#verdict").isVisible()).toBe(false);
  await tab.pass(1.5);
  expect(await tab.page.locator("#verdict").getAttribute("data-outcome")).toBe(outcome);
  expect(await tab.counter("Jewels")).toBe(`${metrics.lootTaken}/3`);
  expect(await tab.counter("Pebbles")).toBe(String(hunt.options.pebbles.default - metrics.pebblesThrown));
  expect(tab.problems).toEqual([]);
});

test("the manor is picked from the header, and its lockers are used with one key", async (context) => {
  const tab = await open(context, "game=hunt");
  const link = tab.page.getByRole("link", { name: "manor" });
  const address = new URL(await link.getAttribute("href"), tab.page.url()).href;
  const manor = await openTab(context, new URL(address).search.slice(1));
  expect(await manor.page.locator("#levels [aria-current]").innerText()).toBe("manor");

  // In by the garden door, to the locker just inside it.
  await holdKey(manor, "KeyW", 0.7);
  await holdKey(manor, "KeyD", 0.4);
  await holdKey(manor, "KeyW", 0.8);
  await holdKey(manor, "KeyA", 0.3);
  await holdKey(manor, "KeyE", 0.1);
  expect(await manor.status()).toBe("Guards: 5 patrolling. You are hiding.");
  expect(manor.problems).toEqual([]);
});

test("at 144 frames a second the game keeps time, loses no key and moves on every frame", async (context) => {
  const tab = await open(context, "level=file", { source: SAFE });
  const picture = () => tab.page.locator("#screen").evaluate((canvas) => canvas.toDataURL());
  await tab.page.keyboard.press("Space");
  await tab.page.keyboard.down("KeyD");
  await tab.pass(1 + 2 / 144, 144);
  expect([await tab.counter("Time"), await tab.counter("Pebbles")]).toEqual(["2:59", "4"]);
  const pictures = new Set();
  for (let frame = 0; frame < 5; frame++) pictures.add(await tab.pass(1 / 144, 144).then(picture));
  expect(pictures.size).toBe(5);
});

test("on a phone, a tap throws and a drag walks, on a canvas as dense as the screen", async (context) => {
  const tab = await open(context, "level=file", { source: SAFE, device: PHONE });
  const { page, pass } = tab;
  const [pixels, points] = await page
    .locator("#screen")
    .evaluate(({ width, clientWidth }) => [width, clientWidth]);
  expect([pixels, points]).toEqual([PHONE.viewport.width * PHONE.deviceScaleFactor, PHONE.viewport.width]);
  await page.touchscreen.tap(100, 400);
  await page.getByRole("button", { name: "Sneak" }).tap();

  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 100, y: 500 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 180, y: 500 }] });
  await page.locator("#stick").waitFor();
  // Long enough to walk to the exit, but not to sneak there.
  await pass(5);
  expect([await tab.counter("Jewels"), await page.locator("#verdict").isVisible()]).toEqual(["1/1", false]);
  await pass(3);
  expect(await tab.text("#verdict")).toMatch(/You got away/);
  expect(await tab.counter("Pebbles")).toBe("4");
  expect(tab.problems).toEqual([]);
});

test.for([
  ["game=<img src=x>", {}, 'Unknown game "<img src=x>". Choose from: hunt'],
  ["level=constructor", {}, 'Unknown level "constructor". Choose from: house'],
  ["seed=soon", {}, "seed must be a whole number"],
  ["level=file", { source: "#?#", file: "<b>.txt" }, "<b>.txt"],
  ["level=file", { source: "#.#" }, "needs 16 connected cells"],
])("the mistake in %s %j is shown as text", async ([query, level, message], context) => {
  const tab = await open(context, query, level);
  expect(await tab.text("#error")).toContain(message);
  expect(tab.problems).toEqual([]);
});

test("the exit says why it does not let the player out", async (context) => {
  const source = "###########\n#E.P..$#.G#\n###########";
  const tab = await open(context, "level=file&seed=1", { source });
  await holdKey(tab, "KeyA", 1);
  await expectRefusal(tab, "You cannot leave yet: 1 jewel still to take.");
});
