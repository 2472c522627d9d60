import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { beside } from "../built.js";

const EARSHOT = fileURLToPath(beside("../apps/cli/main.js"));

/** Has the process tell its peak memory, in kilobytes, on a pipe of its own. That includes every thread's. */
const TELL_PEAK = `
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

export interface Measure {
  readonly seconds: number;
  readonly megabytes: number;
  readonly printed: string;
}

/** Runs the command as a user would, from start to exit. */
export function measurePlaytest(line: string): Measure {
  const args = ["--import", `data:text/javascript,${encodeURIComponent(TELL_PEAK)}`, EARSHOT, "playtest"];
  const start = performance.now();
  const { status, stdout, output } = spawnSync(process.execPath, [...args, ...line.split(" ")], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`earshot playtest ${line} exited with ${status}.`);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(output[3]) / 1024,
    printed: stdout,
  };
}
