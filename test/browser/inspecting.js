// What a person does with the inspector. Playwright's own click waits for frames of the page's, which stand still here.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readRecording } from "earshot/playtest";
import { bundle } from "../inspector/bundle.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
export const timeShown = async (page) => parseFloat(await timeline(page).getAttribute("aria-valuetext"));
export const choose = (page, agent) => page.getByLabel("NPC", { exact: true }).selectOption(agent);

/** `across` is a share of its width. */
export async function click(locator, across = 0.5) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().mouse.click(x + width * across, y + height / 2);
}

export const press = (page, name) => click(button(page, name));

export async function openSection(page, title) {
  if ((await page.getByRole("complementary").count()) === 0) await press(page, "Inspect");
  const summary = page.locator("summary").getByText(title, { exact: true });
  if (!(await summary.evaluate((element) => element.parentElement.open))) await click(summary);
  await summary.locator("xpath=following-sibling::div").waitFor();
}

export async function savedRecording(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save recording")]);
  return readRecording(readFileSync(await download.path(), "utf8"));
}

/** Waits for the page that `act` loads to show its first frames. */
export async function afterLoad({ page, pass }, act) {
  await Promise.all([page.waitForEvent("load"), act()]);
  await timeline(page).waitFor();
  await pass(0.2);
}

let ownWorld;

/** Puts a user's own game on a page whose address names no game, so that the playground has stopped. */
export async function startOwnWorld({ page }) {
  ownWorld ??= await bundle(fileURLToPath(new URL("../inspector/own-world.js", import.meta.url)));
  await page.setContent('<body style="margin: 0"><canvas width="1280" height="680"></canvas>');
  await page.evaluate(`{ ${ownWorld.code} }`);
}
