import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { compileExamples, runExample } from "./check-examples.js";
import { readExamples } from "./read-examples.js";

const FENCE = "```";
const block = (...lines) => [`${FENCE}ts`, ...lines, FENCE].join("\n");
const GIVEN = "<!-- given: test/docs/fixtures/answer.ts -->\n\n";

const PAGES = {
  "sound.md": block(
    'import { clamp } from "earshot";',
    'console.log("not promised");',
    "console.log(",
    "  { most: clamp(5, 0, 3) },",
    "); // prints: { most: 3 }",
    "for (const n of [1, 2]) console.log(n);",
    "// prints: 1",
    "// prints: 2",
  ),
  "given.md": GIVEN + block("console.log(answer); // prints: 42"),
  "not-given.md": `${GIVEN}Prose.\n\n${block("console.log(answer);")}`,
  "loose.md": GIVEN + block("", "const twice = (n) => 2 * n;"),
  "misused.md": `- In a list:\n\n${block('import { clamp } from "earshot";', 'clamp("5", 0, 3);').replace(/^/gm, "  ")}`,
  "throws.md": block('import { createRandom } from "earshot";', "interface Erased {}", "createRandom(NaN);"),
  "misprints.md": block("console.log(1); // prints: 2", "console.log(2);"),
  "silent.md": block("if (Math.PI < 3) console.log(1); // prints: 1"),
  "endless.md": block("for (;;);"),
  "prose.md": `${FENCE}text\nnot code\n${FENCE}`,
};

const folder = temporaryFolder(PAGES, afterAll);
const examples = Object.keys(PAGES).flatMap((page) => readExamples(join(folder, page)));
const shorten = (faults) => faults.map((fault) => fault.slice(folder.length + 1));
const run = (page, seconds) => {
  const index = examples.findIndex(({ place }) => place.startsWith(join(folder, page)));
  return shorten(runExample(examples, index, folder, seconds));
};
let typeErrors;

beforeAll(() => {
  typeErrors = shorten(compileExamples(examples, folder));
});

test("type errors are found, and traced to their page and line", () => {
  expect(typeErrors).toEqual([
    expect.stringMatching(/^not-given.md:6: .*Cannot find name 'answer'/),
    expect.stringMatching(/^loose.md:5: .*implicitly has an 'any' type/),
    expect.stringMatching(/^misused.md:5: .*'string' is not assignable/),
  ]);
});

test.each(["sound.md", "given.md"])("%s, which prints what it says, passes", (page) => {
  expect(run(page)).toEqual([]);
});

test("an example that throws fails at the line that threw", () => {
  expect(run("throws.md")).toEqual([expect.stringMatching(/^throws.md:4: .*seed must be/s)]);
});

test("a wrong print fails, even if another line prints that text", () => {
  expect(run("misprints.md")).toEqual(['misprints.md:2: It should print ["2"], but printed ["1"].']);
});

test("a print that never happens fails", () => {
  expect(run("silent.md")).toEqual(['silent.md:2: It should print ["1"], but printed [].']);
});

test("an example that never ends fails", () => {
  expect(run("endless.md", 0.2)).toEqual([expect.stringMatching(/^endless.md:1: It did not finish/)]);
});

test.each(["test/docs/missing.ts", "test/docs/../../src/index.ts"])("%s is refused as a prelude", (path) => {
  const page = join(temporaryFolder({ "page.md": `\n<!-- given: ${path} -->\n${block("")}` }), "page.md");
  expect(() => readExamples(page)).toThrow(/page.md:2: There is no prelude/);
});
