// Reaching Redis, and speaking of it without giving away its password.
import { once } from "node:events";
import { InputError } from "earshot";
import type { Redis, RedisOptions } from "ioredis";

export interface Server {
  /** Fit to print. */
  readonly name: string;
  readonly bullmq: typeof import("bullmq");
  /** Fails promptly, whatever the options say about retrying. */
  connect(options: RedisOptions): Promise<Redis>;
  explain(error: unknown): string;
}

const CONNECT_SECONDS = 5;

export async function findServer(address: string): Promise<Server> {
  const { url, password } = readAddress(address);
  const name = `${url.protocol}//${url.host}${url.pathname}`;
  const [bullmq, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]).catch(refuseMissing);

  const explain = (error: unknown): string => {
    // A host with several addresses fails with a code and no message.
    const { message, code } = error as NodeJS.ErrnoException;
    // A server that does not know a command quotes its arguments.
    return password ? (message || String(code)).replaceAll(password, "…") : message || String(code);
  };

  async function connect(options: RedisOptions): Promise<Redis> {
    const redis = new Redis(url.href, { ...options, disconnectTimeout: 0 });
    // The commands that an error affects fail too. Unheard, it would be printed whole, password and all.
    redis.on("error", () => {});
    const deadline = AbortSignal.timeout(CONNECT_SECONDS * 1000);
    try {
      await once(redis, "ready", { signal: deadline });
      return redis;
    } catch (error) {
      redis.disconnect();
      const cause = deadline.aborted ? `no answer in ${CONNECT_SECONDS} s` : explain(error);
      throw new InputError(
        `--queue: Cannot use Redis at ${name} (${cause}). Check that it is running, and the address and password.`,
      );
    }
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
