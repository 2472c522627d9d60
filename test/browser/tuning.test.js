import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lastTick, openRecording, replayRecording, seekTick } from "earshot/playtest";
import { expect, test } from "vitest";
import { games } from "../../games/registry.js";
import { EARSHOT, serve } from "../cli/run.js";
import { temporaryProject } from "../cli/temporary-folder.js";
import { evaluate, optionsFromCode, optionsInGame } from "../inspector/pasted-code.js";
import { PHONE } from "../support/browser.js";
import {
  afterLoad,
  button,
  choose,
  click,
  openSection,
  press,
  savedRecording,
  startOwnWorld,
  timeline,
} from "./inspecting.js";
import { shareBrowser } from "./tabs.js";

const open = await shareBrowser();
const named = (wanted) => games.find(({ name }) => name === wanted);
const slider = (page, name) => page.getByRole("slider", { name, exact: true });
const field = (page, name) => page.getByLabel(`${name}, exactly`);
const valueOf = async (page, name) => Number(await field(page, name).inputValue());
const sign = (page) => page.getByRole("button", { name: /^\d+ tuned$/ });
const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));

async function enter(page, name, value) {
  await click(field(page, name));
  await page.keyboard.press("Control+A");
  await page.keyboard.type(`${value}\n`);
}

/** The world at the end of the page's recording, which must replay exactly. */
async function worldOnPage(page, game) {
  const recording = await savedRecording(page);
  expect(replayRecording(game, recording).differsAt).toBeNull();
  const recorder = openRecording(game, recording);
  seekTick(recorder, lastTick(recording));
  return recorder.world;
}

test.for([
  ["hunt", "guard", "sightRange"],
  ["dread", "runner", "speed"],
  ["gala", "guest", "sightRange"],
  ["isle", "creature", "sightRange"],
  ["haunt", "stalker", "speed"],
  ["evac", "horde", "zombieRange"],
  ["station", "monster", "speed"],
])(
  "in %s, a value survives Take over, Restart and a reload, until it is reset",
  async ([id, kind, option], context) => {
    const [game, name] = [named(id), `${kind}.${option}`];
    const tab = await open(context, `game=${id}&seed=1`);
    const { page, pass, problems } = tab;
    const realValue = async () => (
      await pass(0.25, 4),
      game.npcTuning(await worldOnPage(page, game)).tune({})[name]
    );
    await pass(0.5, 4);
    for (const title of ["Tuning", kind]) await openSection(page, title);
    const usual = await valueOf(page, name);
    expect(await sign(page).count()).toBe(0);
    await enter(page, name, 4);
    await pass(0.25, 4);

    await timeline(page).press("Home");
    expect(await valueOf(page, name)).toBe(usual);
    await press(page, "Take over here");
    expect(await realValue()).toBe(4);
    await page.keyboard.press("r");
    expect(await valueOf(page, name)).toBe(4);
    await afterLoad(tab, () => page.reload());
    expect(await realValue()).toBe(4);

    await click(sign(page));
    await press(page, "Reset all");
    expect([await realValue(), await sign(page).count()]).toEqual([usual, 0]);
    expect([await page.evaluate(() => Object.keys(localStorage).join()), problems]).toEqual([
      expect.not.stringContaining("tuning"),
      [],
    ]);
  },
);

