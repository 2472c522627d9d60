import { execFile } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import * as earshot from "earshot";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { copyCheckout } from "../package/npm.js";
import { findChromium, launchChromium, NO_CHROMIUM, openPage } from "../support/browser.js";

const BASE = "/some/folder/";
const site = temporaryFolder({}, afterAll);
const build = (cwd, ...args) =>
  promisify(execFile)(process.execPath, [resolve("site/build.js"), ...args], { cwd });
const read = (page) => readFileSync(join(site, page), "utf8");
const textOf = (page) =>
  read(page)
    .replaceAll(/<[^>]*>/g, "")
    .replaceAll(/\s+/g, " ")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");

// This is the check that every export has a doc comment.
beforeAll(() => build(".", site));

test("every link and picture in the site is relative, and leads to a file and a heading that exist", () => {
  const files = new Set(readdirSync(site, { recursive: true }).map((file) => file.replaceAll("\\", "/")));
  const pages = new Map(
    [...files].filter((file) => file.endsWith(".html")).map((file) => [file, read(file)]),
  );
  const leadsSomewhere = (address, page) => {
    const { pathname, hash } = new URL(address, `file://${BASE}${page}`);
    const file = decodeURIComponent(pathname).slice(BASE.length) || "index.html";
    const hasHeading = !hash || !pages.has(file) || pages.get(file).includes(`id="${hash.slice(1)}"`);
    return pathname.startsWith(BASE) && files.has(file) && hasHeading;
  };
  const dead = [...pages].flatMap(([page, text]) =>
    Array.from(text.matchAll(/<(?:a|img|link|script)\b[^>]*? (?:href|src)="([^"]*)"/g), (match) => match[1])
      .filter((address) => !URL.canParse(address) && !leadsSomewhere(address, page))
      .map((address) => `${page}: ${address}`),
  );
  expect(pages.size).toBeGreaterThan(Object.keys(earshot).length);
  expect(dead).toEqual([]);
});

test("the reference and an editor's hover both give each option's meaning and default", () => {
  const { about, default: usual, unit } = earshot.MONSTER_OPTIONS.hungerSeconds;
  expect(read("variables/earshot.MONSTER_OPTIONS.html").replaceAll("\n", "")).toMatch(
    new RegExp(`hungerSeconds</code></td><td>${usual}</td>.{0,60}<td>${about}</td>`),
  );
  expect(readFileSync("dist/src/npcs/monster/options.d.ts", "utf8")).toContain(
    `/** ${about} Default: ${usual} ${unit}.`,
  );
});

