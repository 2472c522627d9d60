// What a person sees of the page round the games: key hints, bars, links and panels.
import { afterAll, describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";
import {
  DESKTOP,
  findChromium,
  launchChromium,
  NO_CHROMIUM,
  openPage,
  servePlayground,
} from "../support/browser.js";
import { holdNamed, LAYOUTS } from "../support/keyboards.js";
import { leave, press } from "./actions.js";
import { wordsDrawn } from "./tabs.js";

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const TOUCH = { viewport: UPRIGHT, hasTouch: true, isMobile: true };
const FINGER = 44;
const NAMES = games.map(({ name }) => name);
/** A jewel is within reach, and nobody is looking. */
const AT_A_JEWEL = {
  source: ["#########", "#P$....E#", ...Array(4).fill("#.......#"), "#########"].join("\n"),
};

const browser = findChromium() && (await launchChromium());
const server = await servePlayground(AT_A_JEWEL);
afterAll(async () => {
  server.close();
  await browser?.close();
});

/** `layout` is what the browser says that the keyboard is. Without one it does not say, as Firefox and Safari do not. */
async function open({ onTestFinished, skip }, query, device, layout, { url } = server) {
  skip(!browser, NO_CHROMIUM);
  const context = await browser.newContext(device);
  onTestFinished(() => context.close());
  await context.addInitScript((typed) => {
    const value = typed && { getLayoutMap: async () => new Map(Object.entries(typed)) };
    Object.defineProperty(navigator, "keyboard", { value });
  }, layout);
  const tab = await openPage(context, `${url}?${query}`);
  const visit = async (next) => {
    await leave(tab.page, () => tab.page.goto(`${url}?${next}`));
    await tab.pass(0.2);
  };
  return { ...tab, visit };
}

const hintFor = (page, does) =>
  page.locator("#keyboard-help span", { hasText: does }).locator("kbd").innerText();
const keyOn = (page, name) => page.getByRole("button", { name }).locator("kbd").innerText();

/** Where each link, button and field is that can be seen in `part`. */
function controlsIn(part) {
  return part
    .locator("a, button, select, summary, label")
    .filter({ visible: true })
    .evaluateAll((controls) =>
      controls.map((control) => {
        const { left, top, right, bottom, height } = control.getBoundingClientRect();
        return { name: control.ariaLabel ?? control.textContent.trim(), left, top, right, bottom, height };
      }),
    );
}

async function expectFitForFingers(part, { width }) {
  const controls = await controlsIn(part);
  expect(controls.length).toBeGreaterThan(2);
  expect(controls.filter(({ height, left, right }) => height < FINGER || left < 0 || right > width)).toEqual(
    [],
  );
}

/** Runs in the page. Draws a frame, and gives the panels and the touch buttons that have any of the world round them. */
async function panelsOverTheWorld() {
  const canvas = document.querySelector("#screen");
  const [context, screen] = [canvas.getContext("2d"), canvas.getBoundingClientRect()];
  const boxes = Array.from(document.querySelectorAll("#pad button, main #settings"), (part) =>
    part.getBoundingClientRect(),
  )
    .filter(({ width }) => width > 0)
    .map(({ x, y, width, height }) => ({ x: x - screen.x, y: y - screen.y, width, height }));
  context.roundRect = function (x, y, width, height, corner) {
    const place = this.getTransform().transformPoint({ x, y });
    // Panels and charts have these corners. So do labels, which are lower.
    if ([6, 8].includes(corner) && height > 20) boxes.push({ x: place.x, y: place.y, width, height });
    CanvasRenderingContext2D.prototype.roundRect.call(this, x, y, width, height, corner);
  };
  await window.runFrames(1, 0);
  delete context.roundRect;

  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
    willReadFrequently: true,
  });
  copy.drawImage(canvas, 0, 0);
  const isBlank = (x, y) => String(copy.getImageData(x, y, 1, 1).data) === "8,11,19,255";
  const covering = boxes.filter(
    ({ x, y, width, height }) =>
      ![x - 3, x + width + 3].every((side) =>
        [y + 2, y + height / 2, y + height - 2].every((at) => isBlank(side, at)),
      ),
  );
  return { count: boxes.length, covering };
}

