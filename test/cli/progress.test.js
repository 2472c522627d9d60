import { expect, onTestFinished, test, vi } from "vitest";
import { withProgress } from "../../apps/cli/playtest/progress.js";

test("a terminal is shown each count on one line, which is wiped even when a run throws", () => {
  const write = vi.fn();
  const stderr = vi.spyOn(process, "stderr", "get").mockReturnValue({ isTTY: true, write });
  onTestFinished(() => stderr.mockRestore());
  const play = (onRun) => {
    onRun();
    throw new Error("crashed");
  };
  expect(() => withProgress(3, play)).toThrow("crashed");
  const shown = write.mock.calls.join("").split("\r\x1b[K");
  expect(shown).toEqual(["", "Played 0 of 3 runs", "Played 1 of 3 runs", ""]);
});
