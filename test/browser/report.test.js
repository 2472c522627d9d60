import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { EARSHOT, run } from "../cli/run.js";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { findChromium, launchChromium, NO_CHROMIUM } from "../support/browser.js";

test("a report's names are legible, and none covers another", async ({ skip, onTestFinished }) => {
  skip(!findChromium(), NO_CHROMIUM);
  const cwd = temporaryFolder({});
  await run(EARSHOT, "playtest hunt --runs 1 --set timeLimit=2 --workers 1 --report a.html".split(" "), {
    cwd,
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL(join(cwd, "a.html")).href);
  const labels = await page.evaluate(() => {
    // What a <use> shows cannot be measured, so the first map is given a copy.
    const copy = document.querySelector("#markers").cloneNode(true);
    document.querySelector('use[href="#markers"]').replaceWith(copy);
    return [...copy.querySelectorAll("text")].map((text) => ({
      text: text.textContent,
      ...text.getBoundingClientRect().toJSON(),
    }));
  });
  expect(labels.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["start", "exit", "loot", "kitchen", "study"]),
  );
  expect(Math.min(...labels.map(({ height }) => height))).toBeGreaterThanOrEqual(11);
  // A line's box is a little taller than its letters.
  const covers = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 0.7 * a.height;
  expect(labels.filter((a) => labels.some((b) => covers(a, b)))).toEqual([]);
});
