import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const EARSHOT = fileURLToPath(new URL("../../dist/apps/cli/main.js", import.meta.url));
export const TOY = fileURLToPath(new URL("toy-cli.js", import.meta.url));

/** Starts a Node program that lasts no longer than the test. `ended` gives `{ status, stdout, stderr }`. */
export function start(program, args, options = {}) {
  const child = spawn(process.execPath, [program, ...args], options);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  return { child, output, ended };
}

export const run = (program, args, options) => start(program, args, options).ended;

/** Starts `play`, and gives the URL that it prints. */
export async function serve(program, args, options) {
  const { child, output, ended } = start(program, ["play", ...args], options);
  await Promise.race([once(child.stdout, "data"), ended]);
  if (!output.stdout) throw new Error(`play ended before it served: ${output.stderr}`);
  return new URL(output.stdout);
}
