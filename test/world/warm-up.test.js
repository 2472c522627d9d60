import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SCRIPT = fileURLToPath(new URL("warm-up.js", import.meta.url));

test.each([
  "room",
  "one cell",
  "all wall",
  "a camera in a wall",
  "all restricted",
  "doorways and a drop",
  "a wide body in a tight room",
])("the rehearsal of a process's first world changes nothing in it: %s", (level) => {
  expect(execFileSync(process.execPath, [SCRIPT, level], { encoding: "utf8" })).toBe("same\n");
});
