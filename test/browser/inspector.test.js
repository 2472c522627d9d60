import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hashData, resolveOptions } from "earshot";
import {
  createRecorder,
  lastTick,
  readRecording,
  recordTick,
  replayRecording,
  saveRecording,
} from "earshot/playtest";
import { describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";
import { bundle } from "../inspector/bundle.js";
import { SPOILT } from "../playtest/drift.js";
import { DESKTOP, PHONE } from "../support/browser.js";
import { shareBrowser } from "./tabs.js";

const open = await shareBrowser();
const [hunt, dread] = ["hunt", "dread"].map((wanted) => games.find(({ name }) => name === wanted));
/** Long enough to pass a keyframe, in most games. */
const SECONDS = 11;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
const timeShown = async (page) => parseFloat(await timeline(page).getAttribute("aria-valuetext"));
const why = (page) => page.getByRole("note", { name: "Why" });
const setupOf = (game, seed) => ({
  seed,
  settings: resolveOptions(game.options),
  level: Object.values(game.levels ?? {})[0]?.(),
});
const endOf = (recording) => [lastTick(recording), recording.reels.at(-1).hash];

/** With no recorder and no inspector. It gives what a recording that ended there should end with. */
function playInNode(game, seed, ticks, onTrace) {
  const [world, bot] = [game.create(setupOf(game, seed)), game.bots.skilled(seed)];
  let tick = 0;
  if (onTrace)
    for (const npc of game.npcs(world)) npc.onTrace = (entry) => onTrace({ ...entry, time: (tick + 1) / 60 });
  for (; tick < ticks && game.outcome(world) === null; tick++) game.step(world, bot(game.view(world)));
  return [tick, hashData(game.save(world))];
}

function recordInNode(game, seed, ticks) {
  const [recorder, bot] = [createRecorder(game, setupOf(game, seed)), game.bots.skilled(seed)];
  while (recorder.tick < ticks) recordTick(recorder, bot(game.view(recorder.world)));
  return saveRecording(recorder);
}

async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save recording")]);
  return readRecording(readFileSync(await download.path(), "utf8"));
}

