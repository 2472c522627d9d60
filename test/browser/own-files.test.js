// The page together with the real server, on files that change.
import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recordRun } from "earshot/playtest";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { EARSHOT, serve, start } from "../cli/run.js";
import { temporaryProject } from "../cli/temporary-folder.js";
import { findChromium, launchChromium, NO_CHROMIUM, openPage } from "../support/browser.js";
import { holdNamed, LAYOUTS } from "../support/keyboards.js";
import { downloaded, leave, paintedText, press, type } from "./actions.js";
import { wordsDrawn } from "./tabs.js";
import { yard } from "./yard.js";

const YARD = readFileSync(new URL("yard.js", import.meta.url), "utf8");
const SMALL = { viewport: { width: 800, height: 500 } };
const browser = findChromium() && (await launchChromium());
afterAll(() => browser?.close());

function project({ skip }, files) {
  skip(!browser, NO_CHROMIUM);
  return temporaryProject(files);
}

async function visit(url) {
  const tab = await openPage(browser, String(url), SMALL);
  onTestFinished(() => tab.page.close());
  return tab;
}

/** By renaming, as many editors do. */
function write(file, text) {
  writeFileSync(`${file}~`, text);
  renameSync(`${file}~`, file);
}

/** Gives the page's error once it has loaded again, or "". */
async function save({ page }, file, text) {
  await leave(page, () => write(file, text));
  return page.locator("#error-detail").textContent();
}

async function saveBroken({ page }, file, text, message) {
  write(file, text);
  await page.locator("#notice").getByText(message).waitFor();
}

const room = (row) => `########\n#P...$E#\n#${row}#\n#.....G#\n########\n`;
/** The player is walled in. */
const SHUT = room("##....").replace("P.", "P#");

async function playRoom(context, files, level = "room.txt") {
  const cwd = project(context, files);
  const tab = await visit(await serve(EARSHOT, ["--level", level, "--port", "0", "--no-open"], { cwd }));
  return { ...tab, file: join(cwd, level), cwd };
}

test("a save that does not parse or cannot be won keeps the run in hand, and a good one reloads", async (context) => {
  const tab = await playRoom(context, { "room.txt": room("......") });
  const { page, file } = tab;
  const recording = async () => readFileSync(await downloaded(page, "Save recording"), "utf8");
  await tab.pass(0.5);
  const before = await recording();
  await saveBroken(tab, file, room("..?..."), /this run goes on\. room\.txt, line 3, column 4/);
  await saveBroken(tab, file, new Uint8Array([0xff]), /not UTF-8/);
  await saveBroken(tab, file, SHUT, /cannot reach the loot/);
  expect(await recording()).toBe(before);
  await press(page, "Open in the painter");
  expect(await paintedText(page)).toBe(SHUT);
  await press(page, "Close");
  expect(await save(tab, file, room("$$...."))).toBe("");
  expect(await page.locator("#tally").textContent()).toContain("0/3");
});

test("a tileset that a broken save names is watched until it is there", async (context) => {
  const cells = Array.from({ length: 64 }, (_, cell) => Number(cell < 8));
  const map = (tileset) =>
    JSON.stringify({
      orientation: "orthogonal",
      width: 8,
      height: 8,
      tilewidth: 16,
      tileheight: 16,
      tilesets: [{ firstgid: 1, ...tileset }],
      layers: [{ type: "tilelayer", name: "Walls", width: 8, height: 8, data: cells }],
    });
  const tileset = { type: "tileset", name: "stone", tilecount: 1, tilewidth: 16, tileheight: 16 };
  const tab = await playRoom(context, { "yard.tmj": map(tileset) }, "yard.tmj");
  await saveBroken(tab, tab.file, map({ source: "stone.tsj" }), /stone\.tsj.*no such file/);
  expect(await save(tab, join(tab.cwd, "stone.tsj"), JSON.stringify(tileset))).toBe("");
});