test("sliders show the chosen agent's values, change one or all, and are copied as the game has them", async (context) => {
  const gala = named("gala");
  const { page, pass, problems } = await open(context, "game=gala&seed=1");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await pass(0.25, 4);
  const [first, second] = (await worldOnPage(page, gala)).guards;
  await press(page, "Pause");
  await openSection(page, "Tuning");
  await choose(page, first.id);
  const group = page.getByRole("group", { name: "Options of guard" });
  const scope = group.getByLabel("A change is for");
  // The game's own option of that name is 6, which is how far a guest sees.
  expect(await valueOf(page, "guard.sightRange")).toBe(8.4);
  expect(await scope.locator(":checked").textContent()).toBe("every guard");
  await enter(page, "guard.speed", 2);
  await scope.selectOption({ label: "every kind of NPC" });
  await enter(page, "guard.callRange", 5);
  await scope.selectOption({ label: `only ${first.id}` });
  await enter(page, "guard.sightRange", 3);
  await choose(page, second.id);
  expect([await valueOf(page, "guard.sightRange"), await valueOf(page, "guard.speed")]).toEqual([8.4, 2]);
  expect(await group.textContent()).toContain(`${first.id} has 3.`);

  await press(page, "Copy as code");
  await page.getByText("Copied.").waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await press(page, "Play");
  await pass(0.25, 4);
  const world = await worldOnPage(page, gala);
  expect(world.guards.slice(0, 2).map(({ options }) => options.sightRange)).toEqual([
    3,
    second.options.sightRange,
  ]);
  expect(world.npcs.agents.every(({ options }) => options.callRange === 5)).toBe(true);
  expect(optionsFromCode(evaluate(code), gala, world)).toEqual(optionsInGame(gala, world));

  await press(page, "Reset guard.speed");
  expect([await valueOf(page, "guard.speed"), problems]).toEqual([first.options.speed, []]);
});

test("each control that the mouse has worked hands the keyboard back, and one reached by Tab keeps it", async (context) => {
  const { page, pass } = await open(context, "game=hunt&seed=1");
  await pass(0.5, 4);
  await openSection(page, "Tuning");
  await choose(page, { index: 1 });
  const [speed, screen] = [page.getByLabel("Speed", { exact: true }), page.locator("#screen")];
  const uses = {
    slider: () => click(slider(page, "guard.speed"), 0.8),
    field: () => enter(page, "guard.speed", 2),
    "field that is only clicked": () => click(field(page, "guard.speed")),
    checkbox: () => click(page.getByLabel("guard.roams")),
    list: async () => (
      await click(speed),
      await speed.selectOption("2"),
      await page.keyboard.press("Escape")
    ),
    "list that is left as it was": async () => (await click(speed), await page.keyboard.press("Enter")),
    code: () => click(page.getByLabel("As code")),
    timeline: () => click(timeline(page), 0.5),
  };
  for (const [control, use] of Object.entries(uses)) {
    await use();
    const before = await page.locator("#thoughts").getAttribute("aria-pressed");
    await page.keyboard.press("t");
    expect(await page.locator("#thoughts").getAttribute("aria-pressed"), control).not.toBe(before);
    expect(await hasFocus(screen), control).toBe(true);
  }

  await press(page, "Latest");
  await field(page, "guard.speed").focus();
  await page.keyboard.press("Shift+Tab");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  expect([await valueOf(page, "guard.speed"), await hasFocus(slider(page, "guard.speed"))]).toEqual([
    2.24,
    true,
  ]);
  await page.keyboard.press("Escape");
  expect(await hasFocus(screen)).toBe(true);
});

test("evac's options hand the keyboard back, and agree with what is tuned", async (context) => {
  const { page } = await open(context, "game=evac&seed=1");
  const [summary, screen] = [page.locator("#settings-summary"), page.locator("#screen")];
  const [groans, terrain] = [page.getByLabel("Zombies groan"), page.getByLabel("Terrain")];
  for (const title of ["Tuning", "horde"]) await openSection(page, title);
  await click(page.getByLabel("horde.groans"));
  await click(summary);
  await expect.poll(() => groans.isChecked()).toBe(true);
  expect(await hasFocus(screen)).toBe(true);
  await click(groans);
  expect([await page.getByLabel("horde.groans").isChecked(), await sign(page).count()]).toEqual([false, 0]);
  expect(await hasFocus(screen)).toBe(true);
  await click(terrain);
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => page.url()).toContain("mazy");
  expect(await hasFocus(screen)).toBe(true);

  await summary.focus();
  for (const key of ["Tab", "Tab", "ArrowUp"]) await page.keyboard.press(key);
  expect([await terrain.inputValue(), await hasFocus(terrain)]).toEqual(["open", true]);
});

