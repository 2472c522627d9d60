// What a person does on the playground's page.
import { readFileSync } from "node:fs";

export const press = (page, name) => page.getByRole("button", { name }).click();

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** As from the desktop, so that a folder is a real one. */
export async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 250, data });
}

/** Waits for the page that `act` loads, and gives its query. */
export async function leave(page, act) {
  await Promise.all([page.waitForEvent("load"), act()]);
  await page.locator("#status:not(:empty), #error:not([hidden])").waitFor();
  return Object.fromEntries(new URL(page.url()).searchParams);
}

/** Gives the path of the file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}

/** What the open painter holds, as a text map. */
export const paintedText = async (page) => readFileSync(await downloaded(page, "Download"), "utf8");
