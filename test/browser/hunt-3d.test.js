import { resolve } from "node:path";
import { expect, test } from "vitest";
import { SOFTWARE_WEBGL } from "../support/browser.js";
import { downloaded, drop, leave, press } from "./actions.js";
import { shareBrowser, wordsDrawn } from "./tabs.js";

const open = await shareBrowser(SOFTWARE_WEBGL);
const HOUSE = resolve("examples/three/public/house.glb");
/** WebGL is drawn by the processor here, so few pixels keep it quick. */
const SMALL = { viewport: { width: 800, height: 480 } };

/** Which of three.js and the bake's reader are in the scripts that the page has loaded. */
function loaded3d(page) {
  return page.evaluate(async () => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    const scripts = names.filter((name) => name.endsWith(".js"));
    const code = (await Promise.all(scripts.map(async (name) => (await fetch(name)).text()))).join("");
    return ["WebGLRenderer", "earshot-bake"].filter((word) => code.includes(word));
  });
}

test("a flat game loads no 3D code, and a dropped GLB is scaled, played, recorded, and refused without WebGL", async (context) => {
  const tab = await open(context, "game=hunt&seed=1", SMALL);
  const { page, pass, problems } = tab;
  expect(await loaded3d(page)).toEqual([]);

  await drop(page, [HOUSE]);
  await page.getByText(/^24 × 18 m, .* on 2 storeys/).waitFor();
  await page.getByLabel("Scale").fill("0");
  await page.locator("dialog .bad", { hasText: /scale/ }).waitFor();
  await page.getByLabel("Scale").fill("1");
  expect(await leave(page, () => press(page, "Play in hunt"))).toMatchObject({ level: "opened" });
  expect(await loaded3d(page)).toEqual(["WebGLRenderer", "earshot-bake"]);

  await pass(0.5, 4);
  await page.keyboard.press("Space");
  await pass(0.25, 4);
  expect(await page.locator("#tally").textContent()).toContain("Pebbles4");
  expect(await wordsDrawn(tab)).toContain("you");
  const shades = await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return { lit: data.filter((value, i) => i % 4 === 2 && value > 40).length, all: data.length / 4 };
  });
  expect(shades.lit / shades.all).toBeGreaterThan(0.15);

  const recording = await downloaded(page, "Save recording");
  await leave(page, () => page.locator("#recording-file").setInputFiles(recording));
  await tab.until(/^Guards: 3/, 1);
  expect(problems).toEqual([]);

  await page.addInitScript(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, "getContext");
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  });
  await leave(page, () => page.reload());
  expect(await page.locator("#error-detail").textContent()).toMatch(
    /WebGL 2, which this browser does not offer/,
  );
});