test("an unwinnable file is served to the painter, whose draft outlasts each save of that file", async (context) => {
  const tab = await playRoom(context, { "room.txt": SHUT });
  const { page, file } = tab;
  expect(await page.locator("#error-detail").textContent()).toMatch(/cannot reach the loot/);
  await press(page, "Open in the painter");
  await type(page, "6", "Space");
  const draft = SHUT.replace("###....#", "###.$..#");
  expect(await paintedText(page)).toBe(draft);

  write(file, room("..?..."));
  await page.getByText("Your file was saved").waitFor();
  await leave(page, () => page.reload());
  expect(await paintedText(page)).toBe(draft);

  write(file, room("=....."));
  await page.getByText("Your file was saved").waitFor();
  await leave(page, () => press(page, "Close"));
  await press(page, "Level…");
  await press(page, "Paint this level");
  expect(await page.getByRole("dialog").innerText()).toContain("The file has changed since");
  expect(await paintedText(page)).toBe(draft);
  await press(page, "Close");
  await press(page, "Level…");
  await press(page, "Paint afresh");
  expect(await paintedText(page)).toBe(room("=....."));
});

test("a user's module is drawn plainly, then by its own display, and is told when to bundle", async (context) => {
  const cwd = project(context, { "game.mjs": YARD });
  const file = join(cwd, "game.mjs");
  const tab = await visit(await serve(EARSHOT, ["./game.mjs", "--port", "0", "--no-open"], { cwd }));
  const { page, pass, problems } = tab;
  const distance = async () => Number(await page.locator("#tally dd").textContent());
  await pass(1, 5);
  expect(await wordsDrawn(tab)).toEqual(["patrol"]);
  expect(await distance()).toBeGreaterThan(3);
  await page.getByRole("button", { name: "Inspect" }).click();
  expect(await page.locator("#side").getByText("sentry").count()).toBeGreaterThan(0);

  const display = `export const display = {
    draw: (context, { x }, { width }) => context.fillText(\`\${Math.round(x)} of \${width}\`, 9, 9),
    read: (keys) => ({ pace: keys.has("KeyD") ? 5 : 0 }),
  };`;
  expect(await save(tab, file, YARD + display)).toBe("");
  await pass(0.4, 5);
  expect(await distance()).toBe(1.5);
  await page.keyboard.down("d");
  await pass(0.5);
  expect(await wordsDrawn(tab)).toEqual([`4 of ${SMALL.viewport.width}`]);
  expect(problems).toEqual([]);

  await saveBroken(tab, file, `import "./rules.js";${YARD}`, /imports "\.\/rules\.js".*Bundle it/);
  await saveBroken(tab, file, `${YARD}; missing();`, /missing is not defined/);
  // Were there two copies of the library, the page would take this for a fault, and throw it on.
  const refusal =
    'import { InputError } from "earshot"; import "earshot/inspector"; throw new InputError("Not yet.");';
  await saveBroken(tab, file, refusal, /Not yet\./);
  expect(await wordsDrawn(tab)).toEqual([`4 of ${SMALL.viewport.width}`]);
  await leave(page, () => page.reload());
  expect(await page.locator("#error-detail").textContent()).toBe("Not yet.");
  expect(await save(tab, file, YARD)).toBe("");
  expect(problems.filter((problem) => !problem.includes("422"))).toEqual([]);
});

test("a user's goal and picture name keys as the player's keyboard does", async (context) => {
  const display = `export const display = {
    goal: "Hold {KeyW} to <b>run</b> {far}.",
    draw: (context, view, size, keyName) => context.fillText(keyName("KeyA"), 9, 9),
  };`;
  const cwd = project(context, { "game.mjs": YARD + display });
  const tab = await visit(await serve(EARSHOT, ["./game.mjs", "--port", "0", "--no-open"], { cwd }));
  await holdNamed(tab.page, LAYOUTS.AZERTY, "z");
  expect(await tab.page.locator("#goal").innerText()).toBe("Hold Z to <b>run</b> {far}.");
  expect(await wordsDrawn(tab)).toEqual(["Q"]);
});

test("a recording of a user's game opens with its module", async (context) => {
  const { recording } = recordRun(yard, { seed: 5 });
  const cwd = project(context, { "game.mjs": YARD, "run.json": recording });
  const args = ["replay", "run.json", "--game", "game.mjs", "--open", "--no-browser", "--port", "0"];
  const [url] = await once(start(EARSHOT, args, { cwd }).child.stdout, "data");
  const { page, pass, problems } = await visit(url);
  await pass(1, 5);
  expect(await page.locator("#seed").textContent()).toBe("seed 5");
  expect(await page.locator("#status").textContent()).toBe("NPCs: 1 patrol");
  expect([await page.locator("#notice").isVisible(), problems]).toEqual([false, []]);
});
