// The page together with the real server, on files that change.
import { once } from "node:events";
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { recordRun } from "earshot/playtest";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { EARSHOT, serve, start } from "../cli/run.js";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { findChromium, launchChromium, NO_CHROMIUM, openPage } from "../support/browser.js";
import { wordsDrawn } from "./tabs.js";
import { yard } from "./yard.js";

const YARD = readFileSync(new URL("yard.js", import.meta.url), "utf8");
const SMALL = { viewport: { width: 800, height: 500 } };
const browser = findChromium() && (await launchChromium());
afterAll(() => browser?.close());

/** A project that has Earshot installed. */
function project({ skip }, files) {
  skip(!browser, NO_CHROMIUM);
  const cwd = temporaryFolder(files);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(
    fileURLToPath(new URL("../..", import.meta.url)),
    join(cwd, "node_modules/earshot"),
    "junction",
  );
  return cwd;
}

async function visit(url) {
  const tab = await openPage(browser, String(url), SMALL);
  onTestFinished(() => tab.page.close());
  return tab;
}

/** By renaming, as many editors do. Gives the page's error once it has loaded again, or "". */
async function save({ page }, file, text) {
  writeFileSync(`${file}~`, text);
  await Promise.all([page.waitForEvent("load"), Promise.resolve(renameSync(`${file}~`, file))]);
  await page.locator("#status:not(:empty), #error:not([hidden])").waitFor();
  return page.locator("#error-detail").textContent();
}

test("the page follows a level's saves, through a bad one", async (context) => {
  const room = (row) => `########\n#P...$E#\n#${row}#\n#.....G#\n########`;
  const cwd = project(context, { "room.txt": room("......") });
  const tab = await visit(await serve(EARSHOT, ["--level", "room.txt", "--port", "0", "--no-open"], { cwd }));
  expect(await save(tab, join(cwd, "room.txt"), room("..?..."))).toMatch(/^room\.txt, line 3, column 4/);
  expect(await save(tab, join(cwd, "room.txt"), room("$$...."))).toBe("");
  expect(await tab.page.locator("#tally").textContent()).toContain("0/3");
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

  expect(await save(tab, file, `import "./rules.js";${YARD}`)).toMatch(/imports "\.\/rules\.js".*Bundle it/);
  // Were there two copies of the library, the page would take this for a fault, and throw it on.
  const refusal =
    'import { InputError } from "earshot"; import "earshot/inspector"; throw new InputError("Not yet.");';
  expect(await save(tab, file, refusal)).toBe("Not yet.");
  expect(problems.filter((problem) => !problem.includes("422"))).toEqual([]);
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
