// Runs many command lines of the toy games in one process, since starting one costs more than a refusal does.
// Prints `{ status, stdout, stderr }` for each, as JSON.
import { writeSync } from "node:fs";
import { runCli } from "../../dist/apps/cli/run-cli.js";

const results = [];
for (const line of process.argv.slice(2)) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    process[name].removeAllListeners("error").write = (text) => Boolean((output[name] += text));
  }
  await runCli(new URL("toy-games.js", import.meta.url), line.split(" ").filter(Boolean));
  results.push({ status: process.exitCode ?? 0, ...output });
  process.exitCode = 0;
}
writeSync(1, JSON.stringify(results));
