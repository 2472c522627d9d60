// What a playtest and its workers say to each other. Anybody who can reach the server could have written it.
import * as v from "valibot";
import { fromJson, type Json, toJson } from "../../../../src/core/plain-data.js";
import type { Job, Result } from "../jobs/job.js";
import { JOB_OPTIONS } from "../jobs/options.js";

export const PREFIX = "earshot";
/** A playtest renews its keys. They outlive one that is killed by this long, and then its jobs are dropped. */
export const LEASE_SECONDS = 300;

/**
 * BullMQ allows no colon in a name. The braces are a hash tag: Redis Cluster keeps all the keys that have it on one
 * node, which BullMQ's scripts need.
 */
export const queueOf = (game: string): string => `{${encodeURIComponent(game)}}`;
/** It exists while the game has a worker. Redis's list of clients would count those of other databases too. */
export const presenceKeyOf = (game: string): string => `${PREFIX}-workers:${queueOf(game)}`;
export const levelKeyOf = (game: string, playtest: string): string =>
  `${PREFIX}-playtest:${queueOf(game)}:${playtest}:level`;
/** Each has a list of its own. The queue's stream of events is read by all, and forgets the oldest. */
export const repliesKeyOf = (game: string, playtest: string): string =>
  `${PREFIX}-playtest:${queueOf(game)}:${playtest}:replies`;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const numbers = v.record(v.string(), v.pipe(v.number(), v.finite()));
const settings = v.record(v.string(), v.union([v.number(), v.boolean(), v.string()]));

/** The same in every version, so that a worker can always say why it refuses. */
export const ORDER = v.object({
  playtest: v.pipe(v.string(), v.uuid()),
  index: whole,
  version: v.string(),
  job: v.unknown(),
});
export type Order = v.InferOutput<typeof ORDER>;

/** The game checks the bot and the settings for itself. */
export const JOB: v.GenericSchema<Job> = v.strictObject({
  seed: whole,
  bot: v.string(),
  settings,
  patience: v.pipe(v.number(), v.minValue(JOB_OPTIONS.patience.min), v.maxValue(JOB_OPTIONS.patience.max)),
  collect: v.strictObject({ recording: v.boolean(), sightings: v.boolean() }),
});

export type Answer = { readonly result: Result } | { readonly refusal: string };
export type Reply = Answer & { readonly index: number };

const incidents = v.array(v.object({ player: v.string(), cell: whole }));
const point = v.object({ x: v.number(), y: v.number(), z: v.optional(v.number()) });

const RESULT = v.union([
  v.object({
    run: v.object({
      seed: whole,
      settings,
      outcome: v.picklist(["won", "lost", "timeout"]),
      seconds: v.number(),
      hash: v.string(),
      states: numbers,
      metrics: numbers,
    }),
    recording: v.optional(v.string()),
    sightings: v.optional(
      v.object({
        starts: incidents,
        spotted: incidents,
        caught: incidents,
        landmarks: v.array(v.object({ kind: v.string(), name: v.string(), position: point })),
        seen: v.instance(Uint32Array),
      }),
    ),
  }),
  v.object({
    fault: v.object({
      kind: v.picklist(["crash", "hang"]),
      message: v.string(),
      stack: v.optional(v.string()),
    }),
  }),
]);
const REPLY = v.union([
  v.object({ index: whole, result: RESULT }),
  v.object({ index: whole, refusal: v.string() }),
]);

export function writeReply(reply: Reply): string {
  return JSON.stringify(toJson(reply));
}

export function readReply(text: string): Reply {
  const reply = fromJson(JSON.parse(text) as Json);
  v.assert(REPLY, reply);
  return reply;
}
