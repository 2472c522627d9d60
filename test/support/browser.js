import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

const PLAYGROUND = fileURLToPath(new URL("../../dist/playground", import.meta.url));
/** In order of choice. The headless shell has no window system, and runs these tests in about 60% of the time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const ARGUMENTS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  "--disable-gpu",
];

/** Without a GPU, Chromium warns that copying a WebGL canvas is slow. */
const SLOW_COPY = /GPU stall due to ReadPixels/;

export const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
export const NO_CHROMIUM = "Chromium is not on PATH, and EARSHOT_CHROMIUM does not name it";
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.EARSHOT_CHROMIUM || onPath.find((path) => existsSync(path));
}

/** `flags` are more of Chromium's, such as `SOFTWARE_WEBGL`. */
export function launchChromium(flags = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: [...ARGUMENTS, ...flags] });
}

/** Serves the built playground on loopback, from a folder of the site, with `level` as its level.json. */
export async function servePlayground(level) {
  if (!existsSync(PLAYGROUND)) throw new Error("The playground is not built. Run: npm run build");
  const files = sirv(PLAYGROUND, { dev: true });
  const server = createServer((request, response) => {
    request.url = request.url.replace(/^\/play\//, "/");
    if (level && request.url === "/level.json") response.end(JSON.stringify(level));
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/play/`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * Opens a page whose time stands still until `pass` or `until` moves it, so that a slow machine plays
 * the same game as a fast one. `problems` gathers its errors, warnings and requests to other sites.
 */
export async function openPage(browser, url, device = DESKTOP) {
  const page = await browser.newPage(device);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on(
    "console",
    (message) =>
      ["error", "warning"].includes(message.type()) &&
      !SLOW_COPY.test(message.text()) &&
      problems.push(message.text()),
  );
  page.on(
    "request",
    (request) => new URL(request.url()).origin === new URL(url).origin || problems.push(request.url()),
  );
  await page.addInitScript(takeOverFrames);
  await page.goto(url);
  await page.locator("#status:not(:empty), #error:not([hidden])").waitFor();

  const pass = (seconds, framesPerSecond = 10) =>
    page.evaluate(
      ([count, length]) => window.runFrames(count, length),
      [Math.round(seconds * framesPerSecond), 1000 / framesPerSecond],
    );
  const status = () => page.locator("#status").textContent();
  async function until(pattern, seconds, read = status) {
    for (let passed = 0; !pattern.test(await read()); passed += 0.1) {
      if (passed > seconds)
        throw new Error(`After ${seconds} s, "${await read()}" does not match ${pattern}.`);
      await pass(0.1);
    }
  }
  await page.evaluate(() => window.runFrames(2, 0));
  return { page, problems, pass, status, until };
}

/** Runs in the page. Playwright's own clock has one frame rate, and these tests need several. */
function takeOverFrames() {
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = async (count, milliseconds) => {
    for (let frame = 0; frame < count; frame++) {
      now += milliseconds;
      for (const callback of waiting.splice(0)) callback(now);
      await scheduler.yield();
    }
  };
}
