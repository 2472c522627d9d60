import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { onTestFinished } from "vitest";
import { openPage } from "../support/browser.js";

const SMALL = { viewport: { width: 800, height: 450 } };
const FRAMES_PER_SECOND = 20;
/** Chromium's own complaint about WebGL without a GPU. */
const SOFTWARE_WEBGL = /GPU stall due to ReadPixels/;

/** Serves a built example on loopback for one test, and opens it. Its time stands still until it is moved. */
export async function openExample(browser, site) {
  const server = createServer(sirv(site));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const context = await browser.newContext(SMALL);
  onTestFinished(() => context.close());
  await context.addInitScript(skipDrawing);
  const { page, problems, pass } = await openPage(context, `http://127.0.0.1:${server.address().port}/`);
  await page.getByRole("button", { name: "Inspect" }).waitFor();
  await page.evaluate(keepStory);

  const play = (seconds, rate = FRAMES_PER_SECOND) => pass(seconds, rate);
  const read = (id) => page.locator(`#${id}`).textContent();
  return {
    page,
    play,
    read,
    problems: () => problems.filter((problem) => !SOFTWARE_WEBGL.test(problem)),
    async hold(key, seconds) {
      await page.keyboard.down(key);
      await play(seconds);
      await page.keyboard.up(key);
    },
    /** Plays until an element's text matches, or the seconds run out, and gives that text. */
    async until(id, pattern, seconds) {
      for (let passed = 0; passed < seconds && !pattern.test(await read(id)); passed += 0.2) await play(0.2);
      return read(id);
    },
    story: () => page.evaluate(() => window.story),
    paintedShare: () => page.evaluate(paintedShare),
  };
}

/** Runs in the page. Notes each piece of news with the guards' states, since it may be up for only a moment. */
function keepStory() {
  const [news, status] = ["news", "status"].map((id) => document.getElementById(id));
  window.story = [];
  const note = () => window.story.push(`${news.textContent} ${status.textContent}`);
  new MutationObserver(note).observe(news, { childList: true });
}

/** Runs in the page. Without a GPU, drawing is nearly all of a frame's cost. */
function skipDrawing() {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ["clear", "drawArrays", "drawElements", "drawElementsInstanced"]) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        if (window.isDrawing) draw.apply(this, args);
      };
    }
  }
}

/** Runs in the page. Draws one frame in earnest, and gives the share of its pixels that are not background. */
function paintedShare() {
  const canvas = document.querySelector("main canvas");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  window.isDrawing = true;
  // The frame is drawn before this returns, and must be copied before the browser takes it away.
  void window.runFrames(1, 0);
  window.isDrawing = false;
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  const blues = data.filter((_, i) => i % 4 === 2);
  return blues.filter((blue) => blue > 30).length / blues.length;
}
