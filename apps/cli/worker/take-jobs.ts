// The worker's end of the queue. Runs are played on threads, so this one is always free to renew its locks.
import { setTimeout } from "node:timers/promises";
import type { Job as QueuedJob } from "bullmq";
import * as v from "valibot";
import type { KnownGame } from "../game-source.js";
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
  presenceKeyOf,
  queueOf,
  repliesKeyOf,
  writeReply,
} from "../playtest/queue/protocol.js";
import { findServer } from "../playtest/queue/server.js";
import { versionOf } from "../playtest/queue/version.js";
import { onStopSignal, type StopSignal } from "../stop-signals.js";

/** Short, so that a dead worker's runs are soon taken again. A lock lost by mistake only has a run played twice. */
const TIMING = { lockDuration: 4000, stalledInterval: 1000, runRetryDelay: 1000 };
/** A run that has outlived this many workers is probably what kills them. */
const MOST_STALLS = 3;
/** For playtests that take turns. */
const LEVELS_KEPT = 4;
/** A worker says that it is there every second, and is believed for this long. */
const PRESENCE_SECONDS = 4;
/** A worker that is stopped gives Redis this long to take its runs back. */
const LEAVING_SECONDS = 2;

/** Resolves once it is ready, and goes on until the process is stopped. */
export async function takeJobs(address: string, { game, source }: KnownGame, size: PoolSize): Promise<void> {
  const version = versionOf(source);
  const server = await findServer(address);
  const redis = await server.connect("worker");
  const pool = createPool(source, size);
  const levels = new Map<string, SharedLevel>();

  /** Undefined when the playtest is over. */
  async function levelOf(playtest: string): Promise<SharedLevel | undefined> {
    const key = levelKeyOf(game.name, playtest);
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
    const key = repliesKeyOf(game.name, order.playtest);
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
  let [lastComplaint, isStopping] = ["", false];
  const complain = (error: Error): void => {
    const complaint = `Redis at ${server.name}: ${server.explain(error)}`;
    if (complaint !== lastComplaint && !isStopping) console.error((lastComplaint = complaint));
  };
  worker.on("error", complain).on("failed", (_, error) => complain(error));
  await worker.waitUntilReady();

  async function showPresence(): Promise<void> {
    await redis.set(presenceKeyOf(game.name), "", "EX", PRESENCE_SECONDS).catch(complain);
    void setTimeout(1000).then(showPresence);
  }

  /** Closing the pool fails the jobs in hand, so they go back on the queue and do not count as stalled. */
  async function stop(signal: StopSignal): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    const closed = worker.close().catch(complain);
    pool.close();
    await Promise.race([closed, setTimeout(LEAVING_SECONDS * 1000)]);
    // The signal itself ends the process, whatever a thread or a connection is still waiting for.
    releaseSignals();
    process.kill(process.pid, signal);
  }
  const releaseSignals = onStopSignal((signal) => void stop(signal));
  await showPresence();
  console.error(
    `Taking runs of ${game.name} ${version} from ${server.name}, ${size.workers} at a time. Press Ctrl-C to stop.`,
  );
}
