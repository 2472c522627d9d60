import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { expect, test } from "vitest";
import { station } from "../../games/station/station.js";
import { temporaryFolder } from "../cli/temporary-folder.js";

const optionTables = (...args) =>
  spawnSync(process.execPath, ["scripts/option-tables.js", ...args], { encoding: "utf8" });
const pageOf = (text) => join(temporaryFolder({ "page.md": text }), "page.md");
const slot = (name) => `<!-- options: ${name} -->\n<!-- end -->\n`;

test("every table of options in the docs is up to date", () => {
  expect(optionTables("--check")).toMatchObject({ stderr: "", status: 0 });
});

test("tables are written from the games as prettier leaves them, and an edit makes one stale", async () => {
  const quoted = `\`\`\`text\n${slot("NAME")}\`\`\`\n`;
  const page = pageOf(`# Title\n\n${slot("station")}\nBetween.\n\n${slot("hunt")}\n${quoted}`);
  expect(optionTables(page)).toMatchObject({ stderr: "", status: 0 });

  const text = readFileSync(page, "utf8");
  const [first, hunt] = text.replace(/ +/g, " ").split("Between.");
  const { default: usual, min, max, unit, about } = station.options.speed;
  expect(first).toContain(`| \`speed\` | ${usual} | ${min} to ${max} | ${unit} | ${about} |`);
  expect(first.match(/(?<=^\| `)\w+/gm)).toEqual(Object.keys(station.options));
  expect(hunt).toContain("| `harmless` | false | true or false |");
  expect(hunt).toContain(quoted);
  expect(await format(text, { parser: "markdown" })).toBe(text);

  const edited = text.replace(about, "Old words.");
  writeFileSync(page, edited);
  expect(optionTables("--check", page)).toMatchObject({
    stderr: `${page}:3: The table of station is out of date. Run "npm run docs".\n`,
    status: 1,
  });
  expect(readFileSync(page, "utf8")).toBe(edited);
});

test("a misspelt name and a missing end are named by line, and no prose is lost", () => {
  const text = `<!-- options: hunt -->\n\nProse.\n\n${slot("staiton")}`;
  const page = pageOf(text);
  const { stderr, status } = optionTables(page);
  expect(stderr).toMatch(/page.md:1: This table has no end/);
  expect(stderr).toMatch(/page.md:5: .*Did you mean "station"/);
  expect(status).toBe(1);
  expect(readFileSync(page, "utf8")).toBe(text);
});
