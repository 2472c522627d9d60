import { expect, test } from "vitest";
import { setStage } from "../../games/kit/camera.js";
import { addTag, drawBubble, drawLabel, drawMeter, drawTags, keepClear } from "../../games/kit/captions.js";

const WHITE = [255, 255, 255];
const AT = { x: 10, y: 10 };

/** The words that are written on a stage with 20 pixels to a cell, in type that is 6 pixels a letter. */
function wordsOf(draw) {
  const words = [];
  const known = {
    fillText: (text) => words.push(text),
    measureText: ({ length }) => ({ width: 6 * length }),
  };
  const context = new Proxy(known, { get: (target, name) => target[name] ?? (() => {}) });
  const camera = { left: 0, top: 0, right: 20, bottom: 20, scale: 20 };
  const stage = setStage({ context, width: 400, height: 400, density: 1 }, camera);
  draw(stage);
  drawTags(stage);
  return words;
}

test.for([
  ["a label", (stage) => drawLabel(stage, AT, 0, "use", WHITE)],
  ["a meter", (stage) => drawMeter(stage, AT, "?", 0, WHITE)],
  ["a bubble", (stage) => drawBubble(stage, AT, -16, "Hm?", 1)],
  ["a figure", (stage) => keepClear(stage, AT, 0.5)],
])("a name tag gives way to %s that is drawn after it, and one that is clear of it stays", ([, cover]) => {
  const words = wordsOf((stage) => {
    addTag(stage, AT, 12, "under", WHITE);
    addTag(stage, AT, -24, "clear", WHITE);
    cover(stage);
  });
  expect([words.includes("under"), words.includes("clear")]).toEqual([false, true]);
});

test("tags meet by their width, and the first one wins", () => {
  const beside = (text) =>
    wordsOf((stage) => {
      addTag(stage, AT, 0, "first", WHITE);
      addTag(stage, { x: 13, y: 10 }, 0, text, WHITE);
    });
  expect([beside("short"), beside("a much longer name")]).toEqual([["first", "short"], ["first"]]);
});

test("a bubble never hides a figure, but a label is always drawn", () => {
  const words = wordsOf((stage) => {
    keepClear(stage, AT, 0.5);
    drawBubble(stage, { x: 10, y: 11 }, 4, "Hm?", 1);
    drawLabel(stage, AT, 0, "use", WHITE);
  });
  expect(words).toEqual(["use"]);
});