test("damaged and stale stored values leave the game playing", async (context) => {
  const tab = await open(context, "game=hunt&seed=1");
  const values = {
    gone: 1,
    "guard.speed": -1,
    "guard.speed@nobody": 2,
    timeLimit: "long",
    "guard.skill": 0.1,
  };
  for (const [text, signs] of [
    ['{"values":', []],
    [JSON.stringify({ values, originals: [] }), ["1 tuned"]],
  ]) {
    await tab.page.evaluate((given) => localStorage.setItem("earshot.tuning.hunt", given), text);
    await afterLoad(tab, () => tab.page.reload());
    expect((await sign(tab.page).allTextContents()).map((words) => words.trim())).toEqual(signs);
    expect([await tab.page.locator("#error").isHidden(), tab.problems]).toEqual([true, []]);
  }
});

test("in a user's module, a value survives a live reload, and is reset if the new code throws on it", async (context) => {
  const tab = await open(context, "game=none");
  const { page, pass } = tab;
  const source = (apply) =>
    readFileSync(new URL("yard.js", import.meta.url), "utf8")
      .replace("stepSquad }", "stepSquad, tuningOf }")
      .replace(
        "options: {},",
        `options: { wind: { default: 0, min: 0, max: 9, unit: "", about: "" } },
        tuning: { live: ["wind"], apply() { ${apply} } },
        npcTuning: ({ squad }) => tuningOf(squad),`,
      );
  const cwd = temporaryProject({ "yard.mjs": source("") });
  const url = await serve(EARSHOT, ["./yard.mjs", "--port", "0", "--no-open"], { cwd });
  await afterLoad(tab, () => page.goto(String(url)));
  for (const title of ["Tuning", "guard", "the game"]) await openSection(page, title);
  await enter(page, "guard.sightRange", 4);
  await enter(page, "wind", 3);
  await afterLoad(tab, () => writeFileSync(join(cwd, "yard.mjs"), source("/* saved */")));
  expect((await savedRecording(page)).reels[0].tunings).toEqual([
    { tick: 0, changes: { "guard.sightRange": 4, wind: 3 } },
  ]);

  await afterLoad(tab, () => writeFileSync(join(cwd, "yard.mjs"), source('throw new Error("No wind.");')));
  await pass(0.5, 4);
  expect(await page.locator("#notice-text").textContent()).toMatch(
    /wind = 3, so the tuning was reset. No wind/,
  );
  expect([await page.locator("#error").isHidden(), await sign(page).count()]).toEqual([true, 0]);
});

test("over a user's own game, one agent's value survives Take over and a reload", async (context) => {
  const tab = await open(context, "game=none");
  const { page, pass, problems } = tab;
  const ranges = () =>
    page.evaluate(() => window.game.world().agents.map(({ options }) => options.sightRange));
  await startOwnWorld(tab);
  await pass(1);
  const usual = await ranges();
  await openSection(page, "Tuning");
  await choose(page, "guard-1");
  await page.getByLabel("A change is for").selectOption({ label: "only guard-1" });
  await enter(page, "guard.sightRange", 4);
  await timeline(page).press("Home");
  await press(page, "Take over here");
  expect(await ranges()).toEqual([4, ...usual.slice(1)]);
  await page.reload();
  await startOwnWorld(tab);
  expect(await ranges()).toEqual([4, ...usual.slice(1)]);
  expect(await page.evaluate(() => window.game.inspector.tuned)).toEqual({ "guard.sightRange@guard-1": 4 });
  await page.evaluate(() => window.game.inspector.resetTuning());
  expect([await ranges(), problems]).toEqual([usual, []]);
});

test("on a phone the bar is one row of 44-pixel controls, with the sign of tuning too", async (context) => {
  const { page } = await open(context, "game=hunt&seed=1", PHONE);
  for (const title of ["Tuning", "guard"]) await openSection(page, title);
  await enter(page, "guard.speed", 2);
  const controls = [
    button(page, "Pause"),
    timeline(page),
    button(page, "Take over"),
    sign(page),
    button(page, "Inspect"),
  ];
  const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
  expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(44);
  expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
  expect(boxes.at(-1).x + boxes.at(-1).width).toBeLessThanOrEqual(PHONE.viewport.width);
});
