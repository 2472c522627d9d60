// Electron starts Chromium with --allow-file-access-from-files, so that stands in for a page with no nodeIntegration.
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readLevelFiles } from "earshot/levels";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { fixture } from "../levels/reading.js";
import { findChromium, NO_CHROMIUM } from "../support/browser.js";
import { bundle } from "./bundle.js";

/** Opens an app from the disk. Its `read` gives a level's files, or the message that refuses it. */
async function openApp({ skip }, args) {
  const executablePath = findChromium();
  skip(!executablePath, NO_CHROMIUM);
  const { script } = await bundle('export { readLevelFiles } from "earshot/levels";');
  const folder = temporaryFolder({
    "My Game/index.html": '<!doctype html><meta charset="utf-8"><script src="main.js"></script>',
    "My Game/main.js": script,
  });
  const at = (path) => join(folder, "My Game", path);
  cpSync(fixture("vault"), at("."), { recursive: true });
  const browser = await chromium.launch({ executablePath, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(at("index.html")).href);
  const read = (path) =>
    page.evaluate((path) => window.user.readLevelFiles(path).catch(({ message }) => message), path);
  return { at, read };
}

test("a page that may read files loads a level and its tilesets, and names one that is missing", async (context) => {
  const { at, read } = await openApp(context, ["--allow-file-access-from-files"]);
  const map = readFileSync(at("maps/vault.tmx"), "utf8");
  writeFileSync(at("maps/vault.tmx"), map.replace("stone.xml", "石 #1 100%.tsx"));
  renameSync(at("tiles/stone.xml"), at("tiles/石 #1 100%.tsx"));
  const expected = await readLevelFiles(at("maps/vault.tmx"));
  expect(Object.keys(expected.files)).toHaveLength(3);
  expect(await read("maps/vault.tmx")).toEqual(expected);
  expect(await read("maps")).toMatch(/^maps: It is a folder/);

  rmSync(at("tiles/props.tsj"));
  expect(await read("maps/vault.tmx")).toContain(
    `could not read ${pathToFileURL(at("tiles/props.tsj")).href}. In Electron, check that the file is there.`,
  );
});

test("an ordinary browser on file:// is told to use HTTP", async (context) => {
  const { read } = await openApp(context, []);
  expect(await read("maps/vault.tmx")).toMatch(
    /^maps\/vault.tmx: .*cannot read from the disk.* over HTTP\.$/,
  );
});
