import { expect, onTestFinished, test, vi } from "vitest";
import { sayAboveBar, showProgress } from "../../apps/cli/playtest/progress.js";

test("a terminal is shown a bar and the time left, which no slow start distorts, and then it is wiped", () => {
  const write = vi.fn();
  const stderr = vi.spyOn(process, "stderr", "get").mockReturnValue({ isTTY: true, write });
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  onTestFinished(() => stderr.mockRestore());
  const progress = showProgress(12);
  for (const milliseconds of [60_000, 1999, 2000]) {
    vi.advanceTimersByTime(milliseconds);
    progress.advance();
  }
  vi.advanceTimersByTime(1);
  sayAboveBar("News");
  progress.close();
  const shown = write.mock.calls.join("").split("\r\x1b[K");
  expect(shown.slice(-3)).toEqual([
    `${"█".repeat(6)}${"░".repeat(18)} 3 of 12 runs, 18 s left`,
    "News\n",
    "",
  ]);
});
