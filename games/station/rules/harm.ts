// What blows, bites and bullets do. The library only says that they landed.
import {
  actorOfTarget,
  feedMonster,
  forgetTarget,
  frightenAgent,
  type Point,
  removeActor,
  removeAgent,
  resumeAgent,
  suspendAgent,
} from "earshot";
import { toSeconds } from "../../clock.js";
import { FOLLOWER, MONSTER, PLAYER_ID } from "../names.js";
import type { Body, World } from "../state.js";
import { wound } from "./player.js";

/** The wounds that kill. A bite or a bullet is one, and the monster's blow is three. */
const FATAL = { guard: 6, staff: 3, zombie: 3 };
const WOUNDS = { bite: 1, bullet: 1, blow: 3 };
/** What a bullet adds to the monster's fear. */
const BULLET_FRIGHT = 0.3;
/** The follower is never killed, but lies stunned for this many seconds. */
const STUN_SECONDS = 8;

export function harm(world: World, id: string, position: Point, by: keyof typeof WOUNDS): void {
  const { npcs, horde, state } = world;
  if (id === PLAYER_ID) return wound(world);
  if (id === MONSTER) return frightenAgent(npcs, id, by, BULLET_FRIGHT);
  if (id === FOLLOWER) return stunFollower(world);

  // Two may strike in one tick, and the first may have killed.
  const agent = npcs.agents.find((each) => each.id === id);
  const actor = actorOfTarget(horde, id);
  if (!agent && actor === null) return;
  const role: Body["role"] = agent ? (agent.kind === "guard" ? "guard" : "staff") : "zombie";
  state.wounds[id] = (state.wounds[id] ?? 0) + WOUNDS[by];
  if (state.wounds[id] < FATAL[role]) return;

  if (actor === null) removeAgent(npcs, id);
  else removeActor(horde, actor);
  forgetTarget(npcs, id);
  if (by === "blow") feedMonster(npcs, MONSTER);
  state.bodies = [...state.bodies, { id, role, position, facing: agent?.facing ?? actor!, tick: state.tick }];
  state.metrics[role === "zombie" ? "zombiesShot" : "crewKilled"]++;
}

function stunFollower({ npcs, state }: World): void {
  state.stunnedAt = state.tick;
  suspendAgent(npcs, FOLLOWER);
  forgetTarget(npcs, FOLLOWER);
}

export function wakeFollower({ npcs, state }: World): void {
  if (state.stunnedAt === null || toSeconds(state.tick - state.stunnedAt) < STUN_SECONDS) return;
  state.stunnedAt = null;
  resumeAgent(npcs, FOLLOWER);
}