describe("key hints", () => {
  test.for([
    ["AZERTY", "ZQSD", "A", "W"],
    ["QWERTZ", "WASD", "Q", "Y"],
    ["Dvorak", ",AOE", "'", ";"],
  ])("on %s name the keys that work", async ([name, move, zoomOut, wholeMap], context) => {
    const layout = LAYOUTS[name];
    const tab = await open(context, "game=gala&level=file&set=guests=0&set=guards=0", DESKTOP, layout);
    const { page, pass } = tab;
    const hold = (key, seconds) => holdNamed(page, layout, key, () => pass(seconds, 4));
    const haul = () => page.locator("#tally dd").first().innerText();
    expect(await hintFor(page, "move")).toBe(move);
    const use = await hintFor(page, "lift");
    expect(await wordsDrawn(tab)).toContain(`unseen: hold ${use}`);
    await hold(use, 3);
    expect(await haul()).toMatch(/^1\//);
    await hold(await keyOn(page, "Restart"), 0.25);
    expect(await haul()).toMatch(/^0\//);
    await hold(move[2], 0.75);
    expect(await wordsDrawn(tab)).not.toContain(`unseen: hold ${use}`);
    await hold(move[0], 1);
    expect(await wordsDrawn(tab)).toContain(`unseen: hold ${use}`);
    await hold(await keyOn(page, "See what they think"), 0);
    expect(await page.locator("#thoughts").getAttribute("aria-pressed")).toBe("false");

    await tab.visit("game=evac&seed=1");
    expect(await wordsDrawn(tab)).toEqual(expect.arrayContaining([move, `${zoomOut} or ${use}`, wholeMap]));
    const zoom = () => page.locator("#screen").evaluate((canvas) => canvas.getContext("2d").getTransform().a);
    const whole = await zoom();
    await hold(name === "QWERTZ" ? "+" : "=", 0.5);
    expect(await zoom()).toBeCloseTo(2 * whole);
    await hold("-", 0.25);
    expect(await zoom()).toBeCloseTo(Math.SQRT2 * whole);
    await hold(wholeMap, 1.5);
    expect(await zoom()).toBeCloseTo(whole, 1);
    expect(tab.problems).toEqual([]);
  });

  test("are learned from one key where the browser does not say, and last until the layout changes", async (context) => {
    const { page, visit, problems } = await open(context, "game=isle", DESKTOP);
    expect(await hintFor(page, "move")).toBe("WASD");
    await holdNamed(page, LAYOUTS.AZERTY, "z");
    expect([await hintFor(page, "move"), await hintFor(page, "call")]).toEqual(["ZQSD", "A"]);
    await visit("game=haunt");
    expect([await hintFor(page, "walk"), await keyOn(page, "Sound")]).toEqual(["Q D", ","]);
    await holdNamed(page, LAYOUTS.Dvorak, ",");
    expect([await hintFor(page, "walk"), await hintFor(page, "take")]).toEqual(["A E", "."]);
    await holdNamed(page, LAYOUTS.QWERTY, "d");
    await holdNamed(page, LAYOUTS.Russian, "ф");
    expect([await hintFor(page, "walk"), await keyOn(page, "Restart")]).toEqual(["A D", "R"]);
    expect(problems).toEqual([]);
  });

  test("in the painter, Z undoes on a Russian keyboard too", async (context) => {
    const { page } = await open(context, "game=hunt", DESKTOP);
    const undo = page.getByRole("button", { name: "Undo" });
    await press(page, "Level…");
    await press(page, "Paint this level");
    await press(page, "Loot");
    await page.locator(".board canvas").click();
    expect(await undo.isEnabled()).toBe(true);
    await holdNamed(page, LAYOUTS.Russian, "я");
    expect(await undo.isEnabled()).toBe(false);
  });
});

describe("on a phone, either way up", () => {
  test.for(NAMES)("%s has slim bars, large buttons and no panel over it", async (game, context) => {
    const { page, pass, problems } = await open(context, `game=${game}&seed=7&bot=skilled`, TOUCH);
    if (game === "station") await press(page, "See what they think");
    // evac shows its whole map until the vehicle has landed.
    await pass(game === "evac" ? 4 : 0.5, 4);
    for (const size of [UPRIGHT, SIDEWAYS]) {
      await page.setViewportSize(size);
      const { width, height } = await page.locator("#screen").boundingBox();
      expect(width).toBe(size.width);
      expect(1 - height / size.height).toBeLessThanOrEqual(0.2);
      await expectFitForFingers(page, size);
      const { count, covering } = await page.evaluate(panelsOverTheWorld);
      expect(count).toBeGreaterThan(2);
      expect(covering).toEqual([]);
    }
    expect(problems).toEqual([]);
  });

  test("the goal is shown until the first touch, and a near miss of a button throws nothing", async (context) => {
    const { page, pass } = await open(context, "game=hunt&seed=7", TOUCH);
    const pebbles = () => pass(0.2).then(() => page.locator('dt:text-is("Pebbles") + dd').innerText());
    const [goal, screen] = [
      await page.locator("#brief").boundingBox(),
      await page.locator("#screen").boundingBox(),
    ];
    expect(goal.y + goal.height).toBeLessThanOrEqual(screen.y + 1);
    const use = await page.getByRole("button", { name: "Use", exact: true }).boundingBox();
    await page.touchscreen.tap(use.x - 30, use.y + 20);
    expect([await pebbles(), await page.locator("#goal").isVisible()]).toEqual(["5", false]);
    await page.touchscreen.tap(use.x - 30, use.y - 150);
    expect(await pebbles()).toBe("4");
    expect(await page.locator("#screen").boundingBox()).toEqual(screen);
  });

  test("the menu pauses the game, and has all that the bars leave out", async (context) => {
    const { page, pass, problems } = await open(context, "game=evac&seed=7", TOUCH);
    const menu = page.getByRole("dialog");
    const time = () => pass(1, 4).then(() => page.locator('dt:text-is("Time") + dd').innerText());
    const tap = (name) => page.getByRole("button", { name }).tap();
    const before = await time();
    await tap("Menu");
    expect(await time()).toBe(before);
    expect(await menu.innerText()).toMatch(/lead survivors.*Pinch.*seed 7.*Terrain/s);
    await expectFitForFingers(menu, UPRIGHT);
    await tap("Restart");
    expect(await time()).toBe(before);

    await tap("Menu");
    await Promise.all([page.waitForEvent("filechooser"), tap("Open a level or a recording")]);
    await tap("Menu");
    await tap("Level…");
    await page.getByRole("button", { name: "Paint a level" }).waitFor();
    await expectFitForFingers(menu, UPRIGHT);
    await tap("Paint a level");
    await page.getByRole("button", { name: "Undo" }).waitFor();
    await expectFitForFingers(menu, UPRIGHT);
    await tap("Close");

    await page.setViewportSize(SIDEWAYS);
    await tap("Menu");
    await expectFitForFingers(menu, SIDEWAYS);
    expect(await leave(page, () => menu.getByRole("link", { name: "isle" }).tap())).toEqual({ game: "isle" });
    expect(problems).toEqual([]);
  });
});

describe("at every size", () => {
  const SIZES = [
    UPRIGHT,
    SIDEWAYS,
    { width: 667, height: 375 },
    { width: 800, height: 600 },
    { width: 1200, height: 700 },
  ];

  test("nothing moves when the status grows or a counter changes", async (context) => {
    const { page } = await open(context, "game=haunt", TOUCH);
    const say = (text, count) =>
      page.evaluate(
        (texts) =>
          ["#status", "#tally dd"].forEach(
            (part, i) => (document.querySelector(part).textContent = texts[i]),
          ),
        [text, count],
      );
    const places = async () => [await controlsIn(page), await page.locator("#screen").boundingBox()];
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await say("Quiet.", "1");
      const before = await places();
      await say("Guards: 1 chasing, 2 searching, 1 investigating, 3 patrolling. ".repeat(3), "100/100");
      expect(await places(), JSON.stringify(size)).toEqual(before);
    }
  });

  test("the switcher marks the game on show, and keeps each link in one place", async (context) => {
    const { page, visit } = await open(context, "game=hunt", DESKTOP);
    const switcher = page.getByRole("navigation", { name: /games/i });
    const seen = new Set();
    for (const game of NAMES) {
      await visit(`game=${game}`);
      const places = [];
      for (const width of [320, 390, 800, 1200, 1280]) {
        await page.setViewportSize({ width, height: 720 });
        places.push(await controlsIn(switcher));
      }
      expect(places.map((links) => links.map(({ name }) => name))).toEqual(places.map(() => NAMES));
      expect(await switcher.locator("[aria-current]").innerText()).toBe(game);
      seen.add(JSON.stringify(places));
    }
    expect(seen.size).toBe(1);
  });
});

test("on a large screen, the chart fades while the player is behind it", async (context) => {
  const rows = Array.from({ length: 40 }, (_, y) => ".".repeat(69) + ({ 0: "P", 39: "$" }[y] ?? "."));
  const hall = await servePlayground({ source: [...rows, `E${".".repeat(69)}`].join("\n") });
  context.onTestFinished(hall.close);
  const { page, pass } = await open(context, "game=hunt&level=file&set=guards=0", DESKTOP, undefined, hall);
  const opacity = () =>
    page.locator("#screen").evaluate(async (canvas) => {
      const pen = canvas.getContext("2d");
      let alpha;
      // The chart is the last thing in a frame to clip.
      pen.clip = () => (alpha = pen.globalAlpha);
      await window.runFrames(1, 0);
      delete pen.clip;
      return alpha;
    });
  expect(await opacity()).toBeLessThan(0.3);
  await holdNamed(page, LAYOUTS.QWERTY, "A", () => pass(3, 4));
  expect(await opacity()).toBe(1);
});
