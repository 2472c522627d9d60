import { afterAll, beforeAll, expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { compileExamples, runExample } from "./check-examples.js";
import { manualPages } from "./markdown.js";
import { readExamples } from "./read-examples.js";

const examples = manualPages().flatMap(readExamples);
const folder = temporaryFolder({}, afterAll);
let typeErrors;

beforeAll(() => {
  typeErrors = compileExamples(examples, folder);
});

test("the examples in the docs compile under strict", () => {
  expect(examples).not.toEqual([]);
  expect(typeErrors).toEqual([]);
});

test.each(examples.map(({ place }, i) => [place, i]))("the example at %s runs as it says", (_, index) => {
  expect(runExample(examples, index, folder)).toEqual([]);
});