test("the reference names and links each type of options, and names each parameter", () => {
  const pages = readdirSync(site, { recursive: true }).filter((file) =>
    /^(functions|interfaces|types|variables).*html$/.test(file),
  );
  const isUnnamed = (page) => /__namedParameters|: \{ about: string; default:/.test(textOf(page));
  expect(pages.filter(isUnnamed)).toEqual([]);
  expect(read("interfaces/earshot.AgentView.html")).toContain('href="../types/earshot.AgentOptions.html"');
  expect(textOf("functions/earshot.shoot.html")).toContain("Settings<typeof SHOOT_OPTIONS>");
  expect(textOf("functions/earshot.outlineCone.html")).toContain("viewer: Viewer");
});

test("WorldEvent leads to a table that has every event of an agent", () => {
  expect(read("types/earshot.WorldEvent.html")).toContain('href="earshot.AgentEvent.html"');
  const source = readFileSync("src/world/events.ts", "utf8");
  const types = [...source.matchAll(/EventOf<\s*("[^,>]+)/g)].flatMap(([, union]) => union.match(/[\w-]+/g));
  const table = read("types/earshot.AgentEvent.html").split("<table>")[1];
  expect(types).toContain("spotted");
  expect(types.filter((type) => !table.includes(`<code>${type}</code>`))).toEqual([]);
});

test.for([
  "WorldSpec",
  "AgentView",
  "AgentContext",
  "Percepts",
  "Lead",
  "Track",
  "Target",
  "Noise",
  "EventDetails",
])("every field of %s is described", (name) => {
  const fields = read(`interfaces/earshot.${name}.html`)
    .split('<section class="tsd-panel tsd-member">')
    .slice(1);
  const bare = fields.filter((field) => !field.includes("tsd-comment"));
  expect(fields.length).toBeGreaterThan(3);
  expect(bare.map((field) => /id="(.*?)"/.exec(field)[1])).toEqual([]);
});

test("the reference opens on the world, and ends with the maths", () => {
  const page = read("modules/earshot.html");
  const subjects = [...page.matchAll(/<h2[^>]*>([^<]*)/g)].map(([, subject]) => subject);
  expect([subjects[0], subjects.at(-1)]).toEqual(["The world", "Maths, options and traces"]);
  expect(/href="..\/functions\/earshot\.(\w+)/.exec(page)[1]).toBe("createWorld");
});

test("an export with no doc comment, or a dead link, fails the build", async () => {
  const copy = temporaryFolder();
  copyCheckout(copy, "test");
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  appendFileSync(join(copy, "dist/src/levels/index.d.ts"), "export declare function bare(): void;\n");
  appendFileSync(join(copy, "docs/start.md"), "\n[More](gone.md)\n");
  const { code, stdout, stderr } = await build(copy, "--check").catch((error) => error);
  expect(stdout + stderr).toMatch(/bare.*does not have any documentation/);
  expect(stdout + stderr).toMatch(/gone\.md is not a file/);
  expect(code).toBe(1);
});

async function serve(skip) {
  skip(!findChromium(), NO_CHROMIUM);
  const files = sirv(site);
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(BASE) ? request.url.slice(BASE.length - 1) : "/outside";
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  return { browser, home: `http://127.0.0.1:${server.address().port}${BASE}` };
}

test("under a sub-path, a reader searches the manual, follows a name to the reference, and plays a game", async ({
  skip,
}) => {
  const { browser, home } = await serve(skip);
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("response", (response) => response.status() < 400 || problems.push(response.url()));
  await page.goto(home);
  await page.keyboard.press("/");
  await page.getByRole("dialog").locator("input").fill("monster vents");
  await page.getByRole("dialog").getByRole("link", { name: "Add a monster" }).click();
  await page.waitForURL(`${home}manual/monster.html`);
  await page.locator(".col-content").getByRole("link", { name: "monsterKind" }).first().click();
  await page.getByRole("heading", { name: "Function monsterKind" }).waitFor();
  await page.getByRole("navigation").getByText("Guards and cameras").waitFor();
  const playground = await page
    .getByRole("link", { name: "Playground", exact: true })
    .evaluate(({ href }) => href);
  expect([playground, problems]).toEqual([`${home}play/index.html`, []]);

  const game = await openPage(browser, `${playground}?seed=1`);
  const pebbles = () => game.page.locator('dt:text-is("Pebbles") + dd').innerText();
  const before = Number(await pebbles());
  await game.page.keyboard.press("Space");
  await game.pass(1);
  expect([Number(await pebbles()), game.problems]).toEqual([before - 1, []]);
});

test("a phrase finds the manual first, and an exact name finds the reference", async ({ skip }) => {
  const { browser, home } = await serve(skip);
  const page = await browser.newPage();
  const wanted = {
    "default factions": "manual/world",
    "custom kind faction": "manual/kinds",
    "debug draw": "manual/debug",
    footsteps: "manual/stealth",
    "add door": "manual/stealth",
    walkTo: "functions/earshot.walkTo",
    createWorld: "functions/earshot.createWorld",
    AgentView: "interfaces/earshot.AgentView",
  };
  for (const [phrase, first] of Object.entries(wanted)) {
    await page.goto(home);
    await page.keyboard.press("/");
    await page.getByRole("dialog").locator("input").fill(phrase);
    // Results fill in as they load, in any order.
    const top = page.getByRole("dialog").getByRole("link").first();
    await expect
      .poll(() => top.evaluate(({ href }) => href), { timeout: 10_000 })
      .toBe(`${home}${first}.html`);
  }
});
