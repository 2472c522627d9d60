import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { expect, onTestFinished } from "vitest";
import { temporaryFolder } from "./temporary-folder.js";

const PASSWORD = "open@sesame";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A server on loopback that lasts for one test, which is skipped if there is no Redis. */
export async function startRedis({ skip }, more = []) {
  skip(spawnSync("redis-server", ["--version"]).status !== 0, "redis-server is not on PATH");
  const port = await freePort();
  const settings = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", PASSWORD];
  const server = spawn("redis-server", [...settings, ...more], { cwd: temporaryFolder() });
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

/** It has no slots, and knows no other node. */
export async function startClusterNode(context) {
  const bus = await freePort();
  return { ...(await startRedis(context, ["--cluster-enabled", "yes", "--cluster-port", bus])), bus };
}

/** Two nodes, each with half of the slots. */
export async function startCluster(context) {
  const nodes = [];
  for (const first of [0, 8192]) {
    const node = await startClusterNode(context);
    await node.client.cluster("ADDSLOTSRANGE", first, first + 8191);
    await nodes[0]?.client.cluster("MEET", "127.0.0.1", node.port, node.bus);
    nodes.push(node);
  }
  for (const { client } of nodes)
    await expect.poll(() => client.cluster("INFO"), { timeout: 60_000 }).toContain("cluster_state:ok");
  return nodes;
}
