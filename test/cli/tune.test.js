import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tune } from "earshot/playtest";
import { expect, test } from "vitest";
import game from "../playtest/known-curves.js";
import { startRedis } from "./redis.js";
import { run, start, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const CURVE = new URL("../playtest/known-curves.js", import.meta.url);

/** A folder with the game in it, which runs `code` as each run starts. */
const beside = (code = "") => ({
  cwd: temporaryFolder({
    "game.mjs": `import game from "${CURVE}";
      export default { ...game, create(setup) { const { seed } = setup; ${code}; return game.create(setup); } };`,
  }),
});
const words = (line) => `tune game.mjs ${line}`.split(" ");
const PRESETS = "--vary x=0..10 --win-rate 0.7 --win-rate 30% --runs 100";

test("threads and the queue give what the function does", async (context) => {
  const { url } = await startRedis(context);
  const options = beside();
  const expected = tune(game, { vary: { x: [0, 10] }, winRates: [0.7, 0.3], runs: 100 });
  start(TOY, ["worker", "game.mjs", "--workers", "1", "--queue", url], options);
  for (const where of ["--workers 2", `--queue ${url}`]) {
    const { status, stdout } = await run(TOY, words(`${PRESETS} --json ${where}`), options);
    expect([status, JSON.parse(stdout)]).toEqual([0, { game: "curve", ...expected, failures: [] }]);
  }
});

test("it shows progress, prints a table, says what is out of range, and writes a report over its last", async () => {
  const options = beside();
  const line = "--vary x=6..10 --win-rate 0.3 --win-rate 0.9 --runs 200 --workers 1 --report a.html";
  await run(TOY, words(line), options);
  const { status, stdout, stderr } = await run(TOY, words(line), options);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^\d+ of at most 400 runs: 30% near x=/);
  expect(stdout).toMatch(/wanted +x +won +95% interval +fresh runs +status\n +30% +[67]\.\d+ .* 60 +found/);
  expect(stdout).toMatch(/90% is out of range\. The nearest is [\d.]+%, at x=6\./);
  const page = readFileSync(join(options.cwd, "a.html"), "utf8");
  expect(page).toMatch(/Tuning of curve.*90% is out of range.*<polyline.*--set x=6<\/code>/s);
  expect(page).not.toMatch(/NaN|undefined|<script/);
});

test("a run that crashes is reported and left out, and if all do there are no results", async () => {
  const line = words(`${PRESETS} --json --workers 1`);
  const some = await run(TOY, line, beside('if (seed === 3) throw new Error("Bang")'));
  expect([some.status, JSON.parse(some.stdout)]).toMatchObject([
    1,
    { results: [{ runs: 30 }, { runs: 30 }], failures: [{ seed: 3 }] },
  ]);
  const all = await run(TOY, line, beside('throw new Error("Bang")'));
  expect([all.status, JSON.parse(all.stdout).results]).toEqual([1, []]);
  expect(all.stderr).toContain("No run ended");
});

test("Ctrl-C prints the best guess, and says that it is one", async () => {
  const slowly = beside("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)");
  const { child, ended } = start(TOY, words(`${PRESETS} --workers 1`), slowly);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  const { status, stdout } = await ended;
  expect(status).toBe(130);
  expect(stdout).toContain("The answer for 70% is a guess");
});

test.each([
  ["--win-rate 0.5", /--vary/],
  ["--vary x=0..10", /--win-rate/],
  ["--vary x=0..10 --win-rate 50", /--win-rate must be .* 0\.5 or as 50%/],
  ["--vary x=0-10 --win-rate 0.5", /--vary must be KEY=LOW\.\.HIGH/],
  ["--vary x=0...5 --win-rate 0.5", /two dots/],
  ["--vary x=0..11 --win-rate 0.5", /--vary: x must be a number from 0 to 10/],
  ["--vary loud=false..true --win-rate 0.5", /loud is not a number/],
  ["--vary x=0..5 --vary x=5..9 --win-rate 0.5", /names x twice/],
  ["--vary x=0..5 --win-rate 0.5 --report game.mjs", /--report/],
])("%s exits 2", async (line, message) => {
  const { status, stdout, stderr } = await run(TOY, words(line), beside());
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});
