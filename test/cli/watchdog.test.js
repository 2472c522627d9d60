import { expect, onTestFinished, test, vi } from "vitest";
import { watchHeartbeat } from "../../apps/cli/playtest/jobs/watchdog.js";

test.each([
  [2, 10],
  [0.5, 40],
  [0, 100],
])("when two threads get %d cores, 10 s of patience last %d s", (cores, seconds) => {
  vi.useFakeTimers({ now: 0 });
  const usage = vi.spyOn(process, "cpuUsage");
  usage.mockImplementation(() => ({ user: 1000 * Date.now() * cores, system: 0 }));
  onTestFinished(() => void (usage.mockRestore(), vi.useRealTimers()));

  const onHung = vi.fn();
  watchHeartbeat(Int32Array.of(1), 10, () => 2, onHung);
  vi.advanceTimersByTime(1000 * seconds);
  expect(onHung).not.toHaveBeenCalled();
  vi.advanceTimersByTime(2000);
  expect(onHung).toHaveBeenCalled();
});
