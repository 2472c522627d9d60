import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { bundle } from "./bundle.js";

test("a bundle of everything else has none of the inspector", async () => {
  const folder = temporaryFolder({
    "without.js": 'export * from "earshot"; export * from "earshot/playtest";',
    "with.js": 'export * from "earshot/inspector";',
  });
  const tracesIn = async (file) => {
    const { code, moduleIds } = await bundle(join(folder, file));
    return [moduleIds.some((id) => /dist.(src.)?inspector|preact/.test(id)), code.includes("attachShadow")];
  };
  expect(await tracesIn("without.js")).toEqual([false, false]);
  expect(await tracesIn("with.js")).toEqual([true, true]);
});
