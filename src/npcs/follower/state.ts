// What a follower keeps, besides what every agent does. It is plain data.
import type { Point } from "../../core/point.js";
import type { Shape } from "../../core/shape.js";
import type { SeenMap } from "../../space/sight/seen-map.js";
import type { AgentContext, FigureInView } from "../../world/index.js";
import type { FollowerOptions } from "./options.js";

export type FollowerContext = AgentContext<unknown, FollowerMemory, FollowerOptions>;

export const ORDERS = ["follow", "wait", "hide"] as const;
/** An order for `orderFollower`: "follow", "wait" or "hide". */
export type FollowerOrder = (typeof ORDERS)[number];

/** The fields that a follower has in `world.agents`, in addition to those of every agent. */
export interface FollowerShown {
  /** The leader's id, or null if it was given none and has not yet seen anybody to follow. */
  leader: string | null;
  /** The leader's last known position, or null if there is none. */
  leaderPosition: Point | null;
  /** Its current order. It starts as "follow". */
  order: FollowerOrder;
  /**
   * Whether to draw it crouched and give it no footsteps. It sneaks near a known enemy, on its way to hide, and while
   * the leader's `visibility` is below 1, unless it is in a hurry. Sneaking does not make it harder to see.
   */
  isSneaking: boolean;
}

export interface FollowerMemory extends Omit<FollowerShown, "leaderPosition"> {
  fix: Fix | null;
  /** Places that the leader has passed, a stride apart. The latest comes last. */
  trail: readonly Point[];
  /** When the trail last grew. */
  strodeAt: number;
  /** The walk to the leader, as of the last time that they were in view. */
  gap: number;
  /** Whether it wants to be nearer, and whether it is too far behind to sneak. */
  isBehind: boolean;
  isHurrying: boolean;
  search: Search | null;
  calledAt: number;

  enemies: readonly Enemy[];
  /** When it last stood in an enemy's view, and when it was last chased. */
  watchedAt: number;
  chasedAt: number;
  route: Route | null;
  /** Since when it has waited for an enemy to look away, and until when it runs on although it may be seen. */
  heldSince: number | null;
  dashUntil: number;

  /** Where it is going to stand, to be out of the leader's way. */
  aside: Point | null;
  /** The cover that it has reached since it began to hide, and the hiding places that it could not get into. */
  cover: Point | null;
  taken: readonly string[];
}

/** The latest news of the leader. */
export interface Fix {
  readonly source: "sight" | "door" | "link" | "sound" | "call";
  readonly position: Point;
  readonly velocity: Point;
  readonly time: number;
  /** When the leader was last seen to move. */
  readonly movedAt: number;
  readonly isCrouching: boolean;
  /** The hiding place that they were seen to get into, and the seconds in which they could have left it unseen. */
  hidingPlace: string | null;
  doubt: number;
  /** Whether it has been there, or as near as it can get, and has not found them. */
  isSpent: boolean;
}

export interface Search {
  readonly from: Point;
  readonly seen: SeenMap;
  target: Point | null;
  /** When it next chooses where to look. */
  chooseAt: number;
  /** Set once it has looked everywhere: when it starts again. */
  restUntil: number | null;
}

/** An enemy, as it was last seen. */
export interface Enemy extends Pick<FigureInView, "position" | "cone"> {
  readonly id: string;
  readonly velocity: Point;
  readonly seenAt: number;
}

/** The next stretch of a way that keeps out of sight. */
export interface Route {
  /** Null where the plain way will do. */
  readonly via: Point | null;
  readonly isExposed: boolean;
  readonly plannedAt: number;
}

export function createMemory(leader: string | null): FollowerMemory {
  return {
    leader,
    order: "follow",
    isSneaking: false,
    fix: null,
    trail: [],
    strodeAt: -Infinity,
    gap: 0,
    isBehind: false,
    isHurrying: false,
    search: null,
    calledAt: -Infinity,
    enemies: [],
    watchedAt: -Infinity,
    chasedAt: -Infinity,
    route: null,
    heldSince: null,
    dashUntil: -Infinity,
    aside: null,
    cover: null,
    taken: [],
  };
}

export const FOLLOWER_MEMORY: Shape = {
  "leader?": "id",
  order: "follow|wait|hide",
  isSneaking: "flag",
  "fix?": {
    source: "sight|door|link|sound|call",
    position: "point",
    velocity: "point",
    time: "number",
    movedAt: "number",
    isCrouching: "flag",
    "hidingPlace?": "id",
    doubt: "number",
    isSpent: "flag",
  },
  trail: ["point"],
  strodeAt: "time",
  gap: "number",
  isBehind: "flag",
  isHurrying: "flag",
  "search?": {
    from: "point",
    seen: { "*": [["number", 2]] },
    "target?": "point",
    chooseAt: "number",
    "restUntil?": "number",
  },
  calledAt: "time",
  enemies: [
    {
      id: "id",
      position: "point",
      velocity: "point",
      seenAt: "number",
      "cone?": { facing: "number", sightRange: "number", sightAngle: "number", darkSight: "share" },
    },
  ],
  watchedAt: "time",
  chasedAt: "time",
  "route?": { "via?": "point", isExposed: "flag", plannedAt: "number" },
  "heldSince?": "number",
  dashUntil: "time",
  "aside?": "point",
  "cover?": "point",
  taken: ["id"],
};
