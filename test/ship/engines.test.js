// One bundle of the built games is played on every engine, and each must come to the pinned hashes.
import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { findChromium, launchChromium, NO_CHROMIUM } from "../support/browser.js";
import PINS from "./pins.json";

const REMEDY = "If Node differs too, and the games were meant to change, run: npm run pin";
const RESULT = "JSON.stringify(marathon.runMarathons())";

let bundle;
beforeAll(async () => {
  const lib = { entry: "test/ship/marathon.js", name: "marathon", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, lib },
  });
  bundle = output[0].code;
});

/** Has a program run the bundle and then `ending`, and gives what that printed. */
async function runIn(program, ending) {
  const folder = temporaryFolder({ "marathon.cjs": `${bundle};\n${ending}` });
  const running = promisify(execFile)(program, [join(folder, "marathon.cjs")]);
  onTestFinished(() => void running.child.kill());
  return (await running).stdout;
}

function expectPins(result, usedSimd) {
  expect(JSON.parse(result), REMEDY).toEqual({ hashes: PINS, usedSimd });
}

test("Node comes to the pinned hashes", async () => {
  expectPins(await runIn(process.execPath, `console.log(${RESULT})`), true);
});

test("Node without WebAssembly comes to the pinned hashes", async () => {
  expectPins(await runIn(process.execPath, `delete globalThis.WebAssembly; console.log(${RESULT})`), false);
});

test("JavaScriptCore comes to the pinned hashes", async ({ skip }) => {
  skip(spawnSync("jsc", ["-e", "0"]).error !== undefined, "jsc is not on PATH");
  expectPins(await runIn("jsc", `print(${RESULT})`), true);
});

test("Chromium comes to the pinned hashes", async ({ skip }) => {
  skip(!findChromium(), NO_CHROMIUM);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle });
  expectPins(await page.evaluate(RESULT), true);
});
