// play.test.js proves the examples. These prove that a tutorial's reader ends up with the same project.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { nodesOf } from "../docs/markdown.js";
import { fileQuotedAfter } from "../docs/read-examples.js";

const MOST_LINES_OF_GLUE = 99;
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const { version } = JSON.parse(read("package.json"));

describe.each(readdirSync("examples"))("the %s tutorial", (name) => {
  const folder = `examples/${name}`;
  const main = read(`${folder}/src/main.ts`);
  const nodes = nodesOf(read(`docs/${name}.md`));
  const commands = nodes.filter(({ lang }) => lang === "sh").flatMap(({ value }) => value.split("\n"));
  const wordsAfter = (start) =>
    commands.filter((line) => line.startsWith(start)).flatMap((line) => line.slice(start.length).split(" "));

  test("spells out all of the example's glue, which is short", () => {
    const blocks = nodes.filter((_, i) => i > 0 && fileQuotedAfter(nodes[i - 1]) === `${folder}/src/main.ts`);
    // Blocks that follow the game show other ways, and test/docs runs those.
    expect(blocks).toEqual(nodes.filter(({ lang }) => lang === "ts").slice(0, blocks.length));
    expect(blocks.map(({ value }) => value).join("\n\n")).toBe(main.trimEnd());
    expect(main.trimEnd().split("\n").length).toBeLessThanOrEqual(MOST_LINES_OF_GLUE);
  });

  test("copies the example's other files", () => {
    const own = [".npmrc", "package.json", "src", "src/main.ts", "dist", "node_modules"];
    const files = [...readdirSync(folder), ...readdirSync(`${folder}/src`).map((file) => `src/${file}`)];
    const others = files
      .filter((file) => !own.includes(file))
      .map((file) => `node_modules/earshot/${folder}/${file}`);
    expect(new Set(wordsAfter("cp ").filter((word) => word.startsWith("node_modules/")))).toEqual(
      new Set(others),
    );
  });

  test("installs the example's packages", () => {
    const { dependencies, devDependencies } = JSON.parse(read(`${folder}/package.json`));
    const { earshot, ...others } = { ...dependencies, ...devDependencies };
    const installed = wordsAfter("npm install ").filter((word) => !word.startsWith("--"));
    expect(earshot).toBe(`file:../../earshot-${version}.tgz`);
    expect(new Set(installed.map((word) => word.replace(/@\d+$/, "")))).toEqual(
      new Set([`../earshot-${version}.tgz`, ...Object.keys(others)]),
    );
  });
});
