// The worker's end of the queue. Runs are played on threads, so this one is always free to renew its locks.
import type { Job as QueuedJob } from "bullmq";
import * as v from "valibot";
import type { ChosenGame } from "../choose-game.js";
import { createPool, type PoolSize } from "../playtest/jobs/pool.js";
import { type SharedLevel, shareLevel } from "../playtest/jobs/shared-level.js";
import {
  type Answer,
  JOB,
  LEASE_SECONDS,
  levelKeyOf,
  ORDER,
  type Order,
  PREFIX,
  queueOf,
  repliesKeyOf,
  writeReply,
} from "../playtest/queue/protocol.js";
import { findServer } from "../playtest/queue/server.js";
import { versionOf } from "../playtest/queue/version.js";

/** Short, so that a dead worker's runs are soon taken again. A lock lost by mistake only has a run played twice. */
const TIMING = { lockDuration: 4000, stalledInterval: 1000, runRetryDelay: 1000 };
/** A run that has outlived this many workers is probably what kills them. */
const MOST_STALLS = 3;
/** For playtests that take turns. */
const LEVELS_KEPT = 4;

/** Resolves once it is ready, and goes on until the process is stopped. */
export async function takeJobs(address: string, { game, source }: ChosenGame, size: PoolSize): Promise<void> {
  const version = versionOf(source);
  const server = await findServer(address);
  // BullMQ requires this of a worker: its commands wait for as long as the server is away.
  const redis = await server.connect({ maxRetriesPerRequest: null });
  const pool = createPool(source, size);
  const levels = new Map<string, SharedLevel>();

  /** Undefined when the playtest is over. */
  async function levelOf(playtest: string): Promise<SharedLevel | undefined> {
    const key = levelKeyOf(playtest);
    if (levels.has(key)) return (await redis.exists(key)) ? levels.get(key) : undefined;
    const text = await redis.get(key);
    if (text === null) return undefined;
    if (!levels.has(key)) levels.set(key, shareLevel(text));
    if (levels.size > LEVELS_KEPT) levels.delete(levels.keys().next().value!);
    return levels.get(key);
  }

  async function answer(
    { version: wanted, job }: Order,
    level: SharedLevel,
    stalls: number,
  ): Promise<Answer> {
    if (wanted !== version) {
      return {
        refusal:
          `A worker has version ${version} of ${game.name}, and the playtest has ${wanted}. ` +
          "Give both the same Earshot and the same game, and restart the worker.",
      };
    }
    if (!v.is(JOB, job)) return { refusal: "A worker was sent a job that Earshot did not write." };
    if (stalls < MOST_STALLS) return { result: await pool.play(job, level) };
    return { result: { fault: { kind: "crash", message: `${stalls} workers died while they played it.` } } };
  }

  async function take({ data: order, stalledCounter }: QueuedJob<unknown>): Promise<void> {
    if (!v.is(ORDER, order)) return console.error("Dropped a job that Earshot did not write.");
    const level = await levelOf(order.playtest);
    if (!level) return;
    const reply = writeReply({ index: order.index, ...(await answer(order, level, stalledCounter)) });
    const key = repliesKeyOf(order.playtest);
    await Promise.all([redis.rpush(key, reply), redis.expire(key, LEASE_SECONDS)]);
  }

  const worker = new server.bullmq.Worker(queueOf(game.name), take, {
    ...TIMING,
    connection: redis,
    prefix: PREFIX,
    concurrency: size.workers,
    // BullMQ would fail such a job without a word to its playtest.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
  });
  let lastComplaint = "";
  const complain = (error: Error): void => {
    const complaint = `Redis at ${server.name}: ${server.explain(error)}`;
    if (complaint !== lastComplaint) console.error((lastComplaint = complaint));
  };
  worker.on("error", complain).on("failed", (_, error) => complain(error));
  await worker.waitUntilReady();
  console.error(
    `Taking runs of ${game.name} ${version} from ${server.name}, ${size.workers} at a time. Press Ctrl-C to stop.`,
  );
}
