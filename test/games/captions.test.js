import fc from "fast-check";
import { expect, test } from "vitest";
import { intersects } from "../../games/kit/box.js";
import { drawBark, drawBubble } from "../../games/kit/bubbles.js";
import { setStage } from "../../games/kit/camera.js";
import { addTag, drawLabel, drawMeter, drawTags, keepClear } from "../../games/kit/captions.js";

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

test("barks are written in full, on the screen, and clear of the player and of each other", () => {
  const coordinate = (min, max) => fc.double({ min, max, noNaN: true });
  const point = (min, max) => fc.record({ x: coordinate(min, max), y: coordinate(min, max) });
  const texts = ["<b>Stop!</b>", "You take the second bedroom on the left. I've got the north dining room."];
  fc.assert(
    fc.property(point(0, 20), point(-5, 25), (player, position) => {
      let boxes;
      const words = wordsOf((stage) => {
        keepClear(stage, player, 0.5);
        for (const text of texts) drawBark(stage, { name: "ada", position, rise: 12, drop: 12 }, text, 1);
        boxes = stage.taken;
      });
      const isOffScreen = [position.x, position.y].some((along) => along < 0 || along > 20);
      expect(words.join(" ")).toBe(texts.map((text) => (isOffScreen ? `ada: ${text}` : text)).join(" "));
      expect(boxes.filter((box, i) => boxes.slice(0, i).some((other) => intersects(box, other)))).toEqual([]);
      expect(
        boxes
          .slice(1)
          .flatMap(Object.values)
          .every((edge) => edge >= 0 && edge <= 20),
      ).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
