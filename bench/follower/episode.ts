// One follower behind one leader, with or without guards who patrol and take no action.
import {
  action,
  type AgentContext,
  createRandom,
  createWorld,
  defineKind,
  distance,
  findPath,
  followerKind,
  type Grid,
  guardKind,
  type Kind,
  patrol,
  type Point,
  randomIndex,
  setDoor,
  stepWorld,
  walkTo,
  type World,
} from "earshot";
import { createLeader, type Gait, LEADER_ID, stepLeader, walkerOn } from "./leader.js";

const DT = 1 / 30;
const TICKS_PER_SAMPLE = 6;
/** In cells by path. */
export const NEAR = 6;

export interface Episode {
  readonly grid: Grid;
  readonly start: Point;
  readonly gait: Gait;
  readonly seed: number;
  readonly seconds: number;
  readonly guards?: number;
  /** Whether the follower is one that always knows where the leader is, and walks straight after them. */
  readonly isNaive?: boolean;
  readonly onTick?: (world: World, leader: Point) => void;
}

/** Shares of the time, and the longest spell out of reach in seconds. */
export interface Outcome {
  readonly near: number;
  readonly touching: number;
  readonly seen: number;
  /** The share of the time in which the follower was seen and the leader was not. */
  readonly seenAlone: number;
  readonly longestApart: number;
}

export function playEpisode({
  grid,
  start,
  gait,
  seed,
  seconds,
  guards = 0,
  isNaive,
  onTick,
}: Episode): Outcome {
  const random = createRandom(seed, "follower");
  const leader = createLeader(grid, start, random);
  const anywhere = (): Point => leader.places[randomIndex(random, leader.places.length)];
  const routes = Array.from({ length: guards }, () => [anywhere(), anywhere(), anywhere()]);
  const follower: Kind = isNaive ? naiveKind(() => leader.route.position) : followerKind();
  const world: World = createWorld(grid, {
    seed,
    kinds: { follower, guard: guardKind({ tree: patrol(), passes: walkerOn(grid).passes }) as Kind },
    factions: { guard: { hunts: ["player"] } },
    agents: [
      { id: "friend", kind: "follower", faction: "player", position: leader.places[2] },
      ...routes.map((route) => ({ kind: "guard" as const, position: route[0], route })),
    ],
  });
  const counts = { near: 0, touching: 0, seen: 0, seenAlone: 0 };
  let [samples, nearAt, longestApart] = [0, 0, 0];
  for (let tick = 0; world.time < seconds; tick++) {
    const noises = stepLeader(
      grid,
      leader,
      gait,
      world.agents.map((agent) => agent.position),
      DT,
    );
    const { position } = leader.route;
    for (const event of stepWorld(world, DT, { targets: [{ id: LEADER_ID, position }], noises })) {
      const { type, door } = event as { type: string; door?: string };
      if (type === "open-door" || type === "close-door") setDoor(grid, door!, { open: type === "open-door" });
    }
    onTick?.(world, position);
    if (tick % TICKS_PER_SAMPLE !== 0) continue;
    const [friend, ...watchers] = world.agents;
    const path = findPath(grid, friend.position, position, { maxNodes: 2000, ...walkerOn(grid) });
    const isSeen = (id: string): boolean => watchers.some(({ sees }) => sees.includes(id));
    if (path.status === "found" && path.length <= NEAR) [nearAt, counts.near] = [world.time, counts.near + 1];
    longestApart = Math.max(longestApart, world.time - nearAt);
    counts.touching += Number(distance(friend.position, position) < 0.8);
    counts.seen += Number(isSeen(friend.id));
    counts.seenAlone += Number(isSeen(friend.id) && !isSeen(LEADER_ID));
    samples++;
  }
  const { near, touching, seen, seenAlone } = counts;
  return {
    near: near / samples,
    touching: touching / samples,
    seen: seen / samples,
    seenAlone: seenAlone / samples,
    longestApart,
  };
}

function naiveKind(leaderNow: () => Point): Kind {
  const follow = action<AgentContext>(
    "follow",
    (context) => (walkTo(context, leaderNow(), { within: 2.5 }), "running"),
  );
  return defineKind({ name: "naive", parts: ["body"], tree: follow, sidesWithPlayer: true }, { speed: 7 });
}
