// One monster with no hints against one player who hides and keeps still.
import {
  action,
  type AgentContext,
  bearing,
  type Behavior,
  centreOf,
  chase,
  canWalkStraight,
  createWorld,
  flood,
  type Grid,
  isHunting,
  MONSTER_OPTIONS,
  monsterKind,
  type MonsterSettings,
  type Point,
  randomIndex,
  selector,
  stepWorld,
  walkerOf,
  walkTo,
} from "earshot";
import { setScene } from "../search/episode.js";
import { stepPlayer, targetOf } from "../search/players.js";

export interface Hunt {
  readonly habit: "hider" | "locker";
  /** With a trail, the player is seen and then runs and hides. With none, it is in its refuge from the start. */
  readonly hasTrail: boolean;
  readonly seconds: number;
  readonly radius?: number;
}

const DT = 1 / 30;
const LOST_SECONDS = 2;
const GETAWAY_SECONDS = 20;
/** The longest leg of a random prowl, in cells. */
const LONGEST_LEG = 30;

/** The same eyes, ears and paces as the monster. It walks to one random place after another. */
export function randomProwler(): Behavior<AgentContext> {
  const prowl = action<AgentContext, Point>("prowl", {
    start(context) {
      const { cells } = flood(context.grid, [context.agent.position], {
        ...walkerOf(context),
        maxCost: LONGEST_LEG,
      });
      return centreOf(context.grid, cells[randomIndex(context.agent.random, cells.length)]);
    },
    tick(context, goal) {
      const { default: speed } =
        MONSTER_OPTIONS[isHunting(context.knowledge) ? "searchSpeed" : "patrolSpeed"];
      return walkTo(context, goal, { speed, within: 1 }) === "running" ? "running" : "success";
    },
  });
  return selector(chase(), prowl);
}

/** Whether the player was found in time, or null if it never got away. */
export function playHunt(grid: Grid, seed: number, hunt: Hunt, settings: MonsterSettings): boolean | null {
  const { habit, hasTrail, seconds, radius } = hunt;
  const scene = setScene(grid, seed, { habit, guards: 1, seconds });
  if (!scene || (radius && !canWalkStraight(grid, scene.posts[0], scene.posts[0], radius))) return null;
  const {
    posts: [position],
    start,
    player,
  } = scene;
  const suspicion = (): number => (player.phase === "waiting" ? 1000 : 1);
  const kinds = { monster: monsterKind({ radius, suspicion, ...settings }) };
  const world = createWorld(grid, { seed, kinds, agents: [{ position, facing: bearing(position, start) }] });
  const [monster] = world.agents;
  if (!hasTrail) for (player.phase = "fleeing"; player.phase === "fleeing";) stepPlayer(grid, player, [], 1);

  let [contactAt, isLost] = [0, false];
  while (isLost ? world.time - contactAt < seconds : world.time < GETAWAY_SECONDS) {
    const noises = stepPlayer(grid, player, [monster.position], DT);
    const events = stepWorld(world, DT, { targets: [targetOf(player)], noises }).map(({ type }) => type);
    const isNoticed = events.includes("glimpsed") || events.includes("heard");
    if (isLost && isNoticed) return player.phase === "settled" ? true : null;
    if (player.phase === "waiting" && events.includes("spotted")) player.phase = "fleeing";
    if (!isLost && (player.phase === "waiting" || isNoticed || monster.sees.length > 0))
      contactAt = world.time;
    isLost ||= world.time - contactAt >= LOST_SECONDS;
  }
  return isLost ? false : null;
}
