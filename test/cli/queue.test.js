import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Queue } from "bullmq";
import { playtest } from "earshot/playtest";
import { expect, onTestFinished, test } from "vitest";
import { findServer } from "../../apps/cli/playtest/queue/server.js";
import { games } from "../../games/registry.js";
import { race } from "../playtest/race.js";
import { briefly } from "./briefly.js";
import { besideRace } from "./own-game.js";
import { startCluster, startClusterNode, startRedis } from "./redis.js";
import { EARSHOT, run, start, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const words = (line) => line.split(" ");
const jobKeys = async (client) => client.keys("*-*-*-*-*");

const ALL = Boolean(process.env.EARSHOT_ALL_RUNS);

// Starting the processes costs more than the runs. jobs.test.js plays every game's jobs without them.
test.for(games.slice(0, ALL ? Infinity : 1))(
  "$name gives the same runs in the library, on threads and through the queue",
  async (game, context) => {
    const { url } = await startRedis(context);
    const settings = briefly(game, ALL ? 20 : 1);
    const set = Object.entries(settings).flatMap((pair) => ["--set", pair.join("=")]);
    const expected = JSON.stringify({ ...playtest(game, { runs: 2, settings }), failures: [] });
    start(EARSHOT, words(`worker ${game.name} --workers 1 --queue ${url}`));
    for (const where of [...(ALL ? ["--workers 1"] : []), "--workers 2", `--queue ${url}`]) {
      const { stdout } = await run(EARSHOT, [
        ...words(`playtest ${game.name} --runs 2 --json ${where}`),
        ...set,
      ]);
      expect(stdout).toBe(`${expected}\n`);
    }
  },
);

test("killing a worker in the middle of a run loses and doubles nothing", async (context) => {
  const { url, client } = await startRedis(context);
  const options = besideRace(
    'if (seed === 3 && !fs.existsSync("busy")) { fs.writeFileSync("busy", ""); sleep(1000); }',
  );
  const work = () => start(TOY, words(`worker game.mjs --workers 1 --queue ${url}`), options);
  const first = work();
  const { ended } = start(
    TOY,
    words(`playtest game.mjs --runs 6 --patience 900 --json --queue ${url}`),
    options,
  );
  await eventually(() => existsSync(join(options.cwd, "busy"))).toBe(true);
  first.child.kill("SIGKILL");
  work();
  expect(JSON.parse((await ended).stdout)).toEqual({ ...playtest(race, { runs: 6 }), failures: [] });
  await eventually(() => jobKeys(client)).toEqual([]);
});

test("two playtests wait for a worker, and then each gets its own level's runs", async (context) => {
  const { url, client } = await startRedis(context);
  const queue = new Queue("{survey}", { connection: client, prefix: "earshot" });
  await queue.add("run", { playtest: "../other", job: 5 });
  await queue.close();
  const cwd = temporaryFolder({ "a.txt": "####\n#..#\n####", "b.txt": "######\n#....#\n######" });
  const both = ["a.txt", "b.txt"].map((file) =>
    start(TOY, words(`playtest survey --level ${file} --runs 20 --json --queue ${url}`), { cwd }),
  );
  for (const { output } of both)
    await eventually(() => output.stderr).toMatch(/^Waiting for a worker of survey/);
  const worker = start(TOY, words(`worker survey --workers 1 --queue ${url}`));
  const [a, b] = await Promise.all(both.map(async ({ ended }) => JSON.parse((await ended).stdout).summary));
  expect([a, b]).toMatchObject([4, 6].map((width) => ({ runs: 20, metrics: { width } })));
  expect(worker.output.stderr).toContain("Dropped a job that Earshot did not write.");
  expect([worker, ...both].map(({ output }) => output.stderr).join()).not.toContain("sesame");
});

test("a worker sends back crashes and recordings, and refuses another version by naming both", async (context) => {
  const { url } = await startRedis(context);
  const options = besideRace('if (seed === 2) throw "a tantrum"');
  const worker = start(TOY, words(`worker game.mjs --workers 1 --queue ${url}`), options);
  const args = words(`playtest game.mjs --runs 2 --record . --queue ${url}`);
  expect(await run(TOY, args, options)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/seed 2 crashed.*tantrum/),
  });
  expect(readFileSync(join(options.cwd, "race-1.json"), "utf8")).toContain("earshot-recording");

  const { status, stdout, stderr } = await run(TOY, args, besideRace());
  const [, theirs, ours] = stderr.match(/A worker has version (\S+) of race, and the playtest has (\S+)\. /);
  expect(worker.output.stderr).toContain(theirs);
  expect(ours).not.toBe(theirs);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
});

