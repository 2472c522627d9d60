import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";

const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));

// The ranges are from the history of each feature in Node's documentation.
test.each([
  ["process.getBuiltinModule", "^20.16.0 || >=22.3.0"],
  ["JSON modules that print no warning", "^20.18.3 || ^22.12.0 || >=23.1.0"],
  ["require() of an ES module", "^20.19.0 || >=22.12.0"],
])("every version of Node in engines has %s", (_, range) => {
  expect(semver.subset(engines.node, range)).toBe(true);
});

// An install from a git URL builds the package, so the development tools count too.
test("every version of Node in engines is one that every dependency supports", () => {
  const unmet = Object.entries(packages)
    .filter(([, { optional }]) => !optional)
    .filter(([, { engines: theirs }]) => theirs?.node && !semver.subset(engines.node, theirs.node))
    .map(([name, { engines: theirs }]) => `${name} needs ${theirs.node}`);
  expect(unmet).toEqual([]);
});