/** Playwright's own click waits for frames of the page's, which stand still here. */
async function press(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

const offer = (page, text) =>
  page
    .locator("#recording-file")
    .setInputFiles({ name: "run.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** Gives the notice, if there is one, once the page has read the recording through. */
async function openRecording({ page, pass }, text) {
  await Promise.all([page.waitForURL(/recording=/), offer(page, text)]);
  await timeline(page).waitFor();
  const end = lastTick(readRecording(text)) / 60;
  await expect.poll(async () => (await pass(0.1), page.evaluate(() => document.body.inert))).toBe(false);
  expect(Number(await timeline(page).getAttribute("max"))).toBe(end);
  return page.locator("#notice-text").textContent();
}

async function expectOnScreen(locator, { viewport }) {
  const { x, y, width, height } = await locator.boundingBox();
  expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height)).toBeGreaterThanOrEqual(0);
}

test.for(games)(
  "$name is recorded, rewound and explained, and its recordings cross between Chromium and Node",
  async (game, context) => {
    let end;
    const seed = [1, 2, 3, 4].find(
      (seed) => (end = playInNode(game, seed, SECONDS * 60))[0] === SECONDS * 60,
    );
    const tab = await open(context, `game=${game.name}&seed=${seed}&bot=skilled`);
    const { page, pass, problems } = tab;
    for (const control of [button(page, "Pause"), timeline(page)]) await expectOnScreen(control, DESKTOP);
    expect((await page.locator("body > header").boundingBox()).height).toBeLessThan(64);
    await pass(SECONDS - 1, 4);
    await press(page, "Inspect");
    await page.getByLabel("NPC", { exact: true }).selectOption({ index: 1 });
    await pass(1, 4);
    await press(page, "Pause");
    await pass(0.5, 4);
    const whole = await save(page);
    expect(endOf(whole)).toEqual(end);
    expect(replayRecording(game, whole).differsAt).toBeNull();

    const { x, y, width, height } = await timeline(page).boundingBox();
    await page.mouse.move(x + width - 8, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.7, y + height / 2, { steps: 2 });
    await page.mouse.up();
    const tick = Math.round((await timeShown(page)) * 60);
    expect(tick / 60 / SECONDS).toBeCloseTo(0.7, 1);

    const entries = [];
    const then = playInNode(game, seed, tick, (entry) => entries.push(entry));
    const { agent } =
      entries.findLast(({ stage, says }) => says && ["sensed", "chose"].includes(stage)) ??
      entries.find(({ stage }) => stage === "is");
    await page.getByLabel("NPC", { exact: true }).selectOption(agent);
    expectToAgree(
      await why(page).locator("strong, li").allTextContents(),
      entries.filter((entry) => entry.agent === agent),
      tick / 60,
    );

    // Taking over makes the moment on show the recording's last, so its hash can be read.
    await press(page, "Take over here");
    expect(endOf(await save(page))).toEqual(then);
    expect(await openRecording(tab, recordInNode(game, seed + 10, 180))).toBe("");
    expect(problems).toEqual([]);
  },
);

function expectToAgree([headline, ...reasons], entries, now) {
  const state = entries.findLast(({ part }) => part === "self").label;
  const { label: action, nodes } = entries.findLast(({ nodes }) => nodes);
  const doing = action && action !== state ? `${state} (${action})` : state;
  expect([headline, reasons.length > 0]).toEqual([doing, true]);
  for (const clause of reasons) {
    const [, words, age] = /^(.*?)(?: · ([\d.]+) s ago| · just now)?$/.exec(clause);
    const wasSaid = ({ says, time }) =>
      says?.split("; ").includes(words) && !(Math.abs(now - time - age) > 0.06);
    const isHeld = ({ name, says = name, status }) =>
      says === words && ["running", "success"].includes(status);
    const isLastResort =
      words === "nothing more urgent applies" &&
      [...nodes, ...entries].some(({ status, stage }) => status === "failure" || stage === "weighed");
    expect(entries.some(wasSaid) || nodes.some(isHeld) || isLastResort, clause).toBe(true);
  }
}

test("it can all be worked by keyboard, and tuning enters the recording", async (context) => {
  const { page, pass, problems } = await open(context, "game=hunt&seed=1&bot=skilled");
  async function tabTo(locator, key = "Tab") {
    const control = await locator.elementHandle();
    for (let presses = 0; !(await control.evaluate((element) => element.matches(":focus"))); presses++) {
      expect(presses).toBeLessThan(50);
      await page.keyboard.press(key);
    }
    await expectOnScreen(locator, DESKTOP);
  }
  await pass(2, 4);
  await tabTo(button(page, "Pause"));
  await page.keyboard.press("Space");
  await tabTo(button(page, "Step forward"));
  await page.keyboard.press("Enter");
  await pass(0.5, 4);
  expect(await timeShown(page)).toBe(2.03);
  await tabTo(timeline(page));
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("PageDown");
  expect(await timeShown(page)).toBeCloseTo(1, 1);
  await page.keyboard.press("End");
  await tabTo(button(page, "Inspect"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  expect(await why(page).textContent()).toMatch(/^patrol/);

  await tabTo(page.getByText("Tuning", { exact: true }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByLabel("guard.sightRange, exactly"));
  await page.keyboard.type("-1\n");
  expect(await page.getByRole("alert").filter({ hasText: "sightRange" }).textContent()).toMatch(/but is -1/);
  await page.keyboard.press("Control+A");
  await page.keyboard.type("4\n");
  expect(await page.getByLabel("As code").inputValue()).toMatch(/guard: {.* sightRange: 4\b/);
  await tabTo(button(page, "Close the inspector"), "Shift+Tab");
  await page.keyboard.press("Enter");
  expect(await button(page, "Inspect").evaluate((element) => element.matches(":focus"))).toBe(true);
  await page.keyboard.press("p");
  await pass(1, 4);

  const recording = await save(page);
  expect(recording.reels[0].tunings).toEqual([{ tick: 122, changes: { "guard.sightRange": 4 } }]);
  expect(replayRecording(hunt, recording)).toEqual({ differsAt: null, from: 0, to: 182 });
  expect(problems).toEqual([]);
});

test("a bad file leaves the game alone, and one from a changed game says where it differs", async (context) => {
  const tab = await open(context, "game=hunt&seed=1&bot=skilled");
  const { page, pass, problems } = tab;
  const text = recordInNode(hunt, 1, 30);
  const unknown = [
    "of another game",
    () => recordInNode({ ...hunt, name: "<img src=x>" }, 1, 1),
    /"<img src=x>"/,
  ];
  // Open takes a map too, so a foreign file is refused as a level.
  const foreign = ["foreign", () => '{ "type": "map", "layers": [] }', /^run\.json/];
  for (const [, spoil, cause] of [...SPOILT.filter(([name]) => name !== "foreign"), foreign, unknown]) {
    await offer(page, spoil(text));
    await expect.poll(() => page.locator("#notice-text").textContent()).toMatch(cause);
    await pass(0.25, 4);
  }
  expect(await page.locator("#notice img").count()).toBe(0);
  expect(endOf(await save(page))).toEqual(playInNode(hunt, 1, 75));

  const nudged = (world, input) => (
    hunt.step(world, input),
    world.state.tick === 20 && (world.state.player.position = { x: 1.5, y: 1.5 })
  );
  expect(await openRecording(tab, recordInNode({ ...hunt, step: nudged }, 1, 30))).toMatch(/from tick 20,/);
  expect(problems).toEqual([]);
});

test("a breakpoint stops on the first tick of its state, and a link in the why goes back to its cause", async (context) => {
  const entries = [];
  // Its bot sets about making noises at once.
  playInNode(dread, 15, 900, (entry) => entries.push(entry));
  const { agent, time } = entries.find(({ part, label }) => part === "self" && label === "investigate");
  const { page, pass } = await open(context, "game=dread&seed=15&bot=skilled");
  await pass(0.25, 4);
  await press(page, "Inspect");
  await page.getByText("Stop on a state").dispatchEvent("click");
  await page.getByLabel("State to stop on").selectOption("investigate");
  await pass(Math.ceil(time) + 1, 4);
  expect([await page.getByLabel("NPC", { exact: true }).inputValue(), await timeShown(page)]).toEqual([
    agent,
    expect.closeTo(time, 1.9),
  ]);
  expect(await why(page).textContent()).toMatch(/^investigate/);

  await press(page, "Play");
  await pass(1, 4);
  const link = why(page).getByRole("button").first();
  const wanted = (await timeShown(page)) - parseFloat(await link.textContent());
  await link.dispatchEvent("click");
  expect(await timeShown(page)).toBeCloseTo(wanted, 0.9);
  expect(await why(page).textContent()).toContain("just now");
});

test("on a phone the bar is one line, and the panel leaves room for the game", async (context) => {
  const { page, pass } = await open(context, "game=dread&seed=1&bot=skilled", PHONE);
  await pass(0.5, 4);
  await press(page, "Inspect");
  for (const part of [button(page, "Pause"), timeline(page), page.getByRole("complementary")])
    await expectOnScreen(part, PHONE);
  expect((await page.getByRole("group", { name: "Time" }).boundingBox()).height).toBeLessThan(50);
  const { width, height } = await page.locator("#screen").boundingBox();
  expect([width, height > 250]).toEqual([PHONE.viewport.width, true]);
});

describe("over a user's own game", () => {
  const PAGE =
    '<body style="margin: 0"><canvas width="1280" height="680"></canvas><button class="main">Theirs</button><p class="why panel">Words</p>';
  const GARISH =
    "* { color: red !important; font-size: 40px !important; letter-spacing: 9px } button, aside { display: none }";
  const scripts = {};

  async function openOwnGame(context, file = "own-game.js", html = PAGE) {
    // The address names no game, so the playground stops at once, and leaves a page whose frames are ours.
    const tab = await open(context, "game=none");
    scripts[file] ??= await bundle(fileURLToPath(new URL(`../inspector/${file}`, import.meta.url)));
    await tab.page.setContent(html);
    await tab.page.evaluate(`{ ${scripts[file].code} }`);
    return tab;
  }

  const stylesOf = (locator) =>
    locator.evaluateAll((elements) =>
      elements.map((element) =>
        ["color", "font", "letterSpacing", "display", "padding", "border"].map(
          (name) => getComputedStyle(element)[name],
        ),
      ),
    );

  test("a click picks a guard, markup in its name stays text, and no style leaks either way", async (context) => {
    const { page, pass, problems } = await openOwnGame(context);
    const theirs = page.locator("body, body > :is(canvas, button, p)");
    const before = await stylesOf(theirs);
    await page.evaluate(() => window.game.mount());
    await pass(0.4);
    await page.mouse.click(4.5 * 24, 9.5 * 24);
    expect(await why(page).count()).toBe(0);
    await press(page, "Pause");
    await page.mouse.click(4.5 * 24, 9.5 * 24);
    await page.getByText("Stop on a state").dispatchEvent("click");
    await pass(0.2);

    const id = await page.evaluate(() => window.game.id);
    expect(await page.getByLabel("NPC", { exact: true }).inputValue()).toBe(id);
    expect(await why(page).textContent()).toContain(`saw ${id} too in the west room`);
    expect([await page.locator("img").count(), await page.evaluate(() => window.isHacked)]).toEqual([
      0,
      undefined,
    ]);

    const inked = () =>
      page.locator("earshot-inspector canvas").evaluate((canvas) => {
        // Chromium warns of a canvas that is read back twice, so a copy is.
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(canvas, -10 * 24, -7 * 24);
        return copy.getImageData(0, 0, 1, 1).data[3] > 0;
      });
    for (const layer of ["belief", "query scores"])
      await page.getByRole("checkbox", { name: layer }).dispatchEvent("click");
    await pass(0.1);
    expect(await inked()).toBe(true);
    await page.getByRole("checkbox", { name: "cones" }).dispatchEvent("click");
    await pass(0.1);
    expect(await inked()).toBe(false);

    expect(await stylesOf(theirs)).toEqual(before);
    const ours = page.locator("earshot-inspector :is(button, aside, p)");
    const plain = await stylesOf(ours);
    await page.addStyleTag({ content: GARISH });
    expect(await stylesOf(ours)).toEqual(plain);
    expect(problems).toEqual([]);
  });

  test.for([
    ["on the right", '<canvas width="560" height="420"></canvas><pre>Score</pre>', []],
    [
      "in a narrow margin",
      '<canvas width="780" height="720" style="display: block; margin: auto"></canvas>',
      [],
    ],
    [
      "on the left",
      '<center><canvas width="500" height="600"></canvas></center><pre style="position: fixed; top: 0; right: 0">Score</pre>',
      [],
    ],
    ["below", '<canvas width="1280" height="300"></canvas>', []],
    ["for the bar alone", '<canvas width="1280" height="600"></canvas>', ["panel"]],
    ["nowhere", '<canvas width="1280" height="600"></canvas><pre>Score</pre>', ["bar", "panel"]],
  ])("with free room %s, it covers no more than it must", async ([, html, covering], context) => {
    const { page, pass } = await openOwnGame(
      context,
      "own-world.js",
      `<!doctype html><body style="margin: 0">${String(html)}`,
    );
    await pass(0.3);
    await press(page, "Inspect");
    const parts = { bar: page.getByRole("group", { name: "Time" }), panel: page.getByRole("complementary") };
    const over = async (selector) => {
      const names = [];
      for (const theirs of await page.locator(selector).all())
        for (const [name, part] of Object.entries(parts)) {
          const [a, b] = [await part.boundingBox(), await theirs.boundingBox()];
          if (a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height)
            names.push(name);
        }
      return names;
    };
    expect([await over("canvas[width]:not(.cover *)"), await over("pre")]).toEqual([covering, []]);
    for (const part of Object.values(parts)) await expectOnScreen(part, DESKTOP);
  });

  test("a world shows each of its kinds, and its sliders follow it when it is restored", async (context) => {
    const { page, pass, problems } = await openOwnGame(context, "own-world.js");
    await pass(1.5);
    const select = (id) => page.evaluate((agent) => window.game.inspector.select(agent), id);
    await select("camera-1");
    expect(await why(page).innerText()).toMatch(
      /^record \(sweep\)\nsaw thief in the west room.*about to report thief/is,
    );
    await select("dog-1");
    expect(await why(page).textContent()).toMatch(/^fetch \(run to the ball\)/);

    await page.evaluate(() => window.game.inspector.goTo(0.5));
    await press(page, "Take over here");
    await page.locator("summary", { hasText: "Tuning" }).dispatchEvent("click");
    await pass(0.2);
    expect(await page.getByRole("group", { name: "Options of guard" }).count()).toBe(0);
    await page.getByLabel("dog.barkRange", { exact: true }).fill("20");
    expect(await page.evaluate(() => window.game.world().agents[3].options.barkRange)).toBe(20);
    expect(await page.getByLabel("As code").inputValue()).toContain("dog: { barkRange: 20 }");
    expect(problems).toEqual([]);
  });

  test("a guard's panel lists what it has learnt, for as long as it knows it", async (context) => {
    const { page, pass, problems } = await openOwnGame(context, "own-world.js");
    const learnt = page.getByRole("list", { name: "Learnt habits" });
    const teach = async (habits) => {
      await page.evaluate((given) => window.game.setHabits(given), habits);
      await pass(1);
    };
    await teach([{ target: "burglar", hunts: 3, types: { evader: 1 } }]);
    await page.evaluate(() => window.game.inspector.select("guard-1"));
    await pass(0.2);
    expect(await learnt.textContent()).toMatch(
      /burglar, after 3 hunts.*49% evader.*expects burglar to keep moving away/,
    );
    expect(await page.getByRole("region", { name: "Belief" }).textContent()).not.toContain("expects");
    await teach([]);
    await pass(1);
    expect(await page.getByRole("complementary").textContent()).not.toContain("burglar");
    expect(problems).toEqual([]);
  });

  test("it takes only the keys that it needs, and unmounting in the past leaves the game running in the present", async (context) => {
    const { page, pass, problems } = await openOwnGame(context);
    const refusal = (changes) => page.evaluate((given) => window.game.mount(given), changes);
    await expect(refusal({ over: "canvas" })).rejects.toThrow(/over must be an element/);
    await expect(refusal({ npcs: { guards: [] } })).rejects.toThrow(/npcs must be a world, or a list/);
    await expect(refusal({ npcs: [] })).rejects.toThrow(/npcs must be a function/);
    await page.evaluate(() => window.game.mount());
    await pass(2);
    for (const key of ["Home", "w"]) await timeline(page).press(key);
    const time = () => page.evaluate(() => window.game.squad().time);
    expect([await time(), await page.evaluate(() => window.game.keys)]).toEqual([expect.closeTo(0.1), ["w"]]);

    await page.evaluate(() => window.game.inspector.unmount());
    await pass(1);
    expect(await time()).toBeCloseTo(3);
    expect([
      await page.locator("earshot-inspector").count(),
      await page.evaluate(() => window.game.squad().onTrace),
    ]).toEqual([0, undefined]);
    expect(problems).toEqual([]);
  });
});