test("on Redis Cluster, a playtest and a worker meet through different nodes", async (context) => {
  const [one, other] = await startCluster(context);
  const { output, ended } = start(TOY, words(`playtest race --runs 20 --json --queue ${one.url}`));
  await eventually(() => output.stderr).toMatch(/^Waiting for a worker of race/);
  start(TOY, words(`worker race --workers 1 --queue ${other.url}`));
  expect(JSON.parse((await ended).stdout)).toEqual({ ...playtest(race, { runs: 20 }), failures: [] });
  for (const { client } of [one, other]) await eventually(() => jobKeys(client)).toEqual([]);
  await expect((await findServer(`${one.url}/3`)).connect("playtest")).rejects.toThrow(/cluster mode/);
});

test("a playtest says that it waits if the worker is on another database, and only then", async (context) => {
  const { url, port } = await startRedis(context);
  const worker = start(TOY, words(`worker race --workers 1 --queue ${url}/1`));
  await eventually(() => worker.output.stderr).toMatch(/^Taking runs/);
  const { output } = start(TOY, words(`playtest race --queue ${url}/2`));
  const beside = await run(TOY, words(`playtest race --runs 2 --queue ${url}/1`));
  expect(beside).toMatchObject({ status: 0, stderr: "" });
  await eventually(() => output.stderr).toContain(
    `Waiting for a worker of race at redis://127.0.0.1:${port}/2`,
  );
});

test("a worker that gets SIGTERM hands back its run, which does not count as crashed", async (context) => {
  const { url, client } = await startRedis(context);
  const options = besideRace('fs.writeSync(2, "busy"); sleep(1000)');
  const worker = start(TOY, words(`worker game.mjs --workers 1 --queue ${url}`), options);
  const { output } = start(TOY, words(`playtest game.mjs --runs 1 --patience 900 --queue ${url}`), options);
  await eventually(() => worker.output.stderr).toContain("busy");
  worker.child.kill("SIGTERM");
  await worker.ended;
  expect(worker.child.signalCode).toBe("SIGTERM");
  expect(await client.llen("earshot:{race}:active")).toBe(0);
  expect(await client.zcard("earshot:{race}:delayed")).toBe(1);
  expect(output.stderr).not.toContain("crashed");
});

test("Ctrl-C takes the waiting jobs off the queue", async (context) => {
  const { url, client } = await startRedis(context);
  const { child, ended } = start(TOY, words(`playtest race --runs 30 --queue ${url}`));
  await eventually(() => client.llen("earshot:{race}:wait")).toBe(30);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stdout: expect.stringContaining("after 0 of 30 runs") });
  expect(await jobKeys(client)).toEqual([]);
});

function expectRefusal({ status, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/sesame|^\s+at /m);
  expect(status).toBe(2);
}

test("a wrong password, a server that goes and one that is gone are each explained without the password", async (context) => {
  const { url, port, client, stop } = await startRedis(context);
  const stranger = await findServer(`redis://:sesame@127.0.0.1:${port}`);
  await expect(stranger.connect("worker")).rejects.toThrow(/^(?!.*sesame).*WRONGPASS/);
  const { ended } = start(TOY, words(`playtest race --queue ${url}`));
  await eventually(() => client.llen("earshot:{race}:wait")).toBe(100);
  await stop();
  expectRefusal(await ended, `Redis at redis://127.0.0.1:${port} failed`);
  expectRefusal(await run(TOY, words(`worker race --queue ${url}`)), /Cannot use Redis .*ECONNREFUSED/);
});

test("a port that never answers, and a cluster with no slots, are given up", async (context) => {
  const node = await startClusterNode(context);
  const refused = run(TOY, words(`playtest race --queue ${node.url}`));
  const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  onTestFinished(() => silent.close());
  await once(silent, "listening");
  const url = `redis://:sesame@127.0.0.1:${silent.address().port}`;
  await expect((await findServer(url)).connect("worker")).rejects.toThrow(/no answer in 5 s/);
  expectRefusal(await refused, /its cluster was not ready in 5 s/);
});

test.each([
  "redis://:open#sesame@127.0.0.1",
  "redis://me:0/sesame@127.0.0.1",
  "redis://:%sesame@127.0.0.1",
  "sesame",
])("the address %s is refused without being repeated", async (address) => {
  await expect(findServer(address)).rejects.toThrow(/^--queue must be redis:(?!.*sesame)/);
});

test("without bullmq, --queue says what to install", async () => {
  const cwd = temporaryFolder({
    "hide.mjs":
      'export const resolve = (name, _, next) => next(name === "bullmq" ? "bullmq-is-absent" : name);',
    "setup.mjs": 'import { register } from "node:module"; register("./hide.mjs", import.meta.url);',
  });
  const args = ["./setup.mjs", TOY, ...words("playtest race --queue redis://:sesame@127.0.0.1:0")];
  expectRefusal(await run("--import", args, { cwd }), /npm install bullmq ioredis/);
});
