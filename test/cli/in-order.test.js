import fc from "fast-check";
import { expect, test } from "vitest";
import { workInOrder } from "../../apps/cli/playtest/jobs/in-order.js";

test("items are taken once each and in order, however they finish, and no more than a window is held", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.scheduler(),
      fc.nat(20),
      fc.integer({ min: 1, max: 6 }),
      async (scheduler, size, window) => {
        const taken = [];
        const start = (index) => {
          expect(index - taken.length).toBeLessThan(window);
          return scheduler.schedule(Promise.resolve(index));
        };
        const work = { size, window, start, take: (item) => taken.push(item) };
        await scheduler.waitFor(workInOrder(work, new AbortController().signal));
        expect(taken).toEqual(Array.from({ length: size }, (_, i) => i));
      },
    ),
  );
});

test("when an item fails, those that have finished behind an unfinished one are still taken", async () => {
  const items = [new Promise(() => {}), Promise.resolve("b"), Promise.reject(new Error("gone"))];
  const taken = [];
  const work = { size: 3, window: 3, start: (i) => items[i], take: (item) => taken.push(item) };
  await expect(workInOrder(work, new AbortController().signal)).rejects.toThrow("gone");
  expect(taken).toEqual(["b"]);
});
