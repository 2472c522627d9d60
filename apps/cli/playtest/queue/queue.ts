// The playtest's end of the queue.
import { InputError } from "earshot";
import type { Level } from "earshot/levels";
import type { KnownGame } from "../../game-source.js";
import type { Backend, Job, Result } from "../jobs/job.js";
import { levelToText } from "../jobs/shared-level.js";
import {
  LEASE_SECONDS,
  levelKeyOf,
  type Order,
  PREFIX,
  presenceKeyOf,
  queueOf,
  readReply,
  repliesKeyOf,
} from "./protocol.js";
import { findServer } from "./server.js";
import { versionOf } from "./version.js";

/** Enough for a few hundred threads, and few enough that a second playtest soon gets its turn. */
const WINDOW = 512;
const CHECK_IN_SECONDS = 2;
/** A job fails only when its worker is stopped, or cannot read the level or write the reply. */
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
  { game, source }: KnownGame,
  level: Level | undefined,
  say: (news: string) => void,
): Promise<Backend> {
  const [playtest, version, levelText] = [crypto.randomUUID(), versionOf(source), levelToText(level)];
  const [levelKey, repliesKey] = [levelKeyOf(game.name, playtest), repliesKeyOf(game.name, playtest)];
  const server = await findServer(address);
  const redis = await server.connect("playtest");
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
      const popped = await listener.blpop(repliesKey, CHECK_IN_SECONDS);
      if (!popped) continue;
      const reply = readReply(popped[1]);
      if ("refusal" in reply) throw new InputError(reply.refusal);
      // A worker that dies between replying and finishing has its job played again. The first reply counts.
      waiting.get(reply.index)?.resolve(reply.result);
      waiting.delete(reply.index);
    }
  }

  async function checkIn(): Promise<void> {
    if (!(await redis.expire(levelKey, LEASE_SECONDS))) throw new Error("it has lost this playtest's runs");
    const hasWorkers = (await redis.exists(presenceKeyOf(game.name))) > 0;
    if (hadWorkers && !hasWorkers) {
      say(
        `Waiting for a worker of ${game.name} at ${server.name}. Start one on the same server and database: earshot worker GAME --queue URL`,
      );
    }
    hadWorkers = hasWorkers;
  }

  queue.on("error", fail);
  await redis.set(levelKey, levelText, "EX", LEASE_SECONDS).then(checkIn).catch(fail);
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
      redis.del(levelKey, repliesKey),
      ...[...waiting.keys()].map((index) => queue.remove(idOf(index))),
    ]);
    await queue.close().catch(() => {});
    listener.disconnect();
    redis.disconnect();
  }
  return { window: WINDOW, play, close };
}
