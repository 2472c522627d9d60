// The painter loses no stroke, whatever becomes of the page.
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { drop, leave, paintedText, press, type } from "./actions.js";
import { shareBrowser } from "./tabs.js";

const open = await shareBrowser();
const SMALL = { viewport: { width: 800, height: 500 } };

/** The brush starts in the middle of `row`, on its fourth cell. */
const room = (row = "......") => `########\n#P...$E#\n#${row}#\n#.....G#\n########\n`;
const fileOf = (name, text) => join(temporaryFolder({ [name]: text }), name);
const draftsButton = (page) => page.locator("#drafts").innerText();

async function paintLevel(page) {
  await press(page, "Level…");
  await press(page, "Paint this level");
}

async function paintRoom(context) {
  const tab = await open(context, "game=hunt&level=file", SMALL, { source: room(), file: "room.txt" });
  await paintLevel(tab.page);
  return tab;
}

async function duplicateTab(page) {
  const [other] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(location.href, "_blank", "noopener")),
  ]);
  await other.locator("#status:not(:empty)").waitFor();
  return other;
}

/** Another tab's writes reach this one a moment later. */
function strokesStored(page, count) {
  const isThere = (count) =>
    Object.values(localStorage).some((text) => JSON.parse(text).body.history.length === count);
  return page.waitForFunction(isThere, count, { polling: 20 });
}

test("a reload opens the painter with every stroke, the unfinished one too, and they can be undone", async (context) => {
  const { page, problems } = await paintRoom(context);
  await leave(page, () => page.reload());
  expect([await paintedText(page), await page.locator("#drafts").isVisible()]).toEqual([room(), false]);
  await type(page, "Space", "ArrowLeft", "2");
  await page.keyboard.down("Space");
  await type(page, "ArrowLeft");
  await leave(page, () => page.reload());
  await page.keyboard.up("Space");
  expect(await paintedText(page)).toBe(room(".==#.."));
  expect(await page.getByRole("dialog").innerText()).toContain("Draft of room kept in this browser");
  await type(page, "z");
  await leave(page, () => page.reload());
  expect(await paintedText(page)).toBe(room("...#.."));
  expect(problems).toEqual([]);
});

test("Back and Forward go between the game and the painter, which has one draft throughout", async (context) => {
  const { page, problems } = await paintRoom(context);
  await type(page, "Space");
  await page.goBack();
  await page.getByRole("application").waitFor({ state: "hidden" });
  await page.goForward();
  expect(await paintedText(page)).toBe(room("...#.."));

  expect(await leave(page, () => type(page, "Enter"))).toEqual({ game: "hunt", level: "opened" });
  await leave(page, () => page.goBack());
  await type(page, "ArrowLeft", "Space");
  expect(await paintedText(page)).toBe(room("..##.."));

  await leave(page, () => page.goForward());
  await paintLevel(page);
  expect([await paintedText(page), await draftsButton(page)]).toEqual([room("..##.."), "1 draft kept"]);
  expect(problems).toEqual([]);
});

