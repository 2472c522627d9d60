// Reaching Redis, and speaking of it without giving away its password.
import { once } from "node:events";
import { InputError } from "earshot";
import type { Cluster, ClusterOptions, Redis, RedisOptions } from "ioredis";

/** Their two `duplicate` methods take different arguments, and neither needs any. */
type Connection = (Redis | Cluster) & { duplicate(): Redis | Cluster };

type Role = keyof typeof ROLES;

export interface Server {
  /** Fit to print. */
  readonly name: string;
  readonly bullmq: typeof import("bullmq");
  /** To the whole cluster, if the server is a node of one. Fails promptly, even for a role that retries. */
  connect(role: Role): Promise<Connection>;
  explain(error: unknown): string;
}

const CONNECT_SECONDS = 5;

const ROLES = {
  // A reply can be lost with a connection, so a playtest stops where a worker would connect again.
  playtest: {
    node: { retryStrategy: () => null, commandTimeout: 30_000 },
    cluster: { clusterRetryStrategy: () => null },
  },
  // BullMQ requires this of a worker: its commands wait for as long as the server is away.
  worker: { node: { maxRetriesPerRequest: null }, cluster: {} },
} satisfies Record<string, { node: RedisOptions; cluster: ClusterOptions }>;

export async function findServer(address: string): Promise<Server> {
  const { url, password } = readAddress(address);
  const name = `${url.protocol}//${url.host}${url.pathname}`;
  const [bullmq, { Cluster, Redis }] = await Promise.all([import("bullmq"), import("ioredis")]).catch(
    refuseMissing,
  );

  const explain = (error: unknown): string => {
    // A host with several addresses fails with a code and no message.
    const { message, code } = error as NodeJS.ErrnoException;
    // A server that does not know a command quotes its arguments.
    return password ? (message || String(code)).replaceAll(password, "…") : message || String(code);
  };

  async function connect(role: Role): Promise<Connection> {
    const deadline = new AbortController();
    // Unlike AbortSignal.timeout, this keeps Node running when a cluster's client gives up with no error.
    const timer = setTimeout(() => deadline.abort(), CONNECT_SECONDS * 1000);
    return connectBefore(deadline.signal, role).finally(() => clearTimeout(timer));
  }

  async function connectBefore(deadline: AbortSignal, role: Role): Promise<Connection> {
    const options = { ...ROLES[role].node, disconnectTimeout: 0 };
    const node = await whenReady(new Redis(url.href, options), deadline, "no answer");
    const info = await node.info("cluster").catch((error) => refuseConnection(node, explain(error)));
    if (!info.includes("cluster_enabled:1")) return node;

    node.disconnect();
    const { host, port, username, password, tls } = node.options;
    const cluster = new Cluster([{ host, port }], {
      ...ROLES[role].cluster,
      redisOptions: { ...options, username, password, tls },
      // By default ioredis connects to the address that a name resolves to, which a certificate does not name.
      dnsLookup: (hostname, done) => done(null, hostname),
    });
    return whenReady(cluster, deadline, "its cluster was not ready");
  }

  /** `silence` is the cause to give if the deadline passes. */
  async function whenReady<Client extends Redis | Cluster>(
    client: Client,
    deadline: AbortSignal,
    silence: string,
  ): Promise<Client> {
    // The commands that an error affects fail too. Unheard, it would be printed whole, password and all.
    client.on("error", () => {});
    await once(client, "ready", { signal: deadline }).catch((error) =>
      refuseConnection(client, deadline.aborted ? `${silence} in ${CONNECT_SECONDS} s` : explain(error)),
    );
    return client;
  }

  function refuseConnection(client: Redis | Cluster, cause: string): never {
    client.disconnect();
    throw new InputError(
      `--queue: Cannot use Redis at ${name} (${cause}). Check that it is running, and the address and password.`,
    );
  }
  return { name, bullmq, connect, explain };
}

/** One that is not understood is not quoted either, since any part of it might be the password. */
function readAddress(address: string): { url: URL; password: string } {
  try {
    const url = new URL(address);
    const isPlain = /^(\/\d*)?$/.test(url.pathname + url.search + url.hash);
    if (/^rediss?:$/.test(url.protocol) && url.hostname !== "" && isPlain) {
      return {
        url,
        password: decodeURIComponent(url.username && !url.password ? url.username : url.password),
      };
    }
  } catch {
    // Refused below.
  }
  throw new InputError(
    "--queue must be redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. " +
      "In a password, write # / ? and % as %23 %2F %3F and %25.",
  );
}

function refuseMissing(error: NodeJS.ErrnoException): never {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  throw new InputError(
    "--queue needs the packages bullmq and ioredis. Install them beside Earshot: npm install bullmq ioredis",
  );
}
