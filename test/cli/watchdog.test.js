import { expect, onTestFinished, test, vi } from "vitest";
import { LOADING, watchHeartbeat } from "../../apps/cli/threads/watchdog.js";

test.each([
  ["playing", 2, 10, 10],
  ["playing", 0.5, 10, 40],
  ["playing", 0, 10, 100],
  ["loading", 0.5, 10, 40],
  ["loading", 0, 10, 10],
  ["loading", 2, 1, 3],
])(
  "when two threads that are %s get %d cores, %d s of patience last %d s",
  (stage, cores, patience, seconds) => {
    vi.useFakeTimers({ now: 0 });
    const usage = vi.spyOn(process, "cpuUsage");
    usage.mockImplementation(() => ({ user: 1000 * Date.now() * cores, system: 0 }));
    onTestFinished(() => void (usage.mockRestore(), vi.useRealTimers()));

    const onHung = vi.fn();
    watchHeartbeat(Int32Array.of(stage === "loading" ? LOADING : 1), patience, () => 2, onHung);
    vi.advanceTimersByTime(1000 * seconds);
    expect(onHung).not.toHaveBeenCalled();
    vi.advanceTimersByTime(2000);
    expect(onHung).toHaveBeenCalled();
  },
);