test("drafts outlast Blank, another level and another game, until they are discarded", async (context) => {
  const { page, problems } = await paintRoom(context);
  await type(page, "Space");
  const address = await page.evaluate(() => location.href);
  await press(page, "Blank");
  await type(page, "z");
  expect(await paintedText(page)).toBe(room("...#.."));
  await press(page, "Blank");
  await type(page, "6", "Space");
  await leave(page, () => drop(page, [fileOf("other.txt", room("=....."))]));
  await paintLevel(page);
  expect(await paintedText(page)).toBe(room("=....."));
  await press(page, "Close");
  await leave(page, () => page.getByRole("link", { name: "haunt" }).click());

  await press(page, "2 drafts kept");
  const [first, second] = ["room", "painted"].map((name) => page.getByRole("group", { name }));
  for (const name of ["Discard", "Restore"]) await press(second, name);
  await press(first, "Continue");
  expect(await paintedText(page)).toBe(room("...#.."));
  await press(page, "Drafts…");
  await press(first, "Discard");
  await leave(page, () => page.goto(address));
  expect(await page.locator("#notice-text").textContent()).toMatch(/does not have that draft/);
  await press(page, "1 draft kept");
  expect(await paintedText(page)).toMatch(/^[#.\n]+\$[#.\n]+$/);
  expect(problems).toEqual([]);
});

test("an unwinnable level is downloaded, reopened in another browser, mended and played", async (context) => {
  const { page } = await paintRoom(context);
  await type(page, "ArrowUp");
  await page.keyboard.down("Space");
  await type(page, "ArrowDown", "ArrowDown");
  await page.keyboard.up("Space");
  await type(page, "Enter");
  await page.getByText(/cannot reach the loot/).waitFor();
  const text = await paintedText(page);
  expect(text).toBe("########\n#P..#$E#\n#...#..#\n#...#.G#\n########\n");

  const { page: other, problems } = await open(context, "game=hunt", SMALL);
  await drop(other, [fileOf("room.txt", text)]);
  await press(other, "Open in the painter");
  await leave(other, () => other.reload());
  expect(await paintedText(other)).toBe(text);
  await type(other, "3", "Space");
  expect(await leave(other, () => type(other, "Enter"))).toEqual({ game: "hunt", level: "opened" });
  expect(await other.locator("#error").isVisible()).toBe(false);

  for (let times = 0; times < 2; times++) {
    await drop(other, [fileOf("room.txt", text)]);
    await press(other, "Open in the painter");
    expect([await paintedText(other), await draftsButton(other)]).toEqual([text, "2 drafts kept"]);
  }
  expect(problems).toEqual([]);
});

test("a large level opens whole from the chooser, and a sketch that does not parse is kept", async (context) => {
  const { page, problems } = await open(context, "game=hunt", SMALL);
  const rows = Array(301).fill("#".repeat(301));
  const text = `${rows.with(150, `${"#".repeat(150)}.${"#".repeat(150)}`).join("\n")}\n`;
  await drop(page, [fileOf("large.txt", text), fileOf("room.txt", room())]);
  await press(page, "Open in the painter");
  await type(page, "Space", "Enter");
  await page.getByText(/It has no floor/).waitFor();
  await leave(page, () => page.reload());
  expect(await paintedText(page)).toBe(text.replace(".", "#"));
  await type(page, "z");
  expect([await paintedText(page), problems]).toEqual([text, []]);
});

test("two tabs share a draft, which is split if both paint at once, and it outlasts a closed tab", async (context) => {
  const { page } = await paintRoom(context);
  await type(page, "Space");
  const other = await duplicateTab(page);
  await type(other, "ArrowLeft", "Space");
  await strokesStored(page, 2);
  expect(await paintedText(page)).toBe(room("..##.."));

  await type(page, "ArrowRight");
  await page.keyboard.down("Space");
  await type(other, "ArrowLeft", "Space");
  await strokesStored(page, 3);
  await page.keyboard.up("Space");
  await other.close();
  expect(await paintedText(page)).toBe(room("..###."));
  await press(page, "Drafts…");
  await press(page.getByRole("dialog").getByRole("group").last(), "Continue");
  expect(await paintedText(page)).toBe(room(".###.."));
});

/** Leaves no room for even one more character. */
function fillStorage() {
  for (let size = 2 ** 23, text = ""; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", text + "x".repeat(size));
      text += "x".repeat(size);
    } catch {}
  }
}

test("with storage full, the painter says so and asks before leaving, until there is room", async (context) => {
  const { page, problems } = await paintRoom(context);
  await type(page, "Space");
  await page.evaluate(fillStorage);
  await type(page, "ArrowLeft", "Space");
  await page.getByText("Not kept").last().waitFor();
  const [dialog] = await Promise.all([
    page.waitForEvent("dialog"),
    page.evaluate(() => void setTimeout(() => location.reload())),
  ]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await type(page, "ArrowLeft", "Space");
  await leave(page, () => page.reload());
  expect([await paintedText(page), problems]).toEqual([room(".###.."), []]);
});

test("with storage off, a draft lasts as long as the page, and Play says what to do", async (context) => {
  const { page, problems } = await paintRoom(context);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await leave(page, () => page.reload());
  await type(page, "Space", "Enter");
  await page.getByText("earshot play --level FILE").waitFor();
  await press(page, "Close");
  await press(page, "1 draft not kept");
  await press(page, "Continue");
  expect([await paintedText(page), problems]).toEqual([room("...#.."), []]);
});

test("a level that version 0.1.0 stored opens, and a draft that cannot be read is left alone", async (context) => {
  const { page, problems } = await open(context, "game=hunt", SMALL);
  const later = '{"format":"earshot-draft","version":999,"checksum":"0","body":{}}';
  await page.evaluate(
    async ([source, later]) => {
      const parcel = JSON.stringify({ source, file: "painted.txt", files: {} });
      await (await caches.open("earshot-level")).put("./old", new Response(parcel));
      sessionStorage.setItem("earshot-level", "./old");
      localStorage.setItem("earshot-draft-later", later);
    },
    [room("=....."), later],
  );
  await leave(page, () => page.goto(`${page.url()}&level=opened`));
  await paintLevel(page);
  await type(page, "Space");
  expect([await paintedText(page), await draftsButton(page)]).toEqual([room("=..#.."), "1 draft kept"]);
  expect([await page.evaluate(() => localStorage.getItem("earshot-draft-later")), problems]).toEqual([
    later,
    [],
  ]);
});
