import { afterAll, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium, NO_CHROMIUM, openPage, servePlayground } from "../support/browser.js";

/** Launches one browser for a test file. Gives a function that opens the playground for one test, or skips it. */
export async function shareBrowser(flags) {
  const browser = findChromium() && (await launchChromium(flags));
  afterAll(() => browser?.close());
  return async ({ skip }, query, device, ...served) => {
    skip(!browser, NO_CHROMIUM);
    const server = await servePlayground(...served);
    onTestFinished(server.close);
    const tab = await openPage(browser, `${server.url}?${query}`, device);
    onTestFinished(() => tab.page.close());
    return tab;
  };
}

/** The words that the next frame writes on the canvas. */
export function wordsDrawn({ page }) {
  return page.evaluate(async () => {
    const words = [];
    const context = document.querySelector("canvas").getContext("2d");
    context.fillText = (text) => words.push(text);
    await window.runFrames(1, 0);
    delete context.fillText;
    return words;
  });
}

/** The reason for a failed action is by the player, once, and in the status line, and then goes. */
export async function expectRefusal(tab, reason) {
  const shown = async () => [
    (await wordsDrawn(tab)).filter((words) => words.includes(reason)).length,
    (await tab.status()) === reason,
  ];
  await tab.pass(0.25, 4);
  expect(await shown()).toEqual([1, true]);
  await tab.pass(2, 4);
  expect([await shown(), tab.problems]).toEqual([[0, false], []]);
}
