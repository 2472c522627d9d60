import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "./temporary-folder.js";

export const PASSWORD = "open@sesame";

/** A server on loopback that lasts for one test, which is skipped if there is no Redis. */
export async function startRedis({ skip }) {
  skip(spawnSync("redis-server", ["--version"]).status !== 0, "redis-server is not on PATH");
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  const settings = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", PASSWORD];
  const server = spawn("redis-server", settings, { cwd: temporaryFolder() });
  const ended = once(server, "close");
  const stop = () => (server.kill("SIGKILL"), ended);
  onTestFinished(stop);
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /ready to accept/i.test(text) && resolve());
    void ended.then(() => reject(new Error(`Redis would not start on port ${port}.`)));
  });

  const url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`;
  const client = new Redis(url, { retryStrategy: () => null }).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return { url, port, client, stop };
}
