// The playtest's end of the queue.
import { InputError } from "earshot";
import type { Level } from "earshot/levels";
import type { ChosenGame } from "../../choose-game.js";
import type { Backend, Job, Result } from "../jobs/job.js";
import { levelToText } from "../jobs/shared-level.js";
import {
  LEASE_SECONDS,
  levelKeyOf,
  type Order,
  PREFIX,
  queueOf,
  readReply,
  repliesKeyOf,
} from "./protocol.js";
import { findServer } from "./server.js";
import { versionOf } from "./version.js";

/** Enough for a few hundred threads, and few enough that a second playtest soon gets its turn. */
const WINDOW = 512;
const CHECK_IN_SECONDS = 2;
/** A reply can be lost with a connection, so a playtest stops where a worker would connect again. */
const CONNECTION = { retryStrategy: () => null, commandTimeout: 30_000 };
/** A job fails only when its worker cannot read the level or write the reply. */
const DELIVERY = {
  removeOnComplete: true,
  removeOnFail: true,
  attempts: Number.MAX_SAFE_INTEGER,
  backoff: 1000,
};

interface Waiter {
  resolve(result: Result): void;
  reject(error: unknown): void;
}

export async function openQueue(
  address: string,
  { game, source }: ChosenGame,
  level: Level | undefined,
  say: (news: string) => void,
): Promise<Backend> {
  const [playtest, version, levelText] = [crypto.randomUUID(), versionOf(source), levelToText(level)];
  const server = await findServer(address);
  const redis = await server.connect(CONNECTION);
  // Waiting for a reply blocks a connection.
  const listener = redis.duplicate().on("error", () => {});
  const queue = new server.bullmq.Queue<Order>(queueOf(game.name), { connection: redis, prefix: PREFIX });
  const waiting = new Map<number, Waiter>();
  const idOf = (index: number): string => `${playtest}-${index}`;
  let [sent, hadWorkers] = [0, true];
  let failure: InputError | undefined;

  function fail(error: unknown): void {
    failure ??=
      error instanceof InputError
        ? error
        : new InputError(
            `--queue: Redis at ${server.name} failed (${server.explain(error)}). Check it, and try again.`,
          );
    for (const waiter of waiting.values()) waiter.reject(failure);
  }

  async function listen(): Promise<never> {
    for (;;) {
      const popped = await listener.blpop(repliesKeyOf(playtest), CHECK_IN_SECONDS);
      if (!popped) continue;
      const reply = readReply(popped[1]);
      if ("refusal" in reply) throw new InputError(reply.refusal);
      // A worker that dies between replying and finishing has its job played again. The first reply counts.
      waiting.get(reply.index)?.resolve(reply.result);
      waiting.delete(reply.index);
    }
  }

  async function checkIn(): Promise<void> {
    if (!(await redis.expire(levelKeyOf(playtest), LEASE_SECONDS)))
      throw new Error("it has lost this playtest's runs");
    // Some servers keep their list of clients to themselves.
    const hasWorkers = (await queue.getWorkersCount().catch(() => 1)) > 0;
    if (hadWorkers && !hasWorkers) {
      say(
        `Waiting for a worker of ${game.name} at ${server.name}. Start one with: earshot worker GAME --queue URL`,
      );
    }
    hadWorkers = hasWorkers;
  }

  queue.on("error", fail);
  await redis.set(levelKeyOf(playtest), levelText, "EX", LEASE_SECONDS).then(checkIn).catch(fail);
  listen().catch(fail);
  const timer = setInterval(() => checkIn().catch(fail), CHECK_IN_SECONDS * 1000);

  function play(job: Job): Promise<Result> {
    if (failure) return Promise.reject(failure);
    const index = sent++;
    queue.add("run", { playtest, index, version, job }, { ...DELIVERY, jobId: idOf(index) }).catch(fail);
    return new Promise((resolve, reject) => waiting.set(index, { resolve, reject }));
  }

  async function close(): Promise<void> {
    clearInterval(timer);
    // What cannot be removed now expires, or is dropped by the worker that takes it.
    await Promise.allSettled([
      redis.del(levelKeyOf(playtest), repliesKeyOf(playtest)),
      ...[...waiting.keys()].map((index) => queue.remove(idOf(index))),
    ]);
    await queue.close().catch(() => {});
    listener.disconnect();
    redis.disconnect();
  }
  return { window: WINDOW, play, close };
}
