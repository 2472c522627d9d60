import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { build } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { fixture } from "../levels/reading.js";
import { findChromium, launchChromium, NO_CHROMIUM } from "../support/browser.js";
import { publicData } from "../support/public-data.js";

const browser = findChromium() && (await launchChromium());
afterAll(() => browser?.close());

const lib = { entry: "dist/src/levels/index.js", formats: ["es"] };
const bundles =
  browser && (await build({ configFile: false, logLevel: "silent", build: { lib, write: false } }));

/** Has a page fetch each `[path, options]` from a folder, and gives how many cells each has blocked. */
async function countBlocked({ skip }, folder, loads) {
  skip(!browser, NO_CHROMIUM);
  const files = sirv(folder, { dev: true });
  const own = {
    "/": ["text/html", "<!doctype html>"],
    "/levels.js": ["text/javascript", bundles[0].output[0].code],
  };
  const server = createServer((request, response) => {
    const [type, body] = own[request.url] ?? [];
    if (type) response.writeHead(200, { "content-type": type }).end(body);
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  // As text, because vitest would rewrite an import in a function.
  await page.evaluate('import("/levels.js").then((levels) => void Object.assign(window, levels))');
  return page.evaluate(async (loads) => {
    const SOLID = 1;
    const counts = [];
    for (const [path, options] of loads) {
      const { grid } = await window.loadLevel(path, options);
      counts.push(grid.flags.filter((flags) => flags & SOLID).length);
    }
    return counts;
  }, loads);
}

test("a browser loads each format, with the files that it needs", async (context) => {
  const loads = [["vault/maps/vault.tmx"], ["court.tmx"], ["abbey/abbey.ldtk", { name: "Crypt" }]];
  expect(await countBlocked(context, fixture(""), loads)).toEqual([23, 6, 10]);
});

test("a browser finds the published counts in every public map", async (context) => {
  const { tiled, ldtk, movingai } = JSON.parse(readFileSync(publicData(context, "expected.json"), "utf8"));
  const cases = [];
  for (const [path, { orientation, tileLayers, blockedCells }] of Object.entries(tiled)) {
    if (orientation === "hexagonal") continue;
    for (const { name, nonEmpty } of tileLayers) cases.push([path, { walls: name }, nonEmpty]);
    if (blockedCells !== undefined) cases.push([path, {}, blockedCells]);
  }
  for (const [path, { levels }] of Object.entries(ldtk)) {
    for (const { name, layers } of levels) {
      for (const { name: walls, width, height, valueCounts } of layers.filter(
        ({ type }) => type === "IntGrid",
      ))
        cases.push([path, { name, walls }, width * height - valueCounts[0]]);
    }
  }
  for (const [path, { width, height, terrain }] of Object.entries(movingai))
    cases.push([path, {}, width * height - terrain["."]]);
  const counts = await countBlocked(context, publicData(context, ""), cases);
  expect(cases.map(([path, options], i) => [path, options, counts[i]])).toEqual(cases);
});
