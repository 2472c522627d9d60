import { farSide, middleOf, resolveOptions, restorePlayerModel, routeBetween } from "earshot";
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

/** The first game of the bot's in which something comes to hold within so many seconds. */
function findMoment(seconds, holds) {
  for (let seed = 1; ; seed++) {
    const world = haunt.create({ seed, settings: resolveOptions(haunt.options) });
    const bot = haunt.bots.skilled(seed);
    for (let tick = 1; tick <= 60 * seconds; tick++) {
      haunt.step(world, bot(haunt.view(world)));
      // The page is played in quarters of a second.
      if (tick % 15 === 0 && holds(haunt.view(world), world)) return { seed, world, seconds: tick / 60 };
    }
  }
}

/** Each word of the next frame, with where it is written. */
function wordsPlaced({ page }) {
  return page.evaluate(async () => {
    const words = [];
    const context = document.querySelector("canvas").getContext("2d");
    context.fillText = (text, x, y) => words.push({ text, x, y });
    await window.runFrames(1, 0);
    delete context.fillText;
    return words;
  });
}

test("the way back is over a door straight home, though a way round is fewer metres", async (context) => {
  const { seed, seconds } = findMoment(20, ({ player, room, stirring }, { survey, director }) => {
    const { start } = director.house;
    if (!player.carrying || player.spell || stirring || !room.doors.some(({ beyond }) => beyond === start))
      return false;
    const { via } = routeBetween(
      survey.graph,
      middleOf(survey.graph, room.id),
      middleOf(survey.graph, start),
    );
    return farSide(survey.graph, via).room !== start;
  });
  const tab = await open(context, `seed=${seed}&bot=skilled`, SMALL);
  await tab.pass(seconds + 0.25, 4);
  const words = await wordsDrawn(tab);
  expect(words[words.indexOf("way back") - 1]).toBe("ritual room");
});

test("after a death the plan marks what changed, and a notice says why another item is wanted", async (context) => {
  const { seed, seconds, world } = findMoment(15, ({ omens }) => /not the/.test(omens.at(-1)));
  const tab = await open(context, `seed=${seed}&bot=skilled`, SMALL);
  expect(await wordsDrawn(tab)).not.toContain("Last death:");
  await tab.pass(seconds + 0.5, 4);
  const words = await wordsDrawn(tab);
  const [{ kind }] = world.director.lastChanges;
  expect(words).toEqual(
    expect.arrayContaining(["Last death:", kind === "rotated" ? "doors moved" : "door gone"]),
  );
  expect(words.join(" ")).toContain(world.state.omens.at(-1));
  expect(tab.problems).toEqual([]);
});

test("a click on the plan chooses the monster, and each overlay is drawn", async (context) => {
  const { seed, seconds, world } = findMoment(10, ({ time, monster }, { stalker, state }) => {
    const hasJustHeard = state.lastHeard && time - state.lastHeard.noise.time < 0.5 && stalker.lastSound.door;
    return hasJustHeard && !monster && stalker.doorScores.length > 0 && Math.abs(stalker.spot.x - 4) < 1;
  });
  const tab = await open(context, `seed=${seed}&bot=skilled`);
  const { page, pass } = tab;
  await pass(seconds + 0.25, 4);
  await page.keyboard.press("KeyP");
  const { name } = world.survey.rooms.get(world.stalker.spot.room);
  const label = (await wordsPlaced(tab)).findLast(
    ({ text, x }) => text.startsWith(name) && x > 270 && x < 1010,
  );
  const canvas = await page.locator("#screen").boundingBox();
  await page.mouse.click(canvas.x + label.x, canvas.y + label.y);
  await pass(0.5, 4);
  expect(await page.getByRole("note", { name: "Why" }).innerText()).toMatch(/noise/);

  /** How many pixels the inspector has drawn on, over the room and over the plan. */
  const inked = () =>
    page.locator("earshot-inspector canvas").evaluate(async (overlay) => {
      await window.runFrames(1, 0);
      const { width, height } = overlay;
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(overlay, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      const counts = { room: 0, plan: 0 };
      for (let i = 0; i < width * height; i++)
        counts[i / width < 0.6 * height ? "room" : "plan"] += Math.sign(data[4 * i + 3]);
      return counts;
    });
  const counts = [await inked()];
  for (const layer of ["belief", "sound routes", "paths", "places"]) {
    await page.getByRole("checkbox", { name: layer }).dispatchEvent("click");
    counts.push(await inked());
    expect(counts.at(-1).plan, layer).toBeLessThan(counts.at(-2).plan);
  }
  // What is left in the room is the ring of the truth.
  expect(counts.at(-1).room).toBeGreaterThan(0);
  expect(counts.at(-1).room).toBeLessThan(counts[0].room);
  expect(tab.problems).toEqual([]);
});
