import { resolveOptions, restorePlayerModel } from "earshot";
import { playRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { haunt } from "../../games/haunt/haunt.js";
import { PHONE } from "../support/browser.js";
import { expectRefusal, shareBrowser, wordsDrawn } from "./tabs.js";

const SMALL = { viewport: { width: 800, height: 720 } };
const WALKING_PACE = 1.95;

const openTab = await shareBrowser();

async function open(context, query, device) {
  const tab = await openTab(context, `game=haunt&${query}`, device);
  return {
    ...tab,
    counter: (name) => tab.page.locator(`dt:text-is("${name}") + dd`).innerText(),
    stored: () => tab.page.evaluate(() => localStorage.getItem("earshot.haunt")),
  };
}

async function hold({ page, pass }, key, seconds) {
  await page.keyboard.down(key);
  await pass(seconds);
  await page.keyboard.up(key);
}

/** The first house that wants an item from just beyond the starting room's left door, and near to it. */
function findShortErrand() {
  for (let seed = 1; ; seed++) {
    const world = haunt.create({ seed, settings: resolveOptions(haunt.options) });
    const door = haunt.view(world).room.doors.find(({ side }) => side === "left");
    const next = world.survey.rooms.get(door.beyond);
    const item = next.items.find(({ id }) => id === world.director.wanted);
    const entrance = next.doors.find(({ id }) => id === door.id);
    if (item && entrance.side === "right" && entrance.x - item.x < 2)
      return { seed, room: next.name, item: item.name, seconds: (entrance.x - item.x) / WALKING_PACE };
  }
}

test("a player fetches an item to the pentagram, and sees what the monster thinks", async (context) => {
  const { seed, room, item, seconds } = findShortErrand();
  const tab = await open(context, `seed=${seed}`, SMALL);
  expect(await tab.status()).toBe(`Find the ${item}.`);
  expect(await wordsDrawn(tab)).toEqual(expect.arrayContaining(["It is searching", "hunger", "RITUAL ROOM"]));
  await tab.page.keyboard.press("t");
  expect(await wordsDrawn(tab)).not.toContain("hunger");

  await hold(tab, "a", 2.2 / WALKING_PACE + 0.5 + seconds);
  expect(await wordsDrawn(tab)).toEqual(
    expect.arrayContaining([room.toUpperCase(), `E pick up the ${item}`]),
  );
  await tab.page.keyboard.press("e");
  await hold(tab, "d", seconds + 0.5 + 4 / WALKING_PACE);
  expect(await tab.counter("Ritual")).toBe("1/5");
  expect(tab.problems).toEqual([]);
});

test("footsteps make sound until M is pressed", async (context) => {
  const tab = await open(context, "seed=1", SMALL);
  await tab.page.evaluate(() => {
    const { start } = Object.getOwnPropertyDescriptors(AudioBufferSourceNode.prototype);
    window.notes = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.notes++;
      start.value.call(this, when);
    };
  });
  let laps = 0;
  const notesInALap = async () => {
    await hold(tab, laps++ % 2 ? "a" : "d", 0.9);
    return tab.page.evaluate(() => [window.notes, (window.notes = 0)][0]);
  };
  await expect.poll(notesInALap, { timeout: 30_000 }).toBeGreaterThan(0);
  await tab.page.keyboard.press("m");
  expect(await notesInALap()).toBe(0);
  expect(await tab.page.getByRole("button", { name: "Sound" }).getAttribute("aria-pressed")).toBe("false");
  expect(tab.problems).toEqual([]);
});

test("the browser keeps a player's habits for the next game, until told to forget", async (context) => {
  const tab = await open(context, "seed=1", SMALL);
  const { page, stored } = tab;
  const expectedRunning = async () => {
    const words = await wordsDrawn(tab);
    return words[words.indexOf("run") + 1];
  };
  const reload = async () => {
    await page.reload();
    await page.locator("#status:not(:empty)").waitFor();
    await page.evaluate(() => window.runFrames(2, 0));
  };
  await page.keyboard.down("Shift");
  await hold(tab, "KeyD", 2.2);
  await page.keyboard.up("Shift");
  expect(await expectedRunning()).toBe("10%");
  await reload();
  const { run } = restorePlayerModel(await stored()).shares;
  expect(run).toBeGreaterThan(0.15);
  expect(await expectedRunning()).toBe(`${Math.round(100 * run)}%`);

  await page.getByRole("button", { name: "Forget me" }).click();
  await reload();
  expect([await stored(), await expectedRunning()]).toEqual([null, "10%"]);
  expect(tab.problems).toEqual([]);

  await page.evaluate(() => localStorage.setItem("earshot.haunt", "{"));
  await reload();
  expect([await stored(), await expectedRunning()]).toEqual([null, "10%"]);
  expect(tab.problems).toEqual([expect.stringMatching(/forgotten how you play.*cut short/)]);
});

test("on a phone a drag walks, and a button opens a door", async (context) => {
  const tab = await open(context, "seed=1", PHONE);
  const { page, pass } = tab;
  const { doors } = haunt.view(haunt.create({ seed: 1, settings: resolveOptions(haunt.options) })).room;
  await page.mouse.move(100, 400);
  await page.mouse.down();
  await page.mouse.move(140, 400);
  await pass(1, 4);
  await page.mouse.up();
  await page.getByRole("button", { name: "Door" }).tap();
  await pass(0.75, 4);
  expect(await wordsDrawn(tab)).toContain(doors.find(({ side }) => side === "back").name.toUpperCase());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(tab.problems).toEqual([]);
});

test("the bot's game ends in Chromium just as it does in Node, and is not remembered", async (context) => {
  const { outcome, seconds, metrics } = playRun(haunt, { seed: 2 });
  const tab = await open(context, "seed=2&bot=skilled", { viewport: { width: 400, height: 480 } });
  await tab.pass(seconds - 0.5, 4);
  expect(await tab.page.locator("#verdict").isHidden()).toBe(true);
  await tab.pass(1, 4);
  expect(await tab.page.locator("#verdict").getAttribute("data-outcome")).toBe(outcome);
  expect([await tab.counter("Ritual"), await tab.counter("Lives")]).toEqual([
    `${metrics.offerings}/5`,
    `${3 - metrics.deaths}`,
  ]);
  await tab.page.keyboard.press("r");
  expect(await tab.stored()).toBeNull();
  expect(tab.problems).toEqual([]);
});

// Of all the games, it has the most buttons.
test("at any size of window every button is in view, and the game has half of the height", async (context) => {
  const { page } = await open(context, "seed=1");
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
    [800, 720],
    [844, 390],
    [780, 370],
    [390, 780],
  ]) {
    await page.setViewportSize({ width, height });
    const boxes = await Promise.all(
      (await page.locator("button:visible").all()).map((button) => button.boundingBox()),
    );
    expect(boxes.filter((box) => box.x + box.width > width || box.y + box.height > height)).toEqual([]);
    expect((await page.locator("main").boundingBox()).height).toBeGreaterThan(height / 2);
  }
});

test("a door that is out of reach says so", async (context) => {
  const tab = await open(context, "seed=1", SMALL);
  await tab.page.keyboard.press("KeyW");
  await expectRefusal(tab, "No door is in reach.");
});
